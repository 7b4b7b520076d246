"""The bots by name. Make one for each seat of each game; a new one can take over a seat at any decision."""

from collections.abc import Callable
from random import Random

from engine.bots.chance import RandomBot
from engine.bots.greedy import Greedy
from engine.bots.planner import Planner
from engine.protocol import Bot

BOTS: dict[str, Callable[[Random], Bot]] = {
    "random": RandomBot,
    "greedy": lambda random: Greedy(),
    "planner": Planner,
}
