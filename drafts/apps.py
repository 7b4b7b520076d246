from importlib import import_module

from django.apps import AppConfig


class DraftsConfig(AppConfig):
    name = "drafts"

    def ready(self) -> None:
        for with_receivers in ("fragments", "online"):
            import_module(f"drafts.{with_receivers}")
