"""Altering an event before it happens: "instead", preventing, reducing and turning aside."""

from engine.abilities.ability import Effect, Effects
from engine.abilities.circumstances import Threatening
from engine.abilities.control import Provided
from engine.abilities.effects import (
    Adjust,
    Alteration,
    Cancel,
    Choose,
    Destroy,
    Divert,
    Draw,
    Lose,
    Pay,
    PreventLoss,
    Redirect,
    Regain,
    Send,
    SetDurability,
)
from engine.abilities.measures import AtMost, Compare, Divided, Price, StatOf, Sum, Tally, Times
from engine.abilities.selectors import (
    ACTOR,
    BASES,
    CAUSE,
    SHIPS,
    STRUCTURES,
    SUBJECT,
    THIS,
    YOU,
    Adjacent,
    Amount,
    Attached,
    Chosen,
    Comparison,
    Condition,
    Every,
    Named,
    OfKind,
    Selector,
    Stat,
    Where,
)
from engine.abilities.triggers import Happening
from engine.text.grammar.amounts import times
from engine.text.grammar.basics import rule, table
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import DURABLE, Things
from engine.text.tree import find, holds

_EVENT = Tally.EVENT
_AMOUNTS = {Happening.LOSS: Lose, Happening.REGAIN: Regain}
_ANSWERED_FIRST = (Happening.ATTACK, Happening.SECOND_DRAW)


def _bare(selector: Selector | None) -> Selector | None:
    return selector.things if isinstance(selector, Named) else selector


def altering(scope: Scope) -> Happening:
    """The one kind of event that the text may alter."""
    happening = min(scope.happenings, default=None)
    if happening is None or not (scope.would or happening in _ANSWERED_FIRST):
        raise Refusal("It is not clear what this happens instead of.")
    return happening


def is_subject(scope: Scope, who: Selector) -> bool:
    subjects = [trigger.subject for trigger in scope.triggers]
    only = [each for each in subjects if each in (THIS, Every(BASES, YOU)) or isinstance(each, Attached)]
    return _bare(who) in (SUBJECT, *only) or _bare(who) in [
        Where(SUBJECT, (OfKind(kinds),)) for kinds in (SHIPS, STRUCTURES, BASES)
    ]


table(
    "in_its_place",
    {
        "instead [of (it | that {noun} | this {noun} | your base | draw | predict | deny [them] |"
        " [be] destroyed | destroy it | lose (it | durability)"
        " | regain (it | durability | any) | attack | one | them)] | in its (place | stead)": None
    },
)


@rule("guarded", "{step} {in_its_place}")
def instead(scope: Scope, effects: Effects, _: None = None) -> Effects:
    if scope.happenings == {Happening.BASE_FALLS}:
        return effects  # A base that is above zero again does not fall.
    if scope.happenings == {Happening.USE} and "prevented" in scope.facts:
        return effects  # It stands in for the loss that has just been prevented.
    happening = altering(scope)
    if holds(effects, Alteration):
        return effects
    *choices, last = effects
    if all(isinstance(choice, Choose) for choice in choices) and (
        altered := _as_alteration(scope, happening, last)
    ):
        return (*choices, altered)
    if happening is Happening.SCRAP:
        raise Refusal("The card has to go somewhere.")
    averted = "cancelled" in scope.facts or (happening is Happening.ATTACK and "prevented" in scope.facts)
    if averted:
        return effects
    if happening in (Happening.LOSS, Happening.DESTROY) and all(map(_is_sacrifice, effects)):
        return (Provided(effects, (Cancel(),)),)
    return (Cancel(), *effects)


def _is_sacrifice(effect: Effect) -> bool:
    """It gives up a card of your choosing, and with none to give up nothing is averted."""
    return isinstance(effect, Destroy | Send | Lose) and any(not each.up_to for each in find(effect, Chosen))


@rule("open_predicate", "{paying} instead [{link} {effects}]")
def pays_instead(scope: Scope, price: Price, _: str | None, effects: Effects | None) -> Effects:
    altering(scope)
    return (Pay(price, (Cancel(), *(effects or ())), scope.subject.player()),)


