"""Altering an event before it happens: "instead", preventing, reducing and turning aside."""

from engine.abilities.ability import Ability, Duration, Effect, Effects
from engine.abilities.control import Grant
from engine.abilities.effects import (
    Adjust,
    Alteration,
    Cancel,
    Choose,
    Divert,
    Draw,
    Lose,
    PreventLoss,
    Redirect,
    Regain,
    Send,
    SetDurability,
)
from engine.abilities.measures import AtMost, Compare, Divided, StatOf, Sum, Tally, Times
from engine.abilities.selectors import (
    ACTOR,
    BASES,
    CAUSE,
    SHIPS,
    STRUCTURES,
    SUBJECT,
    THIS,
    YOU,
    Amount,
    Comparison,
    Condition,
    Every,
    KeywordName,
    Named,
    OfKind,
    Selector,
    Stat,
    Threatening,
    Where,
)
from engine.abilities.triggers import Happening, Trigger, Way
from engine.text.grammar.amounts import times
from engine.text.grammar.basics import rule, table
from engine.text.grammar.durations import Span
from engine.text.grammar.triggers import Event, Source, as_trigger
from engine.text.parser import Refusal
from engine.text.placeholders import Always
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, DURABLE, Things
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


def _is_subject(scope: Scope, who: Selector) -> bool:
    only = [trigger.subject for trigger in scope.triggers if trigger.subject in (THIS, Every(BASES, YOU))]
    return _bare(who) in (SUBJECT, *only) or _bare(who) in [
        Where(SUBJECT, (OfKind(kinds),)) for kinds in (SHIPS, STRUCTURES, BASES)
    ]


table(
    "in_its_place",
    {
        "instead [of (it | that {noun} | this {noun} | your base | draw | predict | [be] destroyed |"
        " destroy it | lose (it | durability)"
        " | regain (it | durability | any) | attack | one | them)] | in its (place | stead)": None
    },
)


@rule("guarded", "{step} {in_its_place}")
def instead(scope: Scope, effects: Effects, _: None = None) -> Effects:
    if scope.happenings == {Happening.BASE_FALLS}:
        return effects  # A base that is above zero again does not fall.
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
    return effects if averted else (Cancel(), *effects)


@rule("guarded", "{in_its_place} [,] {step}")
def instead_first(scope: Scope, _: None, effects: Effects) -> Effects:
    return instead(scope, effects)


def _as_alteration(scope: Scope, happening: Happening, effect: Effect) -> Effect | None:
    """A step of the event's own kind is that event, changed."""
    match effect:
        case Lose(who, amount) | Regain(who, amount) if type(effect) is _AMOUNTS.get(happening):
            if _is_subject(scope, who):
                return Adjust(amount)
            return Redirect(who) if amount is _EVENT else None
        case Draw(who, amount) if happening is Happening.DRAW and who in (
            ACTOR,
            *(t.actor for t in scope.triggers),
        ):
            return Adjust(amount)
        case Send(what, zone) if happening is Happening.SCRAP and _is_subject(scope, what):
            return Divert(zone)
    return None


@rule(
    "predicate",
    "(lose | take | regain | gain | draw) {change} [durability | damage | card | cards]",
    "(lose | take | regain | gain) {change_after}",
)
def by_more_or_less(scope: Scope, change: int) -> Effects:
    """ "It loses 1 less durability": of the event that is answered or, with none, of all such events."""
    happening = {"lose": Happening.LOSS, "take": Happening.LOSS, "draw": Happening.DRAW}.get(
        scope.tokens[scope.span[0]].word, Happening.REGAIN
    )
    if scope.would and scope.happenings == {happening}:
        return (Adjust(Sum((_EVENT, change))),)
    if scope.happenings == {Happening.ATTACK} and happening is Happening.LOSS and change < 0:
        return _change_loss(scope, Sum((_EVENT, change)))
    raise Refusal("It is not clear what this is more or less than.")


@rule("change_after", "{number} (durability | damage) {extra}")
def change_after(scope: Scope, number: int, sign: int) -> int:
    return number * sign


