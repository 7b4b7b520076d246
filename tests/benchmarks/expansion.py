"""Whether `greedy` plays the cards of a set that it has no lessons for: the model-written expansion."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

from engine.bots.evaluation.weights import THOROUGH
from engine.bots.greedy import Greedy
from engine.cards import Faction
from engine.game.game import Setup
from engine.game.model.decisions import DeployCard, UseText
from engine.game.model.things import HAND
from engine.protocol import play_out
from engine.simulation.statistics import rate
from engine.text import compile_card
from tests.engine.card_tables import expansion, starter_cards

GAMES, DEALS = 800, 200
TARGET = 0.95
FACTIONS = [faction for faction in Faction if faction is not Faction.NEUTRAL]


@cache
def compiled():
    return [card for card in expansion().values() if not compile_card(card).unsimulated]


def arsenal(seed):
    """Ten free cards with income and twenty others of one faction, with a few neutral ones."""
    random = Random(seed)
    faction = FACTIONS[seed % len(FACTIONS)]
    own = [card for card in compiled() if card.faction is faction]
    neutral = [card for card in compiled() if card.faction is Faction.NEUTRAL]
    openers = [
        card for card in [*own, *starter_cards().values()] if card.is_opener and card.faction is faction
    ]
    return random.sample(openers * 2, 10) + random.sample(own, 15) + random.sample(neutral, 5)


def offered_and_played(games):
    """By name, the games in which each card could be played from a hand, and those in which it was."""
    offered, played = Counter(), Counter()
    for seed in range(games):
        game = Setup([arsenal(seed), arsenal(seed // 4 + games)]).start(seed)
        bots, views, could = [Greedy(), Greedy()], [game.view(0), game.view(1)], set()
        while decision := game.decision:
            moves = [option for option in decision.options if isinstance(option, DeployCard | UseText)]
            could |= {move.card.card.name for move in moves if move.card.pile is HAND}
            game.choose(bots[decision.seat].choose(views[decision.seat], decision))
        offered.update(could)
        played.update({name for side in views[0].sides for name in side.played})
    return offered, played


def thorough_wins(deals):
    """Of a greedy that tries every text against the thrifty one of playtests, in each seat of each deal."""
    wins = 0
    for deal, seat in product(range(deals), range(2)):
        bots = [Greedy(copies=THOROUGH) if each == seat else Greedy() for each in range(2)]
        wins += play_out(Setup([arsenal(deal)] * 2).start(deal, first=0), bots).winners == (seat,)
    return rate(wins, 2 * deals)


def main():
    offered, played = offered_and_played(GAMES)
    names = [card.name for card in compiled()]
    idle = [f"{name} ({offered[name]})" for name in names if not played[name]]
    share = 1 - len(idle) / len(names)
    print(f"greedy played {share:.1%} of {len(names)} cards in {GAMES:,} duels (target {TARGET:.0%})")
    print("Never played, with the games in which it could have been:", ", ".join(idle) or "none")
    won = thorough_wins(DEALS)
    print(
        f"A thorough greedy wins {won['value']:.1%} of {2 * DEALS} mirror games "
        f"(95% interval {won['low']:.1%} to {won['high']:.1%})"
    )
    if share < TARGET:
        raise SystemExit(1)
