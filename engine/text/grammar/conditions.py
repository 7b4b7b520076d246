"""What "if" can ask."""

from itertools import pairwise

from engine.abilities.compiled import walk
from engine.abilities.measures import AllOf, Compare, Count, Exists, Involved, StatOf, Unless
from engine.abilities.selectors import (
    CARDS,
    DESTROYED,
    THIS,
    YOU,
    Among,
    AnyOf,
    Comparison,
    Condition,
    Every,
    Facing,
    Not,
    OfKind,
    OwnedBy,
    Players,
    Stat,
    StatIs,
    Test,
    Where,
    Zone,
)
from engine.text.grammar.amounts import Bound, refuse_former_durability, stat_of
from engine.text.grammar.basics import rule, table
from engine.text.grammar.nouns import Narrowing, owned_by, passing
from engine.text.grammar.references import BENEFITS, as_player
from engine.text.grammar.subjects import ANY_ONE
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, Side, Things
from engine.text.tree import find, holds

_COUNTED = (Stat.SHIPS, Stat.STRUCTURES, Stat.HAND, Stat.SCRAP)
LARGEST_DESCRIPTION = 100
"""In nodes. Each question may be put in terms of the one before, so without a limit they could double."""


@rule("condition", "{question} [and {condition}]")
def all_conditions(scope: Scope, first: Condition, rest: Condition | None) -> Condition:
    scope.last_subject = None
    return AllOf((first, rest)) if rest else first


@rule("condition", "{question} or {question}")
def either_condition(scope: Scope, first: Condition, second: Condition) -> Condition:
    return Unless(AllOf((Unless(first), Unless(second))))


@rule("question", "{so_many} of {group} {properties}")
def so_many_are(scope: Scope, bound: Bound, things: Things, test: Test) -> Condition:
    if holds(test, Involved) and not scope.says("attacked"):
        raise Refusal("Such a card is no longer in play.")  # Or may not be: `history` asks the turn's record.
    return Compare(Count(passing(test)(scope.locate(things)).selector), *bound)


@rule("so_many", "{relation} {number}")
def so_many(scope: Scope, comparison: Comparison, number: int) -> Bound:
    return comparison, number


@rule("so_many", "{number} {or_beyond}")
def so_many_or_beyond(scope: Scope, number: int, comparison: Comparison) -> Bound:
    return comparison, number


@rule("asked_about", "{simple}")
@rule("asked_possessor", "{possessor}")
def asked_about(scope: Scope, things: Things) -> Things:
    """It becomes what "it" means, unless it is any one of several."""
    later = pairwise(token.word for token in scope.tokens[scope.span[1] :])
    if things.is_one_of_two and scope.says("it") and any(a == "it" and b in BENEFITS for a, b in later):
        raise Refusal(
            "It is not clear which card is meant."
        )  # It would be one card here, and the other there.
    things = (
        as_player(things)
        if scope.tokens[scope.span[0]].word == "they"
        and scope.tokens[scope.span[1]].word in ("have", "control")
        else things.acted_upon()
    )
    if things.source == ANY_ONE or (things.many and things.selector != scope.subject.selector):
        raise Refusal("It is not clear whether this must hold for all of them.")
    things = scope.locate(things)
    if len(list(walk(things.selector))) > LARGEST_DESCRIPTION:
        raise Refusal("This is too involved to follow.")
    if not things.count:
        scope.mentions.append(things.but(salient=things.selector is not YOU))
    return things


@rule("question", "{asked_about} {properties}", "{asked_about} (be | was) {kind_test}")
def passes(scope: Scope, things: Things, test: Test) -> Condition:
    if things.is_player and not things.count and any(limit.stat in _COUNTED for limit in find(test, StatIs)):
        raise Refusal("What one player has is counted.")
    if things.count and things.source is None and isinstance(test, Involved):
        raise Refusal("Such a card is no longer in play.")  # Or may not be: `history` asks the turn's record.
    limits = list(find(test, StatIs))
    if things.zone is Zone.HAND and any(limit.stat is Stat.MISSING_DURABILITY for limit in limits):
        raise Refusal("It is not clear which card is meant.")
    refuse_former_durability(scope, things, *(limit.stat for limit in limits))
    if scope.would and "destroyed" in things.roles:
        refuse_durability_of_the_doomed(test)
    if any(StatOf(limit.stat, things.selector) in walk(limit) for limit in limits):
        raise Refusal("It is not clear what this is compared with.")
    found = passing(test)(things)
    if things.is_player and things.count:
        scope.mentions.append(found)  # "They" is then one of those who pass.
    return Exists(found.selector)


