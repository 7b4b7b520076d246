"""How clauses combine: in sequence, as choices, under conditions, for a price and for a time.

"May", "if" and "pay" govern the rest of their line. An `open_clause` is one that does so.
"""

from dataclasses import replace

from engine.abilities.ability import Effect, Effects
from engine.abilities.control import ForEach, If, Lasting, May, OneOf, Provided
from engine.abilities.effects import Cancel, Choose, Destroy, Draw, Fail, Lose, Pay, Retarget, Send
from engine.abilities.measures import Count, Done, Price, StatOf, Tally, Unless
from engine.abilities.selectors import DESTROYED, YOU, Condition, Named, That, Zone
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.clauses import affected, choices_first
from engine.text.grammar.durations import Span, timed
from engine.text.grammar.reach import both_steps, in_turn, starts_later
from engine.text.parser import Refusal
from engine.text.placeholders import Always, Meanwhile, Untimed
from engine.text.scope import Scope
from engine.text.things import Side, Things
from engine.text.tree import find, holds

table("link", {"[,] (and | but)": "and", ", | [,] [and] then [,]": "then"})


@rule("guarded", "{step} [only] if {condition} [[,] (otherwise | else) [,] {step}]")
def step_if(
    scope: Scope, effects: Effects, condition: Condition, otherwise: Effects | None = None
) -> Effects:
    choices, effects = _asked_once(scope, effects, condition)
    return (*choices, If(condition, effects, otherwise or ()))


@rule("effects", "(as long as | while) {condition} [,] {effects}")
def as_long_as(scope: Scope, condition: Condition, effects: Effects) -> Effects:
    if "provided" in scope.line.lower() and _happens_at_once(scope, effects):
        return (If(condition, effects),)
    if scope.happenings or not all(isinstance(effect, Untimed | Always | Choose) for effect in effects):
        raise Refusal("This happens at once, so it cannot last.")
    return (Meanwhile(condition, effects),)


@rule("guarded", "{step} [,] (as long as | while) {condition}")
def step_as_long_as(scope: Scope, effects: Effects, condition: Condition) -> Effects:
    if _happens_at_once(scope, effects):
        return step_if(scope, effects, condition)
    choices, effects = _asked_once(scope, effects, condition)
    return (*choices, *as_long_as(scope, condition, effects))


def _happens_at_once(scope: Scope, effects: Effects) -> bool:
    """ "Destroy it as long as it is damaged" is an "if", but "draw as long as …" may be a loop."""
    said_once = "provided" in scope.line.lower() or (holds(effects, Destroy, Send) and scope.says("as it"))
    return said_once and not holds(effects, Untimed, Always, Lasting)


def _asked_once(scope: Scope, effects: Effects, condition: Condition) -> tuple[Effects, Effects]:
    """ "Your ships have Slow if there is a structure behind them" has an answer for each ship."""
    choices, effects = choices_first(effects, condition)
    names = [That(named.name) for named in find(choices, Named)]
    if scope.latest(lambda mention: mention.many and mention.source in names):
        raise Refusal("This cannot be said of each of several.")
    return choices, effects


@rule(
    "guarded",
    "{step} [,] unless {simple} pay {payment}",
    "{step} [,] if {simple} (do not | (refuse | refuses | fail | choose not) to) pay {payment}",
)
def step_unless_paid(scope: Scope, effects: Effects, payer: Things, price: Price) -> Effects:
    if payer.many:
        group, name, (effects,) = in_turn(scope, payer, effects)
        return (ForEach(group, name, step_unless_paid(scope, effects, payer.but(many=False), price)),)
    who = scope.pick(payer).player()
    payment: Effects = (Pay(price, who=who, optional=True),)
    if isinstance(who, Named) and payer.count:
        payment = Choose(who), Pay(price, who=That(who.name), optional=True)
    choices, effects = choices_first(effects, payment)
    scope.offer = "may pay"
    return (*choices, *payment, If(Unless(Done()), effects))


@rule("guarded", "{step} [,] unless {condition}")
def step_unless(scope: Scope, effects: Effects, condition: Condition) -> Effects:
    return step_if(scope, effects, Unless(condition))


@rule("guarded", "{step} [,] unless {labelled}")
def step_unless_done(scope: Scope, effects: Effects, other: "Branch") -> Effects:
    alternative, _, who = other
    if who.many:
        group, name, (effects, alternative) = in_turn(scope, who, effects, alternative)
        return (
            ForEach(group, name, step_unless_done(scope, effects, (alternative, "", who.but(many=False)))),
        )
    choices, effects = choices_first(effects, alternative)
    offer = May((Provided(alternative, ()),), who.player())
    return (*choices, offer, If(Unless(Done()), effects))


