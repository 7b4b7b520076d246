"""Altering an event in words about the one that it happens to: "it loses 1 less", "they do not draw"."""

from engine.abilities.ability import Ability, Duration, Effects
from engine.abilities.control import Grant, May
from engine.abilities.effects import Adjust, Cancel, Choose
from engine.abilities.measures import Divided, Sum, Tally
from engine.abilities.selectors import ACTOR, BASES, CAUSE, YOU, Amount, Every, KeywordName, Named, That
from engine.abilities.triggers import Happening, Trigger
from engine.cards import CardType
from engine.text.grammar.basics import rule, table
from engine.text.grammar.headings import Sentence
from engine.text.grammar.replacements import altering, change_loss, instead, is_subject, left_after
from engine.text.grammar.subjects import lasts_a_while
from engine.text.grammar.triggers import Event, Events, Source, trigger
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import PLAYERS, Side, Things


@rule(
    "predicate",
    "(lose | take | regain | gain | draw) {change} [durability | damage | card | cards]",
    "(lose | take) {change} (durability | damage) from (it | (that | this | the | its) (attack | action"
    " | reaction))",
    "(lose | take | regain | gain) {change_after}",
)
def by_more_or_less(scope: Scope, change: int) -> Effects:
    """ "It loses 1 less durability": of the event that is answered or, with none, of all such events."""
    happening = {"lose": Happening.LOSS, "take": Happening.LOSS, "draw": Happening.DRAW}.get(
        scope.tokens[scope.span[0]].word, Happening.REGAIN
    )
    if scope.would and scope.happenings == {happening} and _undergoes_it(scope):
        return (Adjust(Sum((Tally.EVENT, change))),)
    if not scope.would and happening is Happening.LOSS and change < 0:
        return change_own_loss(scope, Sum((Tally.EVENT, change)))
    raise Refusal("It is not clear what this is more or less than.")


def _undergoes_it(scope: Scope) -> bool:
    """Whether the subject of the clause is the one that the event happens to."""
    subject = scope.subject
    if not scope.happenings.isdisjoint({Happening.DRAW, Happening.SECOND_DRAW}):
        return subject.player() in (ACTOR, *(trigger.actor for trigger in scope.triggers))
    if subject.source == CAUSE and scope.tokens[scope.span[0] - 1].word == "it":
        return True  # Only what is about to lose something can lose less, or more.
    if subject.kinds <= BASES | PLAYERS and subject.side is Side.MINE:
        return is_subject(scope, Every(BASES, YOU))
    return any(each and is_subject(scope, each.selector) for each in (subject, subject.rival))


def change_own_loss(scope: Scope, left: Amount) -> Effects:
    """ "Your base loses no durability from that action" spares nothing else."""
    subject = scope.subject
    if _undergoes_it(scope) and (scope.would or scope.happenings == {Happening.ATTACK}):
        return change_loss(scope, left)
    return change_loss_of(scope, subject, left)


def change_loss_of(scope: Scope, things: Things, left: Amount) -> Effects:
    scope.answering(Happening.ATTACK, Happening.USE)
    if scope.would or lasts_a_while(scope):
        raise Refusal("It is not clear which loss is meant.")
    who = things.durable(Side.MINE).selector
    choices, who = ((Choose(who),), That(who.name)) if isinstance(who, Named) else ((), who)
    losing = Trigger(Happening.LOSS, who, would=True)
    ward = Ability(((Adjust(left),),), (losing,), optional=False, text=scope.words)
    return (*choices, Grant(ward, Duration.RESOLUTION))


@rule("predicate", "(cause | deal) {change} [durability [loss] | damage]")
def causes_more_or_less(scope: Scope, change: int) -> Effects:
    causing = scope.subject.in_role("attacking")
    if not (scope.would and scope.happenings == {Happening.LOSS} and causing):
        raise Refusal("It is not clear what this is more or less than.")
    return (Adjust(Sum((Tally.EVENT, change))),)


