"""25 eight-seat drafts on the embedded set-up: how long a pick takes to reach every page of its table."""

import asyncio
import json
import re
import time
from dataclasses import dataclass
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from tests.site import Site

DRAFTS, SEATS = 25, 8
PICK_EVERY = 5
PICKS_EACH = 10
TARGET_MS = 150
CSRF = "a" * 32

SEAT_EVERYBODY = f"""
import json
from django.test import Client
from drafts import lobby
from drafts.models import Draft
from fi_site.accounts.models import User

tables = {{}}
for table in range({DRAFTS}):
    users = [User.objects.create(username=f"{{table}}-{{seat}}", is_guest=True) for seat in range({SEATS})]
    draft = Draft(name="Load", pool=lobby.usual_pool({SEATS}), seat_count={SEATS}, rounds=5)
    lobby.create(draft, users[0], None)
    for user in users:
        lobby.join(draft, user, user.username)
        client = Client()
        client.force_login(user)
        tables.setdefault(draft.get_absolute_url(), []).append(client.session.session_key)
    lobby.start(draft)
print(json.dumps(tables))
"""
STORED_PICKS = """
import json
from drafts.models import Pick
rows = Pick.objects.values_list("draft__token", "place")
print(json.dumps([f"/drafts/{token}/ {place}" for token, place in rows]))
"""


@dataclass
class Pick:
    name: str
    sent: float
    seats: list | None = None
    """How the row of seats stood in the update that took the packet from its picker, and when that came."""
    shown: float = 0

    def reached(self, player):
        """A slow page skips states, so a later update will do too."""
        times = (
            at for at, seats in player.updates if at > self.sent and (seats == self.seats or at >= self.shown)
        )
        return next(times, None) if self.seats else None


class Player:
    """A browser without the browser: one event stream, and a POST for each pick."""

    def __init__(self, port, url, session, picks):
        self.port, self.url, self.session, self.picks = port, url, session, picks
        self.stage, self.unseen, self.updates = "", None, []
        self.has_packet = asyncio.Event()

    async def send(self, method, path, body=""):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, limit=2**22)
        head = [
            f"{method} {self.url}{path} HTTP/1.0",  # So that a long update does not come in chunks.
            "Host: 127.0.0.1",
            f"Cookie: shipyard_session={self.session}; shipyard_csrf={CSRF}",
            f"X-CSRFToken: {CSRF}",
            "Content-Type: application/x-www-form-urlencoded",
            f"Content-Length: {len(body)}",
        ]
        writer.write("\r\n".join([*head, "", body]).encode())
        status = await reader.readline()
        assert status.split()[1] in (b"200", b"204"), status
        return reader, writer

    async def watch(self):
        reader, _writer = await self.send("GET", "events/")
        while line := await reader.readline():
            if line.startswith(b"data: "):
                self.show(json.loads(line[6:]))

    def show(self, fragments):
        if "seats" in fragments:
            held = sorted(re.findall(r"\d+ (?:card|packet)", fragments["seats"]))
            self.updates.append((time.perf_counter(), held))
        if self.unseen and "stage" in fragments:
            (self.unseen.shown, self.unseen.seats), self.unseen = self.updates[-1], None
        if 'id="packet"' in fragments.get("stage", ""):
            self.stage = fragments["stage"]
            self.has_packet.set()

    async def play(self, start):
        for count in range(PICKS_EACH):
            await asyncio.sleep(start + count * PICK_EVERY - time.perf_counter())
            await self.has_packet.wait()
            self.has_packet.clear()
            fields = re.findall(r'name="(packet|number|place)" value="(\d+)"', self.stage)
            choice = dict(fields)
            name = f"{self.url} {choice['place']}"
            self.unseen = Pick(name, time.perf_counter())
            self.picks.append(self.unseen)
            _, writer = await self.send("POST", "pick/", urlencode(choice))
            writer.close()


async def run(site, tables):
    picks = {url: [] for url in tables}
    players = [Player(site.port, url, session, picks[url]) for url in tables for session in tables[url]]
    streams = []
    for player in players:
        streams.append(asyncio.create_task(player.watch()))
        await asyncio.wait_for(player.has_packet.wait(), 60)
    server, random = site.processes()[0], Random(0)
    cpu, now = sum(server.cpu_times()[:2]), time.perf_counter()
    playing = asyncio.gather(*(player.play(now + random.uniform(0, PICK_EVERY)) for player in players))
    await asyncio.wait_for(playing, 3 * PICKS_EACH * PICK_EVERY)
    await asyncio.sleep(2)
    arrivals = [
        (pick, [pick.reached(player) for player in players if player.url == url])
        for url in tables
        for pick in picks[url]
    ]
    return arrivals, sum(server.cpu_times()[:2]) - cpu


def main():
    with TemporaryDirectory() as folder, Site(folder) as site:
        site.start()
        try:
            picks, cpu = asyncio.run(run(site, json.loads(site.python(SEAT_EVERYBODY))))
        except (AssertionError, TimeoutError):
            print(site.log[-8000:])
            raise
        stored = set(json.loads(site.python(STORED_PICKS)))
    lost = sum(pick.name not in stored or None in times for pick, times in picks)
    delays = [1000 * (max(times) - pick.sent) for pick, times in picks if None not in times]
    percentiles = quantiles(delays, n=100)
    print(f"{DRAFTS} drafts of {SEATS} seats, each picking every {PICK_EVERY} s: {len(picks):,} picks")
    print(
        f"A pick reaches its whole table in {median(delays):.0f} ms (median), {percentiles[98]:.0f} ms at p99"
    )
    print(f"p95: {percentiles[94]:.0f} ms (target: under {TARGET_MS})")
    print(f"Picks lost, or missed by a page: {lost} (target: 0)")
    print(f"Server CPU per pick: {1000 * cpu / len(picks):.1f} ms")
    if lost:
        raise SystemExit(1)
