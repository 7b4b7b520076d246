"""Sorts a card's lines into keywords, static rules and abilities, and reports those that are left out."""

from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import NamedTuple

from engine.abilities.ability import Ability
from engine.abilities.compiled import CompiledCard, UnsimulatedLine
from engine.abilities.selectors import WithStatus
from engine.abilities.statics import HasStatus, Keyword, Static, While
from engine.cards import Card, CardType
from engine.text import assembly
from engine.text.grammar.headings import Sentence
from engine.text.lines import rules_lines
from engine.text.parser import Refusal
from engine.text.reading import LineReader
from engine.text.scope import Scope
from engine.text.tree import find
from engine.text.words import STATUSES, UNKNOWN

Reading = tuple[Sentence, Scope]


def compile_card(card: Card) -> CompiledCard:
    """The abilities that a card's text gives it. Lines not understood are listed, never guessed at."""
    words = status_words(card)
    return _compile_named(card, card.statuses | words.own)


class StatusWords(NamedTuple):
    """The unknown words of a text that stand where a status could."""

    given: frozenset[str] = frozenset()
    asked: frozenset[str] = frozenset()
    own: frozenset[str] = frozenset()
    """Those that need no other card: it gives them, and writes them as names or asks about them too."""


def status_words(card: Card) -> StatusWords:
    if not (strange := _strange_words(card.text)):
        return StatusWords()
    supposed = _compile_named(card, strange)
    given = frozenset(rule.status for rule in find(supposed, HasStatus)) & strange
    asked = frozenset(test.status for test in find(supposed, WithStatus)) & strange
    return StatusWords(given, asked, frozenset(w for w in given if w in asked or w.capitalize() in card.text))


@lru_cache(maxsize=4096)
def _strange_words(text: str) -> frozenset[str]:
    tokens = (token for line in rules_lines(text) for token in LineReader(line).tokens)
    return frozenset(token.text for token in tokens if token.word == UNKNOWN) - frozenset(STATUSES)


def _compile_named(card: Card, statuses: frozenset[str]) -> CompiledCard:
    """A card's name stands for the card only where its words make no sense as they are."""
    compiled = _compile(card.type, card.text, statuses)
    if compiled.unsimulated and card.name.strip() and card.name.casefold() in card.text.casefold():
        named = _compile(card.type, card.text, statuses, card.name)
        return min(compiled, named, key=lambda each: len(each.unsimulated))
    return compiled


@lru_cache(maxsize=4096)
def _compile(card_type: CardType, text: str, statuses: frozenset[str], name: str = "") -> CompiledCard:
    readers = [LineReader(line, (name, card_type) if name else None) for line in rules_lines(text)]
    scope = Scope(card_type, statuses | frozenset(STATUSES))
    return _deployed_card(readers, scope) if card_type.is_deployed else _used_card(readers, scope)


@dataclass(slots=True)
class _Passage:
    """The lines of one ability, which is played whole or not at all."""

    scope: Scope
    sentences: list[Sentence] = field(default_factory=list)
    understood: list[LineReader] = field(default_factory=list)
    unsimulated: list[UnsimulatedLine] = field(default_factory=list)

    @property
    def has_trigger(self) -> bool:
        return any(sentence.triggers for sentence in self.sentences)

    def add(self, reader: LineReader, reading: Reading | None) -> None:
        if reading:
            self.understood.append(reader)
            self.sentences.append(reading[0])
            self.scope = reading[1]
        else:
            self.unsimulated.append(reader.unsimulated())

    def finish(self) -> Ability | None:
        if self.unsimulated or not self.sentences:
            return None
        text = "\n".join(" ".join(reader.line.rules.split()) for reader in self.understood)
        try:
            return assembly.ability(self.sentences, text, self.scope)
        except Refusal as refusal:
            # The fault is in no one word: all the lines share the blame.
            self.unsimulated = [UnsimulatedLine(r.line.printed, 0, str(refusal)) for r in self.understood]
            self.understood = []
            return None

    @property
    def left_out(self) -> list[str]:
        return [reader.line.printed for reader in self.understood] if self.unsimulated else []


def _as_it_is(sentence: Sentence) -> Sentence:
    return sentence


def _used_card(readers: list[LineReader], scope: Scope) -> CompiledCard:
    """An action or a reaction: all its text is one ability."""

    def heading(sentence: Sentence) -> Sentence:
        if sentence.keywords or sentence.price or sentence.label not in ("", scope.card_type):
            raise Refusal(f"This does not belong on {scope.card_type} cards.")
        if sentence.triggers and scope.card_type is CardType.ACTION:
            raise Refusal("On an action, a trigger must say how long it lasts.")
        return sentence

    passage = _Passage(scope)
    for reader in readers:
        reading = None
        if scope.card_type is CardType.REACTION and not passage.has_trigger:
            reading = reader.read("ability_line", passage.scope, heading)
        reading = reading or reader.read("text_line", passage.scope, _as_it_is)
        if reading is None and reader is readers[0]:
            reading = reader.read("ability_line", passage.scope, heading)
        passage.add(reader, reading)
    play = passage.finish()
    return CompiledCard(play=play, unsimulated=tuple(passage.unsimulated), left_out=tuple(passage.left_out))


def _deployed_card(readers: list[LineReader], scope: Scope) -> CompiledCard:
    """A ship or a structure: a line stands alone, opens an ability, or goes on with the one above it."""
    keywords: list[Keyword] = []
    statics: list[Static | While] = []
    passages: list[_Passage] = []
    current: _Passage | None = None
    for reader in readers:
        fresh = (current.scope if current else scope).for_new_ability()
        as_static = partial(assembly.static_rules, follows_ability=current is not None)
        if current and (reading := _awaited(current, reader)):
            current.add(reader, reading)
        elif (opening := reader.read("ability_line", fresh, _as_it_is)) and opening[0].keywords:
            keywords += opening[0].keywords
            current, scope = None, fresh
        elif opening:
            passages.append(current := _Passage(fresh))
            current.add(reader, opening)
        elif standing := reader.read("text_line", fresh, as_static):
            statics += standing[0]
            current, scope = None, standing[1]
        elif (
            current
            and not reader.opens_ability
            and (reading := reader.read("text_line", current.scope, _as_it_is))
        ):
            current.add(reader, reading)
        else:
            if current is None or not reader.may_continue_ability:
                passages.append(current := _Passage(fresh))
            current.add(reader, None)
    abilities = [ability for passage in passages if (ability := passage.finish())]
    return CompiledCard(
        tuple(keywords),
        tuple(statics),
        tuple(abilities),
        unsimulated=tuple(line for passage in passages for line in passage.unsimulated),
        left_out=tuple(line for passage in passages for line in passage.left_out),
    )


def _awaited(passage: _Passage, reader: LineReader) -> Reading | None:
    """The rest of an ability whose label or trigger stood on a line of its own."""
    if passage.unsimulated or any(sentence.effects for sentence in passage.sentences):
        return None
    if passage.has_trigger:
        return reader.read("triggered_rest", passage.scope, _as_it_is)
    part = "opening" if passage.sentences[0].label == "action" else "triggered"
    return reader.read(part, passage.scope, _as_it_is)