@rule("change_after", "{number} (durability | damage) {extra}")
def change_after(scope: Scope, number: int, sign: int) -> int:
    return number * sign


@rule(
    "interference",
    "prevent (all | any | the) (durability loss | damage) [that] {harmful} would (cause | deal) to {things}",
)
def prevents_for_some(scope: Scope, _: object, things: Things) -> Effects:
    return change_loss_of(scope, things, 0)


@rule(
    "predicate",
    "(lose | take | regain) no (durability | damage) [from (it | (that | this | the | its) (attack |"
    " action | reaction))]",
    "do not (lose | regain) (that | any) durability [from (it | (that | this | the | its) (attack |"
    " action | reaction))]",
)
def loses_none(scope: Scope) -> Effects:
    if scope.says("regain") != (Happening.REGAIN in scope.happenings):
        raise Refusal("This does not fit the event that the text answers.")
    return change_own_loss(scope, 0)


@rule(
    "predicate",
    "(lose at most | {cannot} lose more than | only lose) {number} durability from (it | (that | this |"
    " the | its)"
    " (attack | action | reaction))",
)
def loses_at_most(scope: Scope, _: None, most: int) -> Effects:
    return change_own_loss(scope, left_after(scope, most))


@rule(
    "predicate",
    "do not draw (that | the [second] | a second | the extra) card | do not draw it | (skip | skips)"
    " (that | the) draw | draw (nothing | no card)",
)
def does_not_draw(scope: Scope) -> Effects:
    if altering(scope) not in (Happening.DRAW, Happening.SECOND_DRAW) or not _undergoes_it(scope):
        raise Refusal("This does not fit the event that the text answers.")
    scope.facts |= {"cancelled"}
    return (Cancel(),)


@rule(
    "predicate",
    "[only] (lose | take) [only] half [as much | [of] the] (durability [loss] | damage) [[that] (it |"
    " they | you)"
    " would (lose | take)] from (it | (that | this | the | its) (attack | action | reaction)) {rounding}",
)
def loses_half(scope: Scope, round_up: bool) -> Effects:
    return change_own_loss(scope, Divided(Tally.EVENT, 2, round_up))


table(
    "given_up",
    {
        "regenerate": Event(Happening.REGAIN, how=KeywordName.REGENERATE),
        "regain durability": Event(Happening.REGAIN),
        "lose durability": Event(Happening.LOSS),
        "be destroyed": Event(Happening.DESTROY),
    },
)


@rule("instead_of_event", "instead of {given_up} , {matching} [any of] {description}")
def instead_of_event(scope: Scope, event: Event, _: None, things: Things) -> tuple[Trigger, ...]:
    """ "Instead of regenerating, your ships …" is "if one of your ships would regenerate, it … instead"."""
    if not (scope.card_type.stays_in_play and things.many):
        raise Refusal("It is not clear what this happens instead of.")
    scope.would = True
    one = things.any_one().but(plural=False, many=False)
    triggers = trigger(scope, None, (event._replace(to=one, passive=True),))
    scope.subjects.append(scope.mentions[-1])
    scope.last_subject = scope.subject
    return triggers


@rule("ability_line", "{instead_of_event} [{may}] {predicate}")
def does_instead(scope: Scope, triggers: tuple[Trigger, ...], may: int | None, effects: Effects) -> Sentence:
    if may is None and (scope.card_type is CardType.SHIP or triggers[0].how is None):
        raise Refusal("It is not clear what this happens instead of.")  # The event may be this card's own.
    if may is not None and scope.subject.side is not Side.MINE:
        raise Refusal("It is not clear who decides.")
    scope.subjects.pop()
    effects = instead(scope, effects)
    return Sentence(effects if may is None else (May(effects),), triggers=triggers)


@rule("one_event", "{source} that {would} (cause | make) {description} [to] regain durability")
def would_repair(scope: Scope, by: Source, _: None, to: Things) -> Events:
    return (Event(Happening.REGAIN, to, by.by, passive=True, how=by.how),)
