"""Editing an arsenal among 5,000 cards and 10,000 arsenals, through HTTP."""

import random
import re
import statistics
import time
from functools import partial
from tempfile import TemporaryDirectory

from tests.benchmarks import search
from tests.site import Site

CLICKS, VISITS = 200, 20
TARGET = "target: under 100 ms"


def time_requests(server, label, requests, target="no target", before_each=lambda: None):
    milliseconds, cpu = [], 0
    for request in requests:
        before_each()
        used, start = sum(server.cpu_times()[:2]), time.perf_counter()
        request().raise_for_status()
        milliseconds.append((time.perf_counter() - start) * 1000)
        cpu += (sum(server.cpu_times()[:2]) - used) * 1000 / len(requests)
    median, p95 = statistics.median(milliseconds), statistics.quantiles(milliseconds, n=20)[-1]
    print(f"{label}: median {median:.0f} ms, p95 {p95:.0f} ms ({target}), {cpu:.0f} ms of CPU", flush=True)


def main():
    with TemporaryDirectory() as folder, Site(folder) as site:
        site.python(f"import runpy; runpy.run_path({search.__file__!r})['fill']()")
        with site.start().visitor() as visitor:
            page = visitor.post("/arsenals/starter-terran/copy/")
            builder = page.url.path
            cards = re.findall(r'data-card="([\w-]+)"', page.text)
            chance = random.Random(0)
            measure = partial(time_requests, site.processes()[0])

            def add(url):
                return lambda: visitor.post(
                    f"{url}edit/", data={"action": "add", "card": chance.choice(cards)}
                )

            def get(url, **query):
                return [lambda: visitor.get(url, params=query)] * VISITS

            print(f"{search.CARDS:,} cards, {search.ARSENALS:,} arsenals")
            advised = visitor.post("/arsenals/starter-terran/copy/").url.path
            advice = get(f"{advised}analysis/")
            measure("The Analysis tab's advice, for an unchanged list", advice, TARGET)
            edit = add(advised)
            measure("The advice after each edit", advice * 2, TARGET, lambda: edit().raise_for_status())
            measure(
                f"Add a card ({CLICKS} times, to a copy of a starter arsenal)",
                [add(builder)] * CLICKS,
                TARGET,
            )
            pool = visitor.post("/arsenals/starter-400/copy/").url.path
            measure("Add a card to a pool of 400", [add(pool)] * VISITS)
            measure("Complete a quick add", get(f"{builder}quick-add/", typed="2 war"))
            measure("Open the builder", get(builder))
            measure("Browse public arsenals", get("/arsenals/", scope="all"))
            measure("Search public arsenals", get("/arsenals/", scope="all", q="warden", faction="terran"))


if __name__ == "__main__":
    main()
