"""The site's two languages. docs/architecture.md says how a text is translated."""

from collections.abc import Callable

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponseBase
from django.middleware import locale
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.i18n import JavaScriptCatalog

ALWAYS_ENGLISH = ("/api/", "/admin/", "/healthz")
_catalog: Callable[..., HttpResponseBase] = JavaScriptCatalog.as_view(packages=["fi_site"])


class LocaleMiddleware(locale.LocaleMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        if request.path.startswith(ALWAYS_ENGLISH):
            translation.activate("en")


@cache_control(max_age=settings.SERVESTATIC_MAX_AGE)
def script_words(request: HttpRequest, language: str) -> HttpResponseBase:
    """Gives the scripts `gettext`, `ngettext` and `interpolate`."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        return _catalog(request)
