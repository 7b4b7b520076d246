"""A whole query, understood."""

from dataclasses import dataclass

from django.db.models import Q

from cards.catalog.search import terms
from cards.catalog.search.syntax import Group, Node, Term, parse, terms_of
from cards.catalog.search.vocabulary import listed


@dataclass(frozen=True, slots=True)
class Query:
    tree: Node
    q: Q
    meaning: str

    @classmethod
    def read(cls, text: str) -> "Query":
        """Raises QueryError."""
        tree = parse(text, terms.FILTERS)
        q, words = _read(tree)
        return cls(tree, q, f"that {words}" if words else "")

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
    return term.field == "is" and any(
        entry.read(":", v) is terms.PROPERTIES[name] for v in terms.values_of(term)
    )


def _read(node: Node) -> tuple[Q, str]:
    if isinstance(node, Term):
        return terms.read(node)
    parts = [(part, *_read(part)) for part in node.parts]
    words = listed(
        [f"({words})" if isinstance(part, Group) else words for part, _, words in parts], node.joiner
    )
    # Largest part first: SQLite's parser runs out of stack when brackets nest to the right.
    parts.sort(key=lambda part: -len(terms_of(part[0])))
    return Q(*(q for _, q, _ in parts), _connector=node.joiner.upper()), words
