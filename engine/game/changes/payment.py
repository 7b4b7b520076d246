"""Resources: gaining, recycling and paying. A player is asked only when the choice makes a difference."""

from itertools import repeat

from engine.abilities.statics import CannotGainResources, CostChange, Deed, SpendsAs
from engine.game.changes import characteristics, triggers, zones
from engine.game.changes.zones import move
from engine.game.model.decisions import Ask, Flow, Question, RecycleCard, ask
from engine.game.model.events import ON_GENERATE, ON_RECYCLE, ON_SPEND, Occurrence
from engine.game.model.layers import OF_RESOURCES
from engine.game.model.log import record, ref
from engine.game.model.state import Player, State
from engine.game.model.things import ARSENAL, Piece
from engine.game.queries import prices, restrictions
from engine.protocol import Decision
from engine.resources import CREDITS, in_order, shortfall, ways_to_pay, without

_ASK_RECYCLE, _RECYCLE = Ask.RECYCLE, Deed.RECYCLE


def _missing(costs: tuple[str, ...], available: str) -> int:
    if len(costs) > 1:
        return min(map(len, map(shortfall, costs, repeat(available))))
    return 0 if costs[0] in available else len(shortfall(costs[0], available))


def gain(state: State, player: Player, letters: str) -> str:
    """Add resources, and say which were added."""
    if CannotGainResources in state.statics and not restrictions.may_gain(state, player):
        return ""
    player.resources = in_order(player.resources + letters)
    if player is not state.active:
        state.quiet = False
    if OF_RESOURCES in state.volatile:
        characteristics.refresh(state)
    return letters


def drain(state: State, player: Player, letters: str) -> None:
    """Resources lost to an effect are not spent."""
    if letters:
        player.resources = without(player.resources, letters)
        record(state, "drain", player.seat, resources=letters)
        if OF_RESOURCES in state.volatile:
            characteristics.refresh(state)


def collect_income(state: State, player: Player) -> None:
    unspent, income = player.resources, player.income
    if state.statics:
        player.resources = restrictions.kept_resources(state, player)
        gained = gain(state, player, income)
    else:
        gained = player.resources = in_order(income)
    if OF_RESOURCES in state.volatile:
        characteristics.refresh(state)
    if state.recording:
        kept = without(player.resources, gained)
        record(state, "income", player.seat, resources=in_order(gained), unspent=without(unspent, kept))
    if gained and ON_GENERATE in state.listeners:
        for piece in player.deployed():
            if letters := piece.traits.income:
                triggers.emit(state, Occurrence(ON_GENERATE, piece, None, player.seat, letters=letters))


def recycle(state: State, piece: Piece, *, paying: bool = False) -> None:
    """No reaction card answers recycling that is part of a payment: that would start a second chain."""
    letters = gain(state, state.players[piece.owner], piece.blueprint.income)
    if state.recording:
        record(state, "recycle", piece.owner, card=ref(piece), resources=letters)
    if ON_RECYCLE in state.listeners:
        triggers.emit(state, Occurrence(ON_RECYCLE, piece, None, piece.owner, letters=letters, closed=paying))
    move(state, piece, ARSENAL)


def _pick_to_recycle(player: Player, pieces: list[Piece], question: Question) -> Flow[Piece]:
    different = {}
    for piece in pieces:
        different[piece.blueprint] = piece
    options = [*map(RecycleCard, different.values())]
    return options[
        (yield Decision(player.seat, _ASK_RECYCLE, options, question)) if len(options) > 1 else 0
    ].card


def _could_spare_one(costs: tuple[str, ...], resources: str, pieces: list[Piece]) -> bool:
    everything = resources
    for piece in pieces:
        everything += piece.blueprint.income
    for piece in pieces:  # noqa: SIM110
        if not _missing(costs, without(everything, piece.blueprint.income)):
            return True
    return False


def _useful(costs: tuple[str, ...], missing: int, player: Player) -> list[Piece]:
    """The cards of a scrap pile whose income brings a payment nearer."""
    useful, income, helps = [], "", False
    for piece in player.scrap:
        if piece.blueprint.income != income:
            income = piece.blueprint.income
            helps = _missing(costs, player.resources + income) < missing
        if helps:
            useful.append(piece)
    return useful


