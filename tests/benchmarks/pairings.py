"""Swiss events with random results: how long a round takes to pair, and whether anything is repeated."""

import time
from collections import Counter
from random import Random
from statistics import median

from engine.draft.pairings import swiss

EVENTS = 10
ROUNDS = 6
TARGET_SECONDS = 1
SCORES = [(2, 0), (2, 1), (1, 2), (0, 2), (1, 1)]


def run_event(players, random):
    played, seconds = [], []
    for number in range(1, ROUNDS + 1):
        started = time.process_time()
        matches = swiss(players, played, players, is_last=number == ROUNDS)
        seconds.append(time.process_time() - started)
        played.append([match._replace(score=random.choice(SCORES)) for match in matches])
    met = Counter(frozenset(match[:2]) for matches in played for match in matches)
    return seconds[1:], met.total() - len(met)


def main():
    for count in (64, 63):
        events = [run_event(range(count), Random(seed)) for seed in range(EVENTS)]
        seconds = [each for times, _ in events for each in times]
        repeats = sum(repeats for _, repeats in events)
        print(
            f"{count} players, {EVENTS} events of {ROUNDS} rounds: {median(seconds):.2f} s of CPU a round, "
            f"at worst {max(seconds):.2f} s (target: {TARGET_SECONDS} s); {repeats} rematches or second byes"
        )
        if repeats or max(seconds) > TARGET_SECONDS:
            raise SystemExit(1)
