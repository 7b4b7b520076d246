from importlib import import_module

from django.apps import AppConfig


class PlaytestsConfig(AppConfig):
    name = "cards.playtests"

    def ready(self) -> None:
        import_module("cards.playtests.hooks")
