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
USUAL_APPEAL = 6.0
"""What an unknown card would add to the board."""
PEEK = 0.8
"""Predict or Deny."""

# A base is worth more for each point the fewer it has left.
BASE_LINEAR, BASE_LAST_POINTS = 0.5, 8.0
PERIL = 8.0
"""Each point by which the enemy's next attack would be more than enough."""
AGGRESSION = 1.0
"""An enemy base against one's own."""
UNOPPOSED = 6.0
"""The same, when the enemy has no cards, so that only speed counts."""
RUSH = 100.0
"""Each point of a base that can be brought down this turn."""
BYSTANDER = 0.5
"""An opponent whom no lane faces, against one who is faced."""

ROUNDS = (1.0, 0.6, 0.35)
"""How much each of the next rounds of a lane's fight counts."""
ENOUGH_INCOME, RAMP = 6, 0.8
"""New income is worth `RAMP` more for each resource by which income falls short of enough."""
KEEP_DEPLOYABLE, KEEP_ACTION, KEEP_REACTION = 0.5, 0.7, 0.5
"""The share of its worth that a card has by staying in hand. Playing it must gain more."""
RESERVE = 0.3
"""The share of its worth that a reaction gains from resources being left for it."""
SECOND_DRAW = 7.0
SPENDING, RECYCLING = 0.2, 0.8
"""A resource that would lapse anyway, and one from the scrap pile."""
FEW_CARDS = 3
"""With no more than this left to draw, drawing brings defeat nearer."""
STRUCTURE_POINT = 1.0
SHELTER, EXPOSURE = 1.0, 1.0
"""For a structure: having a ship in front of it, and the weight of the hit that it takes without one."""
TEDIUM = 0.25
"""Each use of an ability in a turn must gain this much more than the last, so that none goes on for ever."""
