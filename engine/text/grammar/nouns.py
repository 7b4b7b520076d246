"""Noun phrases: a determiner, adjectives, nouns and qualifiers.

A `nominal` is "enemy ships that cost 2"; a `simple` phrase adds how many; a `description` may be a list.
None of them has chosen anything yet: `things` is a description whose choices are made and remembered.
"""

from collections.abc import Callable
from dataclasses import dataclass

from engine.abilities.circumstances import IsCard
from engine.abilities.selectors import (
    ACTIONS,
    ADD_ONS,
    ANY_NUMBER,
    BASES,
    CARDS,
    EVERYONE,
    OPPONENTS,
    PLAYER_STATS,
    REACTIONS,
    SHIPS,
    STRUCTURES,
    Adjacent,
    Comparison,
    Facing,
    Not,
    OfFaction,
    OwnedBy,
    Stat,
    StatIs,
    Test,
    WithKeyword,
    WithStatus,
    Zone,
)
from engine.abilities.selectors import KeywordName as Printed
from engine.cards import Faction
from engine.text.grammar.basics import alias, rule, table
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, ENEMIES, ME, PLAYERS, Side, Things
from engine.text.tree import find, holds

Narrowing = Callable[[Things], Things]


NOUNS = {"ship": SHIPS, "structure": STRUCTURES, "base": BASES, "action": ACTIONS, "reaction": REACTIONS}
NOUNS["add-on"] = ADD_ONS
for _word, _kinds in NOUNS.items():
    table("noun", {_word: Things(_kinds), f"{_word}s": Things(_kinds, plural=True)})
    if _kinds <= CARDS:
        table("card_noun", {f"{_word} card": Things(_kinds), f"{_word} cards": Things(_kinds, plural=True)})
table(
    "noun",
    {
        "card": Things(CARDS),
        "cards": Things(CARDS, plural=True),
        "player": Things(PLAYERS, EVERYONE),
        "players": Things(PLAYERS, EVERYONE, plural=True),
        "opponent": ENEMIES.but(many=False),
        "opponents": ENEMIES.but(many=False, plural=True),
    },
)


@rule("noun", "{card_noun}")
def card_noun(scope: Scope, noun: Things) -> Things:
    if noun.kinds & DEPLOYED or not scope.matching:
        return noun
    return noun.where(IsCard())


alias("nouns", "{noun}")


@rule("nouns", "{noun} (, | [,] or | /) {nouns}")
def either_noun(scope: Scope, first: Things, rest: Things) -> Things:
    shared = rest.kinds != CARDS and scope.words.lower().endswith("cards")  # "Action or reaction cards".
    if first.is_player or rest.is_player or (first.plural != rest.plural and not shared):
        raise Refusal("These things cannot be treated alike.")
    return rest.but(kinds=first.kinds | rest.kinds)


@rule("nouns", "{noun} [,] and [/ or] {nouns}")
def both_nouns(scope: Scope, first: Things, rest: Things) -> Things:
    return either_noun(scope, first, rest).but(many=True)


@rule("articled_nouns", "{noun} (, | [,] or) a ({articled_nouns} | {noun})")
def articled_nouns(scope: Scope, first: Things, several: Things | None, last: Things) -> Things:
    return either_noun(scope, first, several or last)


def owned_by(things: Things, owner: Things) -> Things:
    if not owner.is_player or things.is_player:
        raise Refusal("Only a player can own this.")
    if things.side is Side.ENEMY and owner.source is EVERYONE:
        owner = owner.but(source=OPPONENTS, side=Side.ENEMY)
    said = things.owner if things.owner and things.owner.source is not EVERYONE else None
    if {things.side, owner.side} == {Side.MINE, Side.ENEMY}:
        raise Refusal("Nothing of that player's can be there.")
    if things.source is None and not things.parts:
        if said and (said.side is Side.MINE) != (owner.side is Side.MINE):
            raise Refusal("It is not clear which player is meant.")  # One of two owners would be lost.
        return things.but(owner=owner, side=owner.side)
    return things.but(side=owner.side).where(OwnedBy(owner.selector))


