"""Sorts a card's lines into keywords, static rules and abilities, and reports those that are left out."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from engine.abilities.ability import Ability, Effects
from engine.abilities.compiled import STANDS_FOR, CompiledCard, UnsimulatedLine
from engine.abilities.effects import Alteration
from engine.abilities.selectors import SHIPS, THIS, Attached, KeywordName, WithStatus
from engine.abilities.statics import Cannot, CostChange, HasKeyword, HasStatus, Keyword, Static, While
from engine.cards import Card, CardType
from engine.language import gettext_noop
from engine.text import assembly, glossary
from engine.text.grammar.headings import Sentence
from engine.text.lines import rules_lines
from engine.text.parser import Refusal
from engine.text.reading import LineReader
from engine.text.scope import Scope
from engine.text.standing import Standing, standing_text
from engine.text.tree import find, holds
from engine.text.words import STATUSES, UNKNOWN

Reading = tuple[Sentence, Scope]


def compile_card(card: Card) -> CompiledCard:
    """The abilities that a card's text gives it. Lines not understood are listed, never guessed at."""
    if card.glossary:
        return _with_own_keywords(card)
    words = status_words(card)
    return _compile_named(card, card.statuses | words.own)


def _with_own_keywords(card: Card) -> CompiledCard:
    """A fault in a keyword's reminder text is reported at the line that has the keyword."""
    plain, printed = glossary.spelt_out(card)
    compiled = compile_card(plain)
    faults = (
        UnsimulatedLine(printed[line.text], 0, STANDS_FOR.format(text=line.text), line.text)
        if line.text in printed
        else line
        for line in compiled.unsimulated
    )
    unsimulated = {line.text: line for line in faults}
    left_out = dict.fromkeys(printed.get(line, line) for line in compiled.left_out)
    return replace(
        compiled,
        unsimulated=tuple(unsimulated.values()),
        left_out=tuple(line for line in left_out if line not in unsimulated),
    )


class StatusWords(NamedTuple):
    """The unknown words of a text that stand where a status could."""

    given: frozenset[str] = frozenset()
    asked: frozenset[str] = frozenset()
    own: frozenset[str] = frozenset()
    """Those that need no other card: it gives them, and writes them as names or asks about them too."""


def status_words(card: Card) -> StatusWords:
    if card.glossary:
        card = glossary.spelt_out(card)[0]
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
    if compiled.unsimulated and (name := card.name.strip()) and name.casefold() in card.text.casefold():
        named = _compile(card.type, card.text, statuses, name)
        return min(compiled, named, key=lambda each: len(each.unsimulated))
    return compiled


@lru_cache(maxsize=4096)
def _compile(card_type: CardType, text: str, statuses: frozenset[str], name: str = "") -> CompiledCard:
    """The words as they stand come first. Then idioms are reworded, and then an event may be one to alter."""
    attempts = []
    lines = [LineReader(line, (name, card_type) if name else None) for line in rules_lines(text)]
    for reworded, would in ((False, False), (True, False), (True, True)):
        readers = [line.afresh(reworded) for line in lines]
        scope = Scope(card_type, statuses | frozenset(STATUSES))
        attempts.append((_deployed_card if card_type.stays_in_play else _used_card)(readers, scope, would))
        if not attempts[-1].unsimulated:
            return attempts[-1]
    return min(attempts[1:], key=lambda compiled: len(compiled.unsimulated))


@dataclass(slots=True)
class _Passage:
    """The lines of one ability, which is played whole or not at all."""

    scope: Scope
    sentences: list[Sentence] = field(default_factory=list)
    understood: list[LineReader] = field(default_factory=list)
    unsimulated: list[UnsimulatedLine] = field(default_factory=list)
    ready: Ability | None = None
    """One that was said as a rule, and needs no assembling."""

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
            return self.ready
        texts = [" ".join(reader.line.rules.split()) for reader in self.understood]
        try:
            return assembly.ability(self.sentences, texts, self.scope)
        except Refusal as refusal:
            # The fault is in no one word: all the lines share the blame.
            self.unsimulated = [UnsimulatedLine(r.line.printed, 0, str(refusal)) for r in self.understood]
            self.understood = []
            return None

    @property
    def left_out(self) -> list[str]:
        return [reader.line.printed for reader in self.understood] if self.unsimulated else []


def _as_it_is(sentence: Sentence, scope: Scope) -> Sentence:
    return sentence


def _altering(sentence: Sentence, scope: Scope) -> Sentence:
    if not holds(sentence.effects, Alteration):
        raise Refusal("This does not say what happens instead.")
    return sentence


def _heading(sentence: Sentence, scope: Scope) -> Sentence:
    if (
        sentence.keywords
        or sentence.price
        or sentence.permission
        or sentence.label not in ("", scope.card_type)
    ):
        if scope.card_type is CardType.ACTION:
            raise Refusal("This does not belong on action cards.")
        raise Refusal("This does not belong on reaction cards.")
    if sentence.triggers and scope.card_type is CardType.ACTION:
        raise Refusal("On an action, a trigger must say how long it lasts.")
    return sentence


