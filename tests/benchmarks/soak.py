"""Random games, checked for soundness: `python -m tests.benchmarks.soak [GAMES [FIRST_SEED]]`.

It takes far longer than a benchmark, so `make bench` leaves it out.
"""

import sys
import traceback
from collections import Counter

from tests.engine.game.soundness import check_game

INVENTED_EVERY = 5
"""One game in this many has random text among its cards."""
STRIDE = 8


def soak(games=100_000, first_seed=0):
    tally = Counter()
    for seed in range(first_seed, first_seed + games):
        try:
            game = check_game(seed, invented=seed % INVENTED_EVERY == 0, stride=STRIDE)
        except Exception:
            tally["unsound"] += 1
            print(f"Seed {seed}:\n{traceback.format_exc(limit=-3)}", flush=True)
        else:
            tally["finished" if game.outcome.finished else "stopped at a bound"] += 1
        if tally.total() % 5000 == 0 or tally.total() == games:
            print(f"{tally.total()} games: {dict(tally)}", flush=True)
    return tally["unsound"]


if __name__ == "__main__":
    sys.exit(bool(soak(*map(int, sys.argv[1:]))))
