import asyncio

from django.db import OperationalError

from fi_site.live.hub import Hub, Page


def test_a_page_that_joins_while_the_database_is_down_catches_up_at_the_next_tick():
    is_down = False

    def render(viewers):
        if is_down:
            raise OperationalError
        return 7, {viewer: {"title": f"For {viewer}"} for viewer in viewers}

    async def visit():
        nonlocal is_down
        hub, early, late = Hub(), Page("early"), Page("late")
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
