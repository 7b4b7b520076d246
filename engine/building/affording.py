"""The chance that an arsenal's income is ready for each cost when that cost falls due."""

from collections import Counter
from functools import lru_cache
from random import Random

from engine.cards import LANES, Card, CardType
from engine.game.flow.opening import shuffled
from engine.game.rules import Rules
from engine.resources import in_order, shortfall

SHUFFLES = 250
LAST_TURN = 9


def due_turn(cost: str) -> int:
    """Income arrives a turn after it is deployed, and grows by about one a turn."""
    return min(len(cost) + 1, LAST_TURN)


@lru_cache(maxsize=256)
def chances_on_time(arsenal: tuple[Card, ...], rules: Rules) -> dict[str, float]:
    """By cost, for a player who deploys the cheapest income first and loses no card."""
    costs = {card.cost for card in arsenal}
    incomes: list[Counter[str]] = [Counter() for _ in range(max(map(due_turn, costs), default=1))]
    random = Random(0)
    for _ in range(SHUFFLES):
        cards = [arsenal[place] for place in shuffled(arsenal, rules, random)]
        for seen, income in zip(incomes, _incomes(cards, rules.hand_size, len(incomes)), strict=True):
            seen[income] += 1
    return {
        cost: sum(n for income, n in incomes[due_turn(cost) - 1].items() if not shortfall(cost, income))
        / SHUFFLES
        for cost in costs
    }


def _incomes(cards: list[Card], drawn: int, turns: int) -> list[str]:
    """What each turn begins with."""
    hand, incomes = [card for card in cards[:drawn] if card.income], [""]
    slots = {CardType.SHIP: LANES, CardType.STRUCTURE: LANES}
    for _ in range(turns - 1):
        hand += [card for card in cards[drawn : drawn + 1] if card.income]
        drawn, bill, income = drawn + 1, "", incomes[-1]
        for card in sorted(hand, key=lambda card: len(card.cost)):
            if slots.get(card.type) and not (card.cost and shortfall(bill + card.cost, incomes[-1])):
                bill, income = bill + card.cost, income + card.income
                slots[card.type] -= 1
                hand.remove(card)
        if income == incomes[-1]:  # The second draw.
            hand += [card for card in cards[drawn : drawn + 1] if card.income]
            drawn += 1
        incomes.append(in_order(income))
    return incomes
