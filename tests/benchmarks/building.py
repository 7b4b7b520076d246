"""What the ratings are good for: built arsenals against the starters, and two seeds against each other."""

import json
import time
from collections import Counter
from statistics import correlation
from tempfile import TemporaryDirectory

from engine.building.completing import complete, room_in
from engine.formats import Format
from engine.simulation.deals import Entrant
from engine.simulation.experiment import run
from engine.simulation.findings import percent
from engine.simulation.matchup import Matchup
from tests.engine.card_tables import (
    STARTER,
    STARTER_ARSENALS,
    starter_arsenal,
    starter_cards,
    starter_strengths,
)
from tests.site import Site

WORKERS = 2
GAMES = 1000
PLANNER_GAMES = 80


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


def timed(site, *arguments):
    started = time.perf_counter()
    answer = json.loads(site.run(*arguments, "--workers", WORKERS, "--json", timeout=7200).stdout)
    return answer, time.perf_counter() - started


def judge_build(site, faction):
    answer, seconds = timed(site, "build", "--faction", faction, "--seed", 1)
    cards = tuple(starter_cards()[name] for name in Counter(answer["main"]).elements())
    print(f"{faction}: built at once, it wins {percent(against_the_starters(built(faction[0])))}")
    print(f"  improved in {seconds:.0f} s (target: 60 s), {percent(against_the_starters(cards))} (60%)")
    by_planner = against_the_starters(cards, PLANNER_GAMES, bot="planner")
    print(f"  with planner on both sides, {percent(by_planner)} (50%)", flush=True)


def judge_ratings(site):
    shipped = json.loads((STARTER / "ratings.json").read_text(encoding="utf-8"))
    again, seconds = timed(site, "rate_cards", "--seed", shipped["seed"] + 1)
    print(f"Rating the starter set takes {seconds:.0f} s (target: 300 s)")
    print(f"  rank correlation with ours: {rank_correlation(shipped['cards'], again['cards']):.2f}  (0.85)")


def main():
    with TemporaryDirectory() as folder:
        site = Site(folder)
        site.python("from fi_site.preparation import prepare; prepare()")
        for faction in ("Invader", "Terran", "Pirate", "Organic"):
            judge_build(site, faction)
        judge_ratings(site)
