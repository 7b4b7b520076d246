"""Effects in a row, and effects around effects, in words."""

from engine.abilities.ability import Ability, Duration, Effect, Effects
from engine.abilities.compiled import walk
from engine.abilities.control import ForEach, Grant, If, Lasting, Later, May, OneOf, OrFail, Provided, Repeat
from engine.abilities.effects import Choose, Pay, Reveal
from engine.abilities.measures import Count, Done, Tally
from engine.abilities.selectors import EVERYONE, OPPONENTS, Every, Named, Selector, TopUntil
from engine.abilities.statics import CostChange, ExtraAttacks, SurvivesBaseLoss
from engine.abilities.triggers import Happening
from engine.text.render.conditions import condition
from engine.text.render.events import events
from engine.text.render.measures import counted, per, price
from engine.text.render.rules import cost_change, rule
from engine.text.render.things import label, nominal, things
from engine.text.render.writer import YOURSELF, Clause, Phrase, Writer, followed, icons, words, writes
from engine.text.things import DURABLE
from engine.text.tree import find, holds, rewrite

_OPEN_ENDED = (May, If, Pay, Provided, ForEach, Repeat, Grant, Later, OneOf)
"""These govern the rest of their line, unless it is said that they end."""
_DURATIONS = {
    Duration.TURN: "until the end of this turn",
    Duration.UNTIL_YOUR_TURN: "until the start of {} next turn",
    Duration.NEXT_TURN: "until the end of {} next turn",
    Duration.FOREVER: "permanently",
    Duration.DURING_NEXT_TURN: "during {} next turn",
    Duration.NEXT_COMBAT: "until the end of {} next combat",
    Duration.RESOLUTION: "for this attack",
    Duration.WHILE_DEPLOYED: "as long as this card is deployed",
}
_MOMENTS = {
    Duration.TURN: "at the end of this turn",
    Duration.UNTIL_YOUR_TURN: "at the start of {} next turn",
    Duration.NEXT_TURN: "at the end of {} next turn",
    Duration.NEXT_INCOME: "after {} next income",
    Duration.RESOLUTION: "once it has resolved",
}


def sequence(w: Writer, effects: Effects, bare: bool = False) -> str:
    """With `bare`, it follows "may" or "to", so the first step has no subject."""
    said, w.depth = "", w.depth + 1
    # "After that" ends all that is open, so a step inside another has to say where it alone ends.
    fenced = w.fences and w.depth > 1
    for before, effect, after in zip((None, *effects), effects, (*effects[1:], None), strict=False):
        if isinstance(before, Reveal) and holds(before, TopUntil) and isinstance(effect, Choose):
            things(w, effect.what)  # The words of the reveal have named it.
            if isinstance(effect.what, Named):
                w.names[effect.what.name] = w.names[effect.what.name]._replace(plural=False)
            continue
        link = (
            ""
            if before is None
            else ", "
            if _asks_outcome(before, effect)
            else "; after that, "
            if _is_open(before) and not fenced
            else ", then "
        )
        if fenced and _is_open(effect) and not _asks_outcome(effect, after):
            opening = "have it so that " * (bare and before is None)
            said += f"{link}{opening}as one step: {_step(w, effect, False)}; end of step"
        else:
            said += link + _step(w, effect, bare and before is None)
    w.depth -= 1
    return said


def _asks_outcome(before: Effect, effect: Effect | None) -> bool:
    return isinstance(effect, If) and holds(effect.condition, Done) and isinstance(before, May | Pay)


def _is_open(effect: Effect) -> bool:
    return isinstance(effect, _OPEN_ENDED) and not (isinstance(effect, Provided) and not effect.then)


def _step(w: Writer, effect: Effect, bare: bool) -> str:
    said = w(effect)
    if isinstance(said, Clause) and said.subject == w.actor and (bare or w.actor is YOURSELF):
        return (
            said.predicate
            if bare or not said.predicate.startswith(("may", "lose", "do not", "cannot", "keep", "have"))
            else str(said)
        )
    if bare:
        return (
            f"have {said.subject} {said.predicate}" if isinstance(said, Clause) else f"have it so that {said}"
        )
    return str(said)


def _under(w: Writer, who: Phrase, effects: Effects, bare: bool) -> str:
    outer, w.actor = w.actor, who
    said = sequence(w, effects, bare)
    w.actor, w.decider = outer, who
    return said


@writes(May)
def _may(w: Writer, effect: May) -> Clause:
    who = things(w, effect.who)
    outer, w.offering = w.offering, True
    offer = _under(w, who, effect.effects, True)
    w.offering = outer
    return Clause(who, f"may {offer}")


@writes(Pay)
def _pay(w: Writer, effect: Pay) -> Clause:
    who = things(w, effect.who)
    paying, bought = price(w, effect.price), _under(w, who, effect.then, False)
    return Clause(who, words("may" * effect.optional, "pay", paying, bought and f"then {bought}"))


@writes(If)
def _if(w: Writer, effect: If) -> str:
    said = f"if {condition(w, effect.condition)}, {sequence(w, effect.then) or 'nothing happens'}"
    return f"{said}, otherwise {sequence(w, effect.otherwise)}" if effect.otherwise else said


