"""The cards. Edges are spelt with the initials of their runes: Sun, Ice and Earth."""

from dataclasses import replace

from engine.language import gettext_noop
from engine.runestones.cards import Boon, Card, Deck, Do, Goal, Kind, Rune, When, Who


def _edge(initials: str) -> Rune:
    return Rune(sum(rune.value for rune in Rune if str(rune.name)[0] in initials))


def trigger(name: str, cost: int, right: str, when: When, who: Who = Who.YOU) -> Card:
    return Card(name, Kind.TRIGGER, cost, when, who=who, right=_edge(right))


def action(name: str, cost: int, left: str, right: str, rule: Do | Goal, amount: int = 0) -> Card:
    return Card(name, Kind.ACTION, cost, rule, amount, left=_edge(left), right=_edge(right))


def static(name: str, cost: int, left: str, boon: Boon = Boon.NONE, amount: int = 0, charge: int = 0) -> Card:
    return Card(name, Kind.STATIC, cost, boon, amount, charge=charge, left=_edge(left))


def effect(name: str, cost: int, rule: Do, amount: int = 0) -> Card:
    return Card(name, Kind.EFFECT, cost, rule, amount)


_BASIC = (
    trigger(gettext_noop("First Light"), 1, "SI", When.TURN_BEGINS),
    trigger(gettext_noop("Cockcrow"), 0, "S", When.TURN_BEGINS),
    trigger(gettext_noop("Morning Dew"), 1, "IE", When.TURN_BEGINS),
    trigger(gettext_noop("Nightfall"), 1, "IE", When.TURN_ENDS),
    trigger(gettext_noop("Banked Embers"), 1, "SE", When.TURN_ENDS),
    trigger(gettext_noop("Turning Leaf"), 1, "SE", When.DRAW),
    trigger(gettext_noop("Ring of Chisels"), 0, "SIE", When.CREATE, Who.ANYONE),
    trigger(gettext_noop("Settling Dust"), 0, "IE", When.DISPEL, Who.ANYONE),
    trigger(gettext_noop("Whispered Word"), 0, "SI", When.PLAY, Who.ANYONE),
    trigger(gettext_noop("Clink of Coin"), 0, "SE", When.GAIN),
    trigger(gettext_noop("Cast-Off"), 0, "SIE", When.DISCARD),
    trigger(gettext_noop("Envious Eye"), 1, "SI", When.DRAW_ADVANCED, Who.RIVAL),
    action(gettext_noop("Kindle"), 1, "SE", "SI", Do.GAIN, 1),
    action(gettext_noop("Glean"), 1, "SI", "IE", Do.GAIN, 1),
    action(gettext_noop("Stoke"), 3, "I", "SE", Do.GAIN, 2),
    action(gettext_noop("Read the Bones"), 1, "IE", "SE", Do.DRAW, 1),
    action(gettext_noop("Send the Ravens"), 3, "S", "IE", Do.DRAW, 2),
    action(gettext_noop("Winnow"), 2, "SI", "SI", Do.SIFT, 2),
    action(gettext_noop("Burnt Offering"), 1, "SE", "E", Do.SELL, 2),
    action(gettext_noop("Delve"), 3, "IE", "SI", Do.DELVE, 1),
    action(gettext_noop("Deepen the Groove"), 2, "E", "SIE", Do.CHARGE, 2),
    action(gettext_noop("Draw Off"), 0, "SIE", "IE", Do.TAP, 2),
    action(gettext_noop("Unearth"), 2, "SI", "SE", Do.RECALL),
    action(gettext_noop("Pilfer"), 5, "SE", "I", Do.STEAL, 1),
    static(gettext_noop("Moss"), 0, "E", charge=1),
    static(gettext_noop("Lichen"), 1, "SIE", charge=1),
    static(gettext_noop("Taproot"), 2, "I", charge=2),
    static(gettext_noop("Sunwell"), 2, "S", charge=2),
    static(gettext_noop("Deep Pockets"), 1, "SI", Boon.HAND, 2, charge=1),
    static(gettext_noop("Clearing"), 2, "IE", Boon.ROOM, 1),
    static(gettext_noop("Mason’s Mark"), 1, "SE", Boon.CHEAP_STONES, 1, charge=1),
    static(gettext_noop("Old Path"), 1, "IE", Boon.CHEAP_ADVANCED, 1, charge=1),
    static(gettext_noop("Hedge Lore"), 1, "SI", Boon.CHEAP_EFFECTS, 1, charge=1),
    static(gettext_noop("Thorn Ring"), 1, "SE", Boon.WARD, charge=1),
    static(gettext_noop("Second Chisel"), 1, "SI", Boon.CREATIONS, 1, charge=1),
    effect(gettext_noop("Windfall"), 1, Do.GAIN, 3),
    effect(gettext_noop("Second Sight"), 1, Do.DRAW, 2),
    effect(gettext_noop("Dowsing"), 2, Do.SEEK, 3),
    effect(gettext_noop("Hush"), 4, Do.CANCEL),
    effect(gettext_noop("Leech"), 4, Do.DRAIN, 4),
)
_ADVANCED = (
    trigger(gettext_noop("Tolling Bell"), 3, "SI", When.TURN_ENDS, Who.ANYONE),
    trigger(gettext_noop("Sleepless Watch"), 2, "SIE", When.TURN_BEGINS, Who.RIVAL),
    trigger(gettext_noop("Solstice"), 0, "SIE", When.TURN_ENDS),
    action(gettext_noop("Mother Lode"), 4, "SE", "IE", Do.GAIN, 3),
    action(gettext_noop("Ley Line"), 3, "SIE", "SIE", Do.CHARGE_ALL, 1),
    action(gettext_noop("Scry"), 3, "SI", "SIE", Do.SEEK, 3),
    action(gettext_noop("Night Terrors"), 6, "IE", "SE", Do.RAID, 1),
    static(gettext_noop("World Tree"), 3, "SIE", charge=3),
    static(gettext_noop("Echoing Cave"), 3, "SE", Boon.ECHO),
    static(gettext_noop("Henge"), 2, "SIE", Boon.ROOM, 1, charge=1),
    static(gettext_noop("Hall of Sagas"), 2, "IE", Boon.HAND, 4, charge=1),
    static(gettext_noop("Well of Wisdom"), 2, "SI", Boon.DRAWS, 1, charge=1),
    effect(gettext_noop("Thunderbolt"), 6, Do.SHATTER),
    effect(gettext_noop("Tithe"), 4, Do.STEAL, 4),
)
_WINNING = (
    action(gettext_noop("Ascend"), 22, "SI", "IE", Goal.OUTRIGHT),
    action(gettext_noop("Dragon’s Hoard"), 4, "SE", "SI", Goal.HOARD, 18),
    action(gettext_noop("Brimming Cup"), 5, "IE", "SIE", Goal.BRIM, 15),
    action(gettext_noop("The Last Saga"), 7, "SI", "SE", Goal.LIBRARY, 10),
    action(gettext_noop("Close the Circle"), 5, "SE", "IE", Goal.CIRCLE, 4),
    action(gettext_noop("Perfect Chord"), 6, "SIE", "SI", Goal.HARMONY, 11),
)

CARDS = (
    *_BASIC,
    *(replace(card, advanced=True, copies=1) for card in _ADVANCED),
    *(replace(card, advanced=True) for card in _WINNING),
)
BY_NAME = {card.name: card for card in CARDS}


def cards_of(deck: Deck) -> list[Card]:
    """One item for each copy."""
    return [card for card in CARDS if card.deck is deck for _ in range(card.copies)]
