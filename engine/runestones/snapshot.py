"""A state as versioned JSON, taken when no trigger waits and no card is resolving."""

from collections.abc import Iterable
from typing import Any

from engine.runestones.card_set import BY_NAME
from engine.runestones.cards import Card, Deck
from engine.runestones.state import Player, State, Step
from engine.runestones.stones import Parts, Stone

VERSION = 1
_PLAIN = ("seed", "pool", "every_chance", "round", "active", "drawn", "created", "shuffles", "stones_made")


def _names(cards: Iterable[Card]) -> list[str]:
    return [card.name for card in cards]


def _cards(names: Iterable[str]) -> list[Card]:
    try:
        return [BY_NAME[name] for name in names]
    except KeyError as error:
        raise ValueError(f"There is no card called {error}") from error


def save(state: State) -> dict[str, Any]:
    return {name: getattr(state, name) for name in _PLAIN} | {
        "version": VERSION,
        "step": state.step.value,
        "decks": {deck.value: _names(cards) for deck, cards in state.decks.items()},
        "discards": {deck.value: _names(cards) for deck, cards in state.discards.items()},
        "players": [_save_player(player) for player in state.players],
    }


def _save_player(player: Player) -> dict[str, Any]:
    return {
        "power": player.power,
        "hand": _names(player.hand),
        "stones": [
            [stone.number, _names(stone.parts), stone.power, stone.triggered] for stone in player.stones
        ],
        "effects_played": player.effects_played,
        "conceded": player.conceded,
    }


def load(saved: dict[str, Any]) -> State:
    if saved["version"] != VERSION:
        raise ValueError(f"Unknown snapshot version {saved['version']}")
    return State(
        players=[_load_player(seat, player) for seat, player in enumerate(saved["players"])],
        decks={deck: _cards(saved["decks"][deck]) for deck in Deck},
        discards={deck: _cards(saved["discards"][deck]) for deck in Deck},
        step=Step(saved["step"]),
        **{name: saved[name] for name in _PLAIN},
    )


def _load_player(seat: int, saved: dict[str, Any]) -> Player:
    stones = [
        Stone(number, seat, Parts(*_cards(names)), power, triggered)
        for number, names, power, triggered in saved["stones"]
    ]
    return Player(
        seat, saved["power"], _cards(saved["hand"]), stones, saved["effects_played"], saved["conceded"]
    )
