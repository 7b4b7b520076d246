"""Reads a PDF back in millimetres from the top left corner, using none of the code that wrote it."""

from functools import cached_property
from io import BytesIO
from typing import NamedTuple

import pikepdf
import pypdfium2

MM = 25.4 / 72


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self):
        return round(self.right - self.left, 2), round(self.bottom - self.top, 2)

    def holds(self, other):
        inside = (
            other.left - self.left,
            other.top - self.top,
            self.right - other.right,
            self.bottom - other.bottom,
        )
        return min(inside) > -0.01

    def part(self, left, top, right, bottom):
        return Box(self.left + left, self.top + top, self.left + right, self.top + bottom)


class Drawn(NamedTuple):
    box: Box
    upwards: tuple[int, int]
    """Where its top points: (0, 1) is up the page."""


class Sheet:
    def __init__(self, page, text):
        self.size = tuple(round(float(side) * MM, 1) for side in list(page.mediabox)[2:])
        self._height, self._text = float(page.mediabox[3]), text
        self.stamps, self.lines, self.fills = [], [], []
        for operands, operator in pikepdf.parse_content_stream(page):
            match str(operator):
                case "cm":
                    matrix = pikepdf.Matrix(*map(float, operands))
                case "Do":
                    edges = matrix.transform(pikepdf.Rectangle(page.Resources.XObject[operands[0]].BBox))
                    box = self._box(edges.llx, edges.lly, edges.urx, edges.ury)
                    self.stamps.append(Drawn(box, (round(matrix.c), round(matrix.d))))
                case "m":
                    start = [*map(float, operands)]
                case "l":
                    self.lines.append(self._box(*start, *map(float, operands)))
                case "re":
                    x, y, width, height = map(float, operands)
                    self.fills.append(self._box(x, y, x + width, y + height))
        self.cards = [stamp for stamp in self.stamps if min(stamp.box.size) > 10]

    def _box(self, x1, y1, x2, y2):
        top, bottom = self._height - max(y1, y2), self._height - min(y1, y2)
        return Box(min(x1, x2) * MM, top * MM, max(x1, x2) * MM, bottom * MM)

    @cached_property
    def _letters(self):
        page = self._text.raw
        codes = (pypdfium2.raw.FPDFText_GetUnicode(page, index) for index in range(self._text.count_chars()))
        # PDFium reports a hyphen that ends a line as U+0002.
        letters = ("-" if code == 2 else chr(code) for code in codes)
        return [
            (letter, *self._box(*self._text.get_charbox(index)))
            for index, letter in enumerate(letters)
            if not letter.isspace()
        ]

    def letters_in(self, box):
        """The characters that lie wholly inside, without spaces."""
        x1, y1, x2, y2 = box.left - 0.01, box.top - 0.01, box.right + 0.01, box.bottom + 0.01
        return "".join(
            letter
            for letter, left, top, right, bottom in self._letters
            if x1 < left and y1 < top and right < x2 and bottom < y2
        )

    @property
    def letters(self):
        return self.letters_in(Box(0, 0, *self.size))


def squeezed(text):
    return "".join(text.split())


def sheets_of(pdf):
    with pikepdf.open(BytesIO(pdf)) as document:
        rendered = pypdfium2.PdfDocument(pdf)
        return [Sheet(page, rendered[number].get_textpage()) for number, page in enumerate(document.pages)]
