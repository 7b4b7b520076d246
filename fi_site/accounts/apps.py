from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class AccountsConfig(AppConfig):
    name = "fi_site.accounts"

    def ready(self) -> None:
        """Each app answers `signals` in its `accounts` module."""
        autodiscover_modules("accounts")
