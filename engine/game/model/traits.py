"""A card's characteristics: as printed, or as continuous effects have made them."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy

from engine.abilities.selectors import KeywordName


class Traits:
    """Once made it never changes, so copies of a game share it. A keyword is its amount, or 0."""

    __slots__ = (
        "blank",
        "bombard",
        "cheap_repairs",
        "durability",
        "has_upkeep",
        "income",
        "keywords",
        "plating",
        "regenerate",
        "repair",
        "retaliate",
        "slow",
        "spread_shot",
        "statuses",
        "weaken",
        "weapons",
    )

    def __init__(
        self,
        weapons: int = 0,
        durability: int = 0,
        income: str = "",
        keywords: Mapping[KeywordName, int] | None = None,
    ) -> None:
        self.weapons = weapons
        self.durability = durability
        """The maximum."""
        self.income = income
        self.statuses: frozenset[str] = frozenset()
        self.blank = False
        """It has lost its text."""
        self.set_keywords(keywords or {})

    def set_keywords(self, keywords: Mapping[KeywordName, int]) -> None:
        self.keywords = keywords
        amount = keywords.get
        self.slow = "slow" in keywords
        self.cheap_repairs = "cheap repairs" in keywords  # English: a key.
        self.bombard = amount(_BOMBARD, 0)
        self.spread_shot = amount(_SPREAD_SHOT, 0)
        self.plating = amount(_PLATING, 0)
        self.retaliate = amount(_RETALIATE, 0)
        self.weaken = amount(_WEAKEN, 0)
        self.regenerate = amount(_REGENERATE, 0)
        self.repair = amount(_REPAIR, 0)
        self.has_upkeep = bool(self.weaken or self.regenerate or self.repair)

    def draft(self) -> Traits:
        """A copy for the layers to work on."""
        return copy(self)


_, _BOMBARD, _SPREAD_SHOT, _WEAKEN, _RETALIATE, _PLATING, _REGENERATE, _REPAIR, _ = KeywordName
NO_TRAITS = Traits()
