from django.apps import AppConfig


class ArsenalsConfig(AppConfig):
    name = "cards.arsenals"
    label = "arsenals"

    def ready(self) -> None:
        from cards.arsenals import accounts  # noqa: F401
