"""Rules and effects about income, and about what resources can pay for."""

from collections import Counter

from engine.abilities.ability import Ability, Duration, Effect, Effects
from engine.abilities.compiled import walk
from engine.abilities.control import If, Lasting, Later
from engine.abilities.effects import AddResources, ChangeGenerated, Collect, LoseResources
from engine.abilities.measures import Exists
from engine.abilities.selectors import (
    ACTOR,
    CARDS,
    EVERYONE,
    SUBJECT,
    THIS,
    YOU,
    Amount,
    Every,
    OwnerOf,
    Selector,
)
from engine.abilities.statics import ExtraIncome, IncomeIs, IncomeScaled, LessIncome
from engine.abilities.triggers import Happening, Trigger
from engine.resources import CREDITS
from engine.text.grammar.amounts import times
from engine.text.grammar.basics import alias, counted_resources, rule, table
from engine.text.grammar.clauses import only_you
from engine.text.grammar.nouns import owned_by
from engine.text.grammar.resources import adds
from engine.text.grammar.subjects import always, lasts_a_while
from engine.text.grammar.triggers import Event, Events, as_trigger
from engine.text.parser import Refusal
from engine.text.placeholders import Always, Untimed
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, Side, Things
from engine.text.words import word_set

_OF_DURATIONS = word_set("permanently rest now long while during")

table("generate", {"generate | produce | provide | have | give": None})
table("takings", {"income | resource": None})


def _earners(scope: Scope, harmed: bool = False) -> Selector:
    """A player's income is that of their cards."""
    subject = scope.subject.acted_upon() if harmed else scope.subject
    return Every(DEPLOYED, subject.selector) if subject.is_player else subject.deployed().selector


def _says_how_long(scope: Scope) -> bool:
    return lasts_a_while(scope) or not _OF_DURATIONS.isdisjoint(token.word for token in scope.tokens)


def _for_the_coming_income(scope: Scope, earners: Things, change: Untimed) -> Effect:
    """Income follows the start of a turn. A change that is made there each time does not pile up."""
    at_the_start = scope.triggers == (Trigger(Happening.TURN_START, actor=YOU),)
    if at_the_start and earners.side is Side.MINE and not _says_how_long(scope):
        return Lasting(change.rule)
    return change


def _is_answered(scope: Scope) -> bool:
    """Whether the subject is the card that the text's event has just given resources."""
    if not scope.happenings or not scope.happenings <= {Happening.GENERATE, Happening.RECYCLE}:
        return False
    subject, triggers = scope.subject, scope.triggers
    if lasts_a_while(scope) and "next" in (token.word for token in scope.tokens[scope.span[1] :]):
        return False
    if subject.source is THIS:
        return all(trigger.subject is THIS for trigger in triggers)
    if subject.source is YOU:
        return all(t.actor is YOU or t.subject is THIS or YOU in walk(t.subject) for t in triggers)
    return subject.source == SUBJECT or subject.is_player


@rule(
    "predicate",
    "({generate} no | {cannot} (generate | produce | provide | give) [you | them] [any | its | their])"
    " {takings}",
)
@rule(
    "predicate",
    "(lose (its | their) | (get | receive | collect | collects | gain) no | {cannot} (get | receive |"
    " collect) [any]) income",
)
def no_income(scope: Scope, *_: None) -> Effects:
    if _is_answered(scope):
        return (ChangeGenerated(""),)
    nothing = IncomeScaled(_earners(scope, harmed=True), 0)
    if "deployed" in scope.facts and "deployed" in scope.subject.roles and not _says_how_long(scope):
        return (Lasting(nothing, Duration.FOREVER),)  # It is one of the terms on which the card came.
    return (_for_the_coming_income(scope, scope.subject, Untimed(nothing, is_change=False)),)


