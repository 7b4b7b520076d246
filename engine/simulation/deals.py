"""Who plays a game of Future Invaders, and from which shuffle."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.bots.registry import bot_for
from engine.cards import Card
from engine.game.game import Game, Setup
from engine.protocol import Bot, play_out
from engine.simulation.experiment import Experiment
from engine.simulation.statistics import quantile
from engine.simulation.tally import Tally
from engine.text import compile_card

SLOW_BOTS = frozenset({"planner"})
STUDIED, CHANGED = "0", "changed"
"""The roles of the arsenal under study and of its other version. An opponent's is its place, from 1."""


@dataclass(frozen=True)
class Entrant:
    name: str
    cards: tuple[Card, ...]
    """One per copy. A card's place here decides where the shuffle puts it."""
    bot: str = "greedy"

    @property
    def distinct(self) -> list[Card]:
        return sorted({card.name: card for card in self.cards}.values(), key=lambda card: card.name)


class Deal(NamedTuple):
    """One game, ready to play. A seat beyond the entrants is the goldfish."""

    setup: Setup
    entrants: Sequence[Entrant]
    seed: str
    first: int
    roles: Sequence[str] = (STUDIED,)
    """Under which a tally counts each entrant."""

    def start(self, record: bool = False) -> tuple[Game, list[Bot]]:
        bots = [bot_for(entrant.bot, self.seed, seat) for seat, entrant in enumerate(self.entrants)]
        return self.setup.start(self.seed, self.first, record=record), bots

    def play(self) -> Game:
        game, bots = self.start()
        play_out(game, bots)
        return game

    def choices(self) -> list[int]:
        """The option taken at each decision, from which the game can be replayed."""
        game, bots = self.start()
        taken = []
        while decision := game.decision:
            taken.append(bots[decision.seat].choose(game.view(decision.seat), decision))
            game.choose(taken[-1])
        return taken


class Playtest(Experiment):
    """An experiment on one arsenal, whose games can be shown."""

    @abstractmethod
    def deal(self, number: int) -> Deal: ...

    def examples(self, tally: Tally) -> dict[str, int]:
        """The numbers of the fastest, a typical and the worst game."""
        won, lost = tally.histogram("won on"), tally.histogram("not won on")
        usual, lengths = ("won", won) if sum(won.values()) >= sum(lost.values()) else ("not won", lost)
        kinds = {
            "fastest": f"won {min(won, default=None)}",
            "typical": f"{usual} {quantile(lengths, 0.5)}",
            "worst": f"not won {min(lost)}" if lost else f"won {max(won, default=None)}",
        }
        return {label: tally.examples[kind] for label, kind in kinds.items() if kind in tally.examples}


def by_role(*entrants: Entrant) -> dict[str, Entrant]:
    return {str(place): entrant for place, entrant in enumerate(entrants)}


def has_won(game: Game, seat: int = 0) -> bool:
    return game.outcome is not None and seat in game.outcome.winners


def count_ending(tally: Tally, game: Game, number: int) -> int:
    """Counts how the game ended for seat 0, and gives the number of that seat's turns."""
    turns = game.view(0).sides[0].turns
    ending = "won" if has_won(game) else "not won"
    tally[f"{ending} on"][str(turns)] += 1
    tally.note_example(f"{ending} {turns}", number)
    return turns


def unsimulated(cards: Iterable[Card]) -> list[dict[str, Any]]:
    """The lines that the games leave out."""
    lines = {card.name: [line.text for line in compile_card(card).unsimulated] for card in cards}
    return [{"name": name, "lines": lines[name]} for name in sorted(lines) if lines[name]]
