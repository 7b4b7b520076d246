"""A choice between several effects, on one line or with a line for each, and between tied cards."""

from dataclasses import replace

from engine.abilities.ability import Effect, Effects
from engine.abilities.compiled import walk
from engine.abilities.control import Grant, If, Lasting, May, OneOf, Provided, Repeat
from engine.abilities.effects import Choose, Destroy, Fail, Lose, Pay, Send
from engine.abilities.measures import Count, Done, Price, Times, Unless
from engine.abilities.selectors import YOU, Amount, Chosen, Condition, Most, Named, Selector, That
from engine.text.grammar.amounts import times
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.cards import repeats
from engine.text.grammar.clauses import choices_first, clause
from engine.text.grammar.durations import Span, later
from engine.text.grammar.references import as_player
from engine.text.grammar.sentences import Branch, optionally, step_unless_paid
from engine.text.outcomes import AllModes
from engine.text.parser import Refusal
from engine.text.placeholders import Always, Modes, Ties, Untimed
from engine.text.scope import Scope
from engine.text.things import Things
from engine.text.tree import find, holds, substitute

table(
    "of_these",
    {
        "[different] [effects | effect | options | modes] [(of | among | from) (the following | these)]"
        " [effects | options] [below]": None
    },
)


@rule("body", "[you] (choose | pick | select) {number} {of_these} [,]")
def announces_modes(scope: Scope, count: int, _: None) -> Effects:
    return (Modes(count),)


@rule("body", "{things} (choose | pick | select) {number} {of_these} [,]")
def another_picks_modes(scope: Scope, who: Things, count: int, _: None) -> Effects:
    if who.many:
        raise Refusal("It is not clear who decides.")
    return (Modes(count, who.player()),)


@rule("mode", "{so_far} {labelled}")
def mode(scope: Scope, before: list[Things], branch: Branch) -> Branch:
    scope.mentions = before
    return branch


@rule("modes", "{mode} (, {modes} | [,] or [to] {last_mode})")
def listed_modes(
    scope: Scope, first: Branch, more: tuple[Branch, ...] | None, last: tuple[Branch, ...]
) -> tuple[Branch, ...]:
    return (first, *(more or last))


@rule("last_mode", "{mode}")
def last_mode(scope: Scope, branch: Branch) -> tuple[Branch, ...]:
    return (branch,)


@rule("guarded", "[you] (choose | pick | select) {number} {of_these} [, | -] [either] {modes}")
def chooses_modes(
    scope: Scope, count: int, _: None, modes: tuple[Branch, ...], who: Selector = YOU
) -> Effects:
    branches, labels, _subjects = zip(*modes, strict=True)
    if (
        not 0 < count < len(modes)
        or len(set(labels)) < len(labels)
        or holds(branches, Fail)
        or _is_untimed(branches)
    ):
        raise Refusal("This choice is not clear.")
    return (OneOf(branches, labels, who, count),)


def _is_untimed(branches: tuple[Effects, ...]) -> bool:
    """ "Gains" with no duration is for good, unless another branch has one that it might share."""
    rules = list(find(branches, Untimed))
    return bool(rules) and (holds(branches, Lasting, Grant) or not all(each.is_change for each in rules))


@rule(
    "open_predicate",
    "[must] (either | choose [to] [either] | choose either to | choose (one , | between | whether)) {modes}",
)
def must_choose(scope: Scope, modes: tuple[Branch, ...]) -> Effects:
    return chooses_modes(scope, 1, None, modes, scope.subject.player())


@rule("effects", "{per} , {effects}")
def so_many_times(scope: Scope, count: Amount, effects: Effects) -> Effects:
    return (Repeat(times(1, count), effects),)


@rule("guarded", "{step} {per}")
def step_so_many_times(scope: Scope, effects: Effects, count: Amount) -> Effects:
    own = any(That(named.name) in walk(count) for named in find(effects, Named))
    only_chooses = all(isinstance(effect, Choose) for effect in effects)
    if own or only_chooses or holds(effects, Untimed, Lasting, Always, Times, Count):
        raise Refusal("It is not clear what is counted.")
    return so_many_times(scope, count, effects)


@rule("guarded", "{step} [,] (and | then) (repeat | do) this [process] {number} (more | additional) time")
def and_again(scope: Scope, effects: Effects, count: int) -> Effects:
    return (Repeat(repeats(scope, count + 1), effects),)


