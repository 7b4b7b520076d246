from django.apps import AppConfig


class ArsenalsConfig(AppConfig):
    name = "cards.arsenals"
    label = "arsenals"
