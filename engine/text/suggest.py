"""For a line that is not understood, the nearest wordings that are. A person picks: none is ever assumed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from rapidfuzz import fuzz, process

from engine.abilities.compiled import UnsimulatedLine
from engine.cards import Card
from engine.text import paraphrase
from engine.text.compiler import compile_card
from engine.text.grammar.basics import GRAMMAR
from engine.text.lines import rules_lines
from engine.text.render.card import read_back

MOST_SUGGESTIONS = 3
MOST_TRIES = 30
"""For each source of wordings. Each try compiles the card."""
LEAST_LIKENESS = 58
_COMMON_WORDS = ("destroy", "loses", "regains", "ship")
_REFERENTS = ("this ship", "that ship", "the attacked ship", "the attacking ship")
_IT = re.compile(r"\bit\b", re.IGNORECASE)
_FIGURE = re.compile(r"\d+")
_PRICE = re.compile(r"(?:\[[TIOPX]\])+")


class Suggestion(NamedTuple):
    line: str
    text: str
    """The card's whole text, with this line in place of the other."""


@lru_cache(maxsize=256)
def suggestions(card: Card, fault: UnsimulatedLine) -> list[Suggestion]:
    """The line's own words mended come first, then stock wordings that are like it."""
    mended = _working(card, fault, _mendings(fault))[: MOST_SUGGESTIONS - 1]
    stock = _working(card, fault, _stock_wordings(fault.text))
    different = {tuple(read_back(replace(card, text=each.text))): each for each in reversed(mended + stock)}
    return [each for each in dict.fromkeys(mended + stock) if each in different.values()][:MOST_SUGGESTIONS]


def _working(card: Card, fault: UnsimulatedLine, wordings: Iterable[str]) -> list[Suggestion]:
    lines = [line.printed for line in rules_lines(card.text)]
    faults, found = len(compile_card(card).unsimulated), []
    for wording in islice(dict.fromkeys(wordings), MOST_TRIES):
        text = "\n".join(wording if line == fault.text else line for line in lines)
        if len(compile_card(replace(card, text=text)).unsimulated) < faults:
            found.append(Suggestion(wording, text))
            if len(found) == MOST_SUGGESTIONS:
                break
    return found


def _mendings(fault: UnsimulatedLine) -> Iterator[str]:
    """Another word where it stumbled, a few words fewer, or the line cut short."""
    before, rest = fault.text[: fault.position].split(), fault.text[fault.position :].split()
    word = rest[0].strip(",.") if rest else ""
    spellings = process.extract(
        word.lower(), sorted(GRAMMAR.words), scorer=fuzz.ratio, limit=3, score_cutoff=70
    )
    tries = [[*before, rest[0].replace(word, known), *rest[1:]] for known, _, _ in spellings]
    if "not clear" in fault.reason:
        tries += [_IT.sub(referent, fault.text, count=1).split() for referent in _REFERENTS]
    tries += [[*before, common, *rest[1:]] for common in _COMMON_WORDS]
    for dropped in range(1, 5):
        tries += [
            before[: len(before) - back] + rest[dropped - back :]
            for back in range(min(dropped, len(before) + 1))
        ]
    tries += [before[:end] for end in range(len(before), max(len(before) // 2, 1), -1)]
    for words in tries:
        if line := " ".join(words).strip(" ,;:"):
            yield line[0].upper() + line[1:]


def _stock_wordings(line: str) -> Iterator[str]:
    """With the line's own figures and prices."""
    plain = paraphrase.reworded(line)[0]
    alike = process.extract(
        plain, _stock(), scorer=_likeness, processor=str.lower, limit=MOST_TRIES, score_cutoff=LEAST_LIKENESS
    )
    for wording, _, _ in alike:
        for pattern in (_FIGURE, _PRICE):
            wording = _with_own(pattern, wording, pattern.findall(line))
        yield wording


def _likeness(line: str, wording: str, **_: object) -> float:
    return (fuzz.token_set_ratio(line, wording) + fuzz.ratio(line, wording)) / 2


def _with_own(pattern: re.Pattern[str], wording: str, own: list[str]) -> str:
    return pattern.sub(lambda match: own.pop(0) if own else match[0], wording)


@cache
def _stock() -> list[str]:
    return Path(__file__).with_name("wordings.txt").read_text(encoding="utf-8").splitlines()
