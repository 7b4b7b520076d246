"""What things are worth to a bot. One point is about one durability of an ordinary ship."""

WIN = 1000.0

# A deployed card is worth what it does in a turn times the turns that it lasts, and the hits that it absorbs.
SHIP_TURNS, SHIP_TURNS_PER_DURABILITY = 0.8, 0.125
STRUCTURE_TURNS, STRUCTURE_TURNS_PER_DURABILITY = 2.5, 0.25
ABSORBING = 0.5
INCOME = 1.0
"""One resource, once."""

TYPICAL_SHIP, TYPICAL_STRUCTURE = 15.0, 7.0
BASE_POINT = 0.8
CARD = 5.0
"""An unknown card in hand."""
PEEK = 0.8
"""Predict or Deny."""
