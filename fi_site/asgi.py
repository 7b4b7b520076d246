"""The site under ASGI.

Django's own handler gives each request a new thread and database connection, and changes threads twice for
every middleware and signal. That was half the cost of a draft pick. Here a request changes threads once, to
a pool. `request_started` is not sent: all that it does is tidy the connections of the thread that sends it.
"""

import asyncio
import os
from collections.abc import AsyncIterator, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from contextvars import Context
from typing import Any

import django
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.db import connection
from django.http import FileResponse, HttpRequest, HttpResponseBase
from servestatic.middleware import ServeStaticMiddleware

from fi_site.bodies import Receive, limited

# Threads start only when all are busy. An event stream holds no thread, and no database connection.
_threads = ThreadPoolExecutor(64, "request")


class Handler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._files_or_views = ServeStaticMiddleware(self._respond_in_pool)

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Any) -> None:
        try:
            body = await self.read_body(limited(scope, receive))
        except RequestAborted:
            return
        with body:
            request, refusal = self.create_request(scope, body)
            response = await self.run_get_response(request) if request else refusal
            assert response is not None
            with closing(response):
                sending = self.send_response(response, send)
                await (_while_connected(sending, receive) if response.streaming else sending)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        response: HttpResponseBase = await self._files_or_views(request)
        if isinstance(response, FileResponse) and not response.is_async:
            # Django would read the whole file into memory first.
            response.block_size = self.chunk_size
            response.streaming_content = _in_threads(iter(response))
        return response

    async def _respond_in_pool(self, request: HttpRequest) -> HttpResponseBase:
        """In a new context, so that no request inherits the language of the thread's last one."""
        return await asyncio.get_running_loop().run_in_executor(
            _threads, Context().run, self._respond, request
        )

    def _respond(self, request: HttpRequest) -> HttpResponseBase:
        try:
            return self.get_response(request)
        finally:
            if connection.vendor != "sqlite" or connection.errors_occurred:
                connection.close()


async def _while_connected(sending: Coroutine[Any, Any, None], receive: Receive) -> None:
    async with asyncio.TaskGroup() as group:
        task = group.create_task(sending)
        while (await receive())["type"] != "http.disconnect":  # The response's end counts as one too.
            pass
        task.cancel()


async def _in_threads(blocks: Iterator[bytes]) -> AsyncIterator[bytes]:
    while block := await asyncio.to_thread(next, blocks, b""):
        yield block


os.environ.setdefault("DJANGO_SETTINGS_MODULE", "fi_site.settings")
django.setup(set_prefix=False)
application = Handler()
