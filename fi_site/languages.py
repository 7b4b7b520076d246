"""The site's two languages. docs/architecture.md says how a text is translated."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponseBase
from django.middleware import locale
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.i18n import JavaScriptCatalog

Arguments = ParamSpec("Arguments")
Words = TypeVar("Words")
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


def cache_by_language(maxsize: int) -> Callable[[Callable[Arguments, Words]], Callable[Arguments, Words]]:
    """`lru_cache`, for a function whose result is in the reader's language."""

    def decorate(function: Callable[Arguments, Words]) -> Callable[Arguments, Words]:
        @lru_cache(maxsize)
        def cached(language: str, /, *args: Any, **options: Any) -> Words:
            return function(*args, **options)

        return wraps(function)(lambda *args, **options: cached(translation.get_language(), *args, **options))

    return decorate
