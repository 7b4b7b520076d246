"""What has happened earlier in the turn, or since your last one."""

from engine.abilities.circumstances import JustDeployed
from engine.abilities.measures import Compare, Exists, Happened, Involved, OwnShare, Unless
from engine.abilities.selectors import BASES, THIS, YOU, Among, Amount, Comparison, Condition, Not, Test
from engine.abilities.triggers import Happening, Trigger
from engine.text.grammar.amounts import Bound
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.nouns import Narrowing, owned_by, passing
from engine.text.grammar.references import as_player
from engine.text.grammar.triggers import Event, as_trigger
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import DURABLE, PLAYERS, Things

table("this_turn", {"[yet | so far | earlier] [during | on | in] (this | that | the [current]) turn": None})
table("lookback", {"{this_turn}": False, "since [the end of] your (last | previous) turn [ended]": True})
table(
    "did",
    {
        "deployed": Happening.DEPLOY,
        "used | played": Happening.USE,
        "recycled": Happening.RECYCLE,
        "destroyed": Happening.DESTROY,
        "drew | drawn": Happening.DRAW,
        "replaced": Happening.REPLACE,
        "attacked": Happening.ATTACK,
        "damaged": Happening.LOSS,
    },
)
table(
    "underwent",
    {
        "lost [any] durability | (took | taken) damage": Happening.LOSS,
        "regained [any] durability": Happening.REGAIN,
    },
)
table("undergo", {"lose [any] durability": Happening.LOSS, "regain [any] durability": Happening.REGAIN})
alias("underwent", "(was | been) {event_participle}")
alias("to_do", "{event_verb}", "{did}")
alias("undergo", "{underwent}")
table(
    "done_alone",
    {
        "attacked | attack": Happening.ATTACK,
        "(drew | drawn | draw | chose to draw) a second card": Happening.SECOND_DRAW,
    },
)
table(
    "done_alone",
    {
        "predicted | predict": Happening.PREDICT,
        "denied | deny": Happening.DENY,
        "(spent | spend) [any] resource": Happening.SPEND,
    },
)
_SOME: Bound = (Comparison.AT_LEAST, 1)


def _times_that(
    scope: Scope, happening: Happening, to: Things | None, by: Things | None, since: bool
) -> Happened:
    if to and to.other and not scope.card_type.stays_in_play:
        to = to.but(other=False).where(Not(Among(THIS)))
    return Happened(as_trigger(scope, Event(happening, to, by)), since_your_turn=since)


@rule("question", "{simple} [have] [already] {did} {number_of_things} {lookback}")
def has_done(
    scope: Scope, by: Things, happening: Happening, counted: tuple[Bound, Things], since: bool
) -> Condition:
    bound, things = counted
    if by.is_player and _each_apart(by, bound):
        return _some_or_each(scope, by, _own_deeds(scope, happening, things, bound, since))
    _refuse_each_apart(by, bound)
    return Compare(_times_that(scope, happening, things, by, since), *bound)


def _each_apart(things: Things, bound: Bound = _SOME) -> bool:
    """ "An opponent deployed two ships" and "each opponent deployed one" do not add up what all did."""
    return things.one_by_one or (things.count or 0) > 1 or (things.count == 1 and bound != _SOME)


def _refuse_each_apart(things: Things, bound: Bound = _SOME) -> None:
    if _each_apart(things, bound):
        raise Refusal("This cannot be said of each of several.")


def _refuse_some_not(things: Things) -> None:
    """ "One of your ships did not" is not "none did"."""
    if things.count:
        raise Refusal("This cannot be said of each of several.")


def _own_deeds(scope: Scope, happening: Happening, things: Things, bound: Bound, since: bool) -> Test:
    if happening in (Happening.ATTACK, Happening.LOSS):
        raise Refusal("This cannot be said of each of several.")
    return OwnShare(_times_that(scope, happening, things, None, since), *bound)


def _some_or_each(scope: Scope, things: Things, test: Test) -> Condition:
    things = scope.locate(things)
    if things.one_by_one:
        return Unless(Exists(things.where(Not(test)).selector))
    if things.count != 1:
        raise Refusal("This cannot be said of each of several.")
    scope.mentions.append(things.where(test))
    return Exists(things.where(test).selector)


@rule("qualifier", "that {has_or_not} {did} {number_of_things} {lookback}")
def that_has_done(
    scope: Scope, has: bool, happening: Happening, counted: tuple[Bound, Things], since: bool
) -> Narrowing:
    test = _own_deeds(scope, happening, counted[1], counted[0], since)

    def narrow(players: Things) -> Things:
        players.player()
        return players.where(test if has else Not(test))

    return narrow


@rule("qualifier", "that {has_or_not} lost {bound} durability {lookback}")
def that_has_lost(scope: Scope, has: bool, bound: Bound, since: bool) -> Narrowing:
    test = _own_losses(bound, since)
    return lambda things: things.deployed(DURABLE).where(test if has else Not(test))


def _own_losses(bound: Bound, since: bool) -> Test:
    return OwnShare(Happened(Trigger(Happening.LOSS), total=True, since_your_turn=since), *bound)


table("has_or_not", {"[have]": True, "have not": False})


@rule("question", "{simple} (did | have) not {to_do} {number_of_things} {lookback}")
def has_not_done(
    scope: Scope, by: Things, happening: Happening, counted: tuple[Bound, Things], since: bool
) -> Condition:
    if by.is_player and (by.count or by.one_by_one):
        return _some_or_each(scope, by, Not(_own_deeds(scope, happening, counted[1], counted[0], since)))
    return Unless(has_done(scope, by, happening, counted, since))


