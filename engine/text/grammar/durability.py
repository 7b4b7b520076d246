"""Predicates about losing and regaining durability, and destruction."""

from engine.abilities.ability import Effect, Effects
from engine.abilities.compiled import walk
from engine.abilities.effects import Adjust, Destroy, Lose, Regain, Send
from engine.abilities.measures import Divided, StatOf, Tally
from engine.abilities.selectors import ADD_ONS, CARDS, SUBJECT, THIS, Amount, Stat, Zone
from engine.abilities.triggers import Happening
from engine.text.grammar.basics import rule, table
from engine.text.grammar.clauses import causing, refuse_increments, says_more
from engine.text.grammar.lists import one_listed
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, Side, Things, joined


def _harm(scope: Scope, things: Things) -> Things:
    victim = things.durable(Side.ANY if scope.would else Side.ENEMY)
    scope.facts |= {"damaged"}
    scope.note(victim, "damaged")
    return victim


def altered_again(scope: Scope, happening: Happening, who: Things, amount: Amount) -> Effect | None:
    """ "When it regains durability, it regains twice as much" speaks of the same repair, not of a second."""
    own = who.source == SUBJECT or (who.source is THIS and all(t.subject is THIS for t in scope.triggers))
    if scope.happenings != {happening} or not own or amount is None:
        return None
    if scope.would and "cancelled" not in scope.facts:
        return Adjust(amount)
    if Tally.EVENT in walk(amount) or says_more(scope):
        raise Refusal("This would set itself off again: say “would” and “instead”.")
    return None


def _loser(scope: Scope, amount: Amount) -> Things:
    """ "If X would make Y lose durability, it loses … instead": the same loss is X's, another is Y's."""
    victim, cause = scope.subject.in_role("damaged"), scope.subject.in_role("attacking")
    if not (scope.would and victim and cause) or scope.facts & {"prevented", "cancelled"}:
        return scope.subject
    if amount is Tally.EVENT:
        return cause.but(rival=None)
    if cause.side is not Side.MINE and scope.subject is cause and not isinstance(amount, Divided):
        raise Refusal("It is not clear which of the two loses durability.")
    return victim.but(rival=None)


table("unpreventably", {"[,] (that | this loss | and this) can not be prevented": True})


@rule("predicate", "(lose | take | suffer | suffers) {durability} [each] [{unpreventably}]")
def loses(scope: Scope, amount: Amount, unpreventable: bool | None) -> Effects:
    subject = _loser(scope, amount)
    refuse_increments(scope)
    scope.amount = amount
    victim = _harm(scope, subject)
    if (
        victim == subject.rival
        and not scope.would
        and subject.side is Side.MINE
        and subject.in_play
        and not subject.gone
    ):
        raise Refusal("It is not clear which of the two loses durability.")
    return (
        altered_again(scope, Happening.LOSS, victim, amount)
        or Lose(victim.selector, amount, unpreventable=bool(unpreventable)),
    )


@rule("possessive_predicate", "durability be (reduced | lowered | decreased) by {scaled}")
def is_reduced(scope: Scope, amount: Amount) -> Effects:
    return loses(scope, amount, None)


@rule(
    "clause",
    "the [current | remaining] durability of {things} be (reduced | lowered | decreased) by {scaled}",
)
def durability_is_reduced(scope: Scope, things: Things, amount: Amount) -> Effects:
    return reduces(scope, things, amount)


@rule("picked_possessor", "{possessor}")
def picked_possessor(scope: Scope, things: Things) -> Things:
    return scope.pick(things)


@rule(
    "predicate",
    "(reduce | lower) the [current | remaining] durability of {things} by {scaled}",
    "(reduce | lower) {picked_possessor} [current | remaining] durability by {scaled}",
)
def reduces(scope: Scope, things: Things, amount: Amount) -> Effects:
    return causing(scope, (Lose(_harm(scope, things).selector, amount),))


@rule("predicate", "deal {durability} to {things}")
def deals(scope: Scope, amount: Amount, things: Things) -> Effects:
    return reduces(scope, things, amount)


@rule(
    "predicate",
    "(deal | restore) (durability | damage) to {things} equal to {quantity}",
    "(deal | restore) to {things} {durability}",
)
def amount_last(scope: Scope, things: Things, amount: Amount) -> Effects:
    return (reduces if scope.tokens[scope.span[0]].word == "deal" else repairs)(scope, things, amount)


@rule("predicate", "(damage | damages) {things} by {scaled} [durability] [[,] and {things} by {scaled}]")
def damages(
    scope: Scope, things: Things, amount: Amount, others: Things | None, more: Amount | None
) -> Effects:
    return reduces(scope, things, amount) + (reduces(scope, others, more or 0) if others else ())


_FULLY = StatOf(Stat.MAX_DURABILITY)
table("whole", {"full | maximum | max | starting | initial | printed | original": None})
table(
    "repair",
    {
        "(its | their) (maximum | max | full | initial | lost | missing) durability": _FULLY,
        "all [of] (its | their) [lost | missing] durability": _FULLY,
    },
)


