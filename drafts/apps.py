from importlib import import_module

from django.apps import AppConfig


class DraftsConfig(AppConfig):
    name = "drafts"

    def ready(self) -> None:
        import_module("drafts.fragments")
        import_module("drafts.handover")
