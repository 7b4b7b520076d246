"""How good a card is, judged once from its stats and compiled text. Its name plays no part."""

from functools import lru_cache

from engine.abilities.ability import Ability
from engine.abilities.compiled import CompiledCard, walk
from engine.abilities.selectors import THIS, Chosen, KeywordName, Kind
from engine.abilities.triggers import Happening
from engine.bots import weights as w
from engine.bots.estimates import Against, Estimate, bounded
from engine.cards import Card, CardType
from engine.text import compile_card

_ONCE = (Happening.DEPLOY, Happening.DESTROY, Happening.REPLACE, Happening.RECYCLE, Happening.SCRAP)
_NEEDS_NO_SLOT = 1.25
"""An action or reaction also leaves the second draw open, and goes where it does most."""


class Worth:
    """The parts of a card's worth. Deployed, it is worth `presence`, and `per_point` for each durability."""

    __slots__ = ("arrival", "destroyed", "per_point", "presence", "replaced", "total")

    def __init__(self, card: Card, text: CompiledCard, against: Against = Against.PLAYER) -> None:
        estimate = Estimate(Kind(card.type.value), against)
        once = dict.fromkeys(_ONCE, 0.0)
        output = card.weapons + len(card.income) * w.INCOME
        output += sum(map(estimate.keyword, text.keywords)) + sum(map(estimate.rule, text.statics))
        for ability in text.abilities:
            if moments := own_moments(ability):
                gain = estimate.ability(ability) - len(ability.price) * w.INCOME
                for moment in moments:
                    once[moment] += max(gain, 0.0) if ability.optional else gain
            else:
                output += bounded(estimate.per_turn(ability))
        names = {keyword.name for keyword in text.keywords}
        self.arrival = once[Happening.DEPLOY] - card.weapons * (KeywordName.SLOW in names)
        self.destroyed = once[Happening.DESTROY] + once[Happening.SCRAP] + once[Happening.RECYCLE]
        self.destroyed += 0.5 * (KeywordName.CHEAP_REPAIRS in names)
        self.replaced = once[Happening.REPLACE]

        is_ship = card.type is CardType.SHIP
        turns = w.SHIP_TURNS if is_ship else w.STRUCTURE_TURNS
        more_turns = w.SHIP_TURNS_PER_DURABILITY if is_ship else w.STRUCTURE_TURNS_PER_DURABILITY
        self.presence = output * turns + bounded(self.destroyed) / 2
        self.per_point = output * more_turns + w.ABSORBING
        if card.type.is_deployed:
            self.total = self.presence + self.per_point * card.durability + bounded(self.arrival)
        else:
            gain = estimate.ability(text.play) if text.play else 0.0
            self.total = min(max(gain, 0.0), 3 * w.TYPICAL_SHIP)


def own_moments(ability: Ability) -> list[Happening]:
    """The events in its own card's life, such as being deployed, that set an ability off."""
    return [t.happening for t in ability.triggers if t.subject == THIS and t.happening in _ONCE]


def _can_happen(play: Ability, estimate: Estimate) -> bool:
    choices = [
        estimate.crowd(node) for node in walk(play.lines) if isinstance(node, Chosen) and not node.up_to
    ]
    provoked = not play.triggers or any(map(estimate.times_a_turn, play.triggers))
    return provoked and all(crowd.own or crowd.enemy for crowd in choices)


@lru_cache(maxsize=4096)
def card_value(card: Card) -> float:
    """How good a card is to have, after its cost. An ordinary card is about 7, and a useless one about 0."""
    worth = Worth(card, compile_card(card)).total
    if not card.type.is_deployed:
        worth = max(worth, _when_it_suits(card)) * _NEEDS_NO_SLOT
    return worth - _usual_worth(len(card.cost))


def _usual_worth(cost: int) -> float:
    """What a cost buys beyond a free card. Each resource must buy more, since a dear card waits in hand."""
    return cost * (2.4 + 0.2 * cost)


def _when_it_suits(card: Card) -> float:
    """Text that treats both sides alike comes out even on average, but is played only when it does not."""
    return _usual_worth(len(card.cost)) * 0.75 if compile_card(card).play else 0.0


@lru_cache(maxsize=4096)
def needs_opponent(card: Card) -> bool:
    """Whether a card is of no use against an opponent who never plays or draws."""
    text = compile_card(card)
    if card.type.is_deployed:
        idle = Worth(card, text, Against.GOLDFISH)
        return idle.presence <= 0 and idle.arrival <= 0 and not text.unsimulated
    if text.play is None:
        return False
    kind = Kind(card.type.value)
    alone = Estimate(kind, Against.GOLDFISH)
    gain = alone.ability(text.play)
    return not _can_happen(text.play, alone) or (gain <= 0 and gain != Estimate(kind).ability(text.play))
