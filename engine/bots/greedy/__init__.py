"""A quick bot that takes whatever gains most on the present board."""

from engine.bots.greedy.bot import Greedy

__all__ = ["Greedy"]
