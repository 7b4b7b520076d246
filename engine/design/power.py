"""Whether one card makes another obsolete."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from engine.abilities.selectors import KeywordName
from engine.cards import Card
from engine.design.words import plain_lines

_KEYWORD = re.compile(rf"({'|'.join(KeywordName)}):? ?(\d{{0,3}})")
_OPTIONAL = re.compile(r"(?:\[\w\] ?)*(?:action|reaction)\b")
_NUMBER_WORDS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4}
_BENEFIT = re.compile(
    r"(?:(?:^|, )draw|(?:enemy (?:ship|structure|base)s?|^an? (?:ship|structure))"
    r"(?: of your choosing)? loses?"
    r"|(?:this ship|your \w+|^an? ship)(?: of your choosing)? regains?)"
    rf" (\d{{1,3}}|{'|'.join(_NUMBER_WORDS)}) "
)


def outclasses(card: Card, other: Card) -> bool:
    """It is at least as good in every way, and better in one."""
    if card.type is not other.type or card.name == other.name:
        return False
    if card.weapons < other.weapons or card.durability < other.durability:
        return False
    if not (_covers(other.cost, card.cost, eases=True) and _covers(card.income, other.income, eases=False)):
        return False
    ours, theirs = _abilities(card), _abilities(other)
    gains = [ours.amounts[key] - theirs.amounts[key] for key in {*ours.amounts, *theirs.amounts}]
    # Text of its own may be a drawback, unless using it is a choice.
    extra = [line for line in ours.lines if line not in theirs.lines]
    if [line for line in ours.lines if line not in extra] != theirs.lines or any(gain < 0 for gain in gains):
        return False
    if extra and not (card.type.is_deployed and all(map(_OPTIONAL.match, extra))):
        return False
    return bool(extra) or any(gains) or _numbers(card) != _numbers(other)


def _numbers(card: Card) -> tuple[object, ...]:
    return sorted(card.cost), sorted(card.income), card.weapons, card.durability


def _covers(larger: str, smaller: str, eases: bool) -> bool:
    """Whatever pays a faction's letter pays an X. So an X is the easier cost, and the poorer income."""
    return len(larger) >= len(smaller) and not Counter(smaller.replace("X", "")) - Counter(larger)


class _Abilities(NamedTuple):
    amounts: Counter[str]
    """Keywords and other numbers of which more is better. Slow counts as less."""
    lines: list[str]
    """The rest of its text, without those numbers."""


@lru_cache(maxsize=8192)
def _abilities(card: Card) -> _Abilities:
    found = _Abilities(Counter(), [])
    for line in plain_lines(card):
        keywords = [_KEYWORD.fullmatch(item.strip()) for item in line.split(",")]
        if all(keywords):
            for keyword in filter(None, keywords):
                found.amounts[keyword[1]] += -1 if keyword[1] == KeywordName.SLOW else int(keyword[2] or 1)
            continue
        if benefit := _BENEFIT.search(line):
            line = line[: benefit.start(1)] + line[benefit.end(1) :].replace("cards", "card")
            found.amounts[line] += _NUMBER_WORDS.get(benefit[1]) or int(benefit[1])
        found.lines.append(line)
    return found
