"""500 open live pages, and 50 people browsing and editing while a simulation runs, on the scaled set-up."""

import asyncio
import time
from collections import Counter
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import httpx

from tests.hosting.cluster import Cluster
from tests.hosting.players import Simulation, choice_in, start_draft

DRAFTS, PAGES_EACH = 25, 20
PEOPLE = 50
SECONDS = 30
THINKING = (1, 3)
SEARCHES = ["f:terran", "t:ship cost<=2", "dart", 'o:"draw a card"', "kw:slow or is:free"]


class Load:
    def __init__(self, cluster):
        self.cluster = cluster
        self.times = []
        self.errors = Counter()
        self.updates = self.open_pages = self.most_connections = 0
        self.end = None

    async def watch(self, web, draft):
        reader, writer = await asyncio.open_connection("127.0.0.1", web.port, limit=2**22)
        writer.write(f"GET {draft}events/ HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
        assert b" 200 " in await reader.readline()
        self.open_pages += 1
        while line := await reader.readline():
            self.updates += line.startswith(b'data: {"')
        self.errors["a live page was cut off"] += 1

    async def timed(self, request):
        started = time.perf_counter()
        try:
            response = (await request).raise_for_status()
        except httpx.HTTPError as error:
            self.errors[repr(error)[:100]] += 1
            return ""
        self.times.append(1000 * (time.perf_counter() - started))
        return response.text

    async def browse(self, visitor, arsenal, draft, random):
        token = {"X-CSRFToken": visitor.cookies["shipyard_csrf"]}
        options = {"cookies": visitor.cookies, "headers": token, "timeout": 30, "verify": False}
        async with httpx.AsyncClient(base_url=visitor.base_url, **options) as client:

            async def pick():
                if "place" in (choice := choice_in(await self.timed(client.get(draft)))):
                    await self.timed(
                        client.post(f"{draft}pick/", data=choice, headers={"HX-Request": "true"})
                    )

            actions = [
                lambda: self.timed(client.get("/cards/", params={"q": random.choice(SEARCHES)})),
                lambda: self.timed(client.get(arsenal)),
                lambda: self.timed(client.post(f"{arsenal}quick-add/", data={"typed": "Cinder Dart"})),
                pick,
            ]
            while time.perf_counter() < self.end:
                await asyncio.sleep(random.uniform(*THINKING))
                await random.choice(actions)()

    async def count_connections(self):
        while time.perf_counter() < self.end:
            count = await asyncio.to_thread(self.cluster.count, "pg_stat_activity WHERE datname IS NOT NULL")
            self.most_connections = max(self.most_connections, count - 1)
            await asyncio.sleep(1)

    async def run(self):
        webs = self.cluster.webs
        people = [webs[number % 2].visitor() for number in range(PEOPLE)]
        drafts = [start_draft(*people[2 * number : 2 * number + 2]) for number in range(DRAFTS)]
        arsenals = [person.post("/arsenals/starter-terran/copy/").url.path for person in people]
        pages = [
            asyncio.create_task(self.watch(webs[page % 2], draft))
            for draft in drafts
            for page in range(PAGES_EACH)
        ]
        async with asyncio.timeout(60):
            while self.open_pages < len(pages):
                await asyncio.sleep(0.1)
        simulation = Simulation(webs[0].visitor(), games=200_000)
        self.end = time.perf_counter() + SECONDS
        browsing = [self.browse(people[n], arsenals[n], drafts[n // 2], Random(n)) for n in range(PEOPLE)]
        cpu = self.web_cpu()
        await asyncio.gather(self.count_connections(), *browsing)
        self.report(self.web_cpu() - cpu, simulation.figures()["games"])

    def web_cpu(self):
        return sum(sum(web.processes()[0].cpu_times()[:2]) for web in self.cluster.webs)

    def report(self, cpu, games):
        def megabytes(sites):
            return sum(process.memory_full_info().pss for site in sites for process in site.processes()) / 1e6

        print(f"{self.open_pages} live pages got {self.updates:,} updates")
        print(f"{PEOPLE} people made {len(self.times):,} requests, while {games:,} games were simulated")
        print(f"Requests: median {median(self.times):.0f} ms, p95 {quantiles(self.times, n=20)[-1]:.0f} ms")
        print(f"Web CPU per request, with the updates that it causes: {1000 * cpu / len(self.times):.1f} ms")
        print(f"Errors: {dict(self.errors) or 0} (target: 0)")
        print(f"Most database connections: {self.most_connections} (PostgreSQL allows 100)")
        print(f"Memory: two web processes {megabytes(self.cluster.webs):.0f} MB, "
              f"two workers {megabytes(self.cluster.workers):.0f} MB")  # fmt: skip


def main():
    with TemporaryDirectory() as folder, Cluster(folder) as cluster:
        load = Load(cluster.start())
        asyncio.run(load.run())
    if load.errors:
        raise SystemExit(1)
