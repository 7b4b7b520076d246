"""Searching 5,000 cards beside 10,000 arsenals, through HTTP."""

import random
import statistics
import time
from dataclasses import replace
from tempfile import TemporaryDirectory

from tests.site import Site

CARDS, ARSENALS, ROUNDS = 5_000, 10_000, 8
TARGET_MS = 100
QUERIES = [
    "",
    "s",
    "sk",
    "warden",
    "wardne mk",
    "f:terran t:ship cost<=2",
    "weapons>3 -r:pinnacle",
    "income:O or income:T",
    "cost<=TTX",
    "kw:slow",
    'o:"draw a card"',
    "tag:batch set:wave",
    "is:free is:simulated",
    "-(f:pirate or t:action) (d>8 or o:destroy)",
    "f:",
]


def fill():
    """Runs inside the site: variations on the starter cards, and arsenals of fifteen of them."""
    from cards.arsenals.models import Arsenal, Entry
    from cards.catalog.data import CardData, content_of
    from cards.catalog.models import Card, Origin, Visibility
    from cards.catalog.readings import refresh_simulated
    from cards.catalog.saving import save_cards, save_release
    from fi_site.preparation import prepare

    prepare()
    models = [CardData(**content_of(card.revision)) for card in Card.objects.with_faces()]
    releases = [save_release(f"Wave {number}", Origin.TABLE) for number in range(10)]
    entries = []
    for number in range(CARDS - len(models)):
        mark, model = divmod(number, len(models))
        data = replace(models[model], name=f"{models[model].name} Mk {mark + 2}", tags=(f"Batch {mark % 7}",))
        entries.append((releases[number % len(releases)], data))
    save_cards(entries)
    refresh_simulated(Card.objects.all(), seconds=60)

    chance, card_ids = random.Random(0), list(Card.objects.values_list("pk", flat=True))
    arsenals = Arsenal.objects.bulk_create(
        Arsenal(slug=f"arsenal-{number}", name=f"Arsenal {number}", visibility=Visibility.PUBLIC, size=30)
        for number in range(ARSENALS)
    )
    Entry.objects.bulk_create(
        Entry(arsenal=arsenal, card_id=card_id, main=2, reserves=0)
        for arsenal in arsenals
        for card_id in chance.sample(card_ids, 15)
    )


def main():
    chance, milliseconds = random.Random(0), []
    with TemporaryDirectory() as folder, Site(folder) as site:
        site.python(f"import runpy; runpy.run_path({__file__!r})['fill']()")
        with site.start().visitor() as visitor:
            visitor.get("/cards/")
            for query in QUERIES * ROUNDS:
                parameters = {
                    "q": query,
                    "part": "results",
                    "view": chance.choice(["gallery", "table"]),
                    "sort": chance.choice(["name", "name", "cost", "rarity"]),
                    "page": chance.choice([1, 1, 2]),
                }
                start = time.perf_counter()
                visitor.get("/cards/", params=parameters).raise_for_status()
                milliseconds.append((time.perf_counter() - start) * 1000)
    p95 = statistics.quantiles(milliseconds, n=20)[-1]
    print(
        f"Search ({CARDS:,} cards, {ARSENALS:,} arsenals, {len(milliseconds)} requests, cold start): "
        f"median {statistics.median(milliseconds):.0f} ms, p95 {p95:.0f} ms (target: under {TARGET_MS} ms)"
    )


if __name__ == "__main__":
    main()
