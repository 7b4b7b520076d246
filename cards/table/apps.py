from importlib import import_module

from django.apps import AppConfig


class TableConfig(AppConfig):
    name = "cards.table"

    def ready(self) -> None:
        import_module("cards.table.invaders.ruleset")
