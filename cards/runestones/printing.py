"""The whole set as sheets of cards."""

from pathlib import Path

from django.utils.translation import gettext

from cards.proxies.sets import CardSet, register
from cards.proxies.sheets.imposing import Pile, impose, write_pdf
from cards.proxies.sheets.layout import Layout
from cards.proxies.sheets.press import Press, Stamp
from cards.runestones.faces import BORDER, back_html, face_html
from cards.runestones.terms import DECKS
from engine.runestones.card_set import cards_of
from engine.runestones.cards import Deck

_STYLESHEET = Path(__file__).parent / "static" / "runestones" / "face.css"


def write_set(path: Path, layout: Layout) -> int:
    """Each deck has sheets and a back of its own. Gives the number of pages."""
    pages = []
    for deck in Deck:
        pile = Pile(
            [Stamp(face_html(card), bleed=BORDER) for card in cards_of(deck)],
            gettext("Runestones: {deck} deck").format(deck=DECKS[deck]),
        )
        pages += impose([pile], layout, back=Stamp(back_html(deck), bleed=BORDER))
    write_pdf(path, pages, Press(_STYLESHEET.read_text(encoding="utf-8")), layout, "Runestones")
    return len(pages)


SET = register(
    CardSet("Runestones", sum(len(cards_of(deck)) for deck in Deck), "runestones:print", write_set)
)
