"""The wordings of card text. Each module adds parts to the one grammar, and any part may use any other."""

from engine.text.grammar import (  # noqa: F401
    amounts,
    cards,
    clauses,
    conditions,
    durability,
    events,
    grid,
    headings,
    nouns,
    qualifiers,
    references,
    resources,
    sentences,
    statics,
    unresolved,
)
from engine.text.grammar.basics import GRAMMAR

__all__ = ["GRAMMAR"]
