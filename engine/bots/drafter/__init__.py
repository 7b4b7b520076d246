"""The bot at a draft: what it picks, and the arsenal that it builds. Both go by the cards' strengths."""

from engine.bots.drafter.picking import choose, choose_place, draft_table, picker_by
from engine.building.completing import build_arsenal

__all__ = ["build_arsenal", "choose", "choose_place", "draft_table", "picker_by"]
