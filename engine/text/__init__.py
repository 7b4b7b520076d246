"""The compiler from printed card text to abilities. docs/card-text.md says what it understands."""

from engine.text.compiler import compile_card
from engine.text.render.card import read_back
from engine.text.statuses import read_together

__all__ = ["compile_card", "read_back", "read_together"]