@rule("question", "{simple} [have] [already] {done_alone} {lookback}")
def has_acted(scope: Scope, by: Things, happening: Happening, since: bool) -> Condition:
    _refuse_each_apart(by)
    scope.mentions.append(by.but(salient=by.selector is not YOU and not by.count))
    return Compare(_times_that(scope, happening, None, by, since), *_SOME)


@rule(
    "question",
    "{simple} (did | have) not {done_alone} {lookback}",
    "none of {simple} [have] {done_alone} {lookback}",
    "no {nominal} [have] {done_alone} {lookback}",
)
def has_not_acted(scope: Scope, by: Things, happening: Happening, since: bool) -> Condition:
    _refuse_some_not(by)
    return Unless(has_acted(scope, by, happening, since))


@rule("question", "{simple} [have] [already] {underwent} {lookback}")
def has_undergone(scope: Scope, to: Things, happening: Happening, since: bool) -> Condition:
    if (to.count or 1) > 1:
        raise Refusal("It is not clear whether more would do: say “at least” or “exactly”.")
    if to.one_by_one and happening is Happening.LOSS and to.kinds <= BASES | PLAYERS:
        return has_lost(scope, to, _SOME, since)
    _refuse_each_apart(to)
    if not (to.count or to.many):
        scope.mentions.append(to)
    return Compare(_times_that(scope, happening, to, None, since), *_SOME)


@rule(
    "question",
    "{simple} ((did | have) not {undergo}) {lookback}",
    "{simple} was not {event_participle} {lookback}",
    "none of {simple} [have] {underwent} {lookback}",
)
def has_not_undergone(scope: Scope, to: Things, happening: Happening, since: bool) -> Condition:
    _refuse_some_not(to)
    return Unless(has_undergone(scope, to, happening, since))


@rule("question", "{number_of_things} [have] {underwent} {lookback}")
def so_many_have(scope: Scope, counted: tuple[Bound, Things], happening: Happening, since: bool) -> Condition:
    bound, things = counted
    return Compare(_times_that(scope, happening, things, None, since), *bound)


@rule("counted", "{nominal} [that] {simple} [have] [already] {did} {lookback}")
def done_so_far(scope: Scope, things: Things, by: Things, happening: Happening, since: bool) -> Amount:
    return _times_that(scope, happening, things, by, since)


@rule(
    "counted",
    "{nominal} [that (was | have been)] {did} {lookback}",
    "of {simple} [that (was | have been)] {did} {lookback}",
)
def undergone_so_far(scope: Scope, things: Things, happening: Happening, since: bool) -> Amount:
    if happening in (Happening.ATTACK, Happening.LOSS):
        raise Refusal("It is not clear whether cards or times are counted.")
    return _times_that(scope, happening, things, None, since)


@rule("counted", "resource [that] {simple} [have] spent {lookback}")
def spent_so_far(scope: Scope, by: Things, since: bool) -> Amount:
    return _times_that(scope, Happening.SPEND, None, by, since)


@rule("counted", "[point of] durability [that] {simple} [have] lost {lookback}")
@rule("measure", "the [amount of | total] durability [that] {simple} [have] lost {lookback}")
@rule("as_much_as", "{simple} [have] lost {lookback}")
def lost_so_far(scope: Scope, to: Things, since: bool) -> Amount:
    return Happened(as_trigger(scope, Event(Happening.LOSS, to)), total=True, since_your_turn=since)


@rule("question", "{simple} [have] lost {bound} durability {lookback}")
def has_lost(scope: Scope, to: Things, bound: Bound, since: bool) -> Condition:
    if _each_apart(to, bound) and to.kinds <= BASES | PLAYERS:
        bases = (
            to.but(count=None).bases().but(count=to.count, one_by_one=to.one_by_one) if to.is_player else to
        )
        return _some_or_each(scope, bases, _own_losses(bound, since))
    _refuse_each_apart(to, bound)
    return Compare(lost_so_far(scope, to, since), *bound)


@rule("property", "[have] {underwent} {this_turn}")
def was_subject(scope: Scope, happening: Happening, _: None) -> Test:
    return JustDeployed() if happening is Happening.DEPLOY else Involved(happening)


@rule("property", "(did | have) not {undergo} {this_turn}", "was not {event_participle} {this_turn}")
def was_not_subject(scope: Scope, happening: Happening, _: None) -> Test:
    return Not(was_subject(scope, happening, None))


table("property", {"[have] [already] attacked {this_turn}": Involved(Happening.ATTACK, as_cause=True)})
table(
    "property",
    {
        "(did not attack | have not [yet] attacked) {this_turn}": Not(
            Involved(Happening.ATTACK, as_cause=True)
        )
    },
)
table("qualifier", {"deployed {this_turn}": passing(JustDeployed())})


@rule("qualifier", "[that] {simple} [have] deployed {this_turn}")
def deployed_by(scope: Scope, player: Things, _: None) -> Narrowing:
    if not {"for", "number"}.isdisjoint(token.word for token in scope.tokens[: scope.span[0]]):
        raise Refusal("Such a card is no longer in play.")  # Or may not be, and it still counts.
    return lambda things: owned_by(things, as_player(player).but(count=None)).where(JustDeployed())