@rule("guarded", "{in_its_place} [,] {step}")
def instead_first(scope: Scope, _: None, effects: Effects) -> Effects:
    return instead(scope, effects)


def _as_alteration(scope: Scope, happening: Happening, effect: Effect) -> Effect | None:
    """A step of the event's own kind is that event, changed."""
    several = scope.last_subject and scope.last_subject.many
    match effect:
        case Lose(who, amount) | Regain(who, amount) if type(effect) is _AMOUNTS.get(happening):
            if is_subject(scope, who):
                return Adjust(amount)
            if holds(who, Adjacent) and not (several or holds(who, Chosen)):
                who = Chosen(who)
            return Redirect(who) if amount is _EVENT and not several else None
        case Draw(who, amount) if happening is Happening.DRAW and who in (
            ACTOR,
            *(t.actor for t in scope.triggers),
        ):
            return Adjust(amount)
        case Send(what, zone) if happening is Happening.SCRAP and is_subject(scope, what):
            return Divert(zone)
    return None


def change_loss(scope: Scope, left: Amount) -> Effects:
    scope.facts |= {"prevented"}
    if scope.would:
        scope.answering(Happening.LOSS, Happening.REGAIN, Happening.DRAW)
        return (Adjust(left),)
    if scope.happenings == {Happening.ATTACK}:
        return (PreventLoss(CAUSE, left),)
    scope.answering(Happening.USE)
    threatened = next((test.things for test in find(scope.triggers, Threatening)), None)
    return (PreventLoss(SUBJECT, left, threatened),)


table(
    "the_loss",
    {
        "[all [of]] (the | that | this | those | these | its) [durability] (loss | damage) [{from_it}]": None,
        "(all | any) (durability loss | damage) {from_it} | (the | that | this) attack 's (durability"
        " loss | damage)": None,
        "it | that amount | the (amount | repair | number of cards) | that repair": None,
    },
)
table(
    "from_it",
    {
        "(caused by | from | dealt by | of) {harmful} | [that] {harmful} [would] (cause | deal) | [that]"
        " (it | that ship) would (take | suffer)": None
    },
)


@rule("reduction", "{scaled}", "up to {number}")
def reduction(scope: Scope, amount: Amount) -> Amount:
    return Sum((_EVENT, times(-1, amount)))


@rule(
    "loss_fate",
    "be (reduced | lowered | decreased) by {reduction}",
    "be (reduced | lowered | set) to {number}",
    "become {number}",
    "can not (exceed | be more than) {number}",
)
def left_after(scope: Scope, left: Amount) -> Amount:
    return AtMost(_EVENT, left) if isinstance(left, int) and left else left


@rule("loss_fate", "be (increased | raised) by {scaled}")
def increased(scope: Scope, amount: Amount) -> Amount:
    return Sum((_EVENT, amount))


@rule("loss_fate", "be {multiplied}")
def multiplied(scope: Scope, factor: int) -> Amount:
    return Times(factor, _EVENT)


@rule("loss_fate", "be halved {rounding}")
def halved(scope: Scope, round_up: bool) -> Amount:
    return Divided(_EVENT, 2, round_up)


table("loss_fate", {"be (prevented | ignored | cancelled | negated)": 0})


@rule("interference", "{the_loss} {loss_fate}")
def loss_is_changed(scope: Scope, _: None, left: Amount) -> Effects:
    return change_loss(scope, left)


@rule("interference", "(prevent | ignore | cancel) {the_loss}")
def prevents_it(scope: Scope, _: None) -> Effects:
    if scope.happenings == {Happening.DESTROY} and scope.says("prevent it"):
        return is_not_destroyed(scope)
    return change_loss(scope, 0)


@rule(
    "interference",
    "prevent {reduction} [durability] of {the_loss}",
    "prevent {reduction} (durability [loss] | damage) [{from_it}]",
)
def prevents_some(scope: Scope, left: Amount, _: None) -> Effects:
    return change_loss(scope, left)


@rule("interference", "prevent all but {number} [durability] of {the_loss}")
def prevents_most(scope: Scope, most: int, _: None) -> Effects:
    return change_loss(scope, AtMost(_EVENT, most))