def pay_if_plain(state: State, player: Player, cost: str) -> bool:
    """Pay at once, if that needs neither recycling nor a choice."""
    if len(cost) > len(player.resources):
        return False
    if cost in player.resources and CREDITS not in cost:
        _spend(state, player, cost)
        return True
    ways = ways_to_pay(cost, player.resources, ON_SPEND not in state.listeners)
    if len(ways) == 1:
        _spend(state, player, ways[0])
    return len(ways) == 1


def pay(state: State, player: Player, costs: tuple[str, ...], question: Question) -> Flow[None]:
    """Pay one of `costs`, which the player can afford."""
    if _RECYCLE in state.statics:
        yield from _recycle_sparingly(state, player, costs, question)
    if SpendsAs in state.statics:
        costs = yield from _convert(state, player, costs, question)
    while missing := _missing(costs, player.resources):
        if not (useful := _useful(costs, missing, player)):
            return  # Recycling set a rule to work that stops it giving more.
        if len(useful) > 1 and _could_spare_one(costs, player.resources, useful):
            piece = yield from _pick_to_recycle(player, useful, question)
        else:
            piece = useful[0]
        recycle(state, piece, paying=True)
    if len(costs) > 1 or not pay_if_plain(state, player, costs[0]):
        _spend(
            state, player, (yield from ask(player.seat, Ask.PAYMENT, _ways(state, player, costs), question))
        )


def _recycle_sparingly(
    state: State, player: Player, costs: tuple[str, ...], question: Question
) -> Flow[None]:
    """Under a limit on recycling, only those cards are offered with which the payment can be completed."""

    def pays(haul: tuple[str, ...]) -> bool:
        available = player.resources + "".join(haul)
        return any(not prices.lacking(state, player, cost, available) for cost in costs)

    while (left := restrictions.recycles_left(state, player)) < len(player.scrap) and not pays(()):
        incomes = {
            income
            for size in range(1, left + 1)
            for haul in filter(pays, prices.hauls(player, size))
            for at, income in enumerate(haul)
            if not pays(haul[:at] + haul[at + 1 :])
        }
        if not (useful := [piece for piece in player.scrap if piece.blueprint.income in incomes]):
            return
        recycle(state, (yield from _pick_to_recycle(player, useful, question)), paying=True)


def _ways(state: State, player: Player, costs: tuple[str, ...]) -> list[str]:
    credits_first = ON_SPEND not in state.listeners
    return [
        *dict.fromkeys(way for cost in costs for way in ways_to_pay(cost, player.resources, credits_first))
    ]


def _convert(
    state: State, player: Player, costs: tuple[str, ...], question: Question
) -> Flow[tuple[str, ...]]:
    """Turn resources into those that text lets them stand for, recycling until there are enough."""
    funds = prices.funds(state, player)
    cost = next(cost for cost in costs if not prices.lacking(state, player, cost, funds))
    while (missing := len(prices.lacking(state, player, cost, player.resources))) and player.scrap:
        useful = [
            piece
            for piece in player.scrap
            if len(prices.lacking(state, player, cost, player.resources + piece.blueprint.income)) < missing
        ]
        recycle(state, (yield from _pick_to_recycle(player, useful or player.scrap, question)), paying=True)
    player.resources = prices.converted(state, player, cost, player.resources)
    return (cost,)


def _spend(state: State, player: Player, letters: str) -> None:
    state.spent = letters
    if not letters:
        return
    player.resources = without(player.resources, letters)
    if state.recording:
        record(state, "pay", player.seat, resources=letters)
    if OF_RESOURCES in state.volatile:
        characteristics.refresh(state)
    if ON_SPEND in state.listeners:
        for letter in letters:
            triggers.emit(state, Occurrence(ON_SPEND, None, None, player.seat, 1, letter, closed=True))


def refill_arsenal(state: State, player: Player) -> Flow[None]:
    """Recycling is allowed at any time, so nobody loses to an empty arsenal while they have a scrap pile."""
    if not player.arsenal and restrictions.recyclable(state, player) and restrictions.may_draw(state, player):
        recycle(state, (yield from _pick_to_recycle(player, player.scrap, Question(None))), paying=True)


def use_up_cost_changes(state: State, piece: Piece) -> None:
    """ "The next ship you deploy costs less"."""
    for _, standing in restrictions.applying(state, CostChange, piece):
        zones.wear(state, standing)