@rule("effects", "(do | repeat) (this | the following) ({number} time | {twice}) , {effects}")
def several_times(scope: Scope, count: int | None, twice: int, effects: Effects) -> Effects:
    return (Repeat(repeats(scope, count or twice), effects),)


table("twice", {"twice": 2})


table(
    "tie",
    {
        "if (there be a tie | tied | (several | multiple | {number} or more | more than one) [{noun}] be"
        " tied) | in case of a tie": None
    },
)
table("tie_break", {"[you] (choose | pick | decide) [one | that one] [(of | among | between) them]": False})
table(
    "tie_break",
    {
        "[destroy | it applies to | choose] (all of them | them all | each of them) | they be all"
        " destroyed": True
    },
)


@rule("body", "{tie} [,] {tie_break}")
def breaks_ties(scope: Scope, _: None, to_all: bool) -> Effects:
    return (Ties(to_all),)


@rule("way_out", "pay {payment}")
def way_of_paying(scope: Scope, price: Price) -> Effect:
    return Pay(price, who=scope.subject.player(), optional=True)


@rule("way_out", "{predicate}")
def way_of_doing(scope: Scope, effects: Effects) -> Effect:
    if not all(isinstance(step, Destroy | Send | Lose | Choose) for step in effects):
        raise Refusal("This is no part of a price.")
    return May((Provided(effects, ()),), scope.subject.player())


@rule("spared_party", "{simple}")
def spared_party(scope: Scope, things: Things) -> None:
    player = as_player(things)
    if player.count or player.many:
        raise Refusal("It is not clear who decides.")
    scope.subjects.append(player)


@rule("guarded", "{step} [,] unless {spared_party} [either] {way_out} [,] or {way_out}")
def unless_either(scope: Scope, effects: Effects, _: None, first: Effect, second: Effect) -> Effects:
    """The second way out is offered only to one who does not take the first."""
    scope.subjects.pop()
    choices, effects = choices_first(effects, (first, second))
    return (*choices, first, If(Unless(Done()), (second, If(Unless(Done()), effects))))


table("all_modes", {"[choose] (both | all [of them]) [instead]": None})


@rule(
    "body",
    "[you] choose one {of_these} [,] or {all_modes} if {condition}",
)
def one_or_all_if(scope: Scope, _: None, __: None, condition: Condition) -> Effects:
    return AllModes(condition), Modes(1)


@rule("body", "[you] choose one {of_these} , [but] if {condition} , {all_modes}")
def one_but_all_if(scope: Scope, _: None, condition: Condition, __: None) -> Effects:
    return one_or_all_if(scope, None, None, condition)


@rule("body", "[you] choose one or both {of_these} [,]")
def one_or_both(scope: Scope, _: None) -> Effects:
    return AllModes(None), Modes(1)


# Only an offer takes a duration after it. The many readings of "pay …" would crowd out the right one.
rule("offer", "{subject} {offered}", "{no_subject} {offered}")(clause)
rule("offered", "{may} {effects}")(optionally)


@rule(
    "tie_breaker",
    "{tie} [,] {simple} (choose | pick | decide) [one [of them] | that | (among | between) them]",
)
def tie_first(scope: Scope, _: None, who: Things) -> Things:
    return who


alias("tie_breaker", "{simple} (break | breaks) (ties | the tie | any tie)")


@rule("tie_breaker", "{simple} (choose | pick | decide) [one [of them] | that] {tie}")
def tie_last(scope: Scope, who: Things, _: None) -> Things:
    return who


@rule("effects", "{guarded} , {tie_breaker}")
def tie_is_broken_by(scope: Scope, effects: Effects, who: Things) -> Effects:
    tied = [choice for choice in find(effects, Chosen) if isinstance(choice.among, Most)]
    if len(tied) != 1:
        raise Refusal("There is nothing earlier for this to refer to.")
    chooser = as_player(who).player()
    if chooser not in (YOU, tied[0].chooser):
        raise Refusal("It is not clear who chooses.")
    return substitute(effects, tied[0], replace(tied[0], chooser=chooser))


@rule("guarded", "{step} {moment} [,] unless {simple} pay {payment}")
def later_unless_paid(scope: Scope, effects: Effects, span: Span, payer: Things, price: Price) -> Effects:
    """What is put off is chosen now, and the payment is asked for then."""
    choices, effects = choices_first(effects, tuple(That(named.name) for named in find(effects, Named)))
    return (*choices, *later(scope, span, step_unless_paid(scope, effects, payer, price)))
