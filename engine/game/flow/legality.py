"""What a player may do now and, where they may not, why."""

from enum import StrEnum

from engine.abilities.selectors import ACTOR, EVERYONE, Kind
from engine.abilities.statics import CostChange, Deed
from engine.abilities.triggers import Limit
from engine.cards import LANES
from engine.game.flow import targets
from engine.game.model.context import Context, Standing
from engine.game.model.decisions import Ask, DeployCard, UseText
from engine.game.model.menu import Menu
from engine.game.model.script import Script
from engine.game.model.state import Player, State
from engine.game.model.things import GRID, Link, as_seen_by
from engine.game.queries import limits, prices, prospects, restrictions, selection
from engine.game.queries.selection import players
from engine.language import gettext_noop
from engine.resources import shortfall

_ASK_MAIN = Ask.MAIN
_ALL_LANES = [*range(LANES)]
_USE, _USE_ABILITIES = Deed.USE, Deed.USE_ABILITIES


class Obstacle(StrEnum):
    """Why a text cannot be used, as a sentence for the player."""

    USED = gettext_noop("It has been used as often as it may be this turn.")
    CONDITION = gettext_noop("Its condition is not met.")
    TARGETS = gettext_noop("It has no valid target.")
    FORBIDDEN = gettext_noop("Another card forbids it.")
    POINTLESS = gettext_noop("It would do nothing.")


def reading(state: State, script: Script, standing: Standing, seat: int) -> Context:
    """A fresh reading of a text that is used at will."""
    origin = standing.context
    context = Context(origin.source, {ACTOR.name: [state.active.thing], **origin.names}, script)
    context.seat = seat
    if origin.tallies:
        context.tallies = dict(origin.tallies)
    return context


def obstacle(state: State, script: Script, context: Context) -> Obstacle | Limit | None:
    """Whatever stands in the way of a text, apart from its price."""
    ability, source = script.ability, context.source
    if script.limits and (limit := limits.untimely(state, script, state.players[context.seat])):
        return limit
    if limits.is_used_up(state, script, source):
        return Obstacle.USED
    if state.regulated and script.kind and _is_forbidden(state, script.kind, script, context):
        return Obstacle.FORBIDDEN
    if ability.condition and not selection.holds(state, ability.condition, context):
        return Obstacle.CONDITION
    if script.targets and not targets.can_announce(state, script, context, {}):
        return Obstacle.TARGETS
    if ability.optional and not script.is_card and not prospects.would_act(state, script.lines, context):
        return Obstacle.POINTLESS
    if script.is_unpaid and not prospects.would_act(state, script.lines[:1], context):
        return Obstacle.CONDITION
    return None


def _is_forbidden(state: State, kind: Kind, script: Script, context: Context) -> bool:
    if _USE not in state.statics and _USE_ABILITIES not in state.statics:
        return False
    user, source = state.players[context.seat], context.source
    use = Link(kind, source, script, script.price)
    if source.pile is GRID and restrictions.forbids(state, _USE_ABILITIES, source, use):
        return True
    return restrictions.forbids(state, _USE, user.thing, use)


def usable(state: State, player: Player, funds: str) -> list[UseText]:
    """The action cards, Action abilities and granted abilities that a player can use."""
    options = []
    for script, standing in player.powers:
        context = standing.context
        price = prices.price_of(state, script, context.source) if state.regulated else script.price
        if price not in funds and (len(price) > len(funds) or prices.lacking(state, player, price, funds)):
            continue
        if script.pools and context.seat == player.seat and _has_an_empty_pool(state, script, context):
            continue
        if standing.muted or (script.limits and limits.untimely(state, script, player)):
            continue
        certain = script.is_plain and not (state.wards or _USE in state.statics)
        if certain or not obstacle(state, script, reading(state, script, standing, player.seat)):
            source = context.source
            card = source if source.owner == player.seat else as_seen_by(player.seat, source)
            options.append(UseText(card, script.ability, price))
    return options


def _has_an_empty_pool(state: State, script: Script, context: Context) -> bool:
    for owners, ships, structures in script.pools:
        for owner in state.players if owners is EVERYONE else players(state, owners, context):
            if (ships and any(owner.ships)) or (structures and any(owner.structures)):
                break
        else:
            return True
    return False


def power_for(player: Player, option: UseText) -> tuple[Script, Standing]:
    for script, standing in player.powers:
        source = standing.context.source
        is_its_card = source.position == option.card.position and source.owner == option.card.owner
        if script.ability is option.ability and is_its_card and not standing.muted:
            return script, standing
    raise LookupError(option)


def can_answer(state: State, script: Script, context: Context) -> bool:
    """Whether a text that has been set off can resolve."""
    price = prices.price_of(state, script, context.source)
    if price and not prices.can_pay(state, state.players[context.seat], (price,)):
        return False
    return not obstacle(state, script, context)


def main_menu(state: State, player: Player, always: bool) -> Menu | None:
    """None if there is nothing to do but pass, unless the player is `always` asked."""
    if state.regulated:
        menu = _restricted_menu(state, player)
        return menu if always or menu.count > 2 else None
    funds = player.resources + player.salvage
    cards, may_draw = [], False
    if state.may_deploy:
        may_draw = not (state.deployed or player.absent)
        means = len(funds)
        for piece in player.hand:
            blueprint = piece.blueprint
            # Most costs are told by their size, or found whole among the funds.
            if (
                blueprint.size <= means
                and blueprint.is_deployed
                and (blueprint.cost in funds or not shortfall(blueprint.cost, funds))
            ):
                cards.append(piece)
    uses = usable(state, player, funds) if player.powers else ()
    if not (cards or player.scrap or may_draw or uses or always):
        return None
    return Menu(player.seat, _ASK_MAIN, funds, uses, [*player.scrap], cards, may_draw)


def _restricted_menu(state: State, player: Player) -> Menu:
    """The same, while static rules may change costs and forbid moves."""
    funds = prices.funds(state, player)
    cards, placements = [], []
    priced_by_lane = CostChange in state.statics and any(
        standing.context.source.blueprint.minds_slot for _, _, standing in state.statics[CostChange]
    )
    limited = restrictions.limits_lanes(state)
    for piece in player.hand if state.may_deploy else ():
        if not piece.blueprint.is_deployed:
            continue
        if priced_by_lane:
            costs = {lane: prices.cost(state, piece, lane) for lane in restrictions.open_lanes(state, piece)}
            lanes = [lane for lane, cost in costs.items() if prices.covers(state, player, funds, cost)]
            is_uniform = len(set(costs.values())) == 1
        elif prices.covers(state, player, funds, prices.cost(state, piece, 0)):
            lanes, is_uniform = restrictions.open_lanes(state, piece) if limited else _ALL_LANES, True
        else:
            continue
        if is_uniform and len(lanes) == LANES:
            cards.append(piece)
        else:
            placements += [DeployCard(piece, lane) for lane in lanes]
    may_draw = (
        state.may_deploy
        and not state.deployed
        and restrictions.may_draw(state, player)
        and not restrictions.forbids(state, Deed.SECOND_DRAW, player.thing)
    )
    uses, scrap = usable(state, player, funds), restrictions.recyclable(state, player)
    return Menu(player.seat, _ASK_MAIN, funds, uses, scrap, cards, may_draw, placements)
