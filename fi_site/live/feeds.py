"""Live pages: server-sent events that carry HTML."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Hashable
from functools import partial
from typing import Any, Generic, TypeVar

from django.db import models, transaction
from django.http import HttpRequest, HttpResponseBase, JsonResponse, StreamingHttpResponse
from django.utils import translation

from fi_site.live import relay
from fi_site.live.hub import Fragments, Page, Renderer, hub
from fi_site.live.ticks import every
from fi_site.prepared import Prepared

State = TypeVar("State")
Viewer = TypeVar("Viewer", bound=Hashable)
KEEP_ALIVE_SECONDS = 10
every(seconds=2)(hub.end_lapsed_pages)


class Feed(Generic[State, Viewer]):
    """The live pages of one model, which has an integer `version` that grows with every change.

    What `load` gives is shared by readers of both languages, so only `render` may put it into words.
    """

    def __init__(
        self,
        model: type[models.Model],
        load: Callable[[int], State],
        render: Callable[[State, Viewer], Fragments],
    ) -> None:
        self._rows: Prepared[Any] = Prepared(
            lambda pks: model._default_manager.filter(pk__in=pks).only("version")
        )
        self._prefix = f"{model._meta.label_lower}:"
        self._load = load
        self._render = render
        every(seconds=1)(self._catch_up)

    def publish(self, pk: int, version: int) -> None:
        """Update the open pages once the current transaction commits."""
        transaction.on_commit(partial(relay.announce, f"{self._prefix}{pk}", version))

    def respond(self, request: HttpRequest, pk: int, viewer: Viewer) -> HttpResponseBase:
        """The stream for a viewer whom the caller has authorised, or only the title for a hidden tab."""
        if "title" in request.GET:
            return JsonResponse({"title": self._render(self._load(pk), viewer).get("title")})
        session = request.session.session_key if request.user.is_authenticated else None
        page = Page((viewer, translation.get_language()), session)
        return StreamingHttpResponse(
            _events(f"{self._prefix}{pk}", partial(self._render_all, pk), page),
            content_type="text/event-stream",
            headers={"Cache-Control": "no-store", "X-Accel-Buffering": "no"},
        )

    def _render_all(self, pk: int, readers: set[Any]) -> tuple[int, dict[Hashable, Fragments]]:
        # Read first, so that a change during loading leaves the topic looking older, never newer.
        version = self._versions({pk}).get(pk)
        if version is None:
            return 0, {reader: {} for reader in readers}
        state = self._load(pk)
        fragments: dict[Hashable, Fragments] = {}
        for language in {language for _, language in readers}:
            with translation.override(language):
                fragments |= {each: self._render(state, each[0]) for each in readers if each[1] == language}
        return version, fragments

    def _versions(self, pks: set[int]) -> dict[int, int]:
        return {row.pk: row.version for row in self._rows.all(pks)}

    def _catch_up(self) -> None:
        """Find the changes that were not announced here, such as the embedded worker's."""
        names = [name for name in list(hub.topics) if name.startswith(self._prefix)]
        for pk, version in self._versions({int(name.removeprefix(self._prefix)) for name in names}).items():
            hub.notify(f"{self._prefix}{pk}", version)


async def _events(topic: str, render: Renderer, page: Page) -> AsyncIterator[bytes]:
    hub.join(topic, render, page)
    try:
        yield b"retry: 1000\n\n"
        while not hub.closing:
            try:
                async with asyncio.timeout(KEEP_ALIVE_SECONDS):
                    await page.changed.wait()
            except TimeoutError:
                yield b"data: {}\n\n"
                continue
            if page.is_lapsed:
                return  # The browser connects again, as whoever it is now.
            if changes := page.take_changes():
                yield f"data: {json.dumps(changes)}\n\n".encode()
    finally:
        hub.leave(topic, page)