def passing(test: Test) -> Narrowing:
    def narrow(things: Things) -> Things:
        stats = {limit.stat for limit in find(test, StatIs)}
        if things.is_player and not (stats and stats <= PLAYER_STATS | {Stat.DURABILITY}):
            raise Refusal("This cannot be said of a player.")
        if stats & PLAYER_STATS and not things.is_player:
            raise Refusal("This can be said only of a player.")
        of_cards = holds(test, OfFaction, WithKeyword, WithStatus) or stats & {Stat.COST, Stat.INCOME}
        unarmed = not things.kinds & SHIPS or (things.kinds == DEPLOYED and things.source is None)
        if (of_cards and things.kinds == BASES) or (Stat.WEAPONS in stats and unarmed):
            raise Refusal("This cannot be said of that.")
        return things.where(test)

    return narrow


def _in_role(role: str) -> Narrowing:
    return lambda things: things.but(roles=things.roles | {role})


IS_DAMAGED = StatIs(Stat.MISSING_DURABILITY, Comparison.AT_LEAST, 1)
table(
    "quality",
    {
        "damaged": IS_DAMAGED,
        "undamaged": Not(IS_DAMAGED),
        "slow": WithKeyword(Printed.SLOW),
        "free": StatIs(Stat.COST, Comparison.EQUAL, 0),
    },
)


@rule("quality", "{faction}")
@rule("faction_test", "{faction}")
def of_faction(scope: Scope, faction: Faction) -> Test:
    return OfFaction(faction)


@rule("quality", "{status}")
def with_status(scope: Scope, status: str) -> Test:
    return WithStatus(status)


@rule("quality", "non [-] {quality}")
def lacking_quality(scope: Scope, test: Test) -> Test:
    return Not(test)


@rule("adjective", "{quality}")
def quality_adjective(scope: Scope, test: Test) -> Narrowing:
    return passing(test)


table(
    "adjective",
    {
        "enemy | opposing | opponent": lambda things: (
            ENEMIES.but(many=False, plural=things.plural) if things.is_player else owned_by(things, ENEMIES)
        ),
        "friendly": lambda things: owned_by(things, ME),
        "own": lambda things: things,
        "other | different": lambda things: things.but(other=True),
        "[newly] deployed": _in_role("deployed"),
        "single | remaining": lambda things: things,
    },
)


@rule("adjective", "adjacent | neighbouring | neighboring")
def adjacent(scope: Scope) -> Narrowing:
    this = scope.this.deployed()
    other = scope.latest(lambda m: m.salient and m.kinds <= DEPLOYED and m.side is not Side.MINE)
    doubtful = other is not None and scope.tokens[scope.span[0] - 1].word != "your"

    def narrow(things: Things) -> Things:
        if doubtful or things.side is Side.ENEMY:
            raise Refusal("It is not clear which card these are next to.")
        return things.but(source=Adjacent(things.deployed().kinds, this.selector), side=Side.MINE)

    return narrow


@rule("modified", "{adjective} {modified}")
def modified(scope: Scope, adjective: Narrowing, things: Things) -> Things:
    return adjective(things)


alias("modified", "{nouns}")


@rule("nominal", "{modified} [{qualifiers}]", "{articled_nouns} {qualifiers}")
def nominal(scope: Scope, things: Things, qualifiers: Narrowing | None) -> Things:
    return qualifiers(things) if qualifiers else things


