"""A bot with no judgement, to measure the others against."""

from dataclasses import dataclass
from random import Random

from engine.protocol import Decision


@dataclass(slots=True)
class RandomBot:
    random: Random

    def choose(self, view: object, decision: Decision) -> int:
        return self.random.randrange(len(decision.options))
