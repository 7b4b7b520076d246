"""The only place that calls WeasyPrint."""

import gc
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from threading import Lock
from typing import Any

from django.utils.translation import gettext
from fontTools.ttLib import woff2

from cards.catalog.faces.fitting import FONT_FOLDER
from cards.proxies.sheets.fallback_fonts import tell_font_files_apart
from cards.proxies.sheets.pango import load_weasyprint
from fi_site.errors import Refused

Pictures = Callable[[str], bytes]
_PANGO = Lock()  # The web process typesets too, and from several threads.
_FONTS = {
    "barlow-400": "font-family: Barlow",
    "barlow-400-italic": "font-family: Barlow; font-style: italic",
    "barlow-600": "font-family: Barlow; font-weight: 600",
    "barlow-700": "font-family: Barlow; font-weight: 700",
    "oxanium-700": "font-family: Oxanium; font-weight: 700",
}
FONT_CSS = "".join(
    f"@font-face {{ {face}; src: url(font:{name}) }}" for name, face in _FONTS.items()
)  # English: CSS


def typeset(css: str, parts: Iterable[str], pictures: Pictures) -> bytes:
    """One PDF of all these pieces of HTML. Each is laid out before the next is asked for."""
    weasyprint = load_weasyprint()
    try:
        with _PANGO, _collecting_garbage_afterwards():
            return _write(weasyprint, css, parts, own_files_only(pictures))
    except weasyprint.urls.FatalURLFetchingError as error:
        raise Refused(gettext("A picture for one of the cards could not be loaded.")) from error


def _write(weasyprint: Any, css: str, parts: Iterable[str], fetcher: Any) -> bytes:
    tell_font_files_apart()
    fonts = weasyprint.text.fonts.FontConfiguration()
    style = weasyprint.CSS(string=css, font_config=fonts, url_fetcher=fetcher)
    documents = [
        weasyprint.HTML(string=f"<!doctype html>{html}", url_fetcher=fetcher).render(
            fonts, stylesheets=[style]
        )
        for html in parts
    ]
    pdf: bytes = documents[0].copy(page for each in documents for page in each.pages).write_pdf()
    return pdf


def own_files_only(pictures: Pictures) -> Any:
    """A fetcher that knows our fonts and these pictures, and no URL or path."""
    urls = load_weasyprint().urls

    class Fetcher(urls.URLFetcher):  # type: ignore[misc, name-defined]
        def fetch(self, url: str, headers: Any = None) -> Any:
            scheme, _, name = url.partition(":")
            if scheme == "font" and name in _FONTS:
                return urls.URLFetcherResponse(url, _truetype(name))
            if scheme == "picture":
                return urls.URLFetcherResponse(url, pictures(name))
            raise LookupError(f"Printing loads no {url}")

    return Fetcher(fail_on_errors=True)


def print_a_test_page() -> bytes:
    return typeset(FONT_CSS, ['<p style="font-family: Barlow">Shipyard</p>'], pictures=str.encode)


@contextmanager
def _collecting_garbage_afterwards() -> Iterator[None]:
    """Layout keeps nearly all that it allocates. Searching that for garbage takes a fifth of its time.

    The documents must be out of reach by the end, or they pass for long-lived and pile up.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.collect(0)
        gc.enable()


@cache
def _truetype(name: str) -> bytes:
    """WeasyPrint would unpack each font for every document, which takes as long as six cards."""
    unpacked = BytesIO()
    woff2.decompress(FONT_FOLDER / f"{name}.woff2", unpacked)
    return unpacked.getvalue()
