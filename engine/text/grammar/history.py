"""What has happened earlier in the turn."""

from engine.abilities.circumstances import JustDeployed
from engine.abilities.measures import Compare, Happened, Involved, Unless
from engine.abilities.selectors import THIS, YOU, Among, Amount, Comparison, Condition, Not, Test
from engine.abilities.triggers import Happening
from engine.text.grammar.amounts import Bound
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.nouns import Narrowing, owned_by, passing
from engine.text.grammar.references import as_player
from engine.text.grammar.triggers import Event, as_trigger
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import Things

table("this_turn", {"[yet | so far | earlier] [during | on | in] (this | that | the [current]) turn": None})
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


def _times_that(scope: Scope, happening: Happening, to: Things | None, by: Things | None) -> Amount:
    if to and to.other and not scope.card_type.stays_in_play:
        to = to.but(other=False).where(Not(Among(THIS)))
    return Happened(as_trigger(scope, Event(happening, to, by)))


@rule("question", "{simple} [have] [already] {did} {number_of_things} {this_turn}")
def has_done(
    scope: Scope, by: Things, happening: Happening, counted: tuple[Bound, Things], _: None
) -> Condition:
    bound, things = counted
    return Compare(_times_that(scope, happening, things, by), *bound)


@rule("question", "{simple} (did | have) not {to_do} {number_of_things} {this_turn}")
def has_not_done(
    scope: Scope, by: Things, happening: Happening, counted: tuple[Bound, Things], _: None
) -> Condition:
    return Unless(has_done(scope, by, happening, counted, None))


@rule("question", "{simple} [have] [already] {done_alone} {this_turn}")
def has_acted(scope: Scope, by: Things, happening: Happening, _: None) -> Condition:
    scope.mentions.append(by.but(salient=by.selector is not YOU and not by.count))
    return Compare(_times_that(scope, happening, None, by), *_SOME)


@rule(
    "question",
    "{simple} (did | have) not {done_alone} {this_turn}",
    "none of {simple} [have] {done_alone} {this_turn}",
    "no {nominal} [have] {done_alone} {this_turn}",
)
def has_not_acted(scope: Scope, by: Things, happening: Happening, _: None) -> Condition:
    return Unless(has_acted(scope, by, happening, None))


@rule("question", "{simple} [have] [already] {underwent} {this_turn}")
def has_undergone(scope: Scope, to: Things, happening: Happening, _: None) -> Condition:
    if (to.count or 1) > 1:
        raise Refusal("It is not clear whether more would do: say “at least” or “exactly”.")
    if not (to.count or to.many):
        scope.mentions.append(to)
    return Compare(_times_that(scope, happening, to, None), *_SOME)


@rule(
    "question",
    "{simple} ((did | have) not {undergo}) {this_turn}",
    "{simple} was not {event_participle} {this_turn}",
    "none of {simple} [have] {underwent} {this_turn}",
)
def has_not_undergone(scope: Scope, to: Things, happening: Happening, _: None) -> Condition:
    return Unless(has_undergone(scope, to, happening, None))


@rule("question", "{number_of_things} [have] {underwent} {this_turn}")
def so_many_have(scope: Scope, counted: tuple[Bound, Things], happening: Happening, _: None) -> Condition:
    bound, things = counted
    return Compare(_times_that(scope, happening, things, None), *bound)


@rule("counted", "{nominal} [that] {simple} [have] [already] {did} {this_turn}")
def done_so_far(scope: Scope, things: Things, by: Things, happening: Happening, _: None) -> Amount:
    return _times_that(scope, happening, things, by)


@rule(
    "counted",
    "{nominal} [that (was | have been)] {did} {this_turn}",
    "of {simple} [that (was | have been)] {did} {this_turn}",
)
def undergone_so_far(scope: Scope, things: Things, happening: Happening, _: None) -> Amount:
    if happening in (Happening.ATTACK, Happening.LOSS):
        raise Refusal("It is not clear whether cards or times are counted.")
    return _times_that(scope, happening, things, None)


@rule("counted", "resource [that] {simple} [have] spent {this_turn}")
def spent_so_far(scope: Scope, by: Things, _: None) -> Amount:
    return _times_that(scope, Happening.SPEND, None, by)


@rule("counted", "[point of] durability [that] {simple} [have] lost {this_turn}")
@rule("measure", "the [amount of | total] durability [that] {simple} [have] lost {this_turn}")
@rule("as_much_as", "{simple} [have] lost {this_turn}")
def lost_so_far(scope: Scope, to: Things, _: None) -> Amount:
    return Happened(as_trigger(scope, Event(Happening.LOSS, to)), total=True)


@rule("question", "{simple} [have] lost {bound} durability {this_turn}")
def has_lost(scope: Scope, to: Things, bound: Bound, _: None) -> Condition:
    return Compare(lost_so_far(scope, to, None), *bound)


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
