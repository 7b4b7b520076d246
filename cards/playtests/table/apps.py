from importlib import import_module

from django.apps import AppConfig


class TableConfig(AppConfig):
    name = "cards.playtests.table"

    def ready(self) -> None:
        import_module("cards.playtests.table.invaders.ruleset")
        import_module("cards.playtests.table.hooks")
