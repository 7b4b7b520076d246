"""Stamps cards onto sheets. Each distinct face is stored once, however often it is used."""

# English: its strings are those of the PDF format, and its words come from templates.

from collections.abc import Iterable, Sequence
from io import BytesIO
from math import ceil, cos, radians, sin
from pathlib import Path
from typing import BinaryIO, NamedTuple

import pikepdf
from django.template.loader import render_to_string
from django.utils.text import Truncator
from pikepdf import Dictionary, Name

from cards.proxies.sheets.layout import BLEEDS, STRIP, Layout, Place, Segment
from cards.proxies.sheets.press import Press, Stamp

POINTS_PER_MM = 72 / 25.4
_LABEL_LENGTH = 40


class Pile(NamedTuple):
    """One owner's cards, one item for each copy. The next pile follows on the same sheet."""

    faces: Sequence[Stamp]
    label: str = ""


class Page:
    def __init__(self, size: tuple[float, float]) -> None:
        self.size = size
        self.stamps: dict[Stamp, str] = {}
        self._operations: list[str] = []

    def _point(self, x: float, y: float) -> str:
        return f"{x * POINTS_PER_MM:.4f} {(self.size[1] - y) * POINTS_PER_MM:.4f}"

    def stamp(self, stamp: Stamp, place: Place) -> None:
        name = self.stamps.setdefault(stamp, f"/Stamp{len(self.stamps)}")
        across, down = round(cos(radians(place.angle))), round(sin(radians(place.angle)))
        width, height = stamp.size
        corner = self._point(
            place.x - (width * across + height * down) / 2, place.y + (height * across - width * down) / 2
        )
        self._operations.append(f"q {across} {-down} {down} {across} {corner} cm {name} Do Q")

    def cards(self, placed: Sequence[tuple[Stamp, Place]], bleed: float) -> None:
        for stamp, place in placed:
            if bleed and stamp.bleed:
                width, height = (side + 2 * bleed for side in place.extent(stamp.size))
                colour = " ".join(f"{channel / 255:.4f}" for channel in stamp.bleed)
                corner = self._point(place.x - width / 2, place.y + height / 2)
                self._operations.append(
                    f"q {colour} rg {corner} {width * POINTS_PER_MM:.4f} {height * POINTS_PER_MM:.4f} re f Q"
                )
        for stamp, place in placed:
            self.stamp(stamp, place)

    def lines(self, segments: Iterable[Segment]) -> None:
        """Grey, so that they show on white paper and on dark borders alike."""
        if path := " ".join(f"{self._point(a, b)} m {self._point(c, d)} l" for a, b, c, d in segments):
            self._operations.append(f"q 0.5 G 0.35 w {path} S Q")

    @property
    def content(self) -> bytes:
        return "\n".join(self._operations).encode()


def _strip(template: str, **context: object) -> Stamp:
    return Stamp(render_to_string(f"proxies/sheets/{template}.html", context), STRIP)


def impose(piles: Iterable[Pile], layout: Layout, back: Stamp | None = None) -> list[Page]:
    ruler = _strip("ruler", ticks=range(0, 31, 5))
    cards = [(face, pile.label) for pile in piles for face in pile.faces]
    pages = []
    for start in range(0, len(cards), len(layout.places)):
        faces, labels = zip(*cards[start : start + len(layout.places)], strict=True)
        placed = list(zip(faces, layout.places, strict=False))
        front = Page(layout.size)
        front.cards(placed, layout.bleed)
        front.lines(layout.cut_marks())
        front.stamp(ruler, layout.ruler)
        if any(labels):
            for label, place in zip(_sheet_labels(labels, len(layout.labels)), layout.labels, strict=False):
                front.stamp(_strip("label", label=label, length=_LABEL_LENGTH), place)
        pages.append(front)
        if back and layout.backs != "none":
            reverse = Page(layout.size)
            # Backs always bleed a little, since no printer turns a sheet over exactly.
            bleed = max(layout.bleed, BLEEDS["gutter"])
            reverse.cards([(back, layout.behind(place)) for _, place in placed], bleed)
            pages.append(reverse)
    return pages


def _sheet_labels(labels: Sequence[str], strips: int) -> list[str]:
    """Whose cards these are. On a shared sheet, which each has, counted in reading order."""
    owners = list(dict.fromkeys(labels))
    if len(owners) == 1:
        return owners
    each = ceil(len(owners) / strips)
    parts = []
    for owner in owners:
        first, count = labels.index(owner) + 1, labels.count(owner)
        span = f"{first}–{first + count - 1}" if count > 1 else first
        parts.append(Truncator(f"{span} {owner}").chars(_LABEL_LENGTH // each - len(", ")))
    return [", ".join(parts[start : start + each]) for start in range(0, len(parts), each)]


def calibration_pages(layout: Layout) -> list[Page]:
    """A cross, and behind it a scale on which to read how far the printer shifts the back."""
    width, height = layout.size
    centre = Place(width / 2, height / 2)
    front, back = Page(layout.size), Page(layout.size)
    context = {"ticks": range(-6, 7)}
    for page, side, place in (
        (front, "front", centre),
        (back, "back", Place(centre.x + layout.offset_x, centre.y + layout.offset_y)),
    ):
        html = render_to_string("proxies/sheets/calibration.html", context | {side: True})
        page.stamp(Stamp(html, (160, 200)), place)
    return [front, back]


def write_pdf(
    target: Path | BinaryIO, pages: Sequence[Page], press: Press, layout: Layout, title: str
) -> None:
    with pikepdf.new() as pdf:
        forms = {}
        for source, found in press.pages(stamp for page in pages for stamp in page.stamps):
            with pikepdf.open(BytesIO(source)) as batch:
                for stamp, number in found.items():
                    forms[stamp] = pdf.copy_foreign(_as_form(batch, number))
        for page in pages:
            width, height = page.size
            sheet = pdf.add_blank_page(page_size=(width * POINTS_PER_MM, height * POINTS_PER_MM))
            sheet.obj.Resources = Dictionary(
                XObject=Dictionary({name: forms[stamp] for stamp, name in page.stamps.items()})
            )
            sheet.obj.Contents = pdf.make_stream(page.content)
        duplex = {"none": Name.Simplex, "long": Name.DuplexFlipLongEdge, "short": Name.DuplexFlipShortEdge}
        # Readers that honour these open their print dialog at actual size.
        pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), Duplex=duplex[layout.backs])
        pdf.docinfo[Name.Title] = title
        pdf.docinfo[Name.Creator] = "Shipyard"
        pdf.save(target, min_version="1.7")


def _as_form(batch: pikepdf.Pdf, number: int) -> pikepdf.Object:
    """A page's own stream, relabelled, so that it is copied without being unpacked and packed again."""
    page = batch.pages[number].obj
    form = page.Contents
    form.Type, form.Subtype, form.BBox, form.Resources = (
        Name.XObject,
        Name.Form,
        page.MediaBox,
        page.Resources,
    )
    return form
