"""A stronger bot, which looks some turns ahead."""

from engine.bots.planner.bot import Planner

__all__ = ["Planner"]