@writes(OneOf)
def _one_of(w: Writer, effect: OneOf) -> Clause:
    who = things(w, effect.who)
    *others, last = (_under(w, who, branch, False) for branch in effect.branches)
    between = "; " if all(len(branch) == 1 for branch in effect.branches) else "; or "
    return Clause(who, f"choose {effect.count}: {between.join(others)}; or {last}")


@writes(Provided)
def _provided(w: Writer, effect: Provided) -> Clause | str:
    if not effect.then and len(effect.first) == 1:
        w.decider = w.actor
        said: Clause | str = w(effect.first[0])
        return (
            said._replace(predicate=f"{said.predicate} in full")
            if isinstance(said, Clause) and w.offering
            else said
        )
    first = " and ".join(_step(w, step, True) for step in effect.first)
    if not effect.then:
        w.decider = w.actor
        return Clause(w.actor, f"do all or none of this: {first}")
    return Clause(w.actor, f"{first} in order to {sequence(w, effect.then, True)}")


@writes(OrFail)
def _or_fail(w: Writer, effect: OrFail) -> str:
    deploying = w.triggers and w.triggers[0].happening is Happening.DEPLOY and w.card_type.stays_in_play
    failure = (
        f"this {w.card_type} fails to deploy"
        if deploying
        else "this ability fails"
        if w.card_type.stays_in_play
        else f"this {w.card_type} fails"
    )
    return f"{sequence(w, effect.effects)} or {failure}"


@writes(ForEach)
def _for_each(w: Writer, effect: ForEach) -> str:
    group = (
        effect.things.things
        if isinstance(effect.things, Named) and effect.things.name == effect.name
        else effect.things
    )
    each = counted(w, Count(group))
    said = f"for each {words(each, label(w, effect.name, group, False))}, {sequence(w, effect.effects)}"
    w.names[effect.name] = w.names[effect.name]._replace(plural=True)
    return said


@writes(Repeat)
def _repeat(w: Writer, effect: Repeat) -> str:
    times = (
        f"do this {effect.times} times"
        if isinstance(effect.times, int)
        else f"do this {per(w, effect.times)}"
    )
    return f"{times}: {sequence(w, effect.effects)}"


def _answers_an_attack(w: Writer) -> bool:
    return any(trigger.happening is Happening.ATTACK for trigger in w.triggers)


def _when(w: Writer, table: dict[Duration, str], duration: Duration, whose: Selector) -> str:
    if table is _DURATIONS and duration is Duration.RESOLUTION and not _answers_an_attack(w):
        return "until it has resolved"
    players: dict[Selector, str] = {OPPONENTS: "an opponent's", EVERYONE: "the"}
    return (
        table[duration].format(players.get(whose) or things(w, whose).possessive)
        if "{" in table[duration]
        else table[duration]
    )


@writes(Lasting)
def _lasting(w: Writer, effect: Lasting) -> Clause | str:
    if effect.uses and isinstance(effect.rule, CostChange):
        cards = rewrite(effect.rule.who, lambda node: Every(node.kinds) if isinstance(node, Every) else node)
        player = things(w, next(find(effect.rule.who, Every)).owner, "any")
        span = effect.duration is not Duration.FOREVER and _when(w, _DURATIONS, effect.duration, effect.whose)
        subject = words(
            "the next",
            effect.uses > 1 and effect.uses,
            nominal(w, cards, effect.uses > 1, last="or"),
            Clause(player, "play"),
            span,
        )
        return str(Clause(Phrase(subject, effect.uses > 1), cost_change(w, effect.rule)))
    if isinstance(effect.rule, ExtraAttacks) and effect.rule.just_once:
        return rule(w, effect.rule)
    if (
        isinstance(effect.rule, SurvivesBaseLoss)
        and w.triggers
        and w.triggers[0].happening is Happening.BASE_FALLS
    ):
        return rule(w, effect.rule)
    return followed(rule(w, effect.rule), _when(w, _DURATIONS, effect.duration, effect.whose))


def absorbing(w: Writer, ability: Ability) -> str:
    shielded = things(w, ability.triggers[0].subject or Every(DURABLE))
    return f"prevent the first {ability.absorbs} durability that {shielded} would lose each turn"


@writes(Grant)
def _grant(w: Writer, effect: Grant) -> str:
    ability, span = effect.ability, _when(w, _DURATIONS, effect.duration, effect.whose)
    steps = sum(ability.lines, ())
    if ability.absorbs:
        return f"{span}, {absorbing(w, ability)}"
    if Tally.SHIELD in walk(steps):
        shielded = things(w, ability.triggers[0].subject or Every(DURABLE))
        return words(
            f"prevent the next {effect.uses} durability that {shielded} would lose",
            effect.duration is not Duration.FOREVER and span,
        )
    if not ability.triggers:
        return f"{span}, you may " + (
            f"pay {icons(ability.price)} then {sequence(w, steps)}"
            if ability.price
            else sequence(w, steps, True)
        )
    outer = w.triggers, dict(w.names)
    said = events(w, ability.triggers)
    opening = (
        words("the next time", said, effect.duration is not Duration.FOREVER and span)
        if effect.uses
        else f"{span}, when {said}"
    )
    said = f"{opening}, {sequence(w, steps)}"
    w.triggers, w.names = outer
    return said


@writes(Later)
def _later(w: Writer, effect: Later) -> str:
    return f"{_when(w, _MOMENTS, effect.when, effect.whose)}, {sequence(w, effect.effects)}"
