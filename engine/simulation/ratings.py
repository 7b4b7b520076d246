"""What each card does to the win rate, from duels between varied arsenals.

A card counts in a game if the shuffle put it among the first `EARLY` of its arsenal. That is settled before
play begins, so a card gets no credit for being drawn in games that were long for other reasons. Its rating is
the win rate with it there, less the rate of an average card in arsenals of the same factions.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from math import sqrt
from typing import Any, NamedTuple

from engine.cards import Card
from engine.game.game import Game, Setup
from engine.game.model.state import Player
from engine.game.model.things import Piece
from engine.game.rules import Rules
from engine.protocol import play_out, random_stream
from engine.simulation.blind_spots import is_finished
from engine.simulation.deals import Deal, Entrant, has_won
from engine.simulation.experiment import Batch, Experiment, Stage, batches
from engine.simulation.statistics import Estimate, Z
from engine.simulation.tally import Tally
from engine.simulation.varied import Variety

EARLY = 12
"""About the cards that a player sees in a duel."""
BATCH = 250
PARTNERS = 3
_FEWEST_TOGETHER = 100


class Duel(NamedTuple):
    deal: Deal
    game: Game
    early: list[set[str]]
    """For each seat, the names of its first cards."""


@dataclass(frozen=True)
class Ratings(Experiment):
    weights: Mapping[Card, float]
    """The cards, of distinct names and all simulated, and how often each is put in an arsenal."""
    games: int
    seed: int | str
    rules: Rules = field(default_factory=Rules)
    with_partners: bool = True
    """Pairs of cards make a far larger tally."""
    group: str = ""
    """Keeps its games apart, in a tally that also holds games among other cards."""
    anchors: Sequence[Card] = ()
    """The first arsenal of each game is in the factions of one of these, so that they are seen more often."""

    @cached_property
    def _variety(self) -> Variety:
        return Variety(self.weights)

    def stage(self, number: int, tally: Tally) -> Stage | None:
        return None if number else Stage(batches(self.games, BATCH))

    def play(self, batch: Batch) -> Tally:
        tally = Tally()
        for _ in self.duels(batch.games, tally):
            pass
        return tally

    def duels(self, numbers: range, tally: Tally) -> Iterator[Duel]:
        """Plays and counts these games, and gives each for the caller to count more."""
        for number in numbers:
            random = random_stream(self.seed, "arsenals", number)
            anchor = random.choice(self.anchors) if self.anchors else None
            arsenals = [self._variety.arsenal(random, anchor), self._variety.arsenal(random)]
            deal = duel_between(
                [each.cards for each in arsenals], self.rules, f"{self.seed}/{number}", number % 2
            )
            game, bots = deal.start()
            early = early_cards(game)
            play_out(game, bots)
            tally["games"]["all"] += 1
            if is_finished(game):
                for seat, arsenal in enumerate(arsenals):
                    self._count(tally, f"{self.group}/{arsenal.leaning}", early[seat], has_won(game, seat))
            yield Duel(deal, game, early)

    def _count(self, tally: Tally, leaning: str, early: set[str], won: bool) -> None:
        tally["arsenals"][leaning] += 1
        tally[f"{'won' if won else 'lost'} {leaning}"].update(early)
        if self.with_partners:
            tally["won together" if won else "lost together"].update(
                map("\n".join, combinations(sorted(early), 2))
            )

    def figures(self, tally: Tally) -> dict[str, Any]:
        rated, partners = effects(tally), best_partners(tally)
        cards = [{"name": name, **rated[name], "partners": partners.get(name, [])} for name in sorted(rated)]
        return {"games": tally["games"]["all"], "cards": cards}


def duel_between(arsenals: Sequence[Sequence[Card]], rules: Rules, seed: str, first: int) -> Deal:
    entrants = [Entrant("", tuple(cards)) for cards in arsenals]
    return Deal(Setup(arsenals, rules), entrants, seed, first, roles=())


def early_cards(game: Game) -> list[set[str]]:
    """For each seat of a game that has just been dealt."""
    return [{piece.card.name for piece in early_pieces(player)} for player in game.state.players]


def early_pieces(player: Player) -> list[Piece]:
    return [*player.hand, *reversed(player.arsenal)][:EARLY]


def effects(
    tally: Tally, average_of: Collection[str] | None = None, groups: Collection[str] = ("",)
) -> dict[str, Estimate]:
    """Each card's effect, against the average of the cards named, or else of all."""
    gain, weight, variance = (defaultdict[str, float](float) for _ in range(3))
    games: Counter[str] = Counter()
    for leaning, arsenals in sorted(tally["arsenals"].items()):
        if leaning.partition("/")[0] not in groups:
            continue
        won, seen = tally[f"won {leaning}"], tally[f"won {leaning}"] + tally[f"lost {leaning}"]
        usual = [name for name in seen if average_of is None or name in average_of] or list(seen)
        average = (sum(won[name] for name in usual) + 1) / (sum(seen[name] for name in usual) + 2)
        for name, count in seen.items():
            # The average includes the games with this card, so it shows only this share of the difference.
            informative = count * (1 - count / (arsenals + 1))
            gain[name] += won[name] - count * average
            weight[name] += informative
            variance[name] += informative * average * (1 - average)
            games[name] += count
    rated = {}
    for name, count in games.items():
        value, margin = gain[name] / weight[name], Z * sqrt(variance[name]) / weight[name]
        low, value, high = (min(max(each, -1), 1) for each in (value - margin, value, value + margin))
        rated[name] = Estimate(value=value, low=low, high=high, games=count)
    return rated


def best_partners(tally: Tally) -> dict[str, list[dict[str, Any]]]:
    """The cards that each wins more with than the two of them explain, by more than luck would."""
    won, together = tally["won together"], tally["won together"] + tally["lost together"]
    rated = effects(tally)
    wins: Counter[str] = Counter()
    seen: Counter[str] = Counter()
    for pair, count in together.items():
        for name in pair.split("\n"):
            wins[name] += won[pair]
            seen[name] += count
    found = defaultdict(list)
    for pair, count in together.items():
        if count >= _FEWEST_TOGETHER:
            first, second = pair.split("\n")
            # The card that is seen less is the one that says more about the arsenal's factions.
            known, other = sorted((first, second), key=seen.__getitem__)
            lift = won[pair] / count - wins[known] / seen[known] - rated[other]["value"]
            if (surely := lift - Z * 0.5 / sqrt(count)) > 0:
                found[first].append((surely, second, lift))
                found[second].append((surely, first, lift))
    return {
        name: [{"name": other, "lift": lift} for _, other, lift in sorted(pairs, reverse=True)[:PARTNERS]]
        for name, pairs in found.items()
    }
