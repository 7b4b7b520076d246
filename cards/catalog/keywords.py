"""The keywords in a card's printed words: one that is not simulated is found and explained too."""

import re

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import (
    gettext,
)

from cards.catalog.folding import fold_card_text, printed_lines
from engine.abilities.reminders import REMINDERS, explain

_TERMS = [term.lower() for term in REMINDERS]
KEYWORDS = tuple(sorted(term.removesuffix(" n") for term in _TERMS))
_KEYWORD = re.compile(
    r"\b(?:({}):? ?(\d+)|({})\b)".format(
        "|".join(term[:-2] for term in _TERMS if term.endswith(" n")),
        "|".join(term for term in _TERMS if not term.endswith(" n")),
    )
)
_FLAVOUR_OR_REMINDER = re.compile(r"^<i>.*</i>$|\([^()]*\)", re.IGNORECASE)


def keywords_in(text: str) -> list[tuple[str, str]]:
    """Each with its number, if it takes one."""
    rules = "\n".join(_FLAVOUR_OR_REMINDER.sub("", line) for line in printed_lines(text))
    found = _KEYWORD.findall(fold_card_text(rules))
    return list(dict.fromkeys((numbered or plain, number) for numbered, number, plain in found))


def help_html(text: str) -> SafeString:
    meanings = [explain(f"{name} {number}".strip()) for name, number in keywords_in(text)]
    line = gettext("<b>{term}</b>: {meaning}")
    rows = format_html_join("", "<p>{}</p>", ((format_html(line, term=t, meaning=m),) for t, m in meanings))
    return format_html('<div class="keyword-help">{}</div>', rows) if meanings else SafeString()
