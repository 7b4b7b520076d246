"""The web server, with the background threads that every web process runs."""

import errno
import gc
import signal
import socket
from contextlib import suppress
from threading import Event, Thread

import uvicorn
from django.conf import settings
from django.urls import get_resolver

from fi_site.errors import Refused
from fi_site.live import relay, ticks
from fi_site.live.hub import hub

USUAL_PORT = 8000


class Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        hub.close()
        await super().shutdown(sockets)


class PortInUse(Refused):
    def __init__(self, port: int) -> None:
        super().__init__(f"Port {port} is in use. Stop what uses it, or choose another with --port.")


def listen_on_a_free_port(host: str) -> socket.socket:
    for port in range(USUAL_PORT, USUAL_PORT + 100):
        with suppress(PortInUse):
            return listen(host, port)
    raise PortInUse(USUAL_PORT)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        if port and host in ("0.0.0.0", "127.0.0.1"):
            # Windows and macOS let two programs share a port if only one of them listens on every address.
            with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=0.2):
                raise PortInUse(port)
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError) as error:
        # Windows reserves ranges of ports for its own services, and calls them forbidden.
        if getattr(error, "errno", None) == errno.EADDRINUSE or getattr(error, "winerror", None) == 10013:
            raise PortInUse(port) from error
        raise Refused(f"Cannot listen on {host}, port {port}: {error}") from error
    # Accepted connections inherit this. Without it, a response in two packets waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def stop_as_on_ctrl_c() -> None:
    """Makes every polite request to stop raise KeyboardInterrupt."""
    for number in uvicorn.server.HANDLED_SIGNALS:
        signal.signal(number, signal.default_int_handler)


def serve(listener: socket.socket) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    get_resolver().check()  # Imports every view now, and with them their feeds, before the ticks start.
    gc.freeze()  # Or each full collection would stop every request to walk all that was imported.
    gc.set_threshold(20_000)  # Most requests then end, and free what they made, before it is looked at.
    stopping = Event()
    ticks.start(stopping)
    if settings.REDIS_URL:
        Thread(target=relay.listen, args=[stopping], daemon=True).start()
    config = uvicorn.Config(
        "fi_site.asgi:application",
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        timeout_graceful_shutdown=5,
    )
    # Uvicorn raises the signal again after shutting down, and the caller still has a worker to stop.
    stop_as_on_ctrl_c()
    with suppress(KeyboardInterrupt):
        Server(config).run([listener])
    stopping.set()