def refuse_durability_of_the_doomed(test: Test) -> None:
    """A card that is about to be destroyed by a loss has already taken it."""
    if any(limit.stat in (Stat.DURABILITY, Stat.MISSING_DURABILITY) for limit in find(test, StatIs)):
        raise Refusal("Durability is known only as it is now: ask about it before it changes.")


@rule("kind_test", "a {modified}", "a {articled_nouns}")
def kind_test(scope: Scope, noun: Things) -> Test:
    tests = [OfKind(noun.kinds), *noun.tests, *([OwnedBy(noun.owner.selector)] if noun.owner else [])]
    if noun.kinds == CARDS and noun.tests:
        del tests[0]
    if noun.source is not None or noun.other:
        raise Refusal("This cannot be asked.")
    return tests[0] if len(tests) == 1 else Not(AnyOf(tuple(Not(test) for test in tests)))


@rule("kind_test", "not {kind_test}")
def not_kind(scope: Scope, test: Test) -> Test:
    return Not(test)


table("kind_test", {"yours": OwnedBy(YOU)})


@rule("question", "{asked_possessor} {stat} (be | was) [at] {bound} [resource]")
def stat_within(scope: Scope, things: Things, stat: Stat, bound: Bound) -> Condition:
    if things.count:
        raise Refusal("It is not clear which one is meant.")
    refuse_former_durability(scope, things, stat)
    return Compare(stat_of(scope, things, stat), *bound)


@rule(
    "question",
    "{asked_about} (be | was | have been) destroyed [{this_way}]",
    "({this_text} | this | that) destroy {asked_about}",
)
def was_destroyed(scope: Scope, first: Things | None, second: Things | None) -> Condition:
    things = first or second
    yet_to_be_hit = things and "attacked" in things.roles and not things.roles & {"destroyed", "damaged"}
    if things is None or yet_to_be_hit or scope.facts.isdisjoint({"destroyed", "damaged"}):
        raise Refusal("Nothing has been destroyed by this text.")
    if things.count:
        kinds = Where(DESTROYED, (OfKind(things.kinds), *things.tests))
        return Exists(Where(kinds, (OwnedBy(things.owner.selector),)) if things.owner else kinds)
    return Exists(Where(things.selector, (Among(DESTROYED),)))


@rule("question", "{asked_about} ((be | was) not destroyed [{this_way}] | survives)")
def survived(scope: Scope, things: Things, _: None) -> Condition:
    return Unless(was_destroyed(scope, things, None))


table("how_many", {"no [more]": (Comparison.EQUAL, 0), "a | any": (Comparison.AT_LEAST, 1)})


@rule("how_many", "{bound}")
def how_many(scope: Scope, bound: Bound) -> Bound:
    if scope.span[1] - scope.span[0] == 1 and bound[1] != 0:
        raise Refusal("It is not clear whether more would do: say “at least” or “exactly”.")
    return bound


@rule("number_of_things", "{how_many} {nominal}")
def number_of_things(scope: Scope, bound: Bound, things: Things) -> tuple[Bound, Things]:
    return bound, things


@rule("number_of_things", "another {nominal}")
def another_thing(scope: Scope, things: Things) -> tuple[Bound, Things]:
    return (Comparison.AT_LEAST, 1), things.but(other=True)


@rule("number_of_things", "{number} {modified} {or_beyond} [{qualifiers}]")
def number_or_beyond(
    scope: Scope, number: int, things: Things, comparison: Comparison, qualifiers: Narrowing | None
) -> tuple[Bound, Things]:
    return (comparison, number), qualifiers(things) if qualifiers else things


@rule("question", "there be {number_of_things}")
def there_are(scope: Scope, counted: tuple[Bound, Things]) -> Condition:
    bound, things = counted
    if bound == (Comparison.AT_LEAST, 1):
        note_facing(scope, things)
    return Compare(Count(scope.locate(things).selector), *bound)


def note_facing(scope: Scope, things: Things) -> None:
    """After "if there is a ship facing this ship", harm to "it" could be meant for either."""
    if isinstance(things.source, Facing) and things.source.of is THIS:
        scope.mentions.append(scope.this.but(rival=things.but(side_assumed=True)))


