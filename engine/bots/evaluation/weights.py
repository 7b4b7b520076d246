"""What things are worth to a bot, in points. An ordinary ship of cost 1 is worth about 10.

Most figures were fitted by playing greedy against variants of itself.
"""

from engine.abilities.selectors import KeywordName

WIN = 1000.0

# A deployed card is worth what it does in a turn times the turns that it lasts, and the hits that it absorbs.
SHIP_TURNS, STRUCTURE_TURNS = (0.8, 0.13), (1.8, 0.25)
"""The turns that any lasts, and those that each point of durability adds."""
ABSORBING = 0.23
INCOME = 0.9
"""One resource, once."""

TYPICAL_SHIP = 12.0
KEYWORDS = {
    KeywordName.BOMBARD: 0.6,
    KeywordName.SPREAD_SHOT: 2.2,
    KeywordName.WEAKEN: 0.7,
    KeywordName.RETALIATE: 0.7,
    KeywordName.PLATING: 0.9,
    KeywordName.REGENERATE: 0.6,
    KeywordName.REPAIR: 1.2,
}
"""A turn of each keyword, for each point of it."""
TEXT_TURN = 1.4
"""A point that text gains each turn, against a point of weapons, which takes less than a point a turn."""
USES_A_TURN = 0.4
"""How often an Action ability is both paid for and wanted."""

# Cards off the grid
CARD = 8.0
"""Drawing one."""
HELD = 6.0
"""An unknown card in a hand."""
SCRAPPED = 0.0001
"""The share of its worth in hand that a card keeps in a scrap pile. It only breaks ties."""
SECOND_DRAW = 7.0
"""What deploying must gain to be worth more than the second draw."""
FEW_CARDS = 3
"""With fewer than this left to draw, drawing brings defeat nearer."""
USUAL_APPEAL = 8.5
"""What an unknown card would add to the board."""
PEEK = 0.8
"""Predict or Deny."""
KEEP_DEPLOYABLE, KEEP_ACTION, KEEP_REACTION = 0.5, 0.4, 0.4
"""The share of its worth that a card has by staying in hand. Playing it must gain more."""
TEDIUM = 0.25
"""Each use of an ability in a turn must gain this much more than the last, so that none goes on for ever."""

FIRST_COPIES, COPIES_A_TURN, LETHAL_COPIES = 4, 0.1, 2
"""Of the game, for trials. Past that a text is taken to do what it did on the sparring tables."""
THOROUGH = 200
"""The first copies of a bot that has time to try everything."""
SURE = 2.0
"""A text that gained this much more than its keeping on every table is not worth a scarce copy."""
OPTIMISM = 0.6
"""With no trial, a text is expected to gain its least and this share of the way to its usual gain."""

# Resources
SPENDING, RECYCLING = 0.2, 0.6
"""A resource that would lapse anyway, and one from the scrap pile."""
ENOUGH_INCOME, RAMP = 6, 0.65
"""New income is worth `RAMP` more for each resource by which income falls short of enough."""

# Bases
BASE_LINEAR, BASE_LAST_POINTS = 0.36, 8.5
"""A base is worth more for each point the fewer it has left."""
PERIL = 7.5
"""Each point by which the enemy's next attack would be more than enough."""
WARY = 10
"""With no more than this left, a blocker is placed with an eye to all the unblocked lanes."""
IN_DANGER = 4
"""With no more than this to spare, actions are held ready for the enemy's attack."""
AGGRESSION, PRESSING = 1.2, 1.6
"""An enemy base against one's own: in what a card is worth, and in play, where damage also gains time."""
UNOPPOSED = 6.0
"""The same, when the enemy has no cards, so that only speed counts."""
RUSH = 100.0
"""Each point of a base that can be brought down this turn."""
BYSTANDER = 0.5
"""An opponent whom no lane faces, against one who is faced."""

# Lanes
ROUNDS = (1.0, 0.65, 0.4)
"""How much each of the next rounds of a lane's fight counts."""
ORDINARY_LANE = 1.5
"""A point of weapons, before its lane is chosen."""
STRUCTURE_POINT = 0.9
SHELTER, EXPOSURE = 0.7, 1.3
"""For a structure: having a ship in front of it, and the weight of the hit that it takes without one."""
