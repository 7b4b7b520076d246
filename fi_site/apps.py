from django.apps import AppConfig
from django.utils import translation

from engine.language import translate_with


class SiteConfig(AppConfig):
    name = "fi_site"

    def ready(self) -> None:
        translate_with(translation)
