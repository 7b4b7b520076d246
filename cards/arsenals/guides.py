"""A list's notes as a guide: Markdown, with `[[Card]]` for a card and `[T]` for a resource."""

import re
from collections.abc import Callable
from functools import cache

import nh3
from django.template.loader import render_to_string
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from cards.arsenals.contents import Contents
from cards.catalog.faces.markup import text_html
from cards.catalog.names import Names
from engine.resources import LETTERS

MOST_MENTIONS = 150
_MENTION = re.compile(rf"\[\[([^\[\]\n]{{1,120}})\]\]|\[[{LETTERS}]\](?!\()")
_PLACE = re.compile(r"<data>(\d+)</data>")
_TAGS = {
    *("p", "br", "hr", "em", "strong", "s", "code", "pre", "blockquote", "a", "ul", "ol", "li", "data"),
    *("h3", "h4", "h5", "h6", "table", "thead", "tbody", "tr", "th", "td"),
}


def _mention(state: StateInline, silent: bool) -> bool:
    """Leaves a numbered place, which is filled once the rest has been sanitised."""
    if not (found := _MENTION.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("html_inline", "", 0).content = f"<data>{len(state.env['mentions'])}</data>"
        state.env["mentions"].append(found)
    state.pos = found.end()
    return True


_MARKDOWN = MarkdownIt("js-default", {"breaks": True}).disable("image")
_MARKDOWN.inline.ruler.before("link", "mention", _mention)


def guide_html(notes: str, held: Contents) -> SafeString:
    """Names are sought among the list's cards and the public ones, so every reader gets the same guide."""
    mentions: list[re.Match[str]] = []
    tokens = _MARKDOWN.parse(notes, env := {"mentions": mentions})
    for token in tokens:
        if token.type.startswith("heading"):  # They stand under the page's own.
            token.tag = f"h{min(int(token.tag[1]) + 2, 6)}"
    html = nh3.clean(
        _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, env),
        tags=_TAGS,
        attributes={"a": {"href"}, "ol": {"start"}},
        url_schemes={"http", "https"},
        link_rel="nofollow noopener ugc",  # English: for browsers
    )
    link = _linker([each[1] for each in mentions if each[1]][:MOST_MENTIONS], held)

    def filled(place: re.Match[str]) -> str:
        mention = mentions[number := int(place[1])]
        if not mention[1]:
            return text_html(mention[0])
        return link(mention[1]) if number < 4 * MOST_MENTIONS else escape(mention[1])

    return mark_safe(_PLACE.sub(filled, html))


def _linker(typed: list[str], held: Contents) -> Callable[[str], str]:
    names = Names(None, typed, prefer=held.cards) if typed else None
    own = {card.name.casefold(): card for card in held.cards}

    @cache
    def link(name: str) -> str:
        card = own.get(name.strip().casefold()) or (names.find(name) if names and name in typed else None)
        if card is None:
            return escape(name)
        return render_to_string("arsenals/card_name.html", {"card": card}).strip()

    return link
