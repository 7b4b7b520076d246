"""Advice on an arsenal's economy, from printed costs and income alone."""

from collections import Counter
from collections.abc import Iterator

from django.utils.translation import (
    gettext,
    ngettext,
)

from cards.arsenals.analysis import Resource, economy
from cards.catalog.models import RESOURCES_LIMIT
from engine.cards import Card, CardType
from engine.formats import Counts, Finding
from engine.game.rules import Rules
from engine.language import number, one_of
from engine.odds import chance_to_see
from engine.resources import CREDITS, LETTERS, shortfall
from engine.terms import resource_name, term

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
        fact, fix = _lacking(letter, has_some=bool(income[letter] or (letter == CREDITS and available)))
        words = {"cards": _names(unpaid), "resource": resource_name(letter)}
        yield Finding("unpayable", fact.format(**words), fix.format(**words), tuple(unpaid))


def _lacking(letter: str, has_some: bool) -> tuple[str, str]:
    if letter == CREDITS:
        return (
            gettext(
                "Nothing here can pay for {cards}: the cards that can be deployed give too little income."
            )
            if has_some
            else gettext("Nothing here can pay for {cards}: the cards that can be deployed give no income."),
            gettext("Add free cards with income, unless a card's text makes up for it."),
        )
    return (
        gettext(
            "Nothing here can pay for {cards}: the cards that can be deployed give "
            "too little {resource} income."
        )
        if has_some
        else gettext(
            "Nothing here can pay for {cards}: the cards that can be deployed give no {resource} income."
        ),
        gettext("Add free cards with {resource} income, unless a card's text makes up for it."),
    )


def _slow_start(cards: Counts, rules: Rules) -> Iterator[Finding]:
    openers = {card for card in cards if card.is_opener}
    chance = chance_to_see(cards, openers, rules, draws=EARLY_TURN, at_least=2)
    if chance < WANTED_CHANCE:
        held = sum(cards[card] for card in openers)
        fact = ngettext(
            "Only {count} of {size} cards is free with income, "
            "so you have a second one by turn {turn} in {chance} of games.",
            "Only {count} of {size} cards are free with income, "
            "so you have a second one by turn {turn} in {chance} of games.",
            held,
        )
        yield Finding(
            "few_free_income",
            fact.format(
                count=held, size=sum(cards.values()), turn=EARLY_TURN, chance=number(float(chance), ".0%")
            )
            if held
            else gettext("No card is free with income, so the arsenal cannot start earning."),
            gettext("About a quarter of the arsenal keeps one lost ship from starving you."),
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
                    gettext("{name} is {needed} of your costs but {made} of your income.").format(
                        name=term(resource.name),
                        needed=number(needed, ".0%"),
                        made=number(made, ".0%"),
                    ),
                    gettext("Add {name} income, or play fewer cards that cost it.").format(
                        name=resource_name(resource.letter)
                    ),
                )


def _idle_income(resources: list[Resource]) -> Iterator[Finding]:
    if any(resource.letter == CREDITS and resource.cost for resource in resources):
        return
    for resource in resources:
        if not resource.cost and any(other.cost for other in resources):
            yield Finding(
                "idle_income",
                gettext("No card's cost can be paid with your {name}.").format(
                    name=resource_name(resource.letter)
                ),
                gettext("Neutral cards take any resource."),
            )


def _no_ships(cards: Counts) -> Iterator[Finding]:
    if not any(card.type is CardType.SHIP for card in cards):
        yield Finding(
            "no_ships",
            gettext("There are no ships, and only ships attack."),
            gettext("Add some to fill four lanes."),
        )


def _names(cards: list[Card]) -> str:
    names, more = [card.shown_name for card in cards[:5]], len(cards) - 5
    if more > 0:
        names.append(ngettext("{count} more", "{count} more", more).format(count=more))
    return one_of(names)