@rule("effects", "unless {payer} pay {payment} , {branch}")
def unless_paid(scope: Scope, payer: Things, price: Price, effects: Effects) -> Effects:
    return step_unless_paid(scope, effects, payer, price)


@rule("payer", "{simple}")
def payer(scope: Scope, things: Things) -> Things:
    if things.count:
        raise Refusal("It is not clear who pays.")
    return things


@rule("effects", "unless {condition} , {branch}")
def unless(scope: Scope, condition: Condition, effects: Effects) -> Effects:
    return conditionally(scope, Unless(condition), effects, None)


Branch = tuple[Effects, str, Things]
"""Effects, their printed words and their subject."""


@rule("labelled", "{step}")
def labelled(scope: Scope, effects: Effects) -> Branch:
    return effects, scope.words, scope.last_subject or scope.subject


alias("guarded", "{step}")


@rule("guarded", "[either | choose {number} ,] {labelled} [,] or {labelled}")
def one_of(scope: Scope, count: int | None, first: Branch, second: Branch) -> Effects:
    if second[0] == (Fail(),) and first[2].is_player and first[2].side is not Side.MINE:
        return step_unless_done(scope, second[0], first)
    if first[2].many and first[2].is_player and first[2].source == second[2].source:
        group, name, (one, other) = in_turn(scope, first[2], first[0], second[0])
        each = first[2].but(many=False)
        return (ForEach(group, name, one_of(scope, count, (one, first[1], each), (other, second[1], each))),)
    if count not in (None, 1) or first[1] == second[1] or holds(second[0], Fail, Untimed) or first[2].many:
        raise Refusal("This choice is not clear.")
    who = first[2].selector if first[2].is_player else YOU
    choices, effects = choices_first(first[0], (who, second[0]))
    return (*choices, OneOf((effects, second[0]), (first[1], second[1]), who))


@rule("joint", "{link}")
def joint(scope: Scope, link: str) -> tuple[str, int]:
    """The link, and where the next step starts."""
    return link, scope.span[1]


@rule("effects", "{guarded} [{joint} {effects}]")
def linked(scope: Scope, first: Effects, joint: tuple[str, int] | None, rest: Effects | None) -> Effects:
    if not (joint and rest):
        return first
    link, start = joint
    if bought := _before_a_colon(scope, first, rest, start):
        return bought
    if first[-1:] == rest[:1] and isinstance(rest[0], Fail):
        return first + rest[1:]  # "Stop that action, it fails" says one thing twice.
    if scope.tokens[start - 1].word == "and" and scope.tokens[start - 2].word != ",":
        first = both_steps(scope, first, rest, start)
    elif starts_later(rest) and any(untimed.is_change for untimed in find(first, Untimed)):
        return sequence(scope, first, "then", rest)
    later = {token.word for token in scope.tokens[start - 1 : scope.span[1]]}
    if "and" in later and "then" not in later:
        link = "and"  # The comma of "A, B, and C".
    return sequence(scope, first, link, rest)


def _before_a_colon(scope: Scope, first: Effects, rest: Effects, start: int) -> Effects | None:
    """In the ability "sacrifice a ship: draw a card", what stands before the colon is a price."""
    if not scope.card_type.stays_in_play or scope.happenings or not _is_given_up(first):
        return None
    colons = [
        at
        for at in range(start - 1, scope.span[1])
        if scope.tokens[at].word == "," and scope.line[scope.tokens[at].start] == ":"
    ]
    match colons, rest:
        case [at, *_], _ if at == start - 1:
            return (Provided(first, rest),)
        case [_, *_], (Provided(more, bought),):
            return (Provided(first + more, bought),)
    return None


def _is_given_up(steps: Effects) -> bool:
    kinds = {type(step) for step in steps} - {Choose}
    return bool(kinds) and kinds <= {Destroy, Send, Lose}


