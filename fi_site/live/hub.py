"""This process's live pages. A change loads its topic once, and each page gets the fragments that differ."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from fi_site.live.logins import lapsed
from fi_site.live.ticks import run_safely

Fragments = dict[str, str]
"""Inner HTML by element id. The key "title" is the tab's title, as plain text."""

Renderer = Callable[[set[Hashable]], tuple[int, dict[Hashable, Fragments]]]
"""Gives the current version of a topic, and its fragments for each of these viewers."""

# Rendering holds the interpreter lock, so more threads would only hold more database connections.
_threads = ThreadPoolExecutor(2, "live")


@dataclass(eq=False)
class Page:
    viewer: Hashable
    session: str | None
    """The key of the session that the viewer was authorised by, if they are signed in."""
    is_lapsed: bool = False
    shown: Fragments = field(default_factory=dict)
    latest: Fragments = field(default_factory=dict)
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    def take_changes(self) -> Fragments:
        """A slow page skips the states that it missed, so nothing queues up for it."""
        changes = {key: html for key, html in self.latest.items() if self.shown.get(key) != html}
        self.shown = self.latest
        self.changed.clear()
        return changes


@dataclass
class Topic:
    render: Renderer
    pages: set[Page] = field(default_factory=set)
    version: int | None = None
    outdated: bool = False
    refreshing: asyncio.Task[None] | None = None

    def refresh(self) -> None:
        self.outdated = True
        if self.refreshing is None or self.refreshing.done():
            self.refreshing = asyncio.create_task(self._refresh())

    async def _refresh(self) -> None:
        while self.outdated and self.pages:
            self.outdated = False
            pages = list(self.pages)
            await asyncio.get_running_loop().run_in_executor(_threads, self._render_for, pages)
            for page in pages:
                page.changed.set()

    def _render_for(self, pages: list[Page]) -> None:
        def render() -> None:
            try:
                self.version, by_viewer = self.render({page.viewer for page in pages})
                gone = lapsed({page.session for page in pages if page.session})
            except Exception:
                self.version = None  # So the next tick tries again, even if nothing changes meanwhile.
                raise
            for page in pages:
                page.is_lapsed = page.session in gone
                page.latest = {} if page.is_lapsed else by_viewer[page.viewer]

        run_safely(render, keep_sqlite_open=True)


class Hub:
    def __init__(self) -> None:
        self.topics: dict[str, Topic] = {}
        self.closing = False
        self._loop: asyncio.AbstractEventLoop | None = None

    def join(self, name: str, render: Renderer, page: Page) -> None:
        self._loop = asyncio.get_running_loop()
        topic = self.topics.setdefault(name, Topic(render))
        topic.pages.add(page)
        topic.refresh()

    def leave(self, name: str, page: Page) -> None:
        topic = self.topics[name]
        topic.pages.remove(page)
        if not topic.pages:
            del self.topics[name]

    def notify(self, name: str, version: int) -> None:
        """Safe from any thread."""
        topic = self.topics.get(name)
        if self._loop and topic and topic.version != version:
            self._loop.call_soon_threadsafe(topic.refresh)

    def end_lapsed_pages(self) -> None:
        """Safe from any thread."""
        pages = [(topic, page.session) for topic in list(self.topics.values()) for page in list(topic.pages)]
        gone = lapsed({session for _, session in pages if session})
        for topic, session in pages:
            if self._loop and session in gone:
                self._loop.call_soon_threadsafe(topic.refresh)

    def close(self) -> None:
        """End every stream, or the server would wait for them for ever."""
        self.closing = True
        for topic in self.topics.values():
            for page in topic.pages:
                page.changed.set()


hub = Hub()
