"""A card's keywords, laid out for the rules that read them at every attack."""

from collections.abc import Mapping

from engine.abilities.selectors import KeywordName


class Traits:
    """The amount of each keyword, or 0."""

    __slots__ = (
        "bombard",
        "cheap_repairs",
        "has_upkeep",
        "minds_losses",
        "plating",
        "regenerate",
        "repair",
        "retaliate",
        "slow",
        "spread_shot",
        "weaken",
    )

    def __init__(self, keywords: Mapping[KeywordName, int]) -> None:
        self.slow = KeywordName.SLOW in keywords
        self.cheap_repairs = KeywordName.CHEAP_REPAIRS in keywords
        self.bombard = keywords.get(KeywordName.BOMBARD, 0)
        self.spread_shot = keywords.get(KeywordName.SPREAD_SHOT, 0)
        self.plating = keywords.get(KeywordName.PLATING, 0)
        self.retaliate = keywords.get(KeywordName.RETALIATE, 0)
        self.weaken = keywords.get(KeywordName.WEAKEN, 0)
        self.regenerate = keywords.get(KeywordName.REGENERATE, 0)
        self.repair = keywords.get(KeywordName.REPAIR, 0)
        self.minds_losses = bool(self.plating or self.retaliate)
        self.has_upkeep = bool(self.weaken or self.regenerate or self.repair)
