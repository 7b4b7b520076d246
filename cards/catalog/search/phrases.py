"""The words with which a search is read back. Each agrees with the number of cards found."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from django.utils.translation import gettext, npgettext

from fi_site.languages import cache_by_language

Verb = Literal["are", "have", "cost"]
Words = Callable[[int], str]


def said(verb: Verb, rest: str, count: int, negated: bool) -> str:
    plain, denied = {
        "are": (
            npgettext("search", "is {rest}", "are {rest}", count),
            npgettext("search", "is not {rest}", "are not {rest}", count),
        ),
        "have": (
            npgettext("search", "has {rest}", "have {rest}", count),
            npgettext("search", "does not have {rest}", "do not have {rest}", count),
        ),
        "cost": (
            npgettext("search", "costs {rest}", "cost {rest}", count),
            npgettext("search", "does not cost {rest}", "do not cost {rest}", count),
        ),
    }[verb]
    return (denied if negated else plain).format(rest=rest)


def compared(comparison: str, amount: object) -> str:
    message = {
        "<": gettext("less than {amount}"),
        "<=": gettext("at most {amount}"),
        ">": gettext("more than {amount}"),
        ">=": gettext("at least {amount}"),
    }.get(comparison)
    return message.format(amount=amount) if message else str(amount)


def always(words: str) -> Words:
    return lambda _: words


def being(value: str) -> Words:
    """What cards of a faction, type, rarity or property are."""
    return partial(_being, value)


@cache_by_language(maxsize=500)
def _being(value: str, count: int) -> str:
    return {
        "terran": npgettext("search", "Terran", "Terran", count),
        "invader": npgettext("search", "Invader", "Invader", count),
        "organic": npgettext("search", "Organic", "Organic", count),
        "pirate": npgettext("search", "Pirate", "Pirate", count),
        "neutral": npgettext("search", "Neutral", "Neutral", count),
        "standard": npgettext("search", "Standard", "Standard", count),
        "renowned": npgettext("search", "Renowned", "Renowned", count),
        "pinnacle": npgettext("search", "Pinnacle", "Pinnacle", count),
        "ship": npgettext("search", "a ship", "ships", count),
        "structure": npgettext("search", "a structure", "structures", count),
        "action": npgettext("search", "an action", "actions", count),
        "reaction": npgettext("search", "a reaction", "reactions", count),
        "add-on": npgettext("search", "an add-on", "add-ons", count),
        "hybrid": npgettext("search", "a hybrid", "hybrids", count),
        "free": npgettext("search", "free", "free", count),
        "rare": npgettext("search", "rare", "rare", count),
        "official": npgettext("search", "official", "official", count),
        "custom": npgettext("search", "custom", "custom", count),
        "opener": npgettext("search", "free with an income", "free with an income", count),
        "simulated": npgettext("search", "fully simulated", "fully simulated", count),
        "starter": npgettext("search", "in the starter set", "in the starter set", count),
    }[value]
