"""Resources: gaining, recycling and paying. A player is asked only when the choice makes a difference."""

from itertools import repeat

from engine.abilities.statics import CannotGainResources
from engine.abilities.triggers import Happening
from engine.game.changes import triggers, zones
from engine.game.model.decisions import Ask, Flow, Question, RecycleCard, ask
from engine.game.model.log import record, ref
from engine.game.model.state import Occurrence, Player, State
from engine.game.model.things import ARSENAL, Piece
from engine.game.queries import statics
from engine.protocol import Decision
from engine.resources import CREDITS, in_order, shortfall, ways_to_pay, without

_SPEND, _RECYCLE = Happening.SPEND, Happening.RECYCLE
_ASK_RECYCLE = Ask.RECYCLE


def funds(state: State, player: Player) -> str:
    """What a player could spend, recycling included, in no order."""
    if CannotGainResources in state.statics and not statics.may_gain(state, player):
        return player.resources
    return player.resources + player.salvage


def can_pay(state: State, player: Player, costs: tuple[str, ...]) -> bool:
    return _missing(costs, funds(state, player)) == 0 if costs else False


def _missing(costs: tuple[str, ...], available: str) -> int:
    if len(costs) > 1:
        return min(map(len, map(shortfall, costs, repeat(available))))
    return 0 if costs[0] in available else len(shortfall(costs[0], available))


def gain(state: State, player: Player, letters: str) -> str:
    """Add resources, and say which were added."""
    if CannotGainResources in state.statics and not statics.may_gain(state, player):
        return ""
    player.resources = in_order(player.resources + letters)
    if player is not state.active:
        state.quiet = False
    return letters


def recycle(state: State, piece: Piece, *, paying: bool = False) -> None:
    """No reaction card answers recycling that is part of a payment: that would start a second chain."""
    letters = gain(state, state.players[piece.owner], piece.blueprint.income)
    if state.recording:
        record(state, "recycle", piece.owner, card=ref(piece), resources=letters)
    if state.recycling_matters:
        triggers.emit(state, Occurrence(_RECYCLE, piece, None, piece.owner, letters=letters, closed=paying))
    zones.move(state, piece, ARSENAL)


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
    ways = ways_to_pay(cost, player.resources, _SPEND not in state.listeners)
    if len(ways) == 1:
        _spend(state, player, ways[0])
    return len(ways) == 1


def pay(state: State, player: Player, costs: tuple[str, ...], question: Question) -> Flow[None]:
    """Pay one of `costs`, which the player can afford."""
    while missing := _missing(costs, player.resources):
        useful = _useful(costs, missing, player)
        if len(useful) > 1 and _could_spare_one(costs, player.resources, useful):
            piece = yield from _pick_to_recycle(player, useful, question)
        else:
            piece = useful[0]
        recycle(state, piece, paying=True)
    if len(costs) > 1 or not pay_if_plain(state, player, costs[0]):
        credits_first = _SPEND not in state.listeners
        ways = [way for cost in costs for way in ways_to_pay(cost, player.resources, credits_first)]
        _spend(state, player, (yield from ask(player.seat, Ask.PAYMENT, [*dict.fromkeys(ways)], question)))


def _spend(state: State, player: Player, letters: str) -> None:
    if not letters:
        return
    player.resources = without(player.resources, letters)
    if state.recording:
        record(state, "pay", player.seat, resources=letters)
    if _SPEND in state.listeners:
        for letter in letters:
            triggers.emit(state, Occurrence(_SPEND, None, None, player.seat, 1, letter, closed=True))


def refill_arsenal(state: State, player: Player) -> Flow[None]:
    """Recycling is allowed at any time, so nobody loses to an empty arsenal while they have a scrap pile."""
    if not player.arsenal and player.scrap and statics.may_draw(state, player):
        recycle(state, (yield from _pick_to_recycle(player, player.scrap, Question(None))), paying=True)
