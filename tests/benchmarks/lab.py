"""The lab: its cost over the bare engine, what Tune gains, and how often the swap test cries wolf."""

import re
import time
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from engine.bots.trial.lessons import card_value
from engine.cards import Faction
from engine.formats import Format, check
from engine.simulation.deals import Entrant
from engine.simulation.experiment import run
from engine.simulation.findings import listing, percent, points
from engine.simulation.goldfish import Goldfish
from engine.simulation.statistics import rate
from engine.simulation.swap import SwapTest
from engine.simulation.swaps import Swap, candidates, swapped
from engine.simulation.tune import Tune
from tests.engine.card_tables import STARTER_ARSENALS, starter_arsenal, starter_cards
from tests.hosting.players import Simulation, pick, start_draft
from tests.site import Site

CORES = 2
GAMES = 10_000
NULL_RUNS, NULL_GAMES = 400, 100
STARTERS = {slug: Entrant(slug, tuple(starter_arsenal(slug))) for slug in STARTER_ARSENALS}


def timed(work):
    started = time.perf_counter()
    return work(), time.perf_counter() - started


def through_the_site(visitor):
    """Seconds to the first figures and to the end, polling as the page does."""
    started, first = time.perf_counter(), None
    simulation = Simulation(visitor, GAMES)
    page = simulation.first_page
    while pause := re.search(r"every (\d+)ms", page):
        time.sleep(int(pause.group(1)) / 1000)
        page = visitor.get(f"{simulation.path}?figures").text
        if not first and re.search(r'data-games="[1-9]', page):
            first = time.perf_counter() - started
    return first, time.perf_counter() - started


def site_speed():
    bare = Goldfish(STARTERS["starter-organic"], GAMES, seed=7, watched=0)
    with TemporaryDirectory() as folder, Site(folder) as site:
        visitor, friend = site.start().visitor(), site.visitor()
        runs = [(*through_the_site(visitor), timed(lambda: run(bare, CORES))[1]) for _ in range(5)]
        first, whole, engine = map(median, zip(*runs, strict=True))
        print(
            f"{GAMES:,} goldfish games on the site, median of 5: first figures in {first:.2f} s (target: 1)"
        )
        print(
            f"  {whole:.2f} s against the bare engine's {engine:.2f} s: {whole / engine:.2f}× (target: 1.3)"
        )
        draft = start_draft(visitor, friend)
        Simulation(visitor, 200_000)
        time.sleep(1)
        pages = [timed(lambda: visitor.get("/cards/"))[1] for _ in range(20)]
        picks = [timed(lambda player=player: pick(player, draft))[1] for player in (visitor, friend) * 9]
        for name, times in (("the card gallery", pages), ("a draft's page and a pick", picks)):
            print(f"  Meanwhile, {name}: p95 {1000 * quantiles(times, n=20, method='inclusive')[-1]:.0f} ms")


def tuning():
    """Six of the best paid cards of an arsenal give way to the least valued cards that it can pay for."""
    good, *opponents = STARTERS.values()
    catalog = dict.fromkeys(starter_cards().values(), 2)
    payable = [card for card in catalog if card.faction in (Faction.TERRAN, Faction.NEUTRAL)]
    poor = sorted(
        (card for card in payable if card not in good.cards and not card.rarity.is_rare), key=card_value
    )
    best = sorted((card for card in good.cards if card.cost), key=card_value)[-6:]
    weakening = Swap([card.name for card in best], [card.name for card in poor[:3]] * 2)
    weak = Entrant("Weakened", swapped(good.cards, weakening, starter_cards()))
    tune = Tune(weak, tuple(opponents), candidates(weak.cards, catalog, Format.PREPARED), 40_000, seed=1)

    tally, seconds = timed(lambda: run(tune, CORES))

    found = tune.figures(tally)["suggestions"][0]
    swap = Swap(*([name for name, n in found[way].items() for _ in range(n)] for way in ("out", "in")))
    tuned = Entrant("Tuned", swapped(weak.cards, swap, starter_cards()))
    assert check(Format.PREPARED, {card: tuned.cards.count(card) for card in tuned.cards}).legal
    test = SwapTest(weak, tuned, tuple(opponents), 3000, seed=2)
    result = test.figures(run(test, CORES))
    print(
        f"Tune took {seconds:.0f} s (target: 120). Out: {listing(found['out'])}. In: {listing(found['in'])}."
    )
    print(f"  On other seeds: {result['before']['value']:.1%} to {result['after']['value']:.1%}, "
          f"{points(result['difference'])} (target: +10)")  # fmt: skip


def false_alarms():
    arsenal, *opponents = STARTERS.values()
    tests = (
        SwapTest(arsenal, arsenal, tuple(opponents), NULL_GAMES, n, paired=False) for n in range(NULL_RUNS)
    )
    alarms = sum(test.figures(run(test, CORES))["verdict"] != "no clear difference" for test in tests)
    print(f"One list, shuffled independently, is called different in {percent(rate(alarms, NULL_RUNS))} "
          f"of {NULL_RUNS} swap tests of {NULL_GAMES} games (target: about 5%, no more)")  # fmt: skip


def main():
    site_speed()
    tuning()
    false_alarms()
