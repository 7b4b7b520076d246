"""Lays out each distinct piece of HTML once with WeasyPrint, and keeps the result as a page of a PDF."""

# English: its other strings are CSS.

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO

import pikepdf
from django.utils.translation import gettext

from cards.catalog.faces.diskcache import DiskCache
from cards.proxies.sheets.layout import CARD
from cards.proxies.sheets.typesetting import FONT_CSS, Pictures, typeset
from fi_site.errors import Refused

BATCH = 64
"""Stamps to a document. Embedding the fonts is slow, and is done once for each."""
STAMP_CACHE = DiskCache("stamps", max_bytes=500 * 2**20, max_days=60)
_EDITION = 2
"""Raise it when the same HTML comes out differently, so that cached stamps are laid out again."""
_STEP = 8
"""Stamps that are laid out between two reports of progress."""
_BASE_CSS = FONT_CSS + (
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


Progress = Callable[[int], None]
"""Is told how many more stamps have been laid out. It may raise, to stop the press."""


def _unwatched(_: int) -> None:
    pass


def _no_pictures(name: str) -> bytes:
    raise LookupError(name)


@dataclass(frozen=True)
class Press:
    """A stylesheet, and the only pictures that can be loaded: `<img src="picture:NAME">` asks for NAME.

    Stamps are cached by their HTML and the stylesheet, so a name must always mean the same picture.
    """

    css: str
    pictures: Pictures = _no_pictures

    @cached_property
    def _edition(self) -> str:
        return hashlib.sha256(f"{_EDITION}{_BASE_CSS}{self.css}".encode()).hexdigest()

    def key(self, stamp: Stamp) -> str:
        return f"{self._edition}:{stamp.size}:{stamp.html}"

    def prepare(self, stamps: Iterable[Stamp], progress: Progress = _unwatched) -> None:
        """Fill the cache."""
        for _ in self.pages(stamps, progress):
            pass

    def pages(
        self, stamps: Iterable[Stamp], progress: Progress = _unwatched
    ) -> Iterator[tuple[bytes, dict[Stamp, int]]]:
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
            yield self._typeset_and_keep(chosen, progress), {stamp: page for page, stamp in enumerate(chosen)}

    def _typeset_and_keep(self, stamps: Sequence[Stamp], progress: Progress) -> bytes:
        def parts() -> Iterator[str]:
            for start in range(0, len(stamps), _STEP):
                step = stamps[start : start + _STEP]
                yield markup(step)
                progress(len(step))

        trimmed = BytesIO()
        with pikepdf.open(BytesIO(typeset(self.stylesheet(stamps), parts(), self.pictures))) as document:
            if len(document.pages) != len(stamps):
                raise Refused(gettext("A card holds more than can be laid out on one face."))
            # WeasyPrint's pages share one list of resources, which would drag every picture along.
            document.remove_unreferenced_resources()
            document.save(trimmed)
        pdf = trimmed.getvalue()
        batch = hashlib.sha256(pdf).hexdigest()
        STAMP_CACHE.put(batch, pdf)
        for page, stamp in enumerate(stamps):
            STAMP_CACHE.put(self.key(stamp), f"{batch} {page}".encode())
        return pdf

    def stylesheet(self, stamps: Iterable[Stamp]) -> str:
        """Gives each of these stamps a page of its own size."""
        pages = "".join(
            f"@page {name} {{ size: {width}mm {height}mm }}"
            f".{name} {{ page: {name}; width: {width}mm; height: {height}mm }}"
            for name, (width, height) in {_page_name(stamp): stamp.size for stamp in stamps}.items()
        )
        return f"{_BASE_CSS}{pages}{self.css}"


def markup(stamps: Iterable[Stamp]) -> str:
    return "".join(f'<div class="stamp {_page_name(stamp)}">{stamp.html}</div>' for stamp in stamps)


def _page_name(stamp: Stamp) -> str:
    return "page-{}-{}".format(*stamp.size).replace(".", "_")
