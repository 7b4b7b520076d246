from django.apps import AppConfig


class CatalogConfig(AppConfig):
    name = "cards.catalog"
    label = "catalog"

    def ready(self) -> None:
        from cards.catalog import owners  # noqa: F401
