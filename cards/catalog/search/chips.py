"""The clickable filters. Each one is only a way to edit the query, which stays the single state."""

from dataclasses import dataclass

from cards.catalog.folding import fold
from cards.catalog.keywords import KEYWORDS
from cards.catalog.search.query import Query
from cards.catalog.search.syntax import Group, Term
from cards.catalog.search.terms import FILTERS, values_of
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


# Label, field, and each chip's value, label and icon.
_ROWS = [
    ("Faction", "f", [(faction.value, faction.title(), faction.letter) for faction in Faction]),
    ("Type", "t", [(card_type.value, card_type.capitalize(), "") for card_type in CardType]),
    ("Cost", "cost", [(cost, cost, "") for cost in ("0", "1", "2", "3", "4", "5+")]),
    ("Rarity", "r", [(rarity.value, rarity.title(), "") for rarity in Rarity]),
    ("Income", "income", [(letter, name.title(), letter) for letter, name in NAMES.items()]),
    ("Keyword", "kw", [(keyword.replace(" ", "-"), keyword.capitalize(), "") for keyword in KEYWORDS]),
    ("Only", "is", [(name, name.title(), "") for name in ("opener", "simulated", "starter", "custom")]),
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
        for title, field, chips in _ROWS
    ]


def toggle(text: str, query: Query, field: str, value: str) -> tuple[bool, str]:
    """Whether the query asks for this value, and the query with the value switched off or on."""
    entry = FILTERS[field]
    siblings = [term for term in query.required if FILTERS[term.field] is entry and term.operator == ":"]
    wanted = entry.read(":", value).rest if siblings else ""
    for term in siblings:
        values = values_of(term)
        others = [other for other in values if entry.read(":", other).rest != wanted]
        if len(others) < len(values):
            return True, _rewritten(text, term, others)
    # Two factions mean either; two properties mean both.
    if siblings and field != "is":
        return False, _rewritten(text, siblings[0], [*values_of(siblings[0]), value])
    if isinstance(query.tree, Group) and query.tree.joiner == "or":
        text = f"({text})"
    return False, f"{text.strip()} {field}:{value}".strip()


def _rewritten(text: str, term: Term, values: list[str]) -> str:
    before, after = text[: term.start], text[term.end :]
    if values:
        return f"{before}{term.field}:{','.join('-'.join(value.split()) for value in values)}{after}"
    before, after = before.rstrip(), after.lstrip()
    while before.endswith("(") and after.startswith(")"):
        before, after = before[:-1].rstrip(), after[1:].lstrip()
    if fold(after).startswith("and "):
        after = after[4:]
    elif fold(before).endswith(" and"):
        before = before[:-4]
    return f"{before} {after}".strip()
