"""What a player may do now and, where they may not, why."""

from enum import StrEnum

from engine.abilities.selectors import ACTOR
from engine.abilities.statics import Untargetable
from engine.abilities.triggers import Limit
from engine.game.changes import payment
from engine.game.flow import prospects, targets
from engine.game.model.decisions import UseText
from engine.game.model.script import Script
from engine.game.model.state import Context, Player, Standing, State, Step
from engine.game.model.things import Piece
from engine.game.queries import measures, selection, statics
from engine.resources import shortfall

_BEFORE_ATTACKING = Limit.BEFORE_ATTACKING
_TIMES = {
    Limit.YOUR_TURN: (True, set(Step)),
    Limit.BEFORE_ATTACKING: (True, set(Step) - {Step.END}),
    Limit.YOUR_TURN_START: (True, {Step.START}),
    Limit.OPPONENTS_TURN: (False, set(Step)),
    Limit.OPPONENTS_TURN_START: (False, {Step.START}),
}
"""Whether each limit wants the user's own turn or an opponent's, and at which steps."""


class Obstacle(StrEnum):
    """Why a text cannot be used, as a sentence for the player."""

    USED = "It has been used as often as it may be this turn."
    CONDITION = "Its condition is not met."
    TARGETS = "It has no valid target."
    POINTLESS = "It would do nothing."


def price_of(state: State, script: Script, source: Piece) -> str:
    return statics.cost(state, source) if script.is_card else script.price


def reading(state: State, script: Script, standing: Standing) -> Context:
    """A fresh reading of a text that is used at will."""
    origin = standing.context
    return Context(origin.source, {ACTOR.name: [state.active.thing], **origin.names}, script)


def _untimely(state: State, script: Script, player: Player) -> Limit | None:
    """The first of a text's limits that rules out the present moment."""
    own_turn, opponents_turn = player is state.active, player.base is not state.active.base
    for limit in script.limits:
        is_own, steps = _TIMES[limit]
        if not (own_turn if is_own else opponents_turn) or state.step not in steps:
            return limit
        if limit is _BEFORE_ATTACKING and state.attacked:
            return limit
    return None


def obstacle(state: State, script: Script, context: Context) -> Obstacle | Limit | None:
    """Whatever stands in the way of a text, apart from its price."""
    ability, source = script.ability, context.source
    if script.limits and (limit := _untimely(state, script, state.players[source.owner])):
        return limit
    if is_used_up(state, script, source):
        return Obstacle.USED
    if ability.condition and not measures.holds(state, ability.condition, context):
        return Obstacle.CONDITION
    if script.targets and not targets.can_announce(state, script, context, {}):
        return Obstacle.TARGETS
    if ability.optional and not script.is_card and not prospects.would_act(state, script.lines, context):
        return Obstacle.POINTLESS
    return None


def is_used_up(state: State, script: Script, source: Piece) -> bool:
    return state.uses.get((source.id, script), 0) >= script.uses_a_turn


def usable(state: State, player: Player, funds: str) -> list[UseText]:
    """The action cards, Action abilities and granted abilities that a player can use."""
    options = []
    as_printed = not (state.statics and (state.repriced or Untargetable in state.statics))
    for script, standing in player.powers:
        price = script.price if as_printed else price_of(state, script, standing.context.source)
        if len(price) > len(funds) or (price not in funds and shortfall(price, funds)):
            continue
        context = standing.context
        for pool in script.pools:
            if not selection.exists(state, pool, context):
                break
        else:
            if script.limits and _untimely(state, script, player):
                continue
            certain = script.is_plain and as_printed
            if certain or not obstacle(state, script, reading(state, script, standing)):
                options.append(UseText(context.source, script.ability, price))
    return options


def power_for(state: State, option: UseText) -> tuple[Script, Context]:
    for script, standing in state.players[option.card.owner].powers:
        if script.ability is option.ability and standing.context.source is option.card:
            return script, reading(state, script, standing)
    raise LookupError(option)


def can_answer(state: State, script: Script, context: Context) -> bool:
    """Whether a text that has been set off can resolve."""
    price = price_of(state, script, context.source)
    if price and shortfall(price, payment.funds(state, state.players[context.source.owner])):
        return False
    return not obstacle(state, script, context)


def deployable(state: State, player: Player, funds: str) -> list[Piece]:
    """The ships and structures in hand that a player can pay for."""
    if state.repriced:
        return _deployable_at_changed_costs(state, player, funds)
    cards, means = [], len(funds)
    for piece in player.hand:
        blueprint = piece.blueprint
        # Most costs are told by their size, or found whole among the funds.
        if (
            blueprint.size <= means
            and blueprint.is_deployed
            and (blueprint.cost in funds or not shortfall(blueprint.cost, funds))
        ):
            cards.append(piece)
    return cards


def _deployable_at_changed_costs(state: State, player: Player, funds: str) -> list[Piece]:
    held = [piece for piece in player.hand if piece.blueprint.is_deployed]
    return [piece for piece in held if not shortfall(statics.cost(state, piece), funds)]
