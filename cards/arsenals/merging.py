"""Two people's changes to one text, put together word by word."""

import re

from rapidfuzz.distance import LCSseq

_PIECE = re.compile(r"\w+|\W")


def merge(base: str, theirs: str, ours: str) -> str:
    """Where both changed the same words, both versions stay, theirs first."""
    if base in (theirs, ours) or theirs == ours:
        return ours if base == theirs else theirs
    original, *sides = (_PIECE.findall(text) for text in (base, theirs, ours))
    first, second = (_survivors(original, side) for side in sides)
    # A lone space that both kept is no common ground: it would interleave two rewritten sentences.
    anchors = [
        (place, first[place], second[place])
        for place in sorted(first.keys() & second.keys())
        if original[place] != " " or any(near in first and near in second for near in (place - 1, place + 1))
    ]
    merged, starts = [], (0, 0, 0)
    for ends in (*anchors, (len(original), *map(len, sides))):
        between = ("".join(text[a:b]) for text, a, b in zip((original, *sides), starts, ends, strict=True))
        merged += [_settle(*between), *original[ends[0] : ends[0] + 1]]
        starts = (ends[0] + 1, ends[1] + 1, ends[2] + 1)
    return "".join(merged)


def _survivors(original: list[str], changed: list[str]) -> dict[int, int]:
    """Where each piece that was kept now stands."""
    blocks = LCSseq.editops(original, changed).as_matching_blocks()
    return {block.a + step: block.b + step for block in blocks for step in range(block.size)}


def _settle(base: str, theirs: str, ours: str) -> str:
    if base in (theirs, ours):
        return ours if base == theirs else theirs
    if theirs.strip() in ours or ours.strip() in theirs:
        return max(ours, theirs, key=len)
    ours = ours.removeprefix(base) if theirs.startswith(base) else ours
    return theirs + ours if theirs[-1].isspace() or ours[0].isspace() else f"{theirs}\n{ours}"
