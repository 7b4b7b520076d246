from django.apps import AppConfig


class ProxiesConfig(AppConfig):
    name = "cards.proxies"
    label = "proxies"

    def ready(self) -> None:
        from cards.proxies import personal  # noqa: F401