def _change_loss(scope: Scope, left: Amount) -> Effects:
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
    return _change_loss(scope, left)


@rule("interference", "(prevent | ignore | cancel) {the_loss}")
def prevents_it(scope: Scope, _: None) -> Effects:
    return _change_loss(scope, 0)


@rule(
    "interference",
    "prevent {reduction} [durability] of {the_loss}",
    "prevent {reduction} (durability [loss] | damage) [{from_it}]",
)
def prevents_some(scope: Scope, left: Amount, _: None) -> Effects:
    return _change_loss(scope, left)


@rule("interference", "prevent all but {number} [durability] of {the_loss}")
def prevents_most(scope: Scope, most: int, _: None) -> Effects:
    return _change_loss(scope, AtMost(_EVENT, most))


@rule("interference", "{lowering} {the_loss} by {scaled}")
def changes_it(scope: Scope, sign: int, _: None, amount: Amount) -> Effects:
    return _change_loss(scope, Sum((_EVENT, times(sign, amount))))


@rule("interference", "(reduce | lower) {the_loss} to {number}")
def reduces_it_to(scope: Scope, _: None, most: int) -> Effects:
    return _change_loss(scope, left_after(scope, most))


@rule("interference", "halve {the_loss} {rounding}", "prevent half [of] {the_loss} {prevented_rounding}")
def halves_it(scope: Scope, _: None, round_up: bool) -> Effects:
    return _change_loss(scope, halved(scope, round_up))


@rule("prevented_rounding", "{rounding}")
def prevented_rounding(scope: Scope, round_up: bool) -> bool:
    return not round_up


@rule("interference", "{multiple} {the_loss}")
def multiplies_it(scope: Scope, factor: int, _: None) -> Effects:
    return _change_loss(scope, multiplied(scope, factor))


@rule(
    "predicate",
    "(lose | take | regain) no (durability | damage) [from (it | (that | this | the) (attack | action))]",
    "do not (lose | regain) (that | any) durability [from (it | (that | this | the) (attack | action))]",
)
def loses_none(scope: Scope) -> Effects:
    return _change_loss(scope, 0)


@rule(
    "interference",
    "(redirect | move) {the_loss} to {things}",
    "{the_loss} (be (dealt | redirected | moved) | go) to {things}",
)
def redirects_loss(scope: Scope, _: None, things: Things) -> Effects:
    if altering(scope) not in (Happening.LOSS, Happening.REGAIN, Happening.ATTACK):
        raise Refusal("This does not fit the event that the text answers.")
    return (Redirect(things.deployed(DURABLE).selector),)


@rule(
    "predicate", "(be attacked | become the [new] target [of (the | that) attack] | take the (attack | hit))"
)
def is_attacked(scope: Scope) -> Effects:
    scope.answering(Happening.ATTACK)
    return (Redirect(scope.subject.deployed(DURABLE).selector),)


@rule(
    "interference",
    "(the | that | its) attack (hits | target | go to | be redirected to) {things}",
    "change the target of (the | that) attack to {things}",
)
def attack_goes_to(scope: Scope, things: Things) -> Effects:
    scope.answering(Happening.ATTACK)
    return (Redirect(things.deployed(DURABLE).selector),)


@rule(
    "predicate",
    "do not draw (that | the [second] | a second | the extra) card | do not draw it | (skip | skips)"
    " (that | the) draw | draw (nothing | no card)",
)
def does_not_draw(scope: Scope) -> Effects:
    if altering(scope) not in (Happening.DRAW, Happening.SECOND_DRAW):
        raise Refusal("This does not fit the event that the text answers.")
    scope.facts |= {"cancelled"}
    return (Cancel(),)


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
    "(be left (with | at) | (survive | survives | remain | remains | stay | stays) [deployed] (with |"
    " at)) {number} durability [left | remaining]",
)
def is_left_with(scope: Scope, level: int) -> Effects:
    left = (SetDurability(scope.subject.deployed(DURABLE).selector, level),)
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
    if not scope.would or scope.happenings != {Happening.LOSS} or not _is_subject(scope, things.selector):
        raise Refusal("This does not fit the event that the text answers.")
    return Compare(_EVENT, Comparison.AT_LEAST, StatOf(Stat.DURABILITY, SUBJECT))


