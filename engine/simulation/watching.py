"""Following seat 0 through a game, card by card and turn by turn. This is slower than only playing it."""

from typing import NamedTuple

from engine.cards import Card, CardType
from engine.game.game import Game
from engine.game.model.decisions import Ask
from engine.game.model.menu import Menu
from engine.game.seats.view import View
from engine.resources import shortfall
from engine.simulation.blind_spots import is_finished, note
from engine.simulation.deals import Deal, has_won
from engine.simulation.tally import Tally


class Hand(NamedTuple):
    """The cards held as a main phase begins."""

    held: list[Card]
    playable: set[str]
    cannot_pay: bool
    """It holds cards other than reactions, and can pay for none of them."""


class Watched(NamedTuple):
    game: Game
    hands: dict[int, Hand]
    """By own turn."""
    drawn: set[str]
    first_played: dict[str, int]


def watch(deal: Deal, tally: Tally) -> Watched:
    """Plays the game, and counts what its cards did."""
    game, bots = deal.start(record=True)
    views = [game.view(seat) for seat in range(len(bots))]
    watched = Watched(game, {}, {piece.card.name for piece in views[0].hand}, {})
    while decision := game.decision:
        view = views[decision.seat]
        if decision.seat == 0 and decision.kind is Ask.MAIN and view.sides[0].turns not in watched.hands:
            assert isinstance(decision, Menu)
            watched.hands[view.sides[0].turns] = _hand(view, decision)
        game.choose(bots[decision.seat].choose(view, decision))
    turn = 1
    for kind, seat, details, secret in game.events:
        if seat != 0:
            continue
        if kind == "turn":
            turn = details["own_turn"]
        elif kind == "draw" and secret:
            watched.drawn.add(secret["card"]["name"])
        elif kind in ("play", "deploy"):
            watched.first_played.setdefault(details["card"]["name"], turn)
    note(deal, game, tally)
    _count_cards(tally, watched)
    return watched


def _hand(view: View, menu: Menu) -> Hand:
    offered = {*menu.cards, *(option.card for option in menu.uses)}
    playable = {piece.card.name for piece in view.hand if piece in offered}
    wanted = [] if playable else [piece for piece in view.hand if piece.card.type is not CardType.REACTION]
    cannot_pay = bool(wanted) and all(shortfall(view.cost(piece), menu.funds) for piece in wanted)
    return Hand([piece.card for piece in view.hand], playable, cannot_pay)


def _count_cards(tally: Tally, watched: Watched) -> None:
    tally["games"]["watched"] += 1
    tally["drawn"].update(watched.drawn)
    tally["played"].update(watched.first_played.keys())
    if has_won(watched.game):
        tally["won when drawn"].update(watched.drawn)
    elif not is_finished(watched.game):
        tally["unfinished when drawn"].update(watched.drawn)
