"""A small parser for grammars written as patterns of words, each beside the function that gives its meaning.

In a pattern, `word` is that word in any of its forms, `{part}` is any wording of another part,
`(a | b)` is a choice and `[a]` is optional. A `{part}` that is left out gives None.

Parsing is free of context, so that each part is tried once at each position. It yields phrases; a phrase
is given its meaning afterwards, from left to right, against a scope that knows what was said before.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any, NamedTuple, Protocol, TypeVar

from engine.text.words import Token, stem

Meaning = TypeVar("Meaning", bound=Callable[..., Any])

MAX_READINGS = 10
"""How many ways of reading the same words as the same part are kept."""
MAX_STEPS = 80_000
"""The work allowed for one line. A long line of a real card takes a few thousand steps."""
MAX_DEPTH = 60

_EMPTY = "<empty>"
_PATTERN_PIECE = re.compile(r"\{\w+\}|[()\[\]|]|'s|[^\s()\[\]|{']+")


class Refusal(Exception):
    """The words fit the grammar but mean nothing that can be played.

    Its reason is one literal sentence, which is a message of the French catalog.
    """


class TooLong(Exception):
    """The line takes more work than any real one."""


class Reader(Protocol):
    span: tuple[int, int]
    """The tokens of the phrase that is being given its meaning."""
    parts: tuple["Phrase | Token | None", ...]


class Phrase(NamedTuple):
    meaning: Callable[..., Any]
    parts: tuple["Phrase | Token | None", ...]
    span: tuple[int, int]

    def read(self, scope: Reader) -> Any:
        values = [part.read(scope) if isinstance(part, Phrase) else part for part in self.parts]
        scope.span, scope.parts = self.span, self.parts
        return self.meaning(scope, *values)


@dataclass(slots=True, eq=False)
class _State:
    """A point inside a pattern, with the ways on from it."""

    words: dict[str, list["_State"]] = field(default_factory=dict)
    parts: list[tuple[str, int, "_State"]] = field(default_factory=list)
    """The part to parse, the argument that it fills, and the state after it."""
    ends: list[tuple[int, Callable[..., Any], int]] = field(default_factory=list)
    """The rank, meaning and number of arguments of the pattern that may end here."""
    parts_by_word: dict[str, list[tuple[str, int, "_State"]]] = field(default_factory=dict)

    def include(self, other: "_State") -> None:
        for word, states in other.words.items():
            self.words.setdefault(word, []).extend(states)
        self.parts += other.parts
        self.ends += other.ends


class Grammar:
    def __init__(self) -> None:
        self.starts: dict[str, _State] = {}
        self.classes: dict[str, str] = {}
        self.words: set[str] = set()
        self._patterns = 0
        self._openings: dict[_State, frozenset[str]] = {}

    def rule(self, part: str, *patterns: str) -> Callable[[Meaning], Meaning]:
        """Declare wordings of `part`. The function takes the scope, then one value for each `{part}`."""

        def declare(meaning: Meaning) -> Meaning:
            for pattern in patterns:
                self._add(part, pattern, meaning)
            return meaning

        return declare

    def table(self, part: str, values: dict[str, Any]) -> None:
        """Declare wordings that each stand for a constant."""
        for pattern, value in values.items():
            self._add(part, pattern, lambda scope, *_, value=value: value)

    def alias(self, part: str, *patterns: str) -> None:
        """Declare wordings that mean just what their first `{part}` means."""
        self.rule(part, *patterns)(lambda scope, value, *_: value)

    def token_class(self, part: str, word: str) -> None:
        """Declare a part whose value is a token itself, such as any number."""
        self.classes[part] = word

    def parts_to_try(self, state: _State, word: str) -> list[tuple[str, int, _State]]:
        """The parts after `state` that can start with `word`, or be empty."""
        parts = state.parts_by_word.get(word)
        if parts is None:
            fitting = (word, _EMPTY) if word else (_EMPTY,)
            parts = [edge for edge in state.parts if not self._opens(edge[0]).isdisjoint(fitting)]
            state.parts_by_word[word] = parts
        return parts

    def _opens(self, part: str) -> frozenset[str]:
        return (
            frozenset({self.classes[part]}) if part in self.classes else self._first_words(self.starts[part])
        )

    def _first_words(self, state: _State) -> frozenset[str]:
        if state not in self._openings:
            words = {*state.words, *(_EMPTY for _ in state.ends)}
            for part, _, following in state.parts:
                opens = self._opens(part)
                words |= (opens - {_EMPTY}) | self._first_words(following) if _EMPTY in opens else opens
            self._openings[state] = frozenset(words)
        return self._openings[state]

    def _add(self, part: str, pattern: str, meaning: Callable[..., Any]) -> None:
        pieces = _PATTERN_PIECE.findall(pattern)
        self._patterns += 1
        end = _State(ends=[(self._patterns, meaning, pattern.count("{"))])
        self.starts.setdefault(part, _State()).include(self._choice(pieces, end))

    def _choice(self, pieces: list[str], after: _State) -> _State:
        """Build states backwards, taking pieces off the end up to the bracket that opens the choice."""
        choice, state = _State(), after
        while pieces and (piece := pieces.pop()) not in "([":
            if piece == "|":
                choice.include(state)
                state = after
            elif piece in ")]":
                inner = self._choice(pieces, state)
                if piece == "]":
                    inner.include(state)
                state = inner
            elif piece.startswith("{"):
                argument = sum(earlier.startswith("{") for earlier in pieces)
                state = _State(parts=[(piece[1:-1], argument, state)])
            else:
                self.words.add(piece)
                state = _State(words={stem(piece): [state]})
        choice.include(state)
        return choice


_Match = tuple[int, Phrase | Token]


class Parse:
    """The readings of one line's tokens."""

    def __init__(self, grammar: Grammar, tokens: Sequence[Token]) -> None:
        self.furthest = 0
        """The first token that no wording could take."""
        self._grammar = grammar
        self._tokens = tokens
        self._words = [token.word for token in tokens] + [""]
        self._known: dict[tuple[str, int], list[_Match]] = {}
        self._steps = 0
        self._depth = 0

    def readings(self, part: str) -> Iterator[Phrase]:
        """Each way of reading the whole line as `part`, earliest pattern first."""
        for end, phrase in self._matches(part, 0):
            if end == len(self._tokens) and isinstance(phrase, Phrase):
                yield phrase

    def _matches(self, part: str, position: int) -> list[_Match]:
        matches = self._known.get((part, position))
        if matches is None:
            if part in self._grammar.classes:
                matches = [(position + 1, self._tokens[position])]
                self.furthest = max(self.furthest, position + 1)
            else:
                matches = self._match_patterns(part, position)
            self._known[part, position] = matches
        return matches

    def _match_patterns(self, part: str, start: int) -> list[_Match]:
        self._depth += 1
        found = []
        waiting: list[tuple[_State, int, Any]] = [(self._grammar.starts[part], start, ())]
        words, known = self._words, self._known
        for state, position, filled in waiting:
            word = words[position]
            if word in state.words:
                for following in state.words[word]:
                    waiting.append((following, position + 1, filled))
                if position >= self.furthest:
                    self.furthest = position + 1
            for inner, argument, following in self._grammar.parts_to_try(state, word) if state.parts else ():
                inside = known.get((inner, position))
                for end, value in self._matches(inner, position) if inside is None else inside:
                    waiting.append((following, end, (*filled, (argument, value))))
            for rank, meaning, arity in state.ends:
                found.append((rank, position, meaning, arity, filled))
            self._steps += 1
            if self._steps > MAX_STEPS or self._depth > MAX_DEPTH:
                raise TooLong
        self._depth -= 1
        if not found:
            return []
        found.sort(key=itemgetter(0))
        matches: list[_Match] = []
        readings: dict[int, int] = {}
        for _, end, meaning, arity, filled in found:
            readings[end] = readings.get(end, 0) + 1
            if readings[end] <= MAX_READINGS:
                parts = [None] * arity
                for argument, value in filled:
                    parts[argument] = value
                matches.append((end, Phrase(meaning, tuple(parts), (start, end))))
        return matches
