"""How good a card is, from its stats and what its text has been seen to do. Its name plays no part."""

from typing import NamedTuple

from engine.bots.evaluation import weights as w
from engine.game.model.blueprint import Blueprint
from engine.game.model.things import SHIP, Piece
from engine.game.model.traits import Traits


class Yield(NamedTuple):
    """What a card's text gains its owner."""

    each_turn: float = 0.0
    arrival: float = 0.0
    """On being deployed or, for an action or a reaction, used."""
    destroyed: float = 0.0
    replaced: float = 0.0


class Worth:
    """The parts of a card's worth. Deployed, it is worth `presence`, and `per_point` for each durability."""

    def __init__(self, blueprint: Blueprint, text: Yield) -> None:
        traits = blueprint.traits
        output = output_of(traits) + w.TEXT_TURN * bounded(text.each_turn)
        self.arrival = text.arrival - traits.weapons * traits.slow
        self.destroyed = text.destroyed + 0.5 * traits.cheap_repairs
        self.replaced = text.replaced
        turns, more_turns = w.SHIP_TURNS if blueprint.kind is SHIP else w.STRUCTURE_TURNS
        self.presence = output * turns + bounded(self.destroyed) / 2
        self.per_point = output * more_turns + w.ABSORBING
        if blueprint.is_deployed:
            self.total = self.presence + self.per_point * traits.durability + bounded(self.arrival)
        else:
            self.total = min(max(text.arrival, 0.0), 3 * w.TYPICAL_SHIP)
        self.held = min(max(w.KEEP_DEPLOYABLE * self.total - w.INCOME * max(blueprint.size - 2, 0), 2.0), 9.0)
        """In a hand, where a dear card has to wait."""

    def at(self, durability: int) -> float:
        """Its worth when deployed with this much left."""
        return self.presence + self.per_point * durability if durability > 0 else self.destroyed


def output_of(traits: Traits) -> float:
    """What a deployed card's weapons, income and keywords do in a turn."""
    keywords = sum(w.KEYWORDS.get(name, 0.0) * amount for name, amount in traits.keywords.items())
    return traits.weapons + len(traits.income) * w.INCOME + keywords


def improvement(host: Piece) -> float:
    """What it gains by keeping its present traits for as long as it lasts."""
    turns, more_turns = w.SHIP_TURNS if host.kind is SHIP else w.STRUCTURE_TURNS
    return (output_of(host.traits) - output_of(host.blueprint.traits)) * (
        turns + more_turns * host.durability
    )


def bounded(gain: float) -> float:
    """Winning or losing, where it is far from certain, counts for no more than a good ship."""
    return max(-w.TYPICAL_SHIP, min(gain, 2 * w.TYPICAL_SHIP))
