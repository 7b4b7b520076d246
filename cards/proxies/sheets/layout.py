"""Where cards and marks go on a sheet. Lengths are millimetres from the page's top left corner."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

CARD = (63.0, 88.0)
STRIP = (60.0, 4.0)
"""The ruler and the label. They fit between the cut marks of one card."""
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
BLEEDS = {"edge": 0.0, "gutter": 1.5, "bleed": 3.0}
UNREACHABLE = 5.0
"""The edge of the paper that a home printer may leave blank."""
MAX_OFFSET = 5.0
_MARK_LENGTH, _MARK_GAP, _CROSS = 5.0, 0.4, 1.0

Segment = tuple[float, float, float, float]


class Place(NamedTuple):
    """The centre of something, and how many degrees clockwise it is turned."""

    x: float
    y: float
    angle: int = 0

    def extent(self, size: tuple[float, float]) -> tuple[float, float]:
        return size[::-1] if self.angle % 180 else size


@dataclass(frozen=True)
class Layout:
    paper: str = "a4"
    spacing: str = "edge"
    marks: str = "corners"
    """corners, lines or none"""
    backs: str = "none"
    """none, or the edge that the printer turns the sheet on: long or short"""
    offset_x: float = 0
    offset_y: float = 0

    @property
    def size(self) -> tuple[float, float]:
        return PAPERS[self.paper]

    @property
    def bleed(self) -> float:
        return BLEEDS[self.spacing]

    @cached_property
    def places(self) -> list[Place]:
        """As many whole cards as the printer can reach, on their side if more fit that way."""
        return max(self._grid(0), self._grid(90), key=len)

    def _grid(self, angle: int) -> list[Place]:
        def centres(page: float, card: float) -> list[float]:
            pitch = card + 2 * self.bleed
            count = int((page - 2 * UNREACHABLE) // pitch)
            return [page / 2 + (index - (count - 1) / 2) * pitch for index in range(count)]

        across, down = map(centres, self.size, Place(0, 0, angle).extent(CARD))
        return [Place(x, y, angle) for y in down for x in across]

    def sheets_for(self, cards: int) -> int:
        return -(-cards // len(self.places))

    def behind(self, front: Place) -> Place:
        """Where a back goes so that it lands behind this front, the same way up."""
        width, height = self.size
        if self.backs == "long":
            x, y, angle = width - front.x, front.y, -front.angle
        else:
            x, y, angle = front.x, height - front.y, 180 - front.angle
        return Place(x + self.offset_x, y + self.offset_y, angle % 360)

    @cached_property
    def _cuts(self) -> tuple[list[float], list[float]]:
        width, height = self.places[0].extent(CARD)
        return (
            sorted({round(place.x + side * width / 2, 3) for place in self.places for side in (-1, 1)}),
            sorted({round(place.y + side * height / 2, 3) for place in self.places for side in (-1, 1)}),
        )

    @cached_property
    def labels(self) -> list[Place]:
        """In the wider margin, beside each column or row of cards."""
        left, top = (cuts[0] for cuts in self._cuts)
        inset = UNREACHABLE + STRIP[1] / 2
        if top >= left:
            return [Place(x, inset) for x in sorted({place.x for place in self.places})]
        return [Place(self.size[0] - inset, y, 90) for y in sorted({place.y for place in self.places})]

    @property
    def ruler(self) -> Place:
        """Across the page from the first label."""
        (width, height), (x, y, angle) = self.size, self.labels[0]
        return Place(width - x, y, 270) if angle else Place(x, height - y)

    def cut_marks(self) -> Iterator[Segment]:
        (xs, ys), (width, height) = self._cuts, self.size
        if self.marks == "lines":
            yield from ((x, UNREACHABLE, x, height - UNREACHABLE) for x in xs)
            yield from ((UNREACHABLE, y, width - UNREACHABLE, y) for y in ys)
        elif self.marks == "corners":
            for x, (start, end) in product(xs, self._ticks(ys, height)):
                yield x, start, x, end
            for y, (start, end) in product(ys, self._ticks(xs, width)):
                yield start, y, end, y

    def _ticks(self, cuts: list[float], page: float) -> list[tuple[float, float]]:
        """Along one cut: a tick in each margin, and a short one wherever another cut crosses it."""
        outer = max(cuts[0] - self.bleed - _MARK_LENGTH, UNREACHABLE)
        ticks = [(outer, cuts[0] - _MARK_GAP), (cuts[-1] + _MARK_GAP, page - outer)]
        if self.bleed:
            gutters = zip(cuts[1:-1:2], cuts[2::2], strict=True)
            return ticks + [(start + _MARK_GAP, end - _MARK_GAP) for start, end in gutters]
        return ticks + [(cut - _CROSS, cut + _CROSS) for cut in cuts[1:-1]]
