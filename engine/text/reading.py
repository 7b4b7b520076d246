"""Reads one line against a scope."""

from collections.abc import Callable
from typing import TypeVar

from engine.abilities.compiled import UnsimulatedLine
from engine.text.grammar import GRAMMAR
from engine.text.grammar.headings import Sentence
from engine.text.lines import Line
from engine.text.parser import Parse, Refusal, TooLong
from engine.text.scope import Scope
from engine.text.words import RESOURCE, STATUSES, UNKNOWN, Lexicon, Token, word_set

Result = TypeVar("Result")

_LEXICON = Lexicon(GRAMMAR.words)
_OPENERS = word_set(f"action reaction when react {RESOURCE}")
_CONTINUERS = word_set(
    """then otherwise and if unless until that the use pay choose draw destroy add send put place return
    remove discard deploy lose"""
)
_BACK_REFERENCES = word_set("it they them those chosen instead also ability effect")


class LineReader:
    """A line that can be tried as several kinds of line, and that remembers how far the best try got."""

    def __init__(self, line: Line, called: tuple[str, str] | None = None) -> None:
        """`called` is the card's name and type, if the name is to be read as the card."""
        self.line = line
        self.tokens = _LEXICON.tokens(line.rules)
        if called:
            self.tokens = _LEXICON.with_own_name(self.tokens, *called)
        self._parse = Parse(GRAMMAR, self.tokens)
        self._refusal: tuple[int, int, str] | None = None

    @property
    def opens_ability(self) -> bool:
        words = [token.word for token in self.tokens]
        at_each_turn = words[:1] == ["at"] and "next" not in words and "this" not in words[:5]
        return at_each_turn or words[:2] == ["each", "time"] or not _OPENERS.isdisjoint(words[:1])

    @property
    def may_continue_ability(self) -> bool:
        """Whether the line, though not understood, looks like more of the ability above it."""
        if self.opens_ability or not self.tokens:
            return False
        words = [token.word for token in self.tokens]
        return self.line.shares_paragraph or words[0] in _CONTINUERS or not _BACK_REFERENCES.isdisjoint(words)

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

    def unsimulated(self) -> UnsimulatedLine:
        """The line, with the first word that was not understood and what is wrong there."""
        index, reason = self._parse.furthest, "This word was not understood here."
        if self._refusal:
            index, _, reason = self._refusal
        elif stranger := [at for at, token in enumerate(self.tokens[:index]) if self._is_strange(token)]:
            index = stranger[0]  # It passed for a status, and only tripped the words after it.
        elif index >= len(self.tokens):
            reason = "The line stops short."
        position = self.tokens[min(index, len(self.tokens) - 1)].start if self.tokens else 0
        return UnsimulatedLine(self.line.printed, position, reason)

    def _is_strange(self, token: Token) -> bool:
        return token.word == UNKNOWN and token.text not in STATUSES
