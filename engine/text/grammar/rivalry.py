"""One of two cards against the other, and one player against all the others."""

from engine.abilities.measures import Compare, Exists, Extreme, StatOf, Unless
from engine.abilities.selectors import (
    BASES,
    CARDS,
    EVERYONE,
    OPPONENTS,
    YOU,
    Among,
    Amount,
    Comparison,
    Condition,
    Not,
    Stat,
    StatIs,
    Test,
)
from engine.text.grammar.basics import rule, table
from engine.text.grammar.nouns import passing
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, ENEMIES, PLAYERS, Things


@rule("head", "(the one | whichever [one]) (with | that have | have) [the] {comparative} {stat}")
def the_one_with_more(scope: Scope, comparison: Comparison, stat: Stat) -> Things:
    """In a tie it is neither."""
    pair = scope.recall(lambda m: m.salient and "pair" in m.roles and m.kinds <= CARDS)
    other = Extreme(stat, pair.selector, comparison is Comparison.LESS)
    return passing(StatIs(stat, comparison, other))(pair).but(many=False, plural=False, roles=frozenset())


table("all_rivals", {"(each | every) (opponent | other player) | (each | all) [of] your opponents": None})


@rule("question", "you (have | control) {comparative} {holdings} than {all_rivals} [do | have]")
def beats_each_opponent(scope: Scope, comparison: Comparison, stat: Stat, _: None) -> Condition:
    return Compare(StatOf(stat, YOU), comparison, Extreme(stat, OPPONENTS, comparison is Comparison.MORE))


@rule("measure", "the {extreme} number of {holdings} among {simple}")
def extreme_holding(scope: Scope, highest: bool, stat: Stat, players: Things) -> Amount:
    return Extreme(stat, players.player(), highest)


@rule(
    "circumstance",
    "(while | as long as | if) you (have | control) {comparative} {holdings} than they [do | have]",
)
def against_each(scope: Scope, comparison: Comparison, stat: Stat) -> Test:
    """Of several players, each is compared with you."""
    if not (scope.last_subject and scope.last_subject.is_player):
        raise Refusal("It is not clear which player is meant.")
    return StatIs(
        stat, Comparison.LESS if comparison is Comparison.MORE else Comparison.MORE, StatOf(stat, YOU)
    )


@rule(
    "question", "{asked_about} (have | control) the {extreme} ({stat} | {holdings}) [(of | among) {simple}]"
)
def has_the_most(
    scope: Scope, one: Things, highest: bool, stat: Stat | None, holdings: Stat, group: Things | None
) -> Condition:
    """As with "the ship with the most", a tie is enough."""
    if group is None and one.kinds <= PLAYERS | BASES:
        group = Things(one.kinds, EVERYONE if one.is_player else None, many=True)
    if one.count or group is None or not group.many or group.kinds != one.kinds:
        raise Refusal("It is not clear what this is compared with.")
    measured, comparison = stat or holdings, Comparison.AT_LEAST if highest else Comparison.AT_MOST
    passing(StatIs(measured, comparison, 0))(one)
    return Compare(
        StatOf(measured, one.selector), comparison, Extreme(measured, scope.locate(group).selector, highest)
    )


@rule("head", "the other [one | ship | structure]")
def the_other_of_two(scope: Scope) -> Things:
    """After "choose two ships" and "one of them"."""
    pair = scope.recall(lambda m: "pair" in m.roles and m.many and m.kinds <= DEPLOYED)
    later = {
        m.source: m
        for m in scope.mentions[scope.mentions.index(pair) :]
        if "chosen" in m.roles and not m.many
    }
    if len(later) != 1 or "of them" not in scope.line.lower():
        raise Refusal("It is not clear which one is meant.")
    (one,) = later.values()
    return pair.where(Not(Among(one.selector))).but(many=False, plural=False, roles=frozenset())


@rule("question", "(each | every) (opponent | other player) {properties}")
def each_opponent_is(scope: Scope, test: Test) -> Condition:
    return Unless(Exists(passing(Not(test))(ENEMIES).selector))
