"""Made-up tables on which a card is tried, and a script in which both sides do a little of everything."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.bots.trial.trying import DRAW, PASS, STANDING_PASS, in_haste
from engine.cards import LANES, Card, CardType, Faction
from engine.game.changes import characteristics, zones
from engine.game.game import GOLDFISH, Game, Setup
from engine.game.model.blueprint import Blueprint, Pile, blueprint_of
from engine.game.model.decisions import Ask
from engine.game.model.menu import Menu
from engine.game.model.state import State, Step
from engine.game.model.things import GRID, HAND, SCRAP, Piece
from engine.protocol import Decision
from engine.resources import in_order

FIRST_TURN = 9
STUDIED = (0, 0)
"""The card that is being tried: seat 0's first. If it is deployed, it is in lane 0."""
_SHOT = "An enemy ship of your choosing loses 6 durability\nAn enemy base of your choosing loses 1 durability"
_HAND = range(1, 4)
"""The places in each list of the cards that the script plays."""

Body = tuple[int, int, int]
"""Weapons, durability, and how much of that is left."""


class Fleet(NamedTuple):
    """Both sides' lanes are counted from seat 0's left."""

    base: int
    ships: dict[int, Body]
    structures: tuple[int, ...]
    scrap: int


Layout = tuple[Fleet, Fleet | None]

EVEN: Layout = (
    Fleet(21, {0: (3, 10, 7), 1: (4, 14, 12), 2: (2, 6, 4)}, (1, 2), 2),
    Fleet(19, {0: (2, 16, 16), 1: (4, 11, 7), 3: (3, 9, 3)}, (0, 2), 2),
)
BEHIND: Layout = (
    Fleet(15, {2: (3, 9, 9), 3: (1, 6, 2)}, (2,), 4),
    Fleet(24, {1: (4, 10, 6), 2: (5, 14, 14), 3: (3, 9, 9)}, (2, 3), 1),
)
"""Nothing faces lane 0."""
ALONE: Layout = (Fleet(30, {1: (3, 9, 9), 2: (2, 6, 6)}, (1, 2), 0), None)


@lru_cache(maxsize=1024)
def _plain(
    kind: CardType, faction: Faction, cost: str, income: str, weapons: int, durability: int
) -> Blueprint:
    text = _SHOT if kind is CardType.ACTION else ""
    return blueprint_of(
        Card("", kind, faction, cost=cost, income=income, weapons=weapons, durability=durability, text=text)
    )


def lay(layout: Layout, studied: Blueprint, pile: Pile, active: int = 0, left: int = 0) -> Game:
    """A game in a main phase, with the means to pay for the card and its abilities in every turn."""
    setup = Setup([[], [] if layout[1] else GOLDFISH])
    state = setup.lay_out(0, 0, False)
    state.recall(studied.recalls)
    state.turn, state.step = FIRST_TURN, Step.MAIN
    state.active, state.rotation = state.players[active], active
    _add(state, 0, studied, pile, 0, left)
    prices = studied.cost + "".join(script.ability.price for script in studied.scripts)
    for seat, fleet in enumerate(layout):
        if fleet:
            faction = Faction.NEUTRAL if seat else studied.card.faction
            _furnish(state, seat, fleet, faction, faction.letter * 2 + ("" if seat else prices))
    characteristics.refresh(state)
    for player in state.players:
        player.resources, player.turns = in_order(player.income), FIRST_TURN // 2
    return Game(setup, state, resumed=True)


def _furnish(state: State, seat: int, fleet: Fleet, faction: Faction, means: str) -> None:
    letter, player = faction.letter, state.players[seat]
    player.base.durability = fleet.base
    ship = _plain(CardType.SHIP, faction, letter, letter, 3, 9)
    structure = _plain(CardType.STRUCTURE, faction, letter, letter, 0, 5)
    free = _plain(CardType.SHIP, faction, "", letter, 2, 6)
    hand = [ship, structure, _plain(CardType.ACTION, faction, letter, "", 0, 0), free]
    for blueprint in [free] * seat + hand:
        _add(state, seat, blueprint, HAND)
    for place, (weapons, durability, left) in fleet.ships.items():
        lane = LANES - 1 - place if seat else place
        if player.ships[lane] is None:
            blueprint = _plain(CardType.SHIP, faction, letter * (weapons // 2), letter, weapons, durability)
            _add(state, seat, blueprint, GRID, lane, left)
    for place in fleet.structures:
        income = means if place == 2 else letter
        blueprint = _plain(CardType.STRUCTURE, faction, letter, income, 0, 8 if place == 2 else 5)
        _add(state, seat, blueprint, GRID, LANES - 1 - place if seat else place)
    for place in range(fleet.scrap):
        _add(state, seat, free if place % 2 else ship, SCRAP)
    player.arsenal += [
        Piece(b, seat, len(player.pieces) + n) for n, b in enumerate([ship, structure, free] * 4)
    ]
    player.pieces += player.arsenal


def _add(state: State, seat: int, blueprint: Blueprint, pile: Pile, lane: int = -1, left: int = 0) -> Piece:
    player = state.players[seat]
    piece = Piece(blueprint, seat, len(player.pieces))
    piece.lane = lane if pile is GRID else -1
    player.pieces.append(piece)
    player.arsenal.append(piece)
    zones.move(state, piece, pile)
    piece.deployed_on, piece.durability = 0, left or piece.durability
    return piece


def decisions(game: Game, turns: int) -> Iterator[Decision]:
    """Those of so many turns, for the caller to answer."""
    for _ in range(40 * turns):
        decision = game.decision
        if decision is None or (decision.kind is Ask.MAIN and game.state.turn >= FIRST_TURN + turns):
            return
        yield decision


def scripted(game: Game, decision: Decision) -> int:
    """In the first round each side shoots and deploys. In the next it draws again and recycles."""
    if not isinstance(decision, Menu):
        return in_haste(decision)
    if decision.kind is not Ask.MAIN:
        return PASS
    player = game.state.players[decision.seat]
    if game.state.turn < FIRST_TURN + 2:
        for piece in decision.cards:
            if piece.position in _HAND:
                row = player.row_of(piece)
                empty = [lane for lane in range(1, LANES) if row[lane] is None]
                return decision.deploying(piece, empty[-1] if empty else 2)
        for index, use in enumerate(decision.uses, decision.first_use):
            if use.card.position in _HAND and game.state.players[1].pieces:
                return index
    elif decision.may_draw:
        return DRAW
    elif decision.scrap and len(player.resources) <= len(player.income):
        return decision.recycling(decision.scrap[0]) if len(player.scrap) > 1 else STANDING_PASS
    return STANDING_PASS
