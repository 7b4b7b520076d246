"""The cards. Edges are spelt with the initials of their runes: Sun, Ice and Earth."""

from dataclasses import replace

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
    trigger("First Light", 1, "SI", When.TURN_BEGINS),
    trigger("Cockcrow", 0, "S", When.TURN_BEGINS),
    trigger("Morning Dew", 1, "IE", When.TURN_BEGINS),
    trigger("Nightfall", 1, "IE", When.TURN_ENDS),
    trigger("Banked Embers", 1, "SE", When.TURN_ENDS),
    trigger("Turning Leaf", 1, "SE", When.DRAW),
    trigger("Ring of Chisels", 0, "SIE", When.CREATE, Who.ANYONE),
    trigger("Settling Dust", 0, "IE", When.DISPEL, Who.ANYONE),
    trigger("Whispered Word", 0, "SI", When.PLAY, Who.ANYONE),
    trigger("Clink of Coin", 0, "SE", When.GAIN),
    trigger("Cast-Off", 0, "SIE", When.DISCARD),
    trigger("Envious Eye", 1, "SI", When.DRAW_ADVANCED, Who.RIVAL),
    action("Kindle", 1, "SE", "SI", Do.GAIN, 1),
    action("Glean", 1, "SI", "IE", Do.GAIN, 1),
    action("Stoke", 3, "I", "SE", Do.GAIN, 2),
    action("Read the Bones", 1, "IE", "SE", Do.DRAW, 1),
    action("Send the Ravens", 3, "S", "IE", Do.DRAW, 2),
    action("Winnow", 2, "SI", "SI", Do.SIFT, 2),
    action("Burnt Offering", 1, "SE", "E", Do.SELL, 2),
    action("Delve", 3, "IE", "SI", Do.DELVE, 1),
    action("Deepen the Groove", 2, "E", "SIE", Do.CHARGE, 2),
    action("Draw Off", 0, "SIE", "IE", Do.TAP, 2),
    action("Unearth", 2, "SI", "SE", Do.RECALL),
    action("Pilfer", 5, "SE", "I", Do.STEAL, 1),
    static("Moss", 0, "E", charge=1),
    static("Lichen", 1, "SIE", charge=1),
    static("Taproot", 2, "I", charge=2),
    static("Sunwell", 2, "S", charge=2),
    static("Deep Pockets", 1, "SI", Boon.HAND, 2, charge=1),
    static("Clearing", 2, "IE", Boon.ROOM, 1),
    static("Mason’s Mark", 1, "SE", Boon.CHEAP_STONES, 1, charge=1),
    static("Old Path", 1, "IE", Boon.CHEAP_ADVANCED, 1, charge=1),
    static("Hedge Lore", 1, "SI", Boon.CHEAP_EFFECTS, 1, charge=1),
    static("Thorn Ring", 1, "SE", Boon.WARD, charge=1),
    static("Second Chisel", 1, "SI", Boon.CREATIONS, 1, charge=1),
    effect("Windfall", 1, Do.GAIN, 3),
    effect("Second Sight", 1, Do.DRAW, 2),
    effect("Dowsing", 2, Do.SEEK, 3),
    effect("Hush", 4, Do.CANCEL),
    effect("Leech", 4, Do.DRAIN, 4),
)
_ADVANCED = (
    trigger("Tolling Bell", 3, "SI", When.TURN_ENDS, Who.ANYONE),
    trigger("Sleepless Watch", 2, "SIE", When.TURN_BEGINS, Who.RIVAL),
    trigger("Solstice", 0, "SIE", When.TURN_ENDS),
    action("Mother Lode", 4, "SE", "IE", Do.GAIN, 3),
    action("Ley Line", 3, "SIE", "SIE", Do.CHARGE_ALL, 1),
    action("Scry", 3, "SI", "SIE", Do.SEEK, 3),
    action("Night Terrors", 6, "IE", "SE", Do.RAID, 1),
    static("World Tree", 3, "SIE", charge=3),
    static("Echoing Cave", 3, "SE", Boon.ECHO),
    static("Henge", 2, "SIE", Boon.ROOM, 1, charge=1),
    static("Hall of Sagas", 2, "IE", Boon.HAND, 4, charge=1),
    static("Well of Wisdom", 2, "SI", Boon.DRAWS, 1, charge=1),
    effect("Thunderbolt", 6, Do.SHATTER),
    effect("Tithe", 4, Do.STEAL, 4),
)
_WINNING = (
    action("Ascend", 22, "SI", "IE", Goal.OUTRIGHT),
    action("Dragon’s Hoard", 4, "SE", "SI", Goal.HOARD, 18),
    action("Brimming Cup", 5, "IE", "SIE", Goal.BRIM, 15),
    action("The Last Saga", 7, "SI", "SE", Goal.LIBRARY, 10),
    action("Close the Circle", 5, "SE", "IE", Goal.CIRCLE, 4),
    action("Perfect Chord", 6, "SIE", "SI", Goal.HARMONY, 11),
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
