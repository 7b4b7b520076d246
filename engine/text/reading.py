"""Reads one line against a scope."""

import re
from collections.abc import Callable, Iterator
from copy import copy
from functools import cache
from itertools import pairwise
from operator import attrgetter
from typing import TypeVar

from engine.abilities.compiled import UnsimulatedLine
from engine.language import gettext_noop
from engine.text import paraphrase
from engine.text.grammar import GRAMMAR
from engine.text.grammar.headings import Sentence
from engine.text.grammar.reach import doubtful_reach
from engine.text.lines import Line
from engine.text.parser import Parse, Refusal, TooLong
from engine.text.scope import Scope
from engine.text.words import RESOURCE, STATUSES, UNKNOWN, Lexicon, Token, word_set

Result = TypeVar("Result")

_LEXICON = Lexicon(GRAMMAR.words)
_OPENERS = word_set(f"action reaction when react upon {RESOURCE}")
_CONTINUERS = word_set(
    """then otherwise and if unless until that the use pay choose draw destroy add send put place return
    remove discard deploy lose"""
)
_CONDITIONAL = word_set("if unless while long during until when")
_BACK_REFERENCES = word_set("it they them those chosen instead also ability effect")


class LineReader:
    """A line that can be tried as several kinds of line, and that remembers how far the best try got."""

    def __init__(self, line: Line, called: tuple[str, str] | None = None, reworded: bool = False) -> None:
        """`called` is the card's name and type, if the name is to be read as the card."""
        self.line = line
        self._called = called
        self.reworded = reworded
        """Its idioms may be put in plainer words."""
        self.tokens = self._tokens(line.rules)
        self._parse = Parse(GRAMMAR, self.tokens)
        self._refusal: tuple[int, int, str] | None = None
        self._in_vain: list[tuple[object, list[tuple[tuple[int, int], str]]]] = []
        """The tries that failed, and where. A later attempt at the card repeats most of them."""
        self._rewording = cache(self._reword)

    def _tokens(self, text: str) -> list[Token]:
        tokens = _LEXICON.tokens(text)
        return _LEXICON.with_own_name(tokens, *self._called) if self._called else tokens

    def _reword(self) -> tuple[list[Token], Parse] | None:
        """The line in plainer words, if it has any idiom. The tokens still point into the printed line."""
        text, places = paraphrase.reworded(self.line.rules)
        tokens = [
            token._replace(start=places[token.start], end=places[token.end - 1] + 1)
            for token in self._tokens(text)
        ]
        if not tokens or [token.text for token in tokens] == [token.text for token in self.tokens]:
            return None
        return tokens, Parse(GRAMMAR, tokens)

    @property
    def _reworded(self) -> tuple[list[Token], Parse] | None:
        return self._rewording() if self.reworded else None

    def afresh(self, reworded: bool) -> "LineReader":
        """For another attempt at the whole card, which need not parse the line again."""
        self.reworded, self._refusal = reworded, None
        return self

    def trial(self) -> "LineReader":
        """A copy whose refusals are not the line's."""
        return copy(self)

    def halves(self) -> Iterator[tuple["LineReader", "LineReader"]]:
        """The ways of cutting it in two at a comma, unless one half might be a condition on the other."""
        if _CONDITIONAL.isdisjoint(token.word for token in self.tokens):
            for comma in re.finditer(r",\s+(?:(?:and|but)\s+)?", self.line.rules):
                spans = slice(comma.start()), slice(comma.end(), None)
                first, second = (
                    Line(self.line.printed[span], self.line.rules[span], False) for span in spans
                )
                yield LineReader(first, self._called, True), LineReader(second, self._called, True)

    @property
    def opens_ability(self) -> bool:
        words = [token.word for token in (self._reworded[0] if self._reworded else self.tokens)]
        at_each_turn = words[:1] == ["at"] and "next" not in words and "this" not in words[:5]
        return at_each_turn or words[:2] == ["each", "time"] or not _OPENERS.isdisjoint(words[:1])

    @property
    def may_continue_ability(self) -> bool:
        """Whether the line, though not understood, looks like more of the ability above it."""
        if self.opens_ability or not self.tokens:
            return False
        words = [token.word for token in self.tokens]
        refers_back = not _BACK_REFERENCES.isdisjoint(words) or ("this", "way") in pairwise(words)
        return self.line.shares_paragraph or words[0] in _CONTINUERS or refers_back

    def read(
        self, part: str, scope: Scope, accept: Callable[[Sentence, Scope], Result]
    ) -> tuple[Result, Scope] | None:
        """The first reading as `part` that means something and is accepted, with the scope after it."""
        if found := self._read(self.tokens, self._parse, part, scope, accept):
            return found
        return self._read(*self._reworded, part, scope, accept) if self._reworded else None

    def _read(
        self,
        tokens: list[Token],
        parse: Parse,
        part: str,
        scope: Scope,
        accept: Callable[[Sentence, Scope], Result],
    ) -> tuple[Result, Scope] | None:
        question = parse, part, accept, scope.for_line(self.line.rules, tokens)
        faults = next((faults for asked, faults in self._in_vain if asked == question), None)
        if faults is None:
            faults = []
            try:
                for phrase in parse.readings(part):
                    attempt = scope.for_line(self.line.rules, tokens)
                    try:
                        return accept(phrase.read(attempt), attempt), attempt
                    except Refusal as refusal:
                        faults.append((attempt.span, str(refusal)))
            except TooLong:
                faults.append(((0, len(tokens)), gettext_noop("This line is too long to follow.")))
            self._in_vain.append((question, faults))
        for span, reason in faults:
            self._note(tokens, span, reason)
        return None

    def _note(self, tokens: list[Token], span: tuple[int, int], reason: str) -> None:
        start, end = tokens[min(span[0], len(tokens) - 1)].start, tokens[max(span[1] - 1, 0)].end
        if self._refusal is None or end > self._refusal[1] or reason == str(doubtful_reach()):
            self._refusal = (start, end, reason)

    def unsimulated(self) -> UnsimulatedLine:
        """The line, with the first word that was not understood and what is wrong there."""
        if self._refusal:
            return UnsimulatedLine(self.line.printed, self._refusal[0], self._refusal[2])
        tries = [(self.tokens, self._parse), *([self._reworded] if self._reworded else [])]
        return max((self._stumble(tokens, parse) for tokens, parse in tries), key=attrgetter("position"))

    def _stumble(self, tokens: list[Token], parse: Parse) -> UnsimulatedLine:
        index, reason = parse.furthest, gettext_noop("This word was not understood here.")
        if stranger := [at for at, token in enumerate(tokens[:index]) if self._is_strange(token)]:
            index = stranger[0]  # It passed for a status, and only tripped the words after it.
        elif index >= len(tokens):
            reason = gettext_noop("The line stops short.")
        return UnsimulatedLine(
            self.line.printed, tokens[min(index, len(tokens) - 1)].start if tokens else 0, reason
        )

    def _is_strange(self, token: Token) -> bool:
        return token.word == UNKNOWN and token.text not in STATUSES