@rule("predicate", "(gain | get) (no resource | nothing) [from (it | that card | recycle it)]")
def gains_nothing(scope: Scope) -> Effects:
    if not _is_answered(scope):
        raise Refusal("This does not fit the event that the text answers.")
    return (ChangeGenerated(""),)


@rule(
    "predicate",
    "{generate} {multiple} [its | their | as much | as many | the] {takings}",
    "{generate} {multiple_after}",
    "(generate | produce) {no_span} {multiple} as (much | many)",
)
def multiplied_income(scope: Scope, _: None, factor: int, __: None = None) -> Effects:
    if _is_answered(scope):
        return (Collect(SUBJECT, ACTOR),) * (factor - 1)
    return (_for_the_coming_income(scope, scope.subject, Untimed(IncomeScaled(_earners(scope), factor))),)


alias("multiple_after", "(its | their) income {multiple} [instead]")
table("multiple_after", {"(its | their) income (a | one) (additional | extra | more) time": 2})


@rule("possessive_predicate", "income be {multiplied}")
def income_is_multiplied(scope: Scope, factor: int) -> Effects:
    return multiplied_income(scope, None, factor)


@rule("clause", "the income of {things} be {multiplied}")
def income_of_is_multiplied(scope: Scope, things: Things, factor: int) -> Effects:
    return (_for_the_coming_income(scope, things, Untimed(IncomeScaled(things.deployed().selector, factor))),)


alias(
    "extra_resources",
    "(a | one) (extra | additional) {resources}",
    "{resources} (more | extra | in addition to (its | their) income)",
    "+ {resources}",
)


@rule(
    "extra_resources",
    "{number} (extra | additional | more) {icon_alone}",
    "{number} (extra | additional | more) {resource_name}",
)
def counted_extra(scope: Scope, count: int, letter: str) -> str:
    return counted_resources(scope, count, letter, None)


@rule("predicate", "{generate} {extra_resources} [[as | of] income] [each] [{per}]")
def extra_income(scope: Scope, _: None, letters: str, per: Amount | None) -> Effects:
    if _is_answered(scope):
        return (AddResources(letters, times(1, per), ACTOR),)
    if scope.subject.is_player and not (scope.subject.selector is YOU and scope.card_type.stays_in_play):
        raise Refusal("Only a deployed card has income.")
    if scope.happenings & {Happening.GENERATE, Happening.RECYCLE} and not lasts_a_while(scope):
        raise Refusal("This is not the card that generates resources.")
    earner = THIS if scope.subject.is_player else _earners(scope)
    more = Untimed(ExtraIncome(earner, letters, times(1, per)))
    return (
        _for_the_coming_income(scope, scope.subject, more) if scope.says("generate", "produce") else more,
    )


@rule("possessive_predicate", "income be (increased | raised) by {resources} [{per}]")
def income_is_raised(scope: Scope, letters: str, per: Amount | None) -> Effects:
    return extra_income(scope, None, letters, per)


@rule("income_value", "{resources}")
def fixed_income(scope: Scope, letters: str) -> str | Selector:
    return letters


@rule(
    "income_value",
    "(the same as | equal to | a copy of) (the [printed] income [printed] (on | of) | that of) {simple}",
    "(the same as | equal to) {possessor} [printed] income",
)
def copied_income(scope: Scope, things: Things) -> str | Selector:
    if things.count or things.many:
        raise Refusal("It is not clear which card is meant.")
    return things.selector


@rule(
    "possessive_predicate",
    "income (be | become) {income_value} [[,] or {resources} if there be (none | no {noun} [there])]",
)
def income_is(
    scope: Scope, income: str | Selector, otherwise: str | None = None, _: Things | None = None
) -> Effects:
    who = _earners(scope)
    if otherwise is None:
        return (Untimed(IncomeIs(who, income)),)
    if isinstance(income, str):
        raise Refusal("There is nothing earlier for this to refer to.")
    return (If(Exists(income), (Untimed(IncomeIs(who, income)),), (Untimed(IncomeIs(who, otherwise)),)),)