# Said of every such event, as a rule.

Losses = tuple[Trigger, ...]


def _always(scope: Scope, triggers: Losses, *effects: Effect) -> Effects:
    return (Always(Ability((effects,), triggers, optional=False, text=scope.words)),)


def _losses(scope: Scope, to: Things | None, by: "Source | None") -> Losses:
    event = Event(Happening.LOSS, to, by.by if by else None, how=by.how if by else None, would=True)
    return (as_trigger(scope, event),)


@rule(
    "all_losses",
    "[all | any | each | the] (durability loss | damage) ([that] {description} [would] (take | suffer |"
    " suffers) | [dealt | done | caused] to {description}) [(from | by) {source}]",
)
def losses_to(scope: Scope, first: Things | None, second: Things | None, by: "Source | None") -> Losses:
    return _losses(scope, first or second, by)


@rule(
    "all_losses",
    "[all | any | each | the] (durability loss | damage) ((caused | dealt) by | from) {source} [to"
    " {description}]",
    "[all | any | each] (durability loss | damage) [that] {source} [would] (cause | deal) [to {description}]",
)
def losses_from(scope: Scope, by: "Source", to: Things | None) -> Losses:
    return _losses(scope, to, by)


@rule("clause", "{all_losses} {loss_fate}")
def losses_are_changed(scope: Scope, losses: Losses, left: Amount) -> Effects:
    return _always(scope, losses, Adjust(left))


@rule("clause", "prevent {all_losses}")
def prevents_all(scope: Scope, losses: Losses) -> Effects:
    return _always(scope, losses, Adjust(0))


@rule("clause", "{lowering} {all_losses} by {scaled}")
def changes_all(scope: Scope, sign: int, losses: Losses, amount: Amount) -> Effects:
    return _always(scope, losses, Adjust(Sum((_EVENT, times(sign, amount)))))


@rule("clause", "{all_losses} (be (dealt | redirected) | go) to {things} [instead]")
def losses_go_to(scope: Scope, losses: Losses, things: Things) -> Effects:
    return _always(scope, losses, Redirect(things.deployed(DURABLE).selector))


@rule("altered", "{change} (durability [loss] | damage)", "{change_after}")
def altered_by(scope: Scope, change: int) -> Amount:
    return Sum((_EVENT, change))


@rule("altered", "{multiple} [as much | the] (durability [loss] | damage)")
def altered_times(scope: Scope, factor: int) -> Amount:
    return Times(factor, _EVENT)


@rule("altered", "[only] half [as much | the] (durability [loss] | damage) {rounding}")
def altered_by_half(scope: Scope, round_up: bool) -> Amount:
    return Divided(_EVENT, 2, round_up)


table("altered", {"no (durability [loss] | damage)": 0})


@rule(
    "clause",
    "{description} (lose | take) {altered} (from | to) {source}",
    "{description} (lose | take) {altered} [{whenever_it_does}]",
)
def takes_altered(scope: Scope, to: Things, left: Amount, by: "Source | None") -> Effects:
    if scope.happenings:
        raise Refusal("It is not clear what this is more or less than.")
    return _always(scope, _losses(scope, to, by), Adjust(left))


table(
    "whenever_it_does",
    {"(when | each time) (it | they) lose durability | from (all | any) (source | sources)": None},
)


@rule("clause", "{description} regain {altered} [(when | each time) (it | they) regain durability]")
def regains_altered(scope: Scope, to: Things, left: Amount) -> Effects:
    if scope.happenings:
        raise Refusal("It is not clear what this is more or less than.")
    return _always(scope, (as_trigger(scope, Event(Happening.REGAIN, to, would=True)),), Adjust(left))


@rule("clause", "{source} (cause | deal) {altered} [to {description}]")
def causes_altered(scope: Scope, by: "Source", left: Amount, to: Things | None) -> Effects:
    if scope.happenings == {Happening.ATTACK} and by.how is Way.ATTACK:
        return _change_loss(scope, left)
    return _always(scope, _losses(scope, to, by), Adjust(left))


