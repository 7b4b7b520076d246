"""Resources: gaining, recycling and paying. A player is asked only when the choice makes a difference."""

from functools import lru_cache
from itertools import compress
from operator import attrgetter

from engine.abilities.statics import CannotGainResources
from engine.abilities.triggers import Happening
from engine.game import statics, triggers, zones
from engine.game.decisions import Ask, Flow, Question, RecycleCard, ask
from engine.game.log import record, ref
from engine.game.state import Occurrence, Player, State
from engine.game.things import ARSENAL, Piece
from engine.resources import in_order, shortfall, ways_to_pay, without

_SPEND, _RECYCLE = Happening.SPEND, Happening.RECYCLE
_INCOME = attrgetter("blueprint.income")


def funds(state: State, player: Player) -> str:
    """What a player could spend, recycling included."""
    if not player.salvage or (CannotGainResources in state.statics and not statics.may_gain(state, player)):
        return player.resources
    return in_order(player.resources + player.salvage)


def can_pay(state: State, player: Player, costs: tuple[str, ...]) -> bool:
    return _missing(costs, funds(state, player)) == 0 if costs else False


def _missing(costs: tuple[str, ...], available: str) -> int:
    if len(costs) == 1:
        return len(shortfall(costs[0], available))
    return min(len(shortfall(cost, available)) for cost in costs)


def gain(state: State, player: Player, letters: str) -> str:
    """Add resources, and say which were added."""
    if CannotGainResources in state.statics and not statics.may_gain(state, player):
        return ""
    player.resources = in_order(player.resources + letters)
    state.quiet = False
    return letters


def recycle(state: State, piece: Piece, *, paying: bool = False) -> None:
    """No reaction card answers recycling that is part of a payment: that would start a second chain."""
    letters = gain(state, state.players[piece.owner], piece.blueprint.income)
    if state.recording:
        record(state, "recycle", piece.owner, card=ref(piece), resources=letters)
    if _RECYCLE in state.listeners:
        triggers.emit(state, Occurrence(_RECYCLE, piece, None, piece.owner, letters=letters, closed=paying))
    zones.move(state, piece, ARSENAL)


def recycling_options(pieces: list[Piece]) -> list[RecycleCard]:
    return [*map(RecycleCard, pieces)]


def _pick_to_recycle(player: Player, pieces: list[Piece], question: Question) -> Flow[Piece]:
    different = list({piece.blueprint: piece for piece in pieces}.values())
    return (yield from ask(player.seat, Ask.RECYCLE, recycling_options(different), question)).card


@lru_cache(1 << 12)
def _helpful(costs: tuple[str, ...], resources: str, incomes: tuple[str, ...]) -> tuple[list[bool], bool]:
    """Which of these incomes bring a payment nearer, and whether one of those could be done without."""
    missing = _missing(costs, resources)
    helps = [_missing(costs, resources + income) < missing for income in incomes]
    useful = [*compress(incomes, helps)]
    everything = resources + "".join(useful)
    return helps, len(useful) > 1 and any(not _missing(costs, without(everything, one)) for one in useful)


def pay_if_plain(state: State, player: Player, cost: str) -> bool:
    """Pay at once, if that needs neither recycling nor a choice."""
    ways = ways_to_pay(cost, player.resources, _SPEND not in state.listeners)
    if len(ways) != 1:
        return False
    _spend(state, player, ways[0])
    return True


def pay(state: State, player: Player, costs: tuple[str, ...], question: Question) -> Flow[None]:
    """Pay one of `costs`, which the player can afford."""
    while _missing(costs, player.resources):
        helps, is_choice = _helpful(costs, player.resources, tuple(map(_INCOME, player.scrap)))
        useful = [*compress(player.scrap, helps)]
        piece = (yield from _pick_to_recycle(player, useful, question)) if is_choice else useful[0]
        recycle(state, piece, paying=True)
    ways: list[str] = []
    for cost in costs:
        ways += ways_to_pay(cost, player.resources, _SPEND not in state.listeners)
    if len(ways) > 1:
        ways = [(yield from ask(player.seat, Ask.PAYMENT, [*dict.fromkeys(ways)], question))]
    _spend(state, player, ways[0])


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
