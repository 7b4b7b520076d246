"""Moves at the play table, through HTTP: whole games between two people, and one that goes on for long."""

import random
import re
import statistics
import time
from tempfile import TemporaryDirectory

from tests.site import Site

GAMES = 4
LONG_GAME_MOVES, LATE_MOVES = 600, 150
STURDY_BASES = (
    "from cards.arsenals.models import HouseRules as H; H.objects.create(values={'base_durability': 999})"
)
ARSENALS = ["starter-terran", "starter-invader", "starter-organic", "starter-pirate"]


def play(players, arsenals, chance, most_moves):
    """The milliseconds of each answer. No bot plays, so none of it is thinking."""
    url = players[0].post("/play/new/", data={"mode": "friend", "arsenal": arsenals[0]}).url.path
    page = players[1].post(f"{url}join/", data={"arsenal": arsenals[1]}).text
    mover, milliseconds = 1, []
    while 'class="result' not in page and len(milliseconds) < most_moves:
        if not (options := re.findall(r'name="option" value="([\d:]+)"', page)):
            mover = 1 - mover
            page = players[mover].get(url).raise_for_status().text
            continue
        move = {"option": chance.choice(options), "version": re.search(r'data-version="(\d+)"', page)[1]}
        start = time.perf_counter()
        page = players[mover].post(f"{url}move/", data=move).raise_for_status().text
        milliseconds.append((time.perf_counter() - start) * 1000)
    return milliseconds


def report(label, milliseconds):
    median, p95 = statistics.median(milliseconds), statistics.quantiles(milliseconds, n=20)[-1]
    print(f"{label}: median {median:.0f} ms, p95 {p95:.0f} ms (target: p95 under 100 ms)", flush=True)


def main():
    chance = random.Random(0)
    with (
        TemporaryDirectory() as folder,
        Site(folder).start() as site,
        site.visitor() as host,
        site.visitor() as friend,
    ):
        pairs = [(ARSENALS[game % 4], ARSENALS[(game + 1) % 4]) for game in range(GAMES)]
        moves = [each for pair in pairs for each in play((host, friend), pair, chance, LONG_GAME_MOVES)]
        report(f"A move, over {GAMES} random games ({len(moves)} moves)", moves)

        site.python(STURDY_BASES)
        moves = play((host, friend), pairs[0], chance, LONG_GAME_MOVES)
        report(f"The last {LATE_MOVES} moves of a game of {len(moves)}", moves[-LATE_MOVES:])


if __name__ == "__main__":
    main()
