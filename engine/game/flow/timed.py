"""Effects that outlast their line: lasting rules, granted abilities, and effects put off until later."""

from engine.abilities.effects import Duration, Lasting, Later
from engine.abilities.statics import CostChange, WeaponsChange
from engine.game.changes import triggers
from engine.game.flow import chain
from engine.game.model.blueprint import Timed
from engine.game.model.decisions import Flow
from engine.game.model.log import record, ref
from engine.game.model.state import Context, Standing, State
from engine.game.model.things import ASIDE, GRID, Piece, Thing, card_of
from engine.game.queries import measures, selection, statics


def duration_of(effect: Timed) -> Duration:
    return effect.when if isinstance(effect, Later) else effect.duration


def begin(state: State, effect: Timed, context: Context) -> None:
    source = context.source
    script, parts = next((script, parts) for node, script, parts in source.blueprint.timed if node is effect)
    # The chain will be gone by the time that these names are read, so a link gives way to its card.
    names = {name: [card_of(thing) or thing for thing in things] for name, things in context.names.items()}
    kept = Context(source, names, script)
    kept.tallies = dict(context.tallies)
    standing = Standing(kept, parts, effect, state.turn)
    if isinstance(effect, Lasting) and not statics.covers_latecomers(effect.rule):
        things = [card_of(thing) or thing for thing in selection.select(state, effect.rule.who, context)]
        standing.things = [thing for thing in things if in_view(thing) or isinstance(effect.rule, CostChange)]
        if not standing.things:
            return
        if isinstance(effect.rule, WeaponsChange):
            amount = effect.rule.amount
            standing.amounts = {t: measures.amount(state, amount, context, t) for t in standing.things}
    triggers.install(state, standing)
    if state.recording:
        card = ref(source)
        affected = [ref(thing) for thing in standing.things or () if in_view(thing)]
        text = context.script.ability.text if context.script else ""
        record(
            state,
            "lasting",
            source.owner,
            card=card,
            text=text,
            duration=duration_of(effect),
            things=affected,
        )


def in_view(thing: Thing) -> bool:
    return not isinstance(thing, Piece) or thing.pile in (GRID, ASIDE)


def _is_due(state: State, standing: Standing, durations: tuple[Duration, ...]) -> bool:
    assert standing.timed is not None
    duration = duration_of(standing.timed)
    owners_next_turn = standing.context.source.owner == state.active.seat and standing.since < state.turn
    return duration in durations and (duration is Duration.TURN or owners_next_turn)


def expire(state: State, durations: tuple[Duration, ...]) -> Flow[None]:
    """What was put off happens first, while the rules that end with it still hold."""
    while due := [standing for standing in state.timed if _is_due(state, standing, durations)]:
        later = [standing for standing in due if isinstance(standing.timed, Later)][:1]
        for standing in later or due:
            triggers.withdraw(state, standing)
            if isinstance(standing.timed, Later):
                chain.count_step(state)
                yield from chain.run(state, (standing.timed.effects,), standing.context)
            if standing.holds_card:
                chain.put_away(state, standing.context.source)
        if state.unsettled:
            yield from chain.settle(state)