def _about_playing_it(sentence: Sentence, scope: Scope) -> Standing:
    """The only rules of an action or reaction card are about its own price, and its being answered."""
    found = standing_text(sentence, scope)
    rules = [static.rule if isinstance(static, While) else static for static in found.statics]
    if found.abilities or not all(
        rule.who is THIS and isinstance(rule, CostChange | Cannot) for rule in rules
    ):
        raise Refusal("This does not say how long it lasts.")
    return found


def _used_card(readers: list[LineReader], scope: Scope, would: bool) -> CompiledCard:
    """An action or a reaction: all its text is one ability."""
    passage = _Passage(scope)
    statics: list[Static | While] = []
    alternative_cost: Effects = ()
    for reader in readers:
        reading = None
        if scope.card_type is CardType.REACTION and not passage.has_trigger:
            reading = reader.read("ability_line", replace(passage.scope, would=would), _heading)
        if not reading and (standing := reader.trial().read("text_line", scope, _about_playing_it)):
            statics += standing[0].statics
            alternative_cost += standing[0].alternative_cost
            passage.scope.names = max(passage.scope.names, standing[1].names)
            continue
        reading = reading or reader.read("text_line", passage.scope, _as_it_is)
        if reading is None and reader is readers[0]:
            reading = reader.read("ability_line", passage.scope, _heading)
        passage.add(reader, reading)
    if (play := passage.finish()) is None:
        unsimulated = passage.unsimulated or [
            UnsimulatedLine(r.line.printed, 0, gettext_noop("This does not say what happens."))
            for r in readers
        ]
        return CompiledCard(unsimulated=tuple(unsimulated), left_out=tuple(passage.left_out))
    return CompiledCard(statics=tuple(statics), play=play, alternative_cost=alternative_cost)


def _deployed_card(readers: list[LineReader], scope: Scope, would: bool) -> CompiledCard:
    """A card that stays in play: a line stands alone, opens an ability, or goes on with the one above it."""
    keywords: list[Keyword] = []
    statics: list[Static | While] = []
    passages: list[_Passage] = []
    current: _Passage | None = None
    hosts = None
    while readers:
        reader, *readers = readers
        fresh = (current.scope if current else scope).for_new_ability()
        as_static = standing_text if current is None else _standing_below_ability
        if current and (reading := _awaited(current, reader)):
            current.add(reader, reading)
        elif (opening := _opening(reader, fresh, would)) and opening[0].keywords:
            keywords += opening[0].keywords
            current, scope = None, fresh
        elif opening:
            passages.append(current := _Passage(fresh))
            current.add(reader, opening)
        elif standing := reader.read("text_line", fresh, as_static):
            statics += standing[0].statics
            passages += [_Passage(fresh, ready=ability) for ability in standing[0].abilities]
            current, scope, hosts = None, standing[1], standing[0].hosts or hosts
        elif (
            current
            and not reader.opens_ability
            and (reading := reader.read("text_line", current.scope, _as_it_is))
        ):
            current.add(reader, reading)
        elif reader.reworded and (halves := _two_rules(reader, fresh)):
            readers = [*halves, *readers]
        else:
            if current is None or not reader.may_continue_ability:
                passages.append(current := _Passage(fresh))
            current.add(reader, None)
    abilities = [ability for passage in passages if (ability := passage.finish())]
    if scope.card_type is CardType.ADD_ON:
        keywords, statics = [], [*map(_given_to_host, keywords), *statics]
    return CompiledCard(
        tuple(keywords),
        tuple(statics),
        tuple(abilities),
        unsimulated=tuple(line for passage in passages for line in passage.unsimulated),
        left_out=tuple(line for passage in passages for line in passage.left_out),
        hosts=hosts,
    )


def _standing_below_ability(sentence: Sentence, scope: Scope) -> Standing:
    return standing_text(sentence, scope, follows_ability=True)


def _given_to_host(keyword: Keyword) -> Static:
    for_ships = keyword.name in (KeywordName.SLOW, KeywordName.BOMBARD, KeywordName.SPREAD_SHOT)
    return HasKeyword(Attached(SHIPS) if for_ships else Attached(), keyword)


def _opening(reader: LineReader, scope: Scope, would: bool) -> Reading | None:
    found = reader.read("ability_line", scope, _as_it_is)
    return found or (
        reader.trial().read("ability_line", replace(scope, would=True), _altering) if would else None
    )


def _two_rules(reader: LineReader, scope: Scope) -> tuple[LineReader, LineReader] | None:
    """A static rule, then another or a trigger, on one line."""
    for first, second in reader.halves():
        if (rule := first.read("text_line", scope, standing_text)) and (
            second.read("ability_line", after := rule[1].for_new_ability(), _as_it_is) is not None
            or second.read("text_line", after, standing_text)
        ):
            return first, second
    return None


def _awaited(passage: _Passage, reader: LineReader) -> Reading | None:
    """The rest of an ability whose label or trigger stood on a line of its own."""
    if passage.unsimulated or any(sentence.effects for sentence in passage.sentences):
        return None
    if passage.has_trigger:
        return reader.read("triggered_rest", passage.scope, _as_it_is)
    part = "opening" if passage.sentences[0].label == "action" else "triggered"
    return reader.read(part, passage.scope, _as_it_is)
