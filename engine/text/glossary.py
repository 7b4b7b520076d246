"""Keywords that a set defines for itself. Each stands for its reminder text, which is what is compiled."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from engine.abilities.selectors import KeywordName
from engine.cards import Card
from engine.language import gettext
from engine.text.lines import rules_lines

MOST_NESTED = 2
LONGEST_EXPANSION = 4000
LONGEST_REMINDER = 400

_NAME = re.compile(r"([^\W\d_]{2,}(?:[ '’-][^\W\d_]{2,}){0,2})(?: ([NX]))?")
_BUILT_IN = re.compile(rf"(?:{'|'.join(KeywordName)}|predict|deny)(?::? ?\d+)?", re.IGNORECASE)
_LIST = re.compile(r"\s*(?:,|\band\b)[\s,]*(?:and\s+)?")
_GIVEN = re.compile(r"([^,:]+?) (?:has|have) (.+)", re.IGNORECASE)
_BEFORE_A_STEP = r"(?:(?<=[,:\]] )|(?<=\bthen )|(?<=\band )|(?<=\bmay )|(?<=\bto )|(?<=action )|^)"
_ITSELF = re.compile(r"\bthis (?:ship|structure|card)\b", re.IGNORECASE)
_ONE_CARD = re.compile(r"this|the attached", re.IGNORECASE)


class Definition(NamedTuple):
    name: str
    """Without the letter that stands for its number."""
    letter: str
    text: str

    @property
    def pattern(self) -> str:
        """It has one group: the number, which is empty if the keyword takes none."""
        return rf"\b{re.escape(self.name)}" + (r":? ?(\d{1,3})\b" if self.letter else r"\b()")

    def reminder(self, number: str) -> str:
        return re.sub(rf"(?<!\[)\b{self.letter}\b", number, self.text) if self.letter else self.text


def definition(name: str, text: str) -> Definition:
    """Raises `ValueError`, with a message for the designer."""
    if len(name) > 60 or not (parts := _NAME.fullmatch(name)):
        raise ValueError(gettext("Name a keyword with one to three words, and then N if it takes a number."))
    if _BUILT_IN.fullmatch(parts[1]):
        raise ValueError(gettext("{name} is one of the game's own keywords.").format(name=parts[1]))
    text = re.sub(r"^(?:<i>)?\((.*)\)(?:</i>)?$", r"\1", text.strip(), flags=re.DOTALL)
    if not 0 < len(text) <= LONGEST_REMINDER:
        raise ValueError(
            gettext("A keyword needs its reminder text, in at most {limit} characters.").format(
                limit=LONGEST_REMINDER
            )
        )
    return Definition(parts[1], parts[2] or "", text)


def definitions(glossary: Mapping[str, str]) -> list[Definition]:
    """The longest name first, since it may hold a shorter one."""
    return sorted((definition(*entry) for entry in glossary.items()), key=lambda each: -len(each.name))


def redefined(glossary: Mapping[str, str], new: Mapping[str, str]) -> dict[str, str]:
    """ "Salvo N" takes the place of "salvo"."""
    names = {each.name.casefold() for each in definitions(new)}
    kept = {
        name: text for name, text in glossary.items() if definition(name, text).name.casefold() not in names
    }
    return kept | dict(new)


def used_by(text: str, glossary: Mapping[str, str]) -> dict[str, str]:
    """The keywords that a text needs, and those that they need."""
    used: dict[str, str] = {}
    for _ in range(MOST_NESTED if glossary else 0):
        words = "\n".join([text, *used.values()])
        used = {
            name: meaning
            for name, meaning in sorted(glossary.items())
            if re.search(rf"\b{re.escape(definition(name, meaning).name)}\b", words, re.IGNORECASE)
        }
    return used


def with_reminders(text: str, glossary: Mapping[str, str]) -> str:
    """For a card's face: a line that has no reminder text gets that of the keywords that it brings in."""
    lines = text.split("\n")
    for keyword in definitions(glossary):
        for at, line in enumerate(text.split("\n")):
            if found := re.search(keyword.pattern, re.sub("</?b>", "", line), re.IGNORECASE):
                if "(" not in line:
                    lines[at] += f" <i>({'. '.join(keyword.reminder(found[1]).splitlines())})</i>"
                break
    return "\n".join(lines)


