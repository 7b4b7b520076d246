"""Card faces, for the screen and for paper. Lengths are millimetres on a 63 x 88 card."""

import re
from functools import cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from cards.runestones.terms import KINDS, RUNES
from engine.protocol import random_stream
from engine.runestones.cards import Card, Deck, Kind, Rune
from fi_site.languages import cache_by_language

BORDER = (20, 20, 26)
GOLD = "#e9c35c"


class Palette(NamedTuple):
    stone: str
    shade: str
    ink: str


class Socket(NamedTuple):
    """Each rune has its own height on the edge, its own shape and its own colour."""

    y: int
    colour: str
    half: str
    """The half that lies on a left edge, drawn about its centre."""


PALETTES = {
    Kind.TRIGGER: Palette("#e6e1d3", "#c9c2ae", "#2a2620"),
    Kind.ACTION: Palette("#a3302c", "#7a201f", "#ffe9dc"),
    Kind.STATIC: Palette("#2e7046", "#1f5232", "#e6ffe4"),
    Kind.EFFECT: Palette("#2b2935", "#1b1a22", "#e4ddff"),
}
SOCKETS = {
    Rune.SUN: Socket(21, "#ffbe2e", "M0-5.2a5.2 5.2 0 0 1 0 10.4z"),
    Rune.ICE: Socket(34, "#58d5ff", "M0-6l6.6 6l-6.6 6z"),
    Rune.EARTH: Socket(47, "#c48bff", "M0-4.6h4.8v9.2h-4.8z"),
}
_BACKS = {
    Deck.RED_WHITE: (PALETTES[Kind.ACTION].stone, PALETTES[Kind.TRIGGER].stone),
    Deck.GREEN_BLACK: (PALETTES[Kind.EFFECT].shade, "#4fae70"),
    Deck.ADVANCED: ("#33285c", GOLD),
}
_TWIGS = ("l5 3.5", "l5-3.5", "l4.5 2.5l-4.5 2.5", "l5 3v3", "l3 3l2.5-3", "h4.5l-2 3.5")


def _glyph(name: str) -> str:
    """A stave with twigs, particular to the name."""
    random = random_stream("glyph", name)
    twigs = [
        f'<path transform="scale({side} 1)" d="M0 {height}{random.choice(_TWIGS)}"/>'
        for side, height in random.sample([(-1, -6), (1, -6), (-1, 1), (1, 1), (1, -2)], 3)
    ]
    return '<path d="M0-8.5v17"/>' + "".join(twigs)


def _spoken(edge: Rune) -> str:
    return ", ".join(str(RUNES[rune]) for rune in edge)


def printed_text(card: Card) -> str:
    return re.sub(r" (?=\d+\.$)", "\N{NO-BREAK SPACE}", card.text) if card.charge else card.text


@cache_by_language(maxsize=256)
def face_html(card: Card) -> SafeString:
    edges = {"": card.left, "translate(63 0) scale(-1 1)": card.right}
    context = {
        "card": card,
        "kind": KINDS[card.kind],
        "text": printed_text(card),
        "palette": PALETTES[card.kind],
        "gold": GOLD,
        "edges": [(turn, [SOCKETS[rune] for rune in edge]) for turn, edge in edges.items() if edge],
        "left": _spoken(card.left),
        "right": _spoken(card.right),
        "glyph": SafeString(_glyph(card.name)),
        "rays": range(0, 360, 20) if card.wins or card.kind is Kind.EFFECT else (),
    }
    return render_to_string("runestones/face.html", context)


@cache
def back_html(deck: Deck) -> SafeString:
    ground, ink = _BACKS[deck]
    context = {"deck": deck, "ground": ground, "ink": ink, "glyph": SafeString(_glyph(deck))}
    return render_to_string("runestones/back.html", context)
