from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from cards.runestones import faces, terms
from engine.runestones.card_set import BY_NAME
from engine.runestones.cards import Card, Deck, Kind, Rune
from engine.runestones.stones import Parts

register = template.Library()
register.filter("rune_name", terms.card_name)


@register.filter
def deck_name(deck: Deck) -> str:
    return str(terms.DECKS[deck])


@register.filter
def kind_name(kind: Kind) -> str:
    return str(terms.KINDS[kind])


@register.simple_tag
def rune_face(card: Card | str) -> SafeString:
    """A card, or the name of one. A name that the set no longer has shows nothing."""
    known = BY_NAME.get(card) if isinstance(card, str) else card
    return faces.face_html(known) if known else SafeString()


@register.simple_tag
def rune_back(deck: Deck) -> SafeString:
    return faces.back_html(deck)


@register.simple_tag
def rune_icon(name: str) -> SafeString:
    socket = faces.SOCKETS[Rune[name.upper()]]
    return format_html(
        '<svg class="rune-icon" viewBox="-7 -7 14 14" fill="{0}" aria-hidden="true">'
        '<path d="{1}"/><path d="{1}" transform="scale(-1 1)"/></svg>',
        socket.colour,
        socket.half,
    )


@register.filter
def sentence(parts: Parts) -> str:
    """A runestone, read from left to right."""
    trigger, action, static = map(faces.printed_text, parts)
    return f"{trigger.removesuffix('…')}, {action[0].lower()}{action[1:]} {static}"
