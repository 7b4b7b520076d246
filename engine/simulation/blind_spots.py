"""What a report's figures say nothing about: games that did not end, and cards that were never played."""

from collections import Counter
from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from engine.game.game import Game
from engine.protocol import play_out
from engine.simulation.deals import CHANGED, STUDIED, Deal, Entrant
from engine.simulation.tally import Tally

LOOPS_TRACED = 3
"""In each batch. A game must be played again, recorded, to see what it was doing."""
_OFTEN = 10
"""A card of a loop acts at least this many times, and at least this fraction as often as the busiest."""


def is_finished(game: Game) -> bool:
    return game.outcome is not None and game.outcome.finished


def has_looped(game: Game) -> bool:
    """The only other way to be unfinished is to run out of turns."""
    return not is_finished(game) and game.view(None).turn < game.setup.rules.max_turns


def play_and_note(deal: Deal, tally: Tally) -> Game:
    game = deal.play()
    note(deal, game, tally)
    return game


def note(deal: Deal, game: Game, tally: Tally) -> None:
    sides = game.view(None).sides
    for role, side in zip(deal.roles, sides, strict=False):
        tally["seated"][role] += 1
        tally[f"played by {role}"].update(side.played)
    if has_looped(game):
        tally["games"]["looped"] += 1
        if tally["games"]["looped"] <= LOOPS_TRACED:
            tally["in loops"].update(cards_of_loop(deal))


def cards_of_loop(deal: Deal) -> list[str]:
    game, bots = deal.start(record=True)
    play_out(game, bots)
    last_turn = takewhile(lambda event: event.kind != "turn", reversed(game.events))
    acts = Counter(
        event.details["card"]["name"] for event in last_turn if event.kind in ("play", "use", "trigger")
    )
    least = max(_OFTEN, max(acts.values(), default=0) / _OFTEN)
    return [name for name, count in acts.items() if count >= least]


def never_played(tally: Tally, role: str, entrant: Entrant) -> list[str]:
    """Of an arsenal that has had games."""
    if not tally["seated"][role]:
        # A report from before every game was followed knows only the studied arsenal's first games.
        return held_back(tally, entrant) if role in (STUDIED, CHANGED) else []
    return [card.name for card in entrant.distinct if not tally[f"played by {role}"][card.name]]


def held_back(tally: Tally, entrant: Entrant) -> list[str]:
    """The cards that the bot drew in the watched games, and did not once play."""
    names = (card.name for card in entrant.distinct)
    return [name for name in names if tally["drawn"][name] and not tally["played"][name]]


def blind_spots(tally: Tally, entrants: Mapping[str, Entrant]) -> dict[str, Any]:
    """`entrants` are by role."""
    unplayed = [
        {"name": each.name, "cards": never_played(tally, role, each)} for role, each in entrants.items()
    ]
    return {
        "looped": tally["games"]["looped"],
        "loop_cards": sorted(tally["in loops"]),
        "left_out": tally["games"]["left out"],
        "never_played": sorted({name for arsenal in unplayed for name in arsenal["cards"]}),
        "never_played_by": [arsenal for arsenal in unplayed if arsenal["cards"]],
        "no_games": [
            each.name
            for role, each in entrants.items()
            if tally["seated"].total() and not tally["seated"][role]
        ],
    }
