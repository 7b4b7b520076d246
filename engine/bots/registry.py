"""The bots by name. Make one for each seat of each game; a new one can take over a seat at any decision."""

from collections.abc import Callable, Sequence
from random import Random

from engine.bots.chance import RandomBot
from engine.bots.evaluation.weights import THOROUGH
from engine.bots.greedy import Greedy
from engine.bots.planner import Planner
from engine.cards import Card
from engine.protocol import Bot, random_stream

BOTS: dict[str, Callable[[Random], Bot]] = {
    "random": RandomBot,
    "greedy": lambda random: Greedy(),
    "planner": Planner,
}


def bot_against_people(name: str, random: Random, catalog: Sequence[Card]) -> Bot:
    """It does not know the other lists, and imagines their unseen cards from the catalog."""
    if name == "planner":
        return Planner(random, catalog=catalog)
    return Greedy(catalog, THOROUGH) if name == "greedy" else BOTS[name](random)


def bot_for(name: str, seed: int | str, seat: int) -> Bot:
    """With a random stream of its own. Greedy has no use for one, and seeding it is slower than a move."""
    return Greedy() if name == "greedy" else BOTS[name](random_stream(seed, "bot", seat))