@rule("clause", "{source} cause {description} to lose {altered}")
def causes_to_lose_altered(scope: Scope, by: "Source", to: Things, left: Amount) -> Effects:
    return causes_altered(scope, by, left, to)


@rule("clause", "{description} {cannot} lose durability (from | to) {source}")
def cannot_lose_to(scope: Scope, to: Things, _: None, by: "Source") -> Effects:
    return _always(scope, _losses(scope, to, by), Adjust(0))


@rule(
    "clause",
    "prevent the next {number} (durability [loss] | damage) [that] {shielded} would (lose | take |"
    " suffer) [{duration}]",
)
def prevents_the_next(scope: Scope, amount: int, to: Things, span: Span | None) -> Effects:
    if not amount:
        raise Refusal("This would prevent nothing.")
    wearing = Adjust(Sum((_EVENT, Times(-1, Tally.SHIELD))))
    shield = Ability(
        ((wearing,),),
        _losses(scope, scope.mentions[-1] if isinstance(to.source, Named) else to, None),
        optional=False,
        text=scope.words,
    )
    choices = (Choose(to.selector),) if isinstance(to.source, Named) else ()
    return (*choices, Grant(shield, *(span or Span(Duration.FOREVER)), uses=amount))


@rule(
    "predicate",
    "(skip | skips) (your | their) next draw [step | phase]",
    "do not draw [a card] at the beginning of (your | their) next turn",
)
def skips_a_draw(scope: Scope) -> Effects:
    drawing = Trigger(Happening.DRAW, actor=scope.subject.player(), how=Way.TURN_DRAW, would=True)
    return (
        Grant(
            Ability(((Cancel(),),), (drawing,), optional=False, text=scope.words), Duration.FOREVER, uses=1
        ),
    )


@rule(
    "predicate",
    "(skip | skips) (your | their) draw [{each_turn} | at the beginning of [each of] (your | their)"
    " (turn | turns)]",
    "{cannot} draw [a card] at the beginning of [each of] (your | their) (turn | turns)",
)
def skips_draws(scope: Scope, _: object) -> Effects:
    return _always(
        scope,
        (Trigger(Happening.DRAW, actor=scope.subject.player(), how=Way.TURN_DRAW, would=True),),
        Cancel(),
    )


@rule("shielded", "{description}")
def shielded(scope: Scope, things: Things) -> Things:
    return scope.pick(things) if things.count else things


@rule(
    "clause",
    "{description} (be (immune to | unaffected by | not affected by) | (ignore | ignores))"
    " {keyword_name} [(and | or) {keyword_name}] {of_losses}",
)
def is_immune_to(
    scope: Scope, to: Things, first: KeywordName, second: KeywordName | None, _: None
) -> Effects:
    harmful = (KeywordName.BOMBARD, KeywordName.SPREAD_SHOT, KeywordName.WEAKEN, KeywordName.RETALIATE)
    if not all(name in harmful for name in (first, second) if name):
        raise Refusal("This keyword causes no loss.")
    return _always(
        scope,
        sum((_losses(scope, to, Source(None, name)) for name in (first, second) if name), ()),
        Adjust(0),
    )


table("of_losses", {"[(durability loss | damage)]": None})


@rule("clause", "{description} can not be destroyed [by {source}]")
def cannot_be_destroyed_by(scope: Scope, to: Things, by: Source | None) -> Effects:
    event = Event(Happening.DESTROY, to, by and by.by, how=by and by.how, would=True)
    if not to.kinds <= DEPLOYED:
        raise Refusal("Say that you do not lose the game from your base being destroyed.")
    return _always(scope, (as_trigger(scope, event),), Cancel())


@rule("clause", "{description} be deployed with {change} durability")
def arrives_with(scope: Scope, cards: Things, change: int) -> Effects:
    if change > 0:
        raise Refusal("Say that they have extra maximum durability.")
    arrival = as_trigger(scope, Event(Happening.DEPLOY, cards))
    return _always(scope, (arrival,), SetDurability(SUBJECT, Sum((StatOf(Stat.DURABILITY), change))))