@rule("predicate", "(regain | gain | regenerate | recover | repair) ({repair} | {durability}) [each]")
def regains(scope: Scope, fully: Amount | None, amount: Amount) -> Effects:
    refuse_increments(scope)
    scope.facts |= {"regained"}
    who = scope.subject.durable(
        Side.ANY if scope.would and Happening.REGAIN in scope.happenings else Side.MINE
    )
    return (altered_again(scope, Happening.REGAIN, who, amount) or Regain(who.selector, fully or amount),)


@rule(
    "undergoing",
    "(fully | completely | entirely) (repaired | restored) | repaired"
    " (fully | completely | entirely | in full)",
    "(repaired | restored | reset | set | brought) [back] [up] to [its | their] {whole} durability",
    "(repaired | restored) [back] [up] to (full | (its | their) maximum)",
)
def is_repaired(scope: Scope, _: None = None) -> Effects:
    return regains(scope, _FULLY, 0)


@rule(
    "predicate",
    "(repair | restore) {things} (by | for) [up to] {scaled} [durability]",
    "(repair | restore) the durability of {things} by {scaled}",
)
def repairs(scope: Scope, things: Things, amount: Amount) -> Effects:
    scope.facts |= {"regained"}
    return (Regain(things.durable(Side.MINE).selector, amount),)


@rule(
    "predicate",
    "(restore | repair) {durability} (to | on | of) {things}",
    "repair (of | by | for) {durability} {things}",
)
def restores(scope: Scope, amount: Amount, things: Things) -> Effects:
    return repairs(scope, things, amount)


@rule("predicate", "(deal | restore | repair) {durability} (to | on) {things} [,] and (to | on) {things}")
def to_both(scope: Scope, amount: Amount, first: Things, second: Things) -> Effects:
    verb = deals if scope.tokens[scope.span[0]].word == "deal" else restores
    return verb(scope, amount, joined((first, second)))


@rule("predicate", "(deal | restore) {durability} to {simple} [,] or to {simple}")
def to_either(scope: Scope, amount: Amount, first: Things, second: Things) -> Effects:
    verb = deals if scope.tokens[scope.span[0]].word == "deal" else restores
    return verb(scope, amount, scope.pick(one_listed(scope, first, (second,))))


@rule("predicate", "cost {things} {durability}")
def costs_durability(scope: Scope, things: Things, amount: Amount) -> Effects:
    """ "Each of its attacks costs your base 1 durability"."""
    if not scope.happenings:
        raise Refusal("It is not clear when this happens.")
    return (Lose(_harm(scope, things).selector, amount),)


@rule("share", "{durability} (to | on) {things}")
def share(scope: Scope, amount: Amount, things: Things) -> tuple[Amount, Things]:
    return amount, things


@rule("predicate", "(deal | restore) {share} [, {share}] [,] and {share}")
def each_its_share(scope: Scope, *shares: tuple[Amount, Things] | None) -> Effects:
    verb = deals if scope.tokens[scope.span[0]].word == "deal" else restores
    return tuple(effect for each in shares if each for effect in verb(scope, *each))


@rule(
    "predicate",
    "(fully | completely) (repair | restore) {things}",
    "(repair | restore) {things} (fully | completely | in full)",
    "(repair | restore | reset | set | bring) {things} [back] [up] to [its | their] {whole} durability",
    "(repair | restore | bring) {things} [back] [up] to full [strength]",
    "restore all [of] [the] [lost | missing] durability (to | of) {things}",
    "(restore all [of] | (fully | completely) restore) {picked_possessor} [lost | missing] durability",
    "(remove | repair) all damage (from | on | to) {things}",
)
@rule("clause", "all [of] {picked_possessor} [lost | missing] durability be (restored | regained | repaired)")
def fully_repairs(scope: Scope, things: Things, _: None = None) -> Effects:
    return repairs(scope, things, _FULLY)


@rule("predicate", "[choose and] destroy {things}")
def destroys(scope: Scope, things: Things) -> Effects:
    victim = things.deployed(DEPLOYED | ADD_ONS, Side.ENEMY)
    scope.facts |= {"destroyed"}
    scope.note(victim, "destroyed", gone=True)
    return (Destroy(victim.selector),)


@rule("predicate", "sacrifice {description}")
def sacrifices(scope: Scope, things: Things) -> Effects:
    scope.subject.player()
    if things.source is None and not things.parts and things.owner is None:
        things = things.but(owner=scope.subject, side=scope.subject.side)
    return destroys(scope, scope.pick(things))


@rule("undergoing", "destroyed")
def is_destroyed(scope: Scope) -> Effects:
    return destroys(scope, scope.subject)


@rule("predicate", "[choose and] remove {things} from the game")
def removes(scope: Scope, things: Things) -> Effects:
    things = things.acted_upon()
    if not things.kinds <= CARDS:
        raise Refusal("Only a card can be removed from the game.")
    scope.note(things, "removed", gone=True, zone=Zone.REMOVED)
    return (Send(things.selector, Zone.REMOVED),)


@rule("undergoing", "removed from the game")
def is_removed(scope: Scope) -> Effects:
    return removes(scope, scope.subject)
