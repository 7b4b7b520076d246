"""A whole query, understood."""

from dataclasses import dataclass

from django.db.models import Q
from django.utils.translation import (
    pgettext,
)

from cards.catalog.search import terms
from cards.catalog.search.syntax import Group, Node, Term, parse, terms_of
from engine.language import all_of, one_of


@dataclass(frozen=True, slots=True)
class Query:
    tree: Node
    q: Q
    readings: dict[Term, terms.Condition]

    @classmethod
    def read(cls, text: str) -> "Query":
        """Raises QueryError."""
        tree = parse(text, terms.FILTERS)
        readings = {term: terms.read(term) for term in terms_of(tree)}
        return cls(tree, _selection(tree, readings), readings)

    def meaning(self, count: int) -> str:
        words = _words(self.tree, self.readings, count)
        return words and pgettext("search", "that {words}").format(words=words)

    @property
    def required(self) -> list[Term]:
        """The terms that every result meets by themselves: those outside any "or"."""
        parts = self.tree.parts if isinstance(self.tree, Group) and self.tree.joiner == "and" else [self.tree]
        return [part for part in parts if isinstance(part, Term) and not part.negated]

    @property
    def plain_words(self) -> str:
        return " ".join(term.value for term in self.required if not term.field)

    @property
    def names_a_release(self) -> bool:
        wanted = [term for term in terms_of(self.tree) if not term.negated]
        return any(terms.FILTERS[t.field].names[0] == "release" or _asks(t, "starter") for t in wanted)

    @property
    def asks_simulated(self) -> bool:
        return any(_asks(term, "simulated") for term in terms_of(self.tree))


def _asks(term: Term, name: str) -> bool:
    entry = terms.FILTERS[term.field]
    return entry.names[0] == "is" and any(
        entry.read(":", v) is terms.PROPERTIES[name] for v in terms.values_of(term)
    )


def _selection(node: Node, readings: dict[Term, terms.Condition]) -> Q:
    if isinstance(node, Term):
        return ~readings[node].q if node.negated else readings[node].q
    # Largest part first: SQLite's parser runs out of stack when brackets nest to the right.
    parts = sorted(node.parts, key=lambda part: -len(terms_of(part)))
    return Q(*(_selection(part, readings) for part in parts), _connector=node.joiner.upper())


def _words(node: Node, readings: dict[Term, terms.Condition], count: int) -> str:
    if isinstance(node, Term):
        return readings[node].words(count, node.negated)
    parts = [(part, _words(part, readings, count)) for part in node.parts]
    joined = all_of if node.joiner == "and" else one_of
    return joined(f"({words})" if isinstance(part, Group) else words for part, words in parts)