@rule(
    "predicate",
    "(generate | produce) {resources} instead [of ((its | their) [usual | normal | printed] income |"
    " {resources})]",
)
def generates_other(scope: Scope, letters: str, replaced: str | None) -> Effects:
    """With "instead of [X]", the rest of an income stays as it is."""
    if not scope.happenings and replaced and len(letters) == len(replaced) == 1:
        generating = Trigger(Happening.GENERATE, _earners(scope))
        change = ((ChangeGenerated(letters, replaced),),)
        return (Always(Ability(change, (generating,), optional=False, text=scope.words)),)
    if scope.happenings or (replaced and scope.subject.source is not THIS):
        raise Refusal("Resources are changed one for one.")
    if not replaced or Counter(letters) == Counter(replaced):
        return income_is(scope, letters)
    lost, gained = (
        "".join((Counter(these) - Counter(those)).elements())
        for these, those in ((replaced, letters), (letters, replaced))
    )
    less = generates_less_of(scope, lost) if lost else ()
    return less + (extra_income(scope, None, gained, None) if gained else ())


@rule("predicate", "(generate | gain | get | receive) {number} fewer resource [of (your | their) choosing]")
def generates_fewer(scope: Scope, count: int) -> Effects:
    if scope.subject.is_player:
        scope.own_player()
    return generates_less(scope, CREDITS * count)


@rule("predicate", "(generate | gain | get | receive) {resources} fewer")
def generates_less(scope: Scope, letters: str) -> Effects:
    """Income comes after the start of a turn, which `durations` puts right."""
    of_this_turn = scope.happenings & {Happening.TURN_START, Happening.GENERATE, Happening.RECYCLE}
    if of_this_turn and all(token.word != "next" for token in scope.tokens):
        raise Refusal("It is not clear when this happens.")  # What is put off waits for a later turn.
    who = scope.subject.player()
    return (Later(Duration.NEXT_INCOME, (LoseResources(who, letters),), who),)


@rule(
    "predicate",
    "(collect | collects | add | gain | get | receive) {picked_possessor} income [again | a second time]"
    " [to {pool}]",
    "(collect | collects | add | gain | get | receive) the income (of | printed on) {things} [again] [to"
    " {pool}]",
    "(add | gain | get | receive) resource equal to {picked_possessor} income [to {pool}]",
)
def collects(scope: Scope, things: Things, whose: Things | None) -> Effects:
    if not things.kinds <= CARDS:
        raise Refusal("Only a card has income.")
    return (Collect(things.acted_upon().selector, (whose or scope.subject).player()),)


@rule(
    "predicate",
    "(gain | get | receive | collect) (the resource [that] (it | that card) [would] generate | (its | that"
    " card 's) income) instead [of (them | that (opponent | player) | its owner)]",
)
def takes_their_income(scope: Scope) -> Effects:
    scope.answering(Happening.GENERATE, Happening.RECYCLE)
    only_you(scope)
    return ChangeGenerated(""), Collect(SUBJECT)


@rule("predicate", "(generate | produce) (its | their) income [again | once more]")
def generates_now(scope: Scope) -> Effects:
    return (Collect(scope.subject.selector, OwnerOf(scope.subject.selector)),)


@rule(
    "predicate",
    "(get back | regain | recover | be refunded | take back) [all] the resource [that] [you | they |"
    " was] (spent | paid) [(on | for | to (deploy | use)) (it | that {noun})]",
    "(get | take) (the resource [that] (you | they) (spent | paid) [(on | for) (it | that {noun})] | its"
    " cost) back",
    "(get back | regain | recover | be refunded) (its | that {noun} 's) cost",
)
def is_refunded(scope: Scope, _: Things | None) -> Effects:
    scope.answering(Happening.DEPLOY, Happening.USE, Happening.FAIL)
    return (Collect(SUBJECT, scope.subject.player(), refund=True),)


