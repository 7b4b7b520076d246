import asyncio
from contextlib import ExitStack

import pytest
from django.db import OperationalError

from fi_site.live.hub import Hub, Page
from tests.hosting.players import pick, start_draft


def test_a_page_that_joins_while_the_database_is_down_catches_up_at_the_next_tick():
    is_down = False

    def render(viewers):
        if is_down:
            raise OperationalError
        return 7, {viewer: {"title": f"For {viewer}"} for viewer in viewers}

    async def visit():
        nonlocal is_down
        hub, early, late = Hub(), Page("early", None), Page("late", None)
        hub.join("topic", render, early)
        await early.changed.wait()
        is_down = True
        hub.join("topic", render, late)
        await late.changed.wait()
        assert late.take_changes() == {}

        is_down = False
        hub.notify("topic", 7)

        await asyncio.wait_for(late.changed.wait(), 10)
        return late.take_changes()

    assert asyncio.run(visit()) == {"title": "For late"}


@pytest.mark.parametrize("way_out", ["/account/sign-out/", "/account/delete/"])
def test_a_stream_ends_with_its_session_and_sends_no_more_cards(site, way_out):
    host, friend = site.visitor(), site.visitor()
    draft = start_draft(host, friend)
    pick(friend, draft)
    with friend.stream("GET", f"{draft}events/") as stream:
        updates = (line for line in stream.iter_lines() if line.startswith("data: "))
        next(updates)

        friend.post(way_out)
        pick(host, draft)

        assert not any("place" in update for update in updates)


def test_an_open_stream_holds_no_thread(site):
    host, friend = site.visitor(), site.visitor()
    draft, server = start_draft(host, friend), site.processes()[0]
    before = server.num_threads()

    with ExitStack() as streams:
        for _ in range(30):
            streams.enter_context(friend.stream("GET", f"{draft}events/"))

        assert server.num_threads() < before + 15