def sequence(scope: Scope, first: Effects, link: str, rest: Effects) -> Effects:
    if not rest:
        return first
    if isinstance(last := first[-1] if first else None, ForEach) and _goes_on_with(last, rest):
        inner = rest[0].effects if isinstance(rest[0], ForEach) else rest[:1]
        return (*first[:-1], replace(last, effects=last.effects + inner), *rest[1:])
    if isinstance(last, ForEach) and belongs_in(last, rest[0]):
        return sequence(scope, (*first[:-1], replace(last, effects=(*last.effects, rest[0]))), link, rest[1:])
    if isinstance(last, Provided) and last.then == (Cancel(),) and not holds(rest, Done):
        return (*first[:-1], replace(last, then=last.then + rest))
    following = next((effect for effect in rest if not isinstance(effect, Choose)), None)
    if link == "and" and isinstance(following, Lasting) and holds(first, Untimed):
        first = timed(first, Span(following.duration, following.whose))
    return first + rest


def _goes_on_with(loop: ForEach, rest: Effects) -> bool:
    """ "Each player discards their hand, then draws that many cards": each counts their own."""
    wanted = {that.name for that in find(rest[0], That)}
    counted = any(
        count.things == That(named.name)
        for count in find(rest[0], Count)
        for named in find(loop.effects, Named)
    )
    return loop.name in wanted and counted


def belongs_in(loop: ForEach, step: Effect) -> bool:
    """ "Each opponent destroys a ship", "if they cannot" or "their base loses its cost": each in turn."""
    if isinstance(step, If) and holds(step.condition, Done):
        return True
    if isinstance(step, ForEach) and step.name == loop.name:
        return False
    own = {That(named.name) for named in find(loop.effects, Named)}
    measured = [that for amount in find(step, StatOf) for that in find(amount, That) if that in own]
    return bool(measured) and not {That(loop.name), *own}.isdisjoint(find(affected(step), That))


alias("effects", "{open_clause}")


@rule("effects", "{open_clause} , {otherwise} {effects}")
def declined(scope: Scope, offer: Effects, _: None, effects: Effects) -> Effects:
    if not isinstance(offer[-1], May | Pay) or holds(offer, If):
        raise Refusal("There is no “if” before this “otherwise”.")
    return (*offer, If(Unless(Done()), effects))


def _split_at_outcome(effects: Effects) -> tuple[Effects, Effects]:
    """ "You may X, if you do, Y": asking how the offer went is no part of the offer."""
    for index, effect in enumerate(effects):
        if (
            isinstance(effect, If)
            and holds(effect.condition, Done)
            and not holds(effects[:index], Pay, May, Retarget)
        ):
            return effects[:index], effects[index:]
    return effects, ()


@rule("may", "may [choose to | then | also]")
def may(scope: Scope) -> int:
    """The value is where the offer's mentions start."""
    scope.offer, scope.offered, scope.branch = "may", (len(scope.mentions), None), (0, 0)
    return len(scope.mentions)


@rule("open_predicate", "{may} {effects}")
def optionally(scope: Scope, start: int, effects: Effects) -> Effects:
    scope.offered = start, len(scope.mentions)
    who = scope.subject.selector if scope.subject.is_player else YOU
    first = effects[0] if effects else None
    yours_follows = who is not YOU and not isinstance(first, Pay) and scope.says("then you", "then your")
    if scope.says("and you may") or (yours_follows and not holds(effects, Done)):
        raise Refusal("It is not clear how much of this is optional.")
    if isinstance(first, Pay):
        return (Pay(first.price, first.then, first.who, optional=True), *effects[1:])
    if isinstance(first, Untimed):
        raise Refusal("A standing permission is not simulated.")
    if len(effects) > 1 and {*effects} == {first} and isinstance(first, May):
        return effects  # "You may draw up to two cards" has made its offers already.
    if _only_buries(scope, effects):
        return (May(effects[:1], who), *effects[1:])
    offered, outcome = _split_at_outcome(effects)
    return (May(offered, who), *outcome)


def _only_buries(scope: Scope, effects: Effects) -> bool:
    """In "look at it, you may put it on the bottom, then draw a card", you draw either way."""
    match effects:
        case (Send(to=Zone.BOTTOM), Draw(), *_) if scope.says(", then draw", ", and then draw"):
            looked_at = scope.latest(lambda mention: {"revealed", "sent"} <= mention.roles)
            return looked_at is not None and scope.tokens[scope.span[0] + 2].word == "it"
    return False


@rule("paying", "pay {payment}")
def paying(scope: Scope, price: Price) -> Price:
    offered = scope.tokens[scope.span[0] - 1].word in ("may", "to")
    scope.offer = "may pay" if offered else "pay"
    return price


@rule("open_predicate", "[must] [either] {paying} [,] or [else] {effects}")
def pays_or(scope: Scope, price: Price, effects: Effects) -> Effects:
    if holds(effects, Provided) or scope.says("then"):
        raise Refusal("This choice is not clear.")  # What comes last may follow the payment too.
    return (Pay(price, who=scope.subject.player(), optional=True), If(Unless(Done()), effects))


