"""Reads one line against a scope."""

from collections.abc import Callable
from itertools import pairwise
from typing import TypeVar

from engine.text.grammar import GRAMMAR
from engine.text.grammar.headings import Sentence
from engine.text.lines import Line
from engine.text.parser import Parse, Refusal, TooLong
from engine.text.scope import Scope
from engine.text.words import UNKNOWN, Lexicon

Result = TypeVar("Result")

_LEXICON = Lexicon(GRAMMAR.words)


class LineReader:
    """A line that can be tried as several kinds of line, and that remembers how far the best try got."""

    def __init__(self, line: Line) -> None:
        self.line = line
        self.tokens = _LEXICON.tokens(line.rules)
        self._parse = Parse(GRAMMAR, self.tokens)
        self._refusal: tuple[int, int, str] | None = None

    @property
    def statuses_given(self) -> set[str]:
        pairs = pairwise(self.tokens)
        return {word.text for verb, word in pairs if verb.word in ("be", "become") and word.word == UNKNOWN}

    def read(
        self, part: str, scope: Scope, accept: Callable[[Sentence], Result]
    ) -> tuple[Result, Scope] | None:
        """The first reading as `part` that means something and is accepted, with the scope after it."""
        try:
            for phrase in self._parse.readings(part):
                attempt = scope.for_line(self.line.rules, self.tokens)
                try:
                    return accept(phrase.read(attempt)), attempt
                except Refusal as refusal:
                    self._note(attempt.span, str(refusal))
        except TooLong:
            self._note((0, len(self.tokens)), "This line is too long to follow.")
        return None

    def _note(self, span: tuple[int, int], reason: str) -> None:
        start, end = span
        if self._refusal is None or end > self._refusal[1]:
            self._refusal = (start, end, reason)

    def obstacle(self) -> tuple[int, str]:
        """Where in the line the first word that was not understood starts, and what is wrong there."""
        if self._refusal:
            index, _, reason = self._refusal
        elif (index := self._parse.furthest) >= len(self.tokens):
            reason = "The line stops short."
        else:
            reason = "This word was not understood here."
        # An unknown word may have passed for a status, and only tripped the words after it.
        before = self.tokens[index - 1] if 0 < index <= len(self.tokens) else None
        if before and before.word == UNKNOWN and not self._refusal and before.text not in self.statuses_given:
            index, reason = index - 1, "This word was not understood here."
        return (self.tokens[min(index, len(self.tokens) - 1)].start if self.tokens else 0), reason
