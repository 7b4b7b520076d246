from django.apps import AppConfig


class CatalogConfig(AppConfig):
    name = "cards.catalog"
    label = "catalog"
