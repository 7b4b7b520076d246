"""The site's two languages. docs/development.md says how a text is translated."""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, wraps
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


def retold(stored: str, messages: Iterable[str], **shown: Callable[[str], str]) -> str:
    """Stored English in the reader's language, if it is one of `messages` filled in. Else it is left alone.

    `shown` says how to translate what fills a placeholder.
    """
    if translation.get_language() == "en":
        return stored
    for message in messages:
        if found := _pattern(message).fullmatch(stored):
            values = {key: shown.get(key, str)(value) for key, value in found.groupdict().items()}
            return translation.gettext(message).format(**values)
    return stored


@cache
def _pattern(message: str) -> re.Pattern[str]:
    counted = re.sub(r"\\{(count|number)\\}", r"(?P<\1>[0-9]+)", re.escape(message))
    return re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+)", counted))
