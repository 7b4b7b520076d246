"""Lays out each distinct piece of HTML once with WeasyPrint, and keeps the result as a page of a PDF."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from io import BytesIO
from threading import Lock
from typing import Any

import pikepdf
from fontTools.ttLib import woff2
from PIL import ImageFile

from cards.catalog.faces.diskcache import DiskCache
from cards.catalog.faces.fitting import FONT_FOLDER
from cards.proxies.sheets.layout import CARD
from fi_site.errors import Refused

BATCH = 64
"""Stamps to a document. Embedding the fonts is slow, and is done once for each."""
STAMP_CACHE = DiskCache("stamps", max_bytes=500 * 2**20, max_days=60)
_PANGO = Lock()  # The web process typesets too, and from several threads.
_FONTS = {
    "barlow-400": "font-family: Barlow",
    "barlow-400-italic": "font-family: Barlow; font-style: italic",
    "barlow-600": "font-family: Barlow; font-weight: 600",
    "barlow-700": "font-family: Barlow; font-weight: 700",
    "oxanium-700": "font-family: Oxanium; font-weight: 700",
}
_BASE_CSS = "".join(f"@font-face {{ {face}; src: url(font:{name}) }}" for name, face in _FONTS.items()) + (
    "@page { margin: 0 } body { margin: 0; font-family: Barlow, sans-serif }"
    ".stamp { position: relative; break-after: page }"
)


@dataclass(frozen=True)
class Stamp:
    """HTML of a fixed size in millimetres: a face, a back, a ruler."""

    html: str
    size: tuple[float, float] = CARD
    bleed: tuple[int, int, int] | None = None
    """The colour to carry past its edges."""


@cache
def _truetype(name: str) -> bytes:
    """WeasyPrint would unpack each font for every document, which takes as long as six cards."""
    unpacked = BytesIO()
    woff2.decompress(FONT_FOLDER / f"{name}.woff2", unpacked)
    return unpacked.getvalue()


def _no_pictures(name: str) -> bytes:
    raise LookupError(name)


@dataclass(frozen=True)
class Press:
    """A stylesheet, and the only pictures that can be loaded: `<img src="picture:NAME">` asks for NAME.

    Stamps are cached by their HTML and the stylesheet, so a name must always mean the same picture.
    """

    css: str
    pictures: Callable[[str], bytes] = _no_pictures

    @cached_property
    def _edition(self) -> str:
        return hashlib.sha256((_BASE_CSS + self.css).encode()).hexdigest()

    def key(self, stamp: Stamp) -> str:
        return f"{self._edition}:{stamp.size}:{stamp.html}"

    def prepare(self, stamps: Iterable[Stamp]) -> None:
        """Fill the cache."""
        for _ in self.pages(stamps):
            pass

    def pages(self, stamps: Iterable[Stamp]) -> Iterator[tuple[bytes, dict[Stamp, int]]]:
        """PDFs that hold each distinct stamp between them, with its page. One is in memory at a time."""
        distinct = list(dict.fromkeys(stamps))
        missing = []
        batches: dict[str, dict[Stamp, int]] = defaultdict(dict)
        for stamp in distinct:
            if entry := STAMP_CACHE.get(self.key(stamp)):
                batch, page = entry.decode().split()
                batches[batch][stamp] = int(page)
            else:
                missing.append(stamp)
        for batch, pages in batches.items():
            if pdf := STAMP_CACHE.get(batch):
                yield pdf, pages
            else:
                missing += pages
        # Even batches, so that a few stamps left over do not pay for the fonts again.
        count = round(len(missing) / BATCH) or min(len(missing), 1)
        for index in range(count):
            chosen = missing[index::count]
            yield self._typeset_and_keep(chosen), {stamp: page for page, stamp in enumerate(chosen)}

    def _typeset_and_keep(self, stamps: Sequence[Stamp]) -> bytes:
        trimmed = BytesIO()
        with pikepdf.open(BytesIO(self.typeset(stamps))) as document:
            if len(document.pages) != len(stamps):
                raise Refused("A card holds more than can be laid out on one face.")
            # WeasyPrint's pages share one list of resources, which would drag every picture along.
            document.remove_unreferenced_resources()
            document.save(trimmed)
        pdf = trimmed.getvalue()
        batch = hashlib.sha256(pdf).hexdigest()
        STAMP_CACHE.put(batch, pdf)
        for page, stamp in enumerate(stamps):
            STAMP_CACHE.put(self.key(stamp), f"{batch} {page}".encode())
        return pdf

    def typeset(self, stamps: Sequence[Stamp]) -> bytes:
        """One document, with a page for each stamp."""
        names = {size: f"size{index}" for index, size in enumerate({stamp.size for stamp in stamps})}
        sizes = "".join(
            f"@page {name} {{ size: {width}mm {height}mm }}"
            f".{name} {{ page: {name}; width: {width}mm; height: {height}mm }}"
            for (width, height), name in names.items()
        )
        body = "".join(f'<div class="stamp {names[stamp.size]}">{stamp.html}</div>' for stamp in stamps)
        return self.render(f"<style>{_BASE_CSS}{sizes}{self.css}</style>{body}")

    def render(self, html: str) -> bytes:
        try:
            import weasyprint
        except OSError as error:
            raise Refused(
                "Printing needs the Pango library. Install it and restart Shipyard. "
                "Debian or Ubuntu: apt install libpangoft2-1.0-0. macOS: brew install pango. "
                "Windows: the MSYS2 package mingw-w64-x86_64-pango."
            ) from error
        # Importing WeasyPrint switches this on, which would let broken images into the catalog.
        ImageFile.LOAD_TRUNCATED_IMAGES = False
        load = self._load

        class OwnFilesOnly(weasyprint.urls.URLFetcher):  # type: ignore[misc]
            def fetch(self, url: str, headers: Any = None) -> Any:
                return weasyprint.urls.URLFetcherResponse(url, load(url))

        document = weasyprint.HTML(
            string=f"<!doctype html>{html}", url_fetcher=OwnFilesOnly(fail_on_errors=True)
        )
        try:
            with _PANGO:
                pdf: bytes = document.write_pdf()
        except weasyprint.urls.FatalURLFetchingError as error:
            raise Refused("A picture for one of the cards could not be loaded.") from error
        return pdf

    def _load(self, url: str) -> bytes:
        scheme, _, name = url.partition(":")
        if scheme == "font" and name in _FONTS:
            return _truetype(name)
        if scheme == "picture":
            return self.pictures(name)
        raise LookupError(f"Printing loads no {url}")
