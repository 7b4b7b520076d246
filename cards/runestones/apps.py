from importlib import import_module

from django.apps import AppConfig


class RunestonesConfig(AppConfig):
    name = "cards.runestones"

    def ready(self) -> None:
        import_module("cards.runestones.games")
        import_module("cards.runestones.printing")
