from importlib import import_module

from django.apps import AppConfig


class EventsConfig(AppConfig):
    name = "drafts.events"

    def ready(self) -> None:
        for with_receivers in ("fragments", "online"):
            import_module(f"drafts.events.{with_receivers}")
