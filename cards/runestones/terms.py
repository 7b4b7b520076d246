"""Runestones' own words, in the reader's language."""

from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from engine.runestones.card_set import BY_NAME
from engine.runestones.cards import Deck, Kind, Rune
from engine.runestones.state import Step

KINDS = {
    Kind.TRIGGER: gettext_lazy("Trigger"),
    Kind.ACTION: gettext_lazy("Action"),
    Kind.STATIC: gettext_lazy("Static"),
    Kind.EFFECT: gettext_lazy("Effect"),
}
KINDS_IN_PLURAL = {
    Kind.TRIGGER: gettext_lazy("Triggers"),
    Kind.ACTION: gettext_lazy("Actions"),
    Kind.STATIC: gettext_lazy("Statics"),
    Kind.EFFECT: gettext_lazy("Effects"),
}
DECKS = {
    Deck.RED_WHITE: gettext_lazy("red/white"),
    Deck.GREEN_BLACK: gettext_lazy("green/black"),
    Deck.ADVANCED: pgettext_lazy("a deck", "advanced"),
}
RUNES = {Rune.SUN: gettext_lazy("sun"), Rune.ICE: gettext_lazy("ice"), Rune.EARTH: gettext_lazy("earth")}
STEPS = {
    Step.BEGINNING: pgettext_lazy("part of a turn", "Beginning"),
    Step.EMPOWER: pgettext_lazy("part of a turn", "Empower"),
    Step.DRAW: pgettext_lazy("part of a turn", "Draw"),
    Step.DISPEL: pgettext_lazy("part of a turn", "Dispel"),
    Step.ENCHANTMENT: pgettext_lazy("part of a turn", "Enchantment"),
    Step.END: pgettext_lazy("part of a turn", "End"),
    Step.TIDY_UP: pgettext_lazy("part of a turn", "Tidy up"),
}


def card_name(name: str) -> str:
    """A log or a report may name a card that the set no longer has."""
    return gettext(name) if name in BY_NAME else name
