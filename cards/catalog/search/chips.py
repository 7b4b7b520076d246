"""The clickable filters. Each one is only a way to edit the query, which stays the single state."""

import re
from dataclasses import dataclass

from django.utils.translation import (
    gettext,
    pgettext,
)

from cards.catalog.keywords import KEYWORDS
from cards.catalog.search import french
from cards.catalog.search.query import Query
from cards.catalog.search.syntax import Group, Term
from cards.catalog.search.terms import FILTERS, values_of
from engine import terms
from engine.abilities.reminders import keyword_name
from engine.cards import CardType, Faction, Rarity
from engine.resources import NAMES


@dataclass(frozen=True, slots=True)
class Chip:
    id: str
    label: str
    icon: str
    """A resource letter, or ""."""
    active: bool
    query: str
    """The query after a click."""


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    chips: list[Chip]

    @property
    def active(self) -> bool:
        return any(chip.active for chip in self.chips)


def _offered() -> list[tuple[str, str, list[tuple[str, str, str]]]]:
    """Label, field, and each chip's value, label and icon."""
    properties = {
        "opener": gettext("Opener"),
        "simulated": pgettext("chip", "Simulated"),
        "starter": gettext("Starter"),
        "custom": gettext("Custom"),
    }
    return [
        (gettext("Faction"), "f", [(each.value, terms.term(each), each.letter) for each in Faction]),
        (gettext("Type"), "t", [(each.value, terms.term(each), "") for each in CardType]),
        (gettext("Cost"), "cost", [(cost, cost, "") for cost in ("0", "1", "2", "3", "4", "5+")]),
        (gettext("Rarity"), "r", [(each.value, terms.term(each), "") for each in Rarity]),
        (gettext("Income"), "income", [(letter, terms.term(name), letter) for letter, name in NAMES.items()]),
        (gettext("Keyword"), "kw", [(each.replace(" ", "-"), keyword_name(each), "") for each in KEYWORDS]),
        (gettext("Only"), "is", [(name, label, "") for name, label in properties.items()]),
    ]


def rows(text: str, query: Query) -> list[Row]:
    return [
        Row(
            title,
            [
                Chip(f"chip-{field}-{number}", label, icon, *toggle(text, query, field, value))
                for number, (value, label, icon) in enumerate(chips)
            ],
        )
        for title, field, chips in _offered()
    ]


def toggle(text: str, query: Query, field: str, value: str) -> tuple[bool, str]:
    """Whether the query asks for this value, and the query with the value switched off or on."""
    entry, value = FILTERS[field], french.value_for_reader(value)
    siblings = [term for term in query.required if FILTERS[term.field] is entry and term.operator == ":"]
    wanted = entry.read(":", value).rest(1) if siblings else ""
    for term in siblings:
        values = values_of(term)
        others = [other for other in values if entry.read(":", other).rest(1) != wanted]
        if len(others) < len(values):
            return True, _rewritten(text, term, others)
    # Two factions mean either; two properties mean both.
    if siblings and field != "is":
        return False, _rewritten(text, siblings[0], [*values_of(siblings[0]), value])
    if isinstance(query.tree, Group) and query.tree.joiner == "or":
        text = f"({text})"
    return False, f"{text.strip()} {french.field_for_reader(field)}:{value}".strip()


def _rewritten(text: str, term: Term, values: list[str]) -> str:
    before, after = text[: term.start], text[term.end :]
    if values:
        return f"{before}{term.field}:{','.join('-'.join(value.split()) for value in values)}{after}"
    before, after = before.rstrip(), after.lstrip()
    while before.endswith("(") and after.startswith(")"):
        before, after = before[:-1].rstrip(), after[1:].lstrip()
    if joiner := re.match(r"(?:and|et) ", after, re.IGNORECASE):
        after = after[joiner.end() :]
    else:
        before = re.sub(r" (?:and|et)$", "", before, flags=re.IGNORECASE)
    return f"{before} {after}".strip()
