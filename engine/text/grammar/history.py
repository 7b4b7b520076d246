"""What has happened earlier in the turn, or as far back as a player's last one."""

from engine.abilities.circumstances import JustDeployed
from engine.abilities.measures import Compare, Exists, Happened, Involved, OwnShare, Period, Unless
from engine.abilities.selectors import BASES, THIS, YOU, Among, Amount, Comparison, Condition, Not, Test
from engine.abilities.triggers import Happening, Trigger
from engine.text.grammar.amounts import Bound
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.nouns import Narrowing, owned_by, passing
from engine.text.grammar.references import as_player
from engine.text.grammar.triggers import Event, as_trigger
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import DURABLE, PLAYERS, Side, Things

table("this_turn", {"[yet | so far | earlier] [during | on | in] (this | that | the [current]) turn": None})
table(
    "lookback",
    {
        "{this_turn}": Period.THIS_TURN,
        "since [the end of] your (last | previous) turn [ended]": Period.SINCE_YOUR_TURN,
        "(during | on | in) your (last | previous) turn": Period.YOUR_LAST_TURN,
    },
)
alias("deed_lookback", "{lookback}")
table("deed_lookback", {"(during | on | in) their (last | previous) turn": Period.THEIR_LAST_TURN})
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
    scope: Scope, happening: Happening, to: Things | None, by: Things | None, period: Period
) -> Happened:
    if period is Period.THEIR_LAST_TURN and by and by.is_player and by.side is Side.MINE:
        raise Refusal("It is not clear which player is meant.")
    if to and to.other and not scope.card_type.stays_in_play:
        to = to.but(other=False).where(Not(Among(THIS)))
    return Happened(as_trigger(scope, Event(happening, to, by)), period=period)


@rule("question", "{simple} [have] [already] {did} {number_of_things} {deed_lookback}")
def has_done(
    scope: Scope, by: Things, happening: Happening, counted: tuple[Bound, Things], period: Period
) -> Condition:
    bound, things = counted
    if by.is_player and _each_apart(by, bound):
        return _some_or_each(scope, by, _own_deeds(scope, happening, things, bound, period))
    _refuse_each_apart(by, bound)
    return Compare(_times_that(scope, happening, things, by, period), *bound)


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


def _own_deeds(scope: Scope, happening: Happening, things: Things, bound: Bound, period: Period) -> Test:
    if happening in (Happening.ATTACK, Happening.LOSS):
        raise Refusal("This cannot be said of each of several.")
    return OwnShare(_times_that(scope, happening, things, None, period), *bound)


def _some_or_each(scope: Scope, things: Things, test: Test) -> Condition:
    things = scope.locate(things)
    if things.one_by_one:
        return Unless(Exists(things.where(Not(test)).selector))
    if things.count != 1:
        raise Refusal("This cannot be said of each of several.")
    scope.mentions.append(things.where(test))
    return Exists(things.where(test).selector)


@rule("qualifier", "that {did_or_not} {to_do} {number_of_things} {deed_lookback}")
def that_has_done(
    scope: Scope, has: bool, happening: Happening, counted: tuple[Bound, Things], period: Period
) -> Narrowing:
    test = _own_deeds(scope, happening, counted[1], counted[0], period)

    def narrow(players: Things) -> Things:
        players.player()
        return players.where(test if has else Not(test))

    return narrow


@rule("qualifier", "that {did_or_not} (lost | lose) {bound} durability {lookback}")
def that_has_lost(scope: Scope, has: bool, bound: Bound, period: Period) -> Narrowing:
    test = _own_losses(bound, period)
    return lambda things: things.deployed(DURABLE).where(test if has else Not(test))


def _own_losses(bound: Bound, period: Period) -> Test:
    return OwnShare(Happened(Trigger(Happening.LOSS), total=True, period=period), *bound)


@rule("question", "{simple} (did | have) not {to_do} {number_of_things} {deed_lookback}")
def has_not_done(
    scope: Scope, by: Things, happening: Happening, counted: tuple[Bound, Things], period: Period
) -> Condition:
    if by.is_player and (by.count or by.one_by_one):
        return _some_or_each(scope, by, Not(_own_deeds(scope, happening, counted[1], counted[0], period)))
    return Unless(has_done(scope, by, happening, counted, period))


@rule("question", "{simple} [have] [already] {done_alone} {deed_lookback}")
def has_acted(scope: Scope, by: Things, happening: Happening, period: Period) -> Condition:
    _refuse_each_apart(by)
    scope.mentions.append(by.but(salient=by.selector is not YOU and not by.count))
    return Compare(_times_that(scope, happening, None, by, period), *_SOME)


@rule(
    "question",
    "{simple} (did | have) not {done_alone} {deed_lookback}",
    "none of {simple} [have] {done_alone} {deed_lookback}",
    "no {nominal} [have] {done_alone} {deed_lookback}",
)
def has_not_acted(scope: Scope, by: Things, happening: Happening, period: Period) -> Condition:
    _refuse_some_not(by)
    return Unless(has_acted(scope, by, happening, period))