@dataclass(frozen=True, slots=True)
class Quantifier:
    count: int | None
    up_to: bool = False
    other: bool = False

    def of(self, things: Things) -> Things:
        if self.count == 0 or (self.count == 1 and things.many and not things.plural):
            raise Refusal("It is not clear how many are meant.")
        if self.count is None and things.chooser and not things.owner:
            raise Refusal("It is not clear how many are meant.")  # "Each ship of your choosing".
        if isinstance(things.source, Facing):
            things = things.but(source=Facing(things.source.kinds, things.source.of, all=True))
        if self.count == 1 and things.in_play and things.owner == ENEMIES.but(count=1, many=False):
            things = things.but(owner=ENEMIES)  # In "a ship an opponent controls", only the ship is chosen.
        return things.but(
            count=self.count,
            up_to=self.up_to,
            other=things.other or self.other,
            many=self.count != 1,
            plural=things.plural and self.count != 1,
            rival=None,
        )


table(
    "quantifier",
    {
        "all | both": Quantifier(None),
        "any one | either": Quantifier(1),
        "another [one]": Quantifier(1, other=True),
    },
)


@rule("quantifier", "[exactly] {number}", "any {number}")
def exactly(scope: Scope, count: int) -> Quantifier:
    return Quantifier(count)


@rule("quantifier", "up to {number}")
def up_to(scope: Scope, count: int) -> Quantifier:
    return Quantifier(count, up_to=True)


def both(scope: Scope, noun: Things) -> Things:
    """The two that were chosen together, or else the two cards of the event."""
    if noun.tests or noun.owner:
        raise Refusal("It is not clear which ones are meant.")
    return scope.latest(lambda m: "pair" in m.roles and m.kinds <= noun.kinds) or scope.parties(noun.kinds)


@rule("head", "{quantifier} [target] {nominal}", "{quantifier} of {group}")
def quantified(scope: Scope, quantifier: Quantifier, things: Things) -> Things:
    if scope.tokens[scope.span[0]].word == "both" and things.source is None and not things.parts:
        return both(scope, things)
    return quantifier.of(things)


@rule("head", "(a [single | target] | target) {nominal}")
def one(scope: Scope, things: Things) -> Things:
    if things.plural:
        raise Refusal("It is not clear how many are meant.")
    return Quantifier(1).of(things)


@rule("head", "(each | every) {nominal}", "(each [one] | every one) of {group}")
def each(scope: Scope, things: Things) -> Things:
    return Quantifier(None).of(things).but(plural=False, one_by_one=True)


@rule("head", "any {nominal}", "any of {group}")
def any_of(scope: Scope, things: Things) -> Things:
    """ "Any ship destroyed this way" is each of them, and "any ship" is one."""
    if things.plural and (things.chooser or (things.zone is Zone.TOP and things.source is not None)):
        return any_number(scope, things)
    if scope.span[0] and scope.tokens[scope.span[0] - 1].word == "attack":
        return Quantifier(1).of(things)
    if things.chooser or scope.matching or not (things.tests or things.source) or things.is_player:
        return Quantifier(1).of(things)
    if things.plural or things.source is not None:
        return each(scope, things)
    raise Refusal("It is not clear whether this is one or all of them.")


@rule("head", "any number of {group}", "any number of {nominal}")
def any_number(scope: Scope, things: Things) -> Things:
    return Quantifier(ANY_NUMBER, up_to=True).of(things)


@rule("head", "all {owned}", "all the {nominal}", "{nominal}")
def all_of(scope: Scope, things: Things) -> Things:
    if not things.plural:
        raise Refusal("It is not clear which one is meant.")
    return Quantifier(None).of(things).but(bare=scope.tokens[scope.span[0]].word != "all")


@rule("group", "{simple}", "the {nominal}")
def group(scope: Scope, things: Things) -> Things:
    if not things.plural or things.count or (things.is_player and not things.many):
        raise Refusal("It is not clear which ones are meant.")
    return things


alias("simple", "{head}", "{owned}")
alias("description", "{simple}")


@rule("things", "{description}")
def things(scope: Scope, description: Things) -> Things:
    return scope.pick(description)