@rule("sacrifice", "{step} [and {sacrifice}]")
def sacrifice(scope: Scope, first: Effects, rest: Effects | None) -> Effects:
    return first + (rest or ())


@rule("open_predicate", "{paying} and {sacrifice} ([,] then | [in order] to) {effects}")
def pays_and(scope: Scope, price: Price, first: Effects, then: Effects) -> Effects:
    if not _is_given_up(first):
        raise Refusal("This is no part of a price.")
    return (Pay(price, (Provided(first, then),), scope.subject.player()),)


@rule("open_predicate", "[must] {paying} [({link} | [in order] to) {effects}]")
def pays(scope: Scope, price: Price, _: str | None, effects: Effects | None) -> Effects:
    bought, outcome = _split_at_outcome(effects or ())
    return (Pay(price, bought, scope.subject.player()), *outcome)


@rule("effects", "{sacrifice} [,] [in order] to {effects}")
def in_order_to(scope: Scope, first: Effects, then: Effects) -> Effects:
    if scope.tokens[scope.span[0]].word in ("choose", "pick", "select") and {*map(type, first)} == {Choose}:
        raise Refusal("This is no part of a price.")  # In "choose a ship to lose 2", the ship does.
    bought, outcome = _split_at_outcome(then)
    return (Provided(first, bought), *outcome)


@rule(
    "effects",
    "if {condition} [,] [then] {branch} [[,] {other_branch}]",
)
def conditionally(scope: Scope, condition: Condition, then: Effects, otherwise: Effects | None) -> Effects:
    if scope.says(", if", "and if", "but if") and not scope.says("then if"):
        _refuse_parallel_cases(then)
    if otherwise is None and _is_declined(then) and scope.says("otherwise", "if not"):
        raise Refusal("This choice is not clear.")  # In "if A, you may B, otherwise C", C is for "not A".
    return (If(condition, then, otherwise or ()),)


def _is_declined(steps: Effects) -> bool:
    match steps:
        case (*_, May() | Pay(), If(Unless(Done()), _, ())):
            return True
    return False


def _refuse_parallel_cases(steps: Effects) -> None:
    """In "if A, X, if B, Y", Y hangs on A only when B asks how X went."""
    for at, step in enumerate(steps):
        if at and isinstance(step, If) and not holds(step.condition, Done, Tally):
            results = {DESTROYED, *(That(named.name) for named in find(steps[:at], Named))}
            if results.isdisjoint(find(step.condition, That)):
                raise Refusal("It is not clear whether the second “if” depends on the first.")


@rule("so_far", "")
def so_far(scope: Scope) -> list[Things]:
    return [*scope.mentions]


@rule("branch", "{so_far} {effects}")
def branch(scope: Scope, before: list[Things], effects: Effects) -> Effects:
    """A card that a branch takes out of play may still be there afterwards."""
    earlier = {mention.source: mention for mention in before if mention.source}
    scope.mentions = [
        mention.but(gone=old.gone, zone=old.zone)
        if mention.source and (old := earlier.get(mention.source))
        else mention
        for mention in scope.mentions
    ]
    scope.branch = len(before), len(scope.mentions)
    return effects


@rule("each_one", "for (each | every) {countable}")
def each_one(scope: Scope, things: Things) -> tuple[Things, str]:
    name, numbers = scope.new_name(things), frozenset(role for role in things.roles if role.startswith("#"))
    scope.mentions.append(
        Things(things.kinds, That(name), zone=things.zone, side=things.side, gone=things.gone, roles=numbers)
    )
    return things, name


@rule("each_one", "for each of {description}")
def each_chosen(scope: Scope, things: Things) -> tuple[Things, str]:
    if not (things.count and things.many):
        raise Refusal("It is not clear which ones are meant.")
    chosen = scope.pick(things)
    scope.mentions.pop()
    return each_one(scope, chosen)


@rule("effects", "{each_one} , {effects}")
def for_each(scope: Scope, each: tuple[Things, str], effects: Effects) -> Effects:
    things, name = each
    scope.mentions = [
        mention.but(salient=False, plural=True, many=True) if mention.source == That(name) else mention
        for mention in scope.mentions
        if mention.source != That(name) or mention.roles
    ]
    return (ForEach(things.selector, name, effects),)


table("clause", {"nothing (happens | change)": ()})
