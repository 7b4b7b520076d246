"""What the ratings are good for: built arsenals against the starters, and two seeds against each other."""

import json
from statistics import correlation

from engine.building.completing import complete, room_in
from engine.formats import Format
from engine.simulation.deals import Entrant
from engine.simulation.experiment import run
from engine.simulation.findings import percent
from engine.simulation.matchup import Matchup
from engine.simulation.ratings import Ratings
from engine.simulation.varied import with_enough_ships
from tests.engine.card_tables import (
    STARTER,
    STARTER_ARSENALS,
    starter_arsenal,
    starter_cards,
    starter_strengths,
)

WORKERS = 2
GAMES = 1000


def built(letter):
    room = room_in([], dict.fromkeys(starter_cards().values(), 2), Format.PREPARED)
    return tuple(complete([], room, starter_strengths(), leaning=frozenset(letter)))


def against_the_starters(cards, games=GAMES, workers=WORKERS, bot="greedy"):
    starters = [Entrant(slug, tuple(starter_arsenal(slug)), bot) for slug in STARTER_ARSENALS]
    matchup = Matchup((Entrant("", cards, bot), *starters), games, "fresh", gauntlet=True, watched=0)
    return matchup.figures(run(matchup, workers))["arsenals"][0]["win_rate"]


def rank_correlation(first, second):
    ranks = [[row["name"] for row in sorted(rows, key=lambda row: row["value"])] for rows in (first, second)]
    return correlation(range(len(first)), [ranks[1].index(name) for name in ranks[0]])


def main():
    for letter in "TIOP":
        print(f"Built at once for {letter}: wins {percent(against_the_starters(built(letter)))} (target 60%)")
    shipped = json.loads((STARTER / "ratings.json").read_text(encoding="utf-8"))
    again = Ratings(
        with_enough_ships({card: 1 for _, card in sorted(starter_cards().items())}),
        shipped["games"],
        shipped["seed"] + 1,
    )
    agreement = rank_correlation(shipped["cards"], again.figures(run(again, WORKERS))["cards"])
    print(f"Another seed's ratings agree with those shipped: rank correlation {agreement:.2f} (target 0.85)")
