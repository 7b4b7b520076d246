from typing import Any

from django.apps import AppConfig


class ExchangeConfig(AppConfig):
    name = "cards.exchange"

    def ready(self) -> None:
        from fi_site.preparation import seeding

        seeding.connect(_seed)


def _seed(**_: Any) -> None:
    from cards.exchange.seeding import load_starter_set

    load_starter_set()