@rule(
    "clause",
    "(its cost | the resource (spent | paid) (on | for) it) be (refunded | given back | returned) [to"
    " (its owner | them | you)]",
)
def cost_is_refunded(scope: Scope) -> Effects:
    scope.answering(Happening.DEPLOY, Happening.USE, Happening.FAIL)
    return (Collect(SUBJECT, OwnerOf(SUBJECT), refund=True),)


@rule(
    "predicate",
    "(add | gain | get) as many {icon_alone} [to {pool}] as {as_much_as}",
    "(add | gain | get) [a amount of] {icon_alone} [to {pool}] equal to {quantity}",
)
def adds_as_many(scope: Scope, letter: str, whose: Things | None, amount: Amount) -> Effects:
    return adds(scope, letter, amount, whose, None)


@rule(
    "predicate",
    "(add | gain | get) as many {icon_alone} as {as_much_as} to {pool}",
    "(add | gain | get) [a amount of] {icon_alone} equal to {quantity} to {pool}",
    "(add | gain | get) {much_of} {amount_said} [to {pool}]",
)
def adds_as_many_to(scope: Scope, letter: str, amount: Amount, whose: Things | None) -> Effects:
    return adds(scope, letter, amount, whose, None)


alias("much_of", "that (many | much) {icon_alone}")


@rule(
    "predicate",
    "(generate | produce) {number} fewer (resource | income)",
    "(generate | produce) {number} resource fewer",
)
def generates_one_less(scope: Scope, count: int) -> Effects:
    return (
        Untimed(LessIncome(scope.subject.deployed().selector, counted_resources(scope, count, "?", None))),
    )


@rule("predicate", "(generate | produce) {icons} fewer [income]")
def generates_less_of(scope: Scope, letters: str) -> Effects:
    return (Untimed(LessIncome(scope.subject.deployed().selector, letters)),)


@rule(
    "predicate", "(generate | produce) {resources} {per} [instead of its [usual | normal | printed] income]"
)
def generates_for_each(scope: Scope, letters: str, per: Amount) -> Effects:
    more = extra_income(scope, None, letters, per)
    if scope.says("maximum") and not scope.says("instead"):
        raise Refusal("It is not clear what this limits.")  # It may count the printed income too.
    return (*income_is(scope, ""), *more) if "instead" in scope.words.lower() else more


@rule("possessive_predicate", "income be {resources} {per}")
def income_for_each(scope: Scope, letters: str, per: Amount) -> Effects:
    return (*income_is(scope, ""), *extra_income(scope, None, letters, per))


table("income_value", {"nothing": ""})


@rule("one_event", "{doer} (gain | add) [any | a | extra] resource [from {description}]")
def gains_resources(scope: Scope, by: Things, card: Things | None) -> Events:
    if card and not card.kinds <= CARDS:
        raise Refusal("That cannot do this.")
    return (
        (Event(Happening.GAIN, None, by),)
        if card is None
        else (Event(Happening.GAIN, None, card if by.selector is EVERYONE else owned_by(card, by.any_one())),)
    )


table("clause", {"(its cost | the resource (spent | paid) (on | for) it) be not refunded": ()})


@rule("possessive_predicate", "income be (reduced | lowered | decreased) by ({number} | {icons})")
def income_is_lowered(scope: Scope, count: int | None, letters: str) -> Effects:
    return generates_less_of(scope, letters) if count is None else generates_one_less(scope, count)


@rule(
    "clause",
    "(all [the] | the | each | every) resource ([that] {description} generate | generated by {description})"
    " (be | become) {icon_alone} [instead]",
)
def all_income_is(scope: Scope, first: Things | None, second: Things, letter: str) -> Effects:
    if scope.happenings:
        raise Refusal("It is not clear when this happens.")
    generating = as_trigger(scope, Event(Happening.GENERATE, scope.singled_out(first or second)))
    return always(scope, (generating,), ChangeGenerated(letter))
