"""Checks a card against the game's design document. It reads the printed words, simulated or not."""

from engine.design.remarks import Remark, check

__all__ = ["Remark", "check"]
