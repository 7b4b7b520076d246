"""The ways to read one line as a count and a name. Names may hold digits, commas and brackets, so
nothing is stripped for good: each reading is tried against the catalog, the longest name first."""

import re
from collections.abc import Iterator
from functools import lru_cache

from cards.arsenals.lists.rows import Spelling
from cards.catalog.files.tables import cells_of, whole_number

LONGEST_LINE = 500

_COUNT_FIRST = re.compile(r"(\d{1,9})\s*(?:[x×*]\s+|[x×]|[-–:]\s+|\s)\s*(.+)", re.IGNORECASE)
_COUNT_ALONE = re.compile(r"[x×]?(\d{1,9})\s+(.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(
    r"(.+?)(?:\s[x×*]\s?|×\s?|\s?:\s|\s[-–]\s)(\d{1,9})|(.+?)\s?\([x×]?(\d{1,9})x?\)|(.+?)\s(\d{1,2})[x×]",
    re.IGNORECASE,
)
_DECORATION = re.compile(
    r"\s(?:#\S*|//)(?:\s.*)?$|\s\*[A-Z]{1,4}\*$|\s?[•●○·★☆]{1,15}$|[,;.]$"
    r"|\s\^[^^]*\^$|\s\[[^][]*\]$"  # Archidekt's label and categories
)
_CLOCK = re.compile(r"\[[^]]*\d:\d\d[^]]*\][^:]*:|\d+:\d\d")
_COLLECTOR_NUMBER = re.compile(r"(?<=[)\]])\s[\w-]*\d[\w★-]*$")
_DIGITS = re.compile(r"\d+")
_BULLET = re.compile(r"(?:[-*+–—]\s|[•·◦▪‣●]\s?|[-*](?=[^\W\d]))(?:\[[ xX]\]\s)?")


def without_bullet(text: str) -> str:
    bullet = _BULLET.match(text)
    return text[bullet.end() :] if bullet else text


def count_in(cell: str) -> int | None:
    return whole_number(cell.strip("xX× \xa0\t"))


def spellings_of(line: str) -> list[Spelling]:
    if len(line) > LONGEST_LINE:
        return []
    text = " ".join(line.split())
    found = [spelling for each in dict.fromkeys((text, without_bullet(text))) for spelling in _counted(each)]
    for cells in _as_cells(line):
        found.extend(_from_cells(cells))
    return list(dict.fromkeys(found))


def likeliest(line: str, spellings: list[Spelling]) -> Spelling:
    """The bare name and count of a line that names no card, to look for near misses."""
    text = without_bullet(" ".join(line[:LONGEST_LINE].split()))
    counted = [spelling for spelling in spellings if spelling.copies is not None and spelling.name]
    return min(counted or named(text), key=lambda spelling: len(spelling.name))


def stray_count(line: str) -> int | None:
    """The count in `Name 2` or `2. Name`. It may be something else, so it only goes with a suggestion."""
    numbers = _DIGITS.findall(_CLOCK.sub("", line[:LONGEST_LINE]))
    return int(numbers[0]) if len(numbers) == 1 and len(numbers[0]) <= 2 else None


def named(text: str, count: int | None = None) -> Iterator[Spelling]:
    """A name as it stands, then without what tools write after it."""
    for trimmed in _trimmed(text):
        yield Spelling(trimmed, count)
        plain = _COLLECTOR_NUMBER.sub("", trimmed)
        for name, release in _bracketed(plain):
            if len(release) > 2 or count_in(release) is None:
                yield Spelling(name, count, release)


def _counted(text: str) -> Iterator[Spelling]:
    matches = (pattern.fullmatch(text) for pattern in (_COUNT_ALONE, _COUNT_FIRST))
    leading = dict.fromkeys((match[2], int(match[1])) for match in matches if match)
    yield from (Spelling(name, copies) for name, copies in leading)
    yield Spelling(text)
    for name, copies in leading:
        yield from named(name, copies)
    for trimmed in _trimmed(text):
        if _DIGITS.search(trimmed[-3:]) and (trailing := _COUNT_LAST.fullmatch(trimmed)):
            name, count = (group for group in trailing.groups() if group)
            yield from named(name.strip(), int(count))
    yield from named(text)


@lru_cache(maxsize=16)
def _trimmed(text: str) -> tuple[str, ...]:
    """The text, and what is left as each of its tags, marks and comments comes off."""
    texts = [text]
    while len(texts) < 5 and (decoration := _DECORATION.search(texts[-1])):
        texts.append(texts[-1][: decoration.start()])
    return tuple(texts)


def _bracketed(text: str) -> Iterator[tuple[str, str]]:
    """Splits `Name (Release)`, where either may hold brackets of its own."""
    if opening := {")": "(", "]": "["}.get(text[-1:]):
        start = len(text)
        for _ in range(6):
            if (start := text.rfind(opening, 1, start)) < 0:
                return
            yield text[:start].rstrip(), text[start + 1 : -1].strip()


def _as_cells(line: str) -> Iterator[list[str]]:
    for separator in "\t;,|":
        if separator in line or line.startswith('"'):
            yield list(filter(None, cells_of(line, separator)))


def _from_cells(cells: list[str]) -> Iterator[Spelling]:
    """A spreadsheet's row without a header: a lone cell, or a count and a name in either order."""
    if len(cells) == 1:
        yield from _counted(" ".join(cells[0].split()))
    elif len(cells) == 2:
        for count, name in (cells, cells[::-1]):
            if (copies := count_in(count)) is not None:
                yield from named(name, copies)
