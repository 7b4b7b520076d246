"""Advice on an arsenal's economy, from printed costs and income alone."""

from collections import Counter
from collections.abc import Iterator

from cards.arsenals.analysis import Resource, economy
from cards.catalog.models import RESOURCES_LIMIT
from engine.cards import Card, CardType
from engine.formats import Counts, Finding
from engine.game.rules import Rules
from engine.odds import chance_to_see
from engine.resources import CREDITS, LETTERS, NAMES, shortfall

EARLY_TURN = 3
WANTED_CHANCE = 0.7
"""Of having a second free card with income by the early turn."""
LOPSIDED = 0.2
"""How far a resource's share of the costs may pass its share of the income."""


def advise(cards: Counts, rules: Rules) -> list[Finding]:
    if not cards:
        return []
    resources = economy(cards)
    return [
        *_unpayable(cards),
        *_slow_start(cards, rules),
        *_lopsided(resources),
        *_idle_income(resources),
        *_no_ships(cards),
    ]


def _unpayable(cards: Counts) -> Iterator[Finding]:
    """Starts from the free cards and adds the income of whatever that pays for, until nothing is new."""
    waiting = list(cards)
    income: Counter[str] = Counter()
    available = ""
    while paid := {card for card in waiting if not shortfall(card.cost, available)}:
        waiting = [card for card in waiting if card not in paid]
        for card in paid:
            income.update(card.income * cards[card])
        available = "".join(letter * min(income[letter], RESOURCES_LIMIT) for letter in LETTERS)
    stuck: dict[str, list[Card]] = {}
    for card in waiting:
        stuck.setdefault(shortfall(card.cost, available)[0], []).append(card)
    for letter, unpaid in stuck.items():
        lacking = "income" if letter == CREDITS else f"{NAMES[letter]} income"
        amount = "too little" if income[letter] or (letter == CREDITS and available) else "no"
        yield Finding(
            "unpayable",
            f"Nothing here can pay for {_names(unpaid)}: "
            f"the cards that can be deployed give {amount} {lacking}.",
            f"Add free cards with {lacking}, unless a card's text makes up for it.",
            tuple(unpaid),
        )


def _slow_start(cards: Counts, rules: Rules) -> Iterator[Finding]:
    openers = {card for card in cards if card.is_opener}
    chance = chance_to_see(cards, openers, rules, draws=EARLY_TURN, at_least=2)
    if chance < WANTED_CHANCE:
        held = sum(cards[card] for card in openers)
        fact = f"Only {held} of {sum(cards.values())} cards {'is' if held == 1 else 'are'} free with income"
        yield Finding(
            "few_free_income",
            f"{fact}, so you have a second one by turn {EARLY_TURN} in {float(chance):.0%} of games."
            if held
            else "No card is free with income, so the arsenal cannot start earning.",
            "About a quarter of the arsenal keeps one lost ship from starving you.",
        )


def _lopsided(resources: list[Resource]) -> Iterator[Finding]:
    coloured = [resource for resource in resources if resource.letter != CREDITS]
    costs, income = sum(each.cost for each in resources), sum(each.income for each in resources)
    for resource in coloured:
        if resource.cost and resource.income:
            needed, made = resource.cost / costs, resource.income / income
            if needed - made > LOPSIDED:
                yield Finding(
                    "lopsided",
                    f"{resource.name.capitalize()} is {needed:.0%} of your costs "
                    f"but {made:.0%} of your income.",
                    f"Add {resource.name} income, or play fewer cards that cost it.",
                )


def _idle_income(resources: list[Resource]) -> Iterator[Finding]:
    if any(resource.letter == CREDITS and resource.cost for resource in resources):
        return
    for resource in resources:
        if not resource.cost and any(other.cost for other in resources):
            yield Finding(
                "idle_income",
                f"No card's cost can be paid with your {resource.name}.",
                "Neutral cards take any resource.",
            )


def _no_ships(cards: Counts) -> Iterator[Finding]:
    if not any(card.type is CardType.SHIP for card in cards):
        yield Finding(
            "no_ships", "There are no ships, and only ships attack.", "Add some to fill four lanes."
        )


def _names(cards: list[Card]) -> str:
    names = [card.name for card in cards[:5]] + ([f"{len(cards) - 5} more"] if len(cards) > 5 else [])
    return " or ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
