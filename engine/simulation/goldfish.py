"""An arsenal against an opponent that never plays or draws."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from engine.bots.trial.lessons import needs_opponent
from engine.cards import Card
from engine.game.game import GOLDFISH, Setup
from engine.game.model.blueprint import blueprint_of
from engine.game.rules import Rules
from engine.language import gettext_noop
from engine.simulation.blind_spots import blind_spots, play_and_note
from engine.simulation.deals import SLOW_BOTS, Deal, Entrant, Playtest, by_role, count_ending, has_won
from engine.simulation.experiment import Batch, Stage, batches
from engine.simulation.statistics import mean, quantile, rate
from engine.simulation.tally import Tally
from engine.simulation.watching import Watched, watch

GOING = ("first", "second")
EARLY_TURNS = (2, 3, 4)
NO_RESOURCES = gettext_noop("resource starvation")
NO_CARDS = gettext_noop("card starvation")
NO_OPTIONS = gettext_noop("lack of options")
PROBLEMS = {
    NO_RESOURCES: gettext_noop("On turn 2, 3 or 4 you could pay for no card in your hand, reactions aside."),
    NO_CARDS: gettext_noop("No card that you had held by turn 4 costs 2 or more."),
    NO_OPTIONS: gettext_noop(
        "On at least two of turns 2, 3 and 4 you had no more than one different card to play."
    ),
}


@dataclass(frozen=True)
class Goldfish(Playtest):
    entrant: Entrant
    games: int
    seed: int
    rules: Rules = field(default_factory=Rules)
    going: Sequence[str] = GOING
    watched: int = 1000
    """How many games, from the first, also give figures by turn and by card."""

    @cached_property
    def _setup(self) -> Setup:
        return Setup([self.entrant.cards, GOLDFISH], self.rules)

    def deal(self, number: int) -> Deal:
        first = GOING.index(self.going[number % len(self.going)])
        return Deal(self._setup, [self.entrant], f"{self.seed}/{number}", first)

    def stage(self, number: int, tally: Tally) -> Stage | None:
        return None if number else Stage(batches(self.games, 2 if self.entrant.bot in SLOW_BOTS else 1500))

    def play(self, batch: Batch) -> Tally:
        tally = Tally()
        for number in batch.games:
            deal = self.deal(number)
            if number < self.watched:
                watched = watch(deal, tally)
                game = watched.game
                _count_hands(tally, watched)
                _count_turns(tally, watched)
            else:
                game = play_and_note(deal, tally)
            turns = count_ending(tally, game, number)
            if has_won(game):
                tally[f"kills going {GOING[deal.first]}"][str(turns)] += 1
        return tally

    def figures(self, tally: Tally) -> dict[str, Any]:
        unfinished = tally["not won on"].total()
        figures = {
            "games": tally["won on"].total() + unfinished,
            "kill_turn": _spread(tally.histogram("won on")),
            "going": {going: _spread(tally.histogram(f"kills going {going}")) for going in self.going},
            "unfinished": unfinished,
            **blind_spots(tally, by_role(self.entrant)),
        }
        if watched := tally["games"]["watched"]:
            figures |= {
                "watched": watched,
                "turns": [_turn_figures(tally, str(turn)) for turn in tally.histogram("reached")],
                "problems": {problem: rate(tally["problems"][problem], watched) for problem in PROBLEMS},
                "cards": [_card_figures(tally, card) for card in self.entrant.distinct],
            }
        return figures


def _count_hands(tally: Tally, watched: Watched) -> None:
    tally["first played"].update(watched.first_played)
    held, stuck = tally["turns in hand"], tally["turns unplayable"]
    for hand in watched.hands.values():
        for card in hand.held:
            held[card.name] += 1
            stuck[card.name] += card.name not in hand.playable
    early = [watched.hands[turn] for turn in EARLY_TURNS if turn in watched.hands]
    seen = (card for turn, hand in watched.hands.items() if turn <= EARLY_TURNS[-1] for card in hand.held)
    problems = tally["problems"]
    problems[NO_RESOURCES] += any(hand.cannot_pay for hand in early)
    problems[NO_CARDS] += all(len(card.cost) < 2 for card in seen)
    problems[NO_OPTIONS] += sum(len(hand.playable) < 2 for hand in early) >= 2


def _count_turns(tally: Tally, watched: Watched) -> None:
    turn, unspent = "1", {}
    for kind, seat, details, _secret in watched.game.events:
        if seat == 0 and kind == "turn":
            turn = str(details["own_turn"])
            tally["reached"][turn] += 1
        elif seat == 0 and kind == "income":
            tally["income"][turn] += len(details["resources"])
        elif seat == 0 and kind == "turn_end":
            unspent[turn] = len(details["unspent"])
        elif seat == 1 and kind == "loss":
            tally["damage"][turn] += details["amount"]
            if details["source"]:
                tally["damage by"][details["source"]["name"]] += details["amount"]
    unspent.setdefault(turn, len(watched.game.view(0).sides[0].resources))  # The last turn never ends.
    tally["unspent"].update(unspent)


def _spread(histogram: dict[int, int]) -> dict[str, Any]:
    average = mean(histogram)
    return {
        "mean": average and average["value"],
        "margin": average and average["high"] - average["value"],
        "median": quantile(histogram, 0.5),
        "nine_in_ten": quantile(histogram, 0.9),
        "histogram": {str(turn): games for turn, games in histogram.items()},
    }


def _per(total: int, count: int) -> float | None:
    return total / count if count else None


def _turn_figures(tally: Tally, turn: str) -> dict[str, Any]:
    """Means over the games that got that far."""
    games = tally["reached"][turn]
    return {
        "turn": int(turn),
        "games": games,
        "damage": tally["damage"][turn] / games,
        "income": tally["income"][turn] / games,
        "unspent": tally["unspent"][turn] / games,
    }


def _card_figures(tally: Tally, card: Card) -> dict[str, Any]:
    name = card.name
    return {
        "name": name,
        "needs_opponent": needs_opponent(blueprint_of(card, False)),
        "drawn": tally["drawn"][name],
        "played": _per(tally["played"][name], tally["drawn"][name]),
        "first_played": _per(tally["first played"][name], tally["played"][name]),
        "unplayable": _per(tally["turns unplayable"][name], tally["turns in hand"][name]),
        "damage": _per(tally["damage by"][name], tally["drawn"][name]),
    }