@rule("question", "{simple} {did_or_not} {done_alone} last turn")
def acted_last_turn(scope: Scope, by: Things, did: bool, happening: Happening) -> Condition:
    """What is done only in one's own turn needs no "your"."""
    if by.side is not Side.MINE or happening not in (Happening.ATTACK, Happening.SECOND_DRAW):
        raise Refusal("It is not clear which player is meant.")
    return (has_acted if did else has_not_acted)(scope, by, happening, Period.YOUR_LAST_TURN)


table("did_or_not", {"[have]": True, "(did | have) not": False})


@rule("question", "{simple} [have] [already] {underwent} {lookback}")
def has_undergone(scope: Scope, to: Things, happening: Happening, period: Period) -> Condition:
    if (to.count or 1) > 1:
        raise Refusal("It is not clear whether more would do: say “at least” or “exactly”.")
    if to.one_by_one and happening is Happening.LOSS and to.kinds <= BASES | PLAYERS:
        return has_lost(scope, to, _SOME, period)
    _refuse_each_apart(to)
    if not (to.count or to.many):
        scope.mentions.append(to)
    return Compare(_times_that(scope, happening, to, None, period), *_SOME)


@rule(
    "question",
    "{simple} ((did | have) not {undergo}) {lookback}",
    "{simple} was not {event_participle} {lookback}",
    "none of {simple} [have] {underwent} {lookback}",
)
def has_not_undergone(scope: Scope, to: Things, happening: Happening, period: Period) -> Condition:
    _refuse_some_not(to)
    return Unless(has_undergone(scope, to, happening, period))


@rule("question", "{number_of_things} [have] {underwent} {lookback}")
def so_many_have(
    scope: Scope, counted: tuple[Bound, Things], happening: Happening, period: Period
) -> Condition:
    bound, things = counted
    return Compare(_times_that(scope, happening, things, None, period), *bound)


@rule("counted", "{nominal} [that] {simple} [have] [already] {did} {deed_lookback}")
def done_so_far(scope: Scope, things: Things, by: Things, happening: Happening, period: Period) -> Amount:
    return _times_that(scope, happening, things, by, period)


@rule(
    "counted",
    "{nominal} [that (was | have been)] {did} {lookback}",
    "of {simple} [that (was | have been)] {did} {lookback}",
)
def undergone_so_far(scope: Scope, things: Things, happening: Happening, period: Period) -> Amount:
    if happening in (Happening.ATTACK, Happening.LOSS):
        raise Refusal("It is not clear whether cards or times are counted.")
    return _times_that(scope, happening, things, None, period)


@rule("counted", "resource [that] {simple} [have] spent {lookback}")
def spent_so_far(scope: Scope, by: Things, period: Period) -> Amount:
    return _times_that(scope, Happening.SPEND, None, by, period)


@rule("counted", "[point of] durability [that] {simple} [have] lost {lookback}")
@rule("measure", "the [amount of | total] durability [that] {simple} [have] lost {lookback}")
@rule("as_much_as", "{simple} [have] lost {lookback}")
def lost_so_far(scope: Scope, to: Things, period: Period) -> Amount:
    return Happened(as_trigger(scope, Event(Happening.LOSS, to)), total=True, period=period)


@rule("question", "{simple} [have] lost {bound} durability {lookback}")
def has_lost(scope: Scope, to: Things, bound: Bound, period: Period) -> Condition:
    if _each_apart(to, bound) and to.kinds <= BASES | PLAYERS:
        bases = (
            to.but(count=None).bases().but(count=to.count, one_by_one=to.one_by_one) if to.is_player else to
        )
        return _some_or_each(scope, bases, _own_losses(bound, period))
    _refuse_each_apart(to, bound)
    return Compare(lost_so_far(scope, to, period), *bound)


@rule("property", "[have] {underwent} {lookback}")
def was_subject(scope: Scope, happening: Happening, period: Period) -> Test:
    if happening is Happening.DEPLOY and period is Period.THIS_TURN:
        return JustDeployed()
    return Involved(happening, period=period)


@rule("property", "(did | have) not {undergo} {lookback}", "was not {event_participle} {lookback}")
def was_not_subject(scope: Scope, happening: Happening, period: Period) -> Test:
    return Not(was_subject(scope, happening, period))


@rule("property", "[have] [already] attacked {attack_lookback}")
def has_attacked(scope: Scope, period: Period) -> Test:
    return Involved(Happening.ATTACK, as_cause=True, period=period)


@rule("property", "(did not attack | have not [yet] attacked) {attack_lookback}")
def has_not_attacked(scope: Scope, period: Period) -> Test:
    return Not(has_attacked(scope, period))


alias("attack_lookback", "{deed_lookback}")
table("attack_lookback", {"last turn": Period.THEIR_LAST_TURN})
table(
    "attack_lookback",
    {"(during | on | in) (its | their | the) owner 's (last | previous) turn": Period.THEIR_LAST_TURN},
)
table("qualifier", {"deployed {this_turn}": passing(JustDeployed())})


@rule("qualifier", "[that] {simple} [have] deployed {this_turn}")
def deployed_by(scope: Scope, player: Things, _: None) -> Narrowing:
    if not {"for", "number"}.isdisjoint(token.word for token in scope.tokens[: scope.span[0]]):
        raise Refusal("Such a card is no longer in play.")  # Or may not be, and it still counts.
    return lambda things: owned_by(things, as_player(player).any_one()).where(JustDeployed())