def spelt_out(card: Card) -> tuple[Card, dict[str, str]]:
    """The card without its set's keywords, and for each line that is new the printed one."""
    keywords = definitions(dict(card.glossary))
    text = ""
    printed: dict[str, str] = {}
    for line in rules_lines(card.text):
        lines = written_out(line.rules, keywords) if len(text) < LONGEST_EXPANSION else []
        if lines in ([], [" ".join(line.rules.split()).rstrip(".")]):
            text += (". " if line.shares_paragraph else "\n") + line.printed
        else:
            text += "".join(f"\n{each}" for each in lines)
            printed |= dict.fromkeys(lines, line.printed)
    return replace(card, text=text, glossary=()), printed


def written_out(line: str, keywords: list[Definition], depth: int = MOST_NESTED) -> list[str]:
    """The lines that a line of rules stands for."""
    line = " ".join(line.split()).rstrip(".")
    lines = [*_as_list(line, keywords)] or [*_as_given(line, keywords)] or [_as_steps(line, keywords)]
    if sum(map(len, lines)) > LONGEST_EXPANSION // 4:
        return [line]
    if lines == [line] or depth == 1:
        return lines
    inner = [inner for each in lines for inner in written_out(each, keywords, depth - 1)]
    return inner if sum(map(len, inner)) <= LONGEST_EXPANSION // 4 else [line]


def _meaning(words: str, keywords: list[Definition]) -> list[str]:
    for keyword in keywords:
        if found := re.fullmatch(keyword.pattern, words, re.IGNORECASE):
            return [" ".join(line.rules.split()) for line in rules_lines(keyword.reminder(found[1]))]
    return []


def _items(words: str, keywords: list[Definition]) -> list[tuple[str, list[str]]]:
    """Of a list of keywords with a new one among them, each with its meaning if it is new."""
    parts = [words] if _meaning(words, keywords) else _LIST.split(words)
    items = [(item, _meaning(item, keywords)) for item in parts]
    is_list = all(meaning or _BUILT_IN.fullmatch(item) for item, meaning in items)
    return items if is_list and any(meaning for _, meaning in items) else []


def _as_list(line: str, keywords: list[Definition]) -> Iterator[str]:
    """ "Slow, Salvo 2"."""
    for item, meaning in _items(line, keywords):
        yield from meaning or [item]


def _as_given(line: str, keywords: list[Definition]) -> Iterator[str]:
    """ "Your ships have Salvo 1": the reminder text, said of them."""
    if not (given := _GIVEN.fullmatch(line)):
        return
    holder = given[1][0].lower() + given[1][1:]
    is_one = _ONE_CARD.match(holder)
    lines = []
    for item, meaning in _items(given[2], keywords):
        text = "\n".join(meaning) or f"this card has {item}"
        opening = re.match(r"(?:(?:when|whenever|if|after) )?this ", text, re.IGNORECASE)
        if not (is_one or (opening and len(_ITSELF.findall(text)) == 1)):
            return  # It would not be clear which of them each mention means.
        lines += _ITSELF.sub(lambda _: holder, text).split("\n")
    yield from lines


def _as_steps(line: str, keywords: list[Definition]) -> str:
    """ "When this ship attacks, scavenge 2"."""
    for keyword in keywords:
        step = re.compile(rf"{_BEFORE_A_STEP}{keyword.pattern}(?=$|,| then | and )", re.IGNORECASE)
        line = step.sub(lambda found: ", then ".join(_meaning(found[0], keywords)), line)
    return line
