from contextlib import nullcontext
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser
from django.urls import reverse

from fi_site import server
from fi_site.accounts.models import SiteSettings
from fi_site.addresses import network_addresses
from fi_site.commands import ShipyardCommand
from fi_site.jobs.worker import embedded_worker

EVERY_ADDRESS = ("0.0.0.0", "::")


class Command(ShipyardCommand):
    help = "Start the site. Unless REDIS_URL is set, start its worker too."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--lan", action="store_true", help="let other devices on your network join")

    def handle(self, *args: Any, host: str, port: int, lan: bool, **options: Any) -> None:
        host = "0.0.0.0" if lan else host
        listener = server.listen(host, port)
        self.announce(host, listener.getsockname()[1])
        with nullcontext() if settings.REDIS_URL else embedded_worker():
            server.serve(listener)

    def announce(self, host: str, port: int) -> None:
        name = "localhost" if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
        url = settings.SITE_URL or f"http://{name}:{port}"
        self.stdout.write(f"Shipyard is at {url}/ (Ctrl-C stops it)")
        shared = [address for address in network_addresses() if host in (address, *EVERY_ADDRESS)]
        settings.ALLOWED_HOSTS += [name, *shared]
        if shared and not settings.SITE_URL:
            settings.LAN_URL = f"http://{shared[0]}:{port}"
            self.stdout.write(f"Others on your network can join at {settings.LAN_URL}/")
        if token := SiteSettings.load().owner_token:
            self.stdout.write(
                f"Become the site's owner, once: {url}{reverse('accounts:claim', args=[token])}"
            )
        self.stdout.flush()
