from collections.abc import Iterable, Iterator
from threading import Lock

import pypdfium2
from PIL import Image

from cards.proxies.sheets.press import Press, Stamp

_PDFIUM = Lock()  # It is not thread-safe.


def rasterise(press: Press, stamps: Iterable[Stamp], width: int) -> Iterator[tuple[Stamp, Image.Image]]:
    """Each distinct stamp as a picture of this width, in no particular order."""
    for source, found in press.pages(stamps):
        with _PDFIUM, pypdfium2.PdfDocument(source) as batch:
            pictures = [(stamp, _draw(batch[number], width)) for stamp, number in found.items()]
        yield from pictures


def _draw(page: pypdfium2.PdfPage, width: int) -> Image.Image:
    # The size in pixels is rounded up, so aim just under it.
    bitmap = page.render(scale=(width - 0.01) / page.get_width())
    picture: Image.Image = bitmap.to_pil().convert("RGB")
    bitmap.close()
    return picture
