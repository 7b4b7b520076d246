"""Turns a line into tokens: one form for each word, numbers as numbers, icons as words, typos mended."""

import re
from collections.abc import Iterable
from typing import NamedTuple

NUMBER = "<number>"
RESOURCE = "<resource>"
UNKNOWN = "<unknown>"
STATUSES = ("overgrown", "blossoming")
"""The statuses of published cards. To the grammar they are unknown words like any other status."""
SHORTEST_CORRECTED = 8

# Every form of a verb reads as its first, so "you deploy" and "deploying" share a wording. Past
# participles stay apart: "destroyed" is the other way round from "destroys".
_VERBS = """
    add adds adding, attack attacks attacking, be is are being, become becomes becoming,
    belong belongs belonging, cause causes causing, change changes changing, choose chooses choosing,
    contain contains, control controls controlling, cost costs costing, deal deals dealing,
    deny denies denying, deploy deploys deploying, destroy destroys destroying,
    discard discards discarding, do does doing, draw draws drawing, drop drops dropping,
    end ends, exceed exceeds, face faces facing, fail fails failing, fall falls falling,
    gain gains gaining, generate generates generating, get gets getting, give gives giving, go goes going,
    have has having, increase increases increasing, lose loses losing, lower lowers lowering,
    make makes making, move moves moving, pay pays paying, pick picks picking, place places placing,
    play plays playing, predict predicts predicting, produce produces producing, provide provides,
    put puts putting, raise raises raising, reach reaches reaching, react reacts reacting,
    receive receives receiving, recover recovers recovering, recycle recycles recycling scrapping,
    reduce reduces reducing, regain regains regaining, regenerate regenerates regenerating,
    remove removes removing, repair repairs repairing, replace replaces replacing,
    return returns returning, reveal reveals revealing, sacrifice sacrifices sacrificing, scrap scraps,
    select selects selecting, send sends sending, spend spends spending, swap swaps swapping,
    take takes taking, skip skips skipping, keep keeps, set sets, name names, halve halves, prevent prevents,
    divide divides, target targets targeting targetting, use uses using, restore restores restoring,
    look looks looking, counter counters countering, cancel cancels cancelling canceling,
    force forces forcing, redirect redirects redirecting, stop stops stopping
"""
_SYNONYMS = """
    a an, that which who wich, when whenever, beginning start, fewer less, was were, recycled scrapped,
    targeted targetted, choosing choice, terran terrans, invader invaders, organic organics,
    pirate pirates, neutral neutrals, resource resources, credit credits, slot slots, position positions,
    loss losses, weapons weapon, time times, point points, under underneath beneath, until till untill,
    enemy ennemy, lose loose looses loosing
"""
_STEMS: dict[str, str] = {}
for _group in f"{_VERBS},{_SYNONYMS}".split(","):
    _first, *_others = _group.split()
    _STEMS |= dict.fromkeys(_others, _STEMS.get(_first, _first))

_NUMBERS = {
    word: number
    for number, word in enumerate(
        """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
        sixteen seventeen eighteen nineteen twenty""".split()  # noqa: SIM905
    )
    if word != "one"  # It is also a pronoun, so the grammar has it as a word.
} | {"thirty": 30, "forty": 40, "fifty": 50}
_CONTRACTIONS = {
    "cannot": "can not",
    "can't": "can not",
    "don't": "do not",
    "doesn't": "do not",
    "didn't": "did not",
    "haven't": "have not",
    "hasn't": "have not",
    "isn't": "be not",
    "aren't": "be not",
    "you're": "you be",
    "&": "and",
    ":": ",",
    ";": ",",
    "'": "'s",
    "−": "-",
}
_TYPE_ICONS = {"[s]": "ship", "[b]": "structure", "[a]": "action", "[r]": "reaction"}
_TOKEN = re.compile(
    r"""\[[tiopx]+\] | \[[sbar]\]s? | [a-z]+n't | you're | add-ons?\b | 's\b | (?<=s)' | [0-9]+
        | [^\W\d_]+ | [^\s\[\]"“”']""",
    re.IGNORECASE | re.VERBOSE,
)


class Token(NamedTuple):
    word: str
    text: str
    """The form that was written, in lower case; or the digits of a number; or the letter of a resource."""
    start: int
    end: int


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def stem(word: str) -> str:
    return _STEMS.get(word, word)


class Lexicon:
    """The words of a grammar, in all their forms."""

    def __init__(self, words: Iterable[str]) -> None:
        self._forms = {*words, *_STEMS, *_STEMS.values(), *_NUMBERS}
        self._long_forms = sorted(
            form for form in (*self._forms, *STATUSES) if len(form) >= SHORTEST_CORRECTED - 1
        )

    def tokens(self, line: str) -> list[Token]:
        found = list(_TOKEN.finditer(line.replace("’", "'").replace("‘", "'").rstrip(" .!")))
        tokens: list[Token] = []
        for match, following in zip(found, [*found[1:], None], strict=False):
            if not _is_decoration(match[0].lower(), following[0].lower() if following else ""):
                tokens += self._read(match[0], *match.span())
        return tokens

    def with_own_name(self, tokens: list[Token], name: str, card_type: str) -> list[Token]:
        """ "When Ember Kite attacks" becomes "when this ship attacks"."""
        wanted = [token.text for token in self.tokens(name)]
        for at in reversed(range(len(tokens))):
            span = tokens[at : at + len(wanted)]
            if wanted and [token.text for token in span] == wanted:
                this = [Token(word, word, span[0].start, span[-1].end) for word in ("this", str(card_type))]
                tokens = [*tokens[:at], *this, *tokens[at + len(wanted) :]]
        return tokens

    def _read(self, text: str, start: int, end: int) -> list[Token]:
        word = text.lower()
        if word[:3] in _TYPE_ICONS:
            return [Token(_TYPE_ICONS[word[:3]] + word[3:], word, start, end)]
        if word.startswith("["):
            return [Token(RESOURCE, letter, start, end) for letter in text[1:-1].upper()]
        if word in _CONTRACTIONS:
            return [Token(part, word, start, end) for part in _CONTRACTIONS[word].split()]
        word = self._corrected(word)
        if word in _NUMBERS or (word.isascii() and word.isdigit() and len(word) <= 3):
            return [Token(NUMBER, str(_NUMBERS.get(word, word)), start, end)]
        return [Token(stem(word) if word in self._forms else UNKNOWN, word, start, end)]

    def _corrected(self, word: str) -> str:
        if word in self._forms or word in STATUSES or len(word) < SHORTEST_CORRECTED - 1:
            return word
        # Imported here, since it is slow to load and most cards have no strange word.
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        near = process.extract(word, self._long_forms, scorer=OSA.distance, score_cutoff=1, limit=None)
        meanings = {stem(form) for form, _, _ in near if max(len(form), len(word)) >= SHORTEST_CORRECTED}
        return meanings.pop() if len(meanings) == 1 else word


def _is_decoration(text: str, following: str) -> bool:
    """A type icon before a label, or before the very word that it stands for."""
    name = _TYPE_ICONS.get(text)
    return name is not None and following in ("action", "reaction", name, f"{name}s")
