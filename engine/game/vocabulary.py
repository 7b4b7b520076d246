"""Importing this gives every node of `engine.abilities` its meaning in play."""

from engine.game.effects import (
    alterations,
    cards,
    control,
    durability,
    grid,
    lasting,
    resources,
    turns,
    unresolved,
)
from engine.game.queries import measures, prices, selectors

MODULES = (
    alterations,
    cards,
    control,
    durability,
    grid,
    lasting,
    resources,
    turns,
    unresolved,
    measures,
    prices,
    selectors,
)
