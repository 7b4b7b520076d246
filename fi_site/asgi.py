"""The site under ASGI.

Django's own handler gives each request a new thread and database connection, and changes threads twice for
every middleware. That was half the cost of a draft pick. Here a request changes threads once, to a pool.
"""

import asyncio
import os
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import django
from asgiref.sync import sync_to_async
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
        views = sync_to_async(self._respond, thread_sensitive=False, executor=_threads)
        self._files_or_views = ServeStaticMiddleware(views)

    async def handle(self, scope: dict[str, Any], receive: Receive, send: Any) -> None:
        await super().handle(scope, limited(scope, receive), send)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        response: HttpResponseBase = await self._files_or_views(request)
        if isinstance(response, FileResponse) and not response.is_async:
            # Django would read the whole file into memory first.
            response.block_size = self.chunk_size
            response.streaming_content = _in_threads(iter(response))
        return response

    def _respond(self, request: HttpRequest) -> HttpResponseBase:
        try:
            return self.get_response(request)
        finally:
            if connection.vendor != "sqlite" or connection.errors_occurred:
                connection.close()


async def _in_threads(blocks: Iterator[bytes]) -> AsyncIterator[bytes]:
    while block := await asyncio.to_thread(next, blocks, b""):
        yield block


os.environ.setdefault("DJANGO_SETTINGS_MODULE", "fi_site.settings")
django.setup(set_prefix=False)
application = Handler()
