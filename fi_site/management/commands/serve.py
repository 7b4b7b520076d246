import os
import sys
import webbrowser
from argparse import BooleanOptionalAction
from contextlib import nullcontext
from threading import Thread
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser
from django.urls import reverse

from fi_site import server
from fi_site.accounts.models import SiteSettings
from fi_site.addresses import network_addresses
from fi_site.commands import ShipyardCommand
from fi_site.jobs.worker import running_worker
from fi_site.preparation import prepare

EVERY_ADDRESS = ("0.0.0.0", "::")


class Command(ShipyardCommand):
    help = "Start the site. Unless REDIS_URL is set, start its worker too."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, help=f"default: the first free one from {server.USUAL_PORT}")
        parser.add_argument("--lan", action="store_true", help="let other devices on your network join")
        parser.add_argument(
            "--open", action=BooleanOptionalAction, help="open a browser; default: if started in a terminal"
        )

    def prepare(self) -> None:
        prepare(say=self.say)

    def handle(self, *args: Any, host: str, port: int | None, lan: bool, **options: Any) -> None:
        host = "0.0.0.0" if lan else host
        if port is None and settings.SITE_URL:
            port = server.USUAL_PORT  # A proxy in front knows no other.
        listener = server.listen_on_a_free_port(host) if port is None else server.listen(host, port)
        url = self.announce(host, listener.getsockname()[1])
        wanted = sys.stdout.isatty() if options["open"] is None else options["open"]
        if wanted and not settings.SITE_URL and _has_browser():
            Thread(target=webbrowser.open, args=[f"{url}/"], daemon=True).start()
        with nullcontext() if settings.REDIS_URL else running_worker(settings.WORKER_SLOTS):
            server.serve(listener)

    def announce(self, host: str, port: int) -> str:
        name = "localhost" if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
        url = settings.SITE_URL or f"http://{name}:{port}"
        self.say(f"Shipyard is at {url}/ (Ctrl-C stops it)")
        shared = [address for address in network_addresses() if host in (address, *EVERY_ADDRESS)]
        settings.ALLOWED_HOSTS += [name, *shared]
        if shared and not settings.SITE_URL:
            settings.LAN_URL = f"http://{shared[0]}:{port}"
            self.say(f"Others on your network can join at {settings.LAN_URL}/")
        if token := SiteSettings.load().owner_token:
            self.say(f"Become the site's owner, once: {url}{reverse('accounts:claim', args=[token])}")
        return url


def _has_browser() -> bool:
    """On Linux without a screen, `webbrowser` would take over the terminal with a text browser."""
    return sys.platform != "linux" or any(map(os.environ.get, ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")))
