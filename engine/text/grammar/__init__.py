"""The wordings of card text. Each module adds parts to the one grammar, and any part may use any other."""

from engine.text.grammar import (  # noqa: F401
    amounts,
    bodies,
    cards,
    clauses,
    conditions,
    durability,
    durations,
    events,
    grid,
    headings,
    lanes,
    lists,
    nouns,
    outcomes,
    piles,
    possessives,
    properties,
    qualifiers,
    references,
    resources,
    sentences,
    statics,
    substitutes,
    triggers,
    unresolved,
)

# Of two readings the earlier pattern wins, so the parts of rarer mechanics come after the common ones.
# isort: split
from engine.text.grammar import (  # noqa: F401
    add_ons,
    arithmetic,
    attacks,
    characteristics,
    comparisons,
    costs,
    deploying,
    floors,
    history,
    holdings,
    income,
    modes,
    prohibitions,
    replacements,
    rivalry,
    sharing,
    sources,
    spending,
    turns,
)

# isort: split
from engine.text.grammar import copying, keywords, occasions, provisos, shields, sufferers, wards  # noqa: F401

# Then come other ways of saying what a plainer wording says too.
# isort: split
from engine.text.grammar import culprits, deeds, passives  # noqa: F401

# isort: split
from engine.text.grammar import explicit  # noqa: F401
from engine.text.grammar.basics import GRAMMAR

__all__ = ["GRAMMAR"]
