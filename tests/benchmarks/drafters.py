"""Bots' arsenals against those of random pickers at the same table, all built by the same builder."""

from itertools import product
from math import sqrt
from random import Random
from statistics import mean, stdev

from engine.bots.drafter import build_arsenal, choose, draft_table, picker_by
from engine.bots.drafter.matches import winners
from engine.draft.plan import Plan
from engine.game.rules import Rules
from tests.engine.card_tables import starter_arsenal, starter_strengths

DRAFTS = 40
GAMES_PER_PAIRING = 4
TARGET = 0.7


def bots_win_rate(seed, games_per_pairing=GAMES_PER_PAIRING):
    """Bots and random pickers alternate around eight seats, and each bot then plays each random picker."""
    random = Random(seed)
    pickers = [choose, lambda packet, picks, picks_each: random.randrange(len(packet))] * 4
    table = draft_table(starter_arsenal("starter-400"), Plan(seats=8, rounds=5), random, pickers)
    arsenals = [build_arsenal(picks) for picks in table]
    pairings = list(product(arsenals[::2], arsenals[1::2]))
    won = sum(
        winner == 0
        for number, pairing in enumerate(pairings)
        for winner in winners(pairing, games_per_pairing, Rules(), f"{seed}/{number}")
    )
    return won / (len(pairings) * games_per_pairing)


def rated_win_rate(seed, games_per_pairing=GAMES_PER_PAIRING):
    """The same for bots that pick and build by the ratings, against bots that have none."""
    rated = starter_strengths()
    pickers = [picker_by(rated), choose] * 4
    table = draft_table(starter_arsenal("starter-400"), Plan(seats=8, rounds=5), Random(seed), pickers)
    ours, theirs = [build_arsenal(p, rated) for p in table[::2]], [build_arsenal(p) for p in table[1::2]]
    return mean(
        winner == 0
        for number, pairing in enumerate(product(ours, theirs))
        for winner in winners(pairing, games_per_pairing, Rules(), f"{seed}/{number}")
    )


def main():
    rates = [rated_win_rate(seed) for seed in range(DRAFTS)]
    print(f"With ratings against without: {mean(rates):.1%} ± {1.96 * stdev(rates) / sqrt(DRAFTS):.1%}")
    rates = [bots_win_rate(seed) for seed in range(DRAFTS)]
    margin = 1.96 * stdev(rates) / sqrt(DRAFTS)
    print(f"{DRAFTS} drafts of starter-400, {DRAFTS * 16 * GAMES_PER_PAIRING:,} games played by greedy")
    print(f"Bots' arsenals won {mean(rates):.1%} ± {margin:.1%} (target: at least {TARGET:.0%})")
    if mean(rates) < TARGET:
        raise SystemExit(1)
