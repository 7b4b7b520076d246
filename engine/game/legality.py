"""What a player may do now and, where they may not, why."""

from enum import StrEnum

from engine.abilities.selectors import ACTOR
from engine.abilities.statics import CostChange, Untargetable
from engine.abilities.triggers import Limit
from engine.game import measures, payment, prospects, selection, statics, targets
from engine.game.decisions import UseText
from engine.game.script import Script
from engine.game.state import Context, Player, Standing, State, Step
from engine.game.things import Piece
from engine.resources import shortfall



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


def _in_time(state: State, limit: Limit, player: Player) -> bool:
    own_turn = player is state.active
    opponents_turn = player.base is not state.active.base
    match limit:
        case Limit.YOUR_TURN:
            return own_turn
        case Limit.BEFORE_ATTACKING:
            return own_turn and not state.attacked and state.step is not Step.END
        case Limit.OPPONENTS_TURN:
            return opponents_turn
        case Limit.YOUR_TURN_START:
            return own_turn and state.step is Step.START
        case Limit.OPPONENTS_TURN_START:
            return opponents_turn and state.step is Step.START
    return True


def obstacle(state: State, script: Script, context: Context) -> Obstacle | Limit | None:
    """Whatever stands in the way of a text, apart from its price."""
    ability, source = script.ability, context.source
    for limit in script.limits:
        if not _in_time(state, limit, state.players[source.owner]):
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
    as_printed = CostChange not in state.statics and Untargetable not in state.statics
    for script, standing in player.powers:
        price = script.price if as_printed else price_of(state, script, standing.context.source)
        if shortfall(price, funds):
            continue
        context = standing.context
        for pool in script.pools:
            if not selection.exists(state, pool, context):
                break
        else:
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
    cards = []
    costs_change = CostChange in state.statics
    for piece in player.hand:
        blueprint = piece.blueprint
        if blueprint.is_deployed:
            cost = statics.cost(state, piece) if costs_change else blueprint.cost
            if not (cost and shortfall(cost, funds)):
                cards.append(piece)
    return cards