@rule("question", "{asked_about} ([be] face | {not_facing}) (a | any) {nominal}")
def faces(scope: Scope, card: Things, negated: bool | None, other: Things) -> Condition:
    if card.count or other.source or other.side is Side.MINE or not other.kinds <= DEPLOYED:
        raise Refusal("Nothing of this kind can be there.")
    found = other.but(source=Facing(other.kinds, card.deployed().selector, all=True), side=Side.ENEMY)
    scope.mentions.insert(-1, found)
    return Unless(Exists(found.selector)) if negated else Exists(found.selector)


table("not_facing", {"(be | do) not face": True})


@rule("question", "{asked_about} (have | control | own | owns) {number_of_things} [deployed | left]")
def player_has(scope: Scope, player: Things, counted: tuple[Bound, Things]) -> Condition:
    bound, things = counted
    if player.count and bound != (Comparison.AT_LEAST, 1):
        raise Refusal("It is not clear which player is meant.")
    return there_are(scope, (bound, owned_by(things, as_player(player).any_one())))


@rule("question", "{asked_about} (have | control) [both] {number_of_things} and {number_of_things}")
def player_has_both(scope: Scope, player: Things, *counted: tuple[Bound, Things]) -> Condition:
    first, last = (things for _, things in counted)
    if player.count or first.zone != last.zone:
        raise Refusal("It is not clear which ones are meant.")
    return AllOf(tuple(player_has(scope, player, each) for each in counted))


@rule("number_of_things", "a {modified} or a {modified}")
def one_or_the_other(scope: Scope, first: Things, second: Things) -> tuple[Bound, Things]:
    if any(part.owner or part.source or part.other or part.is_player for part in (first, second)):
        raise Refusal("It is not clear which ones are meant.")
    either = Things(first.kinds | second.kinds)
    if first.kinds == second.kinds and len(first.tests) == len(second.tests) == 1:
        either = either.where(AnyOf(first.tests + second.tests))
    elif first.tests or second.tests:
        raise Refusal("It is not clear which ones are meant.")
    return (Comparison.AT_LEAST, 1), either


@rule("question", "{asked_about} do not (have | control | own) {number_of_things} [deployed | left]")
def player_lacks(scope: Scope, player: Things, counted: tuple[Bound, Things]) -> Condition:
    return Unless(player_has(scope, player, counted))


@rule(
    "question",
    "{asked_about} have {how_many} [remaining | available | unspent] resource [remaining | left | available]",
)
def has_resources(scope: Scope, player: Things, bound: Bound) -> Condition:
    if player.count:
        raise Refusal("It is not clear which player is meant.")
    return Compare(StatOf(Stat.RESOURCES, player.player()), *bound)


@rule("question", "{asked_about} (have | control) {comparative} {nominal} than {simple} [do | have]")
def has_more_than(
    scope: Scope, player: Things, comparison: Comparison, things: Things, other: Things
) -> Condition:
    if player.count or other.many:
        raise Refusal("It is not clear which player is meant.")
    rival = scope.pick(other) if other.count else other
    first, second = (
        Count(scope.locate(owned_by(counted, as_player(owner))).selector)
        for counted, owner in ((things, player), (things.but(owner=None, side=Side.ANY), rival))
    )
    return Compare(first, comparison, second)


@rule("question", "{owned} be empty")
def is_empty(scope: Scope, pile: Things) -> Condition:
    if pile.in_play:
        raise Refusal("Only a hand or a scrap pile can be empty.")
    return Unless(Exists(pile.selector))


@rule("question", "{owned} (have | contain | holds) {number_of_things}")
def pile_holds(scope: Scope, pile: Things, counted: tuple[Bound, Things]) -> Condition:
    bound, things = counted
    if pile.in_play or pile.source is not None:
        raise Refusal("Only a hand or a scrap pile holds cards.")
    if things.zone not in (None, pile.zone):
        raise Refusal("It is not clear where these cards are.")
    things = owned_by(things, pile.owner) if pile.owner else things
    return there_are(scope, (bound, things.but(zone=pile.zone)))


YOUR_TURN = Exists(Where(Players.ACTIVE, (Among(YOU),)))
table(
    "question",
    {
        "it (be | 's) your turn": YOUR_TURN,
        "it (be | 's) (not your | a opponent 's) turn": Unless(YOUR_TURN),
    },
)


@rule("question", "{asked_about} be [still] (deployed | in play)")
def is_deployed(scope: Scope, things: Things) -> Condition:
    things = things.but(gone=False).deployed()
    if things.count:
        raise Refusal("It is not clear which one is meant.")
    return Exists(Where(Every(things.kinds), (Among(things.selector),)))
