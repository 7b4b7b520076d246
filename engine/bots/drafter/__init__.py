"""The bot at a draft: what it picks, and the arsenal that it builds. Both depend only on the cards given."""

from engine.bots.drafter.building import build_arsenal
from engine.bots.drafter.picking import choose, choose_place, draft_table

__all__ = ["build_arsenal", "choose", "choose_place", "draft_table"]