@rule("interference", "{lowering} {the_loss} by {scaled}")
def changes_it(scope: Scope, sign: int, _: None, amount: Amount) -> Effects:
    return change_loss(scope, Sum((_EVENT, times(sign, amount))))


@rule("interference", "(reduce | lower) {the_loss} to {number}")
def reduces_it_to(scope: Scope, _: None, most: int) -> Effects:
    return change_loss(scope, left_after(scope, most))


@rule("interference", "halve {the_loss} {rounding}", "prevent half [of] {the_loss} {prevented_rounding}")
def halves_it(scope: Scope, _: None, round_up: bool) -> Effects:
    return change_loss(scope, halved(scope, round_up))


@rule("prevented_rounding", "{rounding}")
def prevented_rounding(scope: Scope, round_up: bool) -> bool:
    return not round_up


@rule("interference", "{multiple} {the_loss}")
def multiplies_it(scope: Scope, factor: int, _: None) -> Effects:
    return change_loss(scope, multiplied(scope, factor))


@rule(
    "interference",
    "(redirect | move) {the_loss} to {things}",
    "{the_loss} (be (dealt | redirected | moved) | go) to {things}",
)
def redirects_loss(scope: Scope, _: None, things: Things) -> Effects:
    if altering(scope) not in (Happening.LOSS, Happening.REGAIN, Happening.ATTACK):
        raise Refusal("This does not fit the event that the text answers.")
    return (Redirect(things.one_victim()),)


@rule(
    "predicate", "(be attacked | become the [new] target [of (the | that) attack] | take the (attack | hit))"
)
def is_attacked(scope: Scope) -> Effects:
    scope.answering(Happening.ATTACK)
    return (Redirect(scope.subject.one_victim()),)


@rule(
    "interference",
    "(the | that | its) attack (hits | target | go to | be redirected to) {things}",
    "change the target of (the | that) attack to {things}",
)
def attack_goes_to(scope: Scope, things: Things) -> Effects:
    scope.answering(Happening.ATTACK)
    return (Redirect(things.one_victim()),)


@rule(
    "interference",
    "(the | that) attack (hits | go to) whatever be [now | then | left] in (that | the | its) lane",
)
def attack_stays_in_lane(scope: Scope) -> Effects:
    """It restates the rule for an attack whose target has left."""
    scope.answering(Happening.ATTACK)
    scope.recall(lambda m: "attacked" in m.roles and m.roles & {"moved", "sent", "destroyed"})
    return ()


@rule(
    "interference",
    "(it | (that | this | the) (ship | structure)) be not destroyed | (prevent | cancel) (its | that |"
    " the) destruction",
)
def is_not_destroyed(scope: Scope) -> Effects:
    if altering(scope) is not Happening.DESTROY:
        raise Refusal("This does not fit the event that the text answers.")
    scope.facts |= {"cancelled"}
    scope.last_subject = scope.recall(lambda mention: "destroyed" in mention.roles)
    return (Cancel(),)


@rule(
    "predicate",
    "(be left (with | at) | (survive | survives | remain | remains | stay | stays)"
    " [deployed | in play | on the grid] (with | at)) {number} durability [left | remaining]",
)
def is_left_with(scope: Scope, level: int) -> Effects:
    doomed = scope.subject.in_role("destroyed", "damaged") if scope.would else None
    left = (SetDurability((doomed or scope.subject).deployed(DURABLE).selector, level),)
    if not scope.would or "cancelled" in scope.facts:
        return left
    scope.facts |= {"cancelled"}
    return (Cancel(), *left)


@rule(
    "question",
    "{asked_about} would be destroyed [by (it | this | that loss)]",
    "(this | that | it | (this | that | the) [durability] loss) would destroy {asked_about}",
)
def would_be_destroyed(scope: Scope, things: Things) -> Condition:
    if not scope.would or scope.happenings != {Happening.LOSS} or not is_subject(scope, things.selector):
        raise Refusal("This does not fit the event that the text answers.")
    return Compare(_EVENT, Comparison.AT_LEAST, StatOf(Stat.DURABILITY, SUBJECT))
