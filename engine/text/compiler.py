"""Sorts a card's lines into keywords, static rules and abilities, and reports those that are left out."""

from dataclasses import dataclass, field
from functools import lru_cache

from engine.abilities.compiled import CompiledCard, UnsimulatedLine
from engine.abilities.effects import Ability
from engine.abilities.statics import Keyword, Static, While
from engine.cards import Card, CardType
from engine.text import assembly
from engine.text.grammar.headings import Sentence
from engine.text.lines import rules_lines
from engine.text.parser import Refusal
from engine.text.reading import LineReader
from engine.text.scope import Scope

_OPENERS = {"action", "reaction", "when", "react", "at", "<resource>"}
_CONTINUERS = {"then", "otherwise", "and", "if", "use", "pay", "choose", "draw", "destroy", "add", "until"}
_BACK_REFERENCES = {"it", "they", "them", "their", "those", "chosen", "instead", "also"}


def compile_card(card: Card) -> CompiledCard:
    """The abilities that a card's text gives it. Lines that are not understood are listed, never guessed at."""
    return _compile(card.type, card.text)


@lru_cache(maxsize=4096)
def _compile(card_type: CardType, text: str) -> CompiledCard:
    readers = [LineReader(line) for line in rules_lines(text)]
    scope = Scope(card_type, frozenset().union(*(reader.statuses_given for reader in readers)))
    return _deployed_card(readers, scope) if card_type.is_deployed else _used_card(readers, scope)


@dataclass(slots=True)
class _Passage:
    """The lines of one ability, which is played whole or not at all."""

    scope: Scope
    readers: list[LineReader] = field(default_factory=list)
    sentences: list[Sentence] = field(default_factory=list)
    unread: list[LineReader] = field(default_factory=list)

    def add(self, reader: LineReader, reading: tuple[Sentence, Scope] | None) -> None:
        self.readers.append(reader)
        if reading:
            self.sentences.append(reading[0])
            self.scope = reading[1]
        else:
            self.unread.append(reader)

    def finish(self, unsimulated: list[UnsimulatedLine]) -> Ability | None:
        if self.unread:
            unsimulated += [UnsimulatedLine(r.line.printed, r.obstacle()[0]) for r in self.unread]
            return None
        text = "\n".join(" ".join(reader.line.rules.split()) for reader in self.readers)
        try:
            return assembly.ability(self.sentences, text, is_card=not self.scope.card_type.is_deployed)
        except Refusal:
            unsimulated.append(UnsimulatedLine(self.readers[-1].line.printed, 0))
            return None


def _as_it_is(sentence: Sentence) -> Sentence:
    return sentence


def _used_card(readers: list[LineReader], scope: Scope) -> CompiledCard:
    def head(sentence: Sentence) -> Sentence:
        if sentence.keywords or sentence.price or sentence.label not in ("", scope.card_type):
            raise Refusal(f"This does not belong on {scope.card_type} cards.")
        if sentence.triggers and scope.card_type is CardType.ACTION:
            raise Refusal("On an action, a trigger must say how long it lasts.")
        return sentence

    passage = _Passage(scope)
    for reader in readers:
        reacting = any(sentence.triggers for sentence in passage.sentences) or bool(passage.unread)
        if scope.card_type is CardType.REACTION and not reacting:
            reading = reader.read("ability_line", passage.scope, head)
        else:
            reading = reader.read("text_line", passage.scope, _as_it_is)
            if reading is None and not passage.readers:
                reading = reader.read("ability_line", passage.scope, head)
        passage.add(reader, reading)
    unsimulated: list[UnsimulatedLine] = []
    play = passage.finish(unsimulated) if readers else None
    return CompiledCard(play=play, unsimulated=tuple(unsimulated))


def _static_rules(sentence: Sentence) -> tuple[Static | While, ...]:
    if sentence.limits or sentence.condition:
        raise Refusal("Nothing says when this happens.")
    return assembly.static_rules(sentence.effects)


def _deployed_card(readers: list[LineReader], scope: Scope) -> CompiledCard:
    keywords: list[Keyword] = []
    statics: list[Static | While] = []
    passages: list[_Passage] = []
    current: _Passage | None = None
    for reader in readers:
        fresh = (current.scope if current else scope).for_new_ability()
        if current and (reading := _awaited(current, reader)):
            current.add(reader, reading)
        elif (opening := reader.read("ability_line", fresh, _as_it_is)) and opening[0].keywords:
            keywords += opening[0].keywords
            current, scope = None, fresh
        elif opening:
            passages.append(current := _Passage(fresh))
            current.add(reader, opening)
        elif standing := reader.read("text_line", fresh, _static_rules):
            statics += standing[0]
            current, scope = None, standing[1]
        elif current and (reading := reader.read("text_line", current.scope, _continuation)):
            current.add(reader, reading)
        else:
            if current is None or not _may_continue(reader):
                passages.append(current := _Passage(fresh))
            current.add(reader, None)
    unsimulated: list[UnsimulatedLine] = []
    abilities = [ability for passage in passages if (ability := passage.finish(unsimulated))]
    return CompiledCard(tuple(keywords), tuple(statics), tuple(abilities), None, tuple(unsimulated))


def _awaited(passage: _Passage, reader: LineReader) -> tuple[Sentence, Scope] | None:
    """The rest of an ability whose label or trigger stood on a line of its own."""
    if passage.unread or any(sentence.effects for sentence in passage.sentences):
        return None
    if any(sentence.triggers for sentence in passage.sentences):
        return reader.read("triggered_rest", passage.scope, _as_it_is)
    return reader.read(
        "opening" if passage.sentences[0].label == "action" else "triggered", passage.scope, _as_it_is
    )


def _continuation(sentence: Sentence) -> Sentence:
    return sentence


def _may_continue(reader: LineReader) -> bool:
    """Whether a line that was not understood looks like more of the ability above it."""
    words = [token.word for token in reader.tokens]
    if not words or words[0] in _OPENERS:
        return False
    return (
        words[0] in _CONTINUERS
        or words[0] in ("that", "the", "its")
        or not _BACK_REFERENCES.isdisjoint(words)
    )
