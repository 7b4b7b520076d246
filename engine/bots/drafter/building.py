"""The best 30 cards among some picks."""

from collections import Counter
from collections.abc import Sequence

from engine.bots.drafter.leanings import LEANINGS, OPENERS_WANTED, Leaning, worth_in
from engine.bots.trial.lessons import card_value
from engine.cards import Card, CardType
from engine.formats import Format
from engine.resources import CREDITS

SIZE = Format.ARCHITECT.minimum
EXPENSIVE = 4
EXPENSIVE_WANTED = 4
UNDEPLOYED_WANTED = 7
STRUCTURES_WANTED = 8
OPENER_BONUS = 6.0
SURPLUS_PENALTY = 5.0


def build_arsenal(picks: Sequence[Card]) -> list[Card]:
    """Builds one arsenal for each choice of factions, and keeps the one that can best pay for its cards."""
    return max((_fill(picks, leaning) for leaning in LEANINGS), key=_strength)


def _fill(picks: Sequence[Card], leaning: Leaning) -> list[Card]:
    """Within each role the best cards come first, and only so many of a role are wanted."""
    seen: Counter[str] = Counter()
    scored = []
    for card in sorted(picks, key=lambda card: (-worth_in(card, leaning), card.name)):
        score = worth_in(card, leaning)
        if card.is_opener:
            seen["opener"] += 1
            score += OPENER_BONUS * (seen["opener"] <= OPENERS_WANTED)
        for role, wanted in _limited_roles(card):
            seen[role] += 1
            score -= SURPLUS_PENALTY * (seen[role] > wanted)
        scored.append((score, card))
    return [card for _, card in sorted(scored, key=lambda pair: -pair[0])[:SIZE]]


def _limited_roles(card: Card) -> list[tuple[str, int]]:
    roles = [("expensive", EXPENSIVE_WANTED)] if len(card.cost) >= EXPENSIVE else []
    if not card.type.is_deployed:
        roles.append(("undeployed", UNDEPLOYED_WANTED))
    elif card.type is CardType.STRUCTURE:
        roles.append(("structure", STRUCTURES_WANTED))
    return roles


def _strength(arsenal: list[Card]) -> float:
    """Each card counts as far as the income can pay for it. Free income comes first, so it counts double."""
    income: Counter[str] = Counter()
    for card in arsenal:
        income.update(card.income * (2 if card.is_opener else 1))
    total = income.total() or 1
    strength = 0.0
    for card in arsenal:
        payable = 1.0
        for letter, units in Counter(card.cost.replace(CREDITS, "")).items():
            payable *= (income[letter] / total) ** (0.3 + 0.2 * units)
        strength += max(card_value(card), 1) * payable
    return strength
