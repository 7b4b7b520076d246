from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Case, Expression, F, Q, Subquery, When
from django.db.models.functions import Length

from cards.catalog import ratings
from cards.catalog.folding import fold
from cards.catalog.models import CardQuerySet
from engine.cards import CardType, Faction, Rarity


class Sort(NamedTuple):
    label: str
    key: Expression | F | Subquery | None
    descending: bool = False
    """Which way round players usually want it."""


def _in_order(column: str, values: Iterable[str]) -> Case:
    return Case(*(When(Q(**{column: value}), then=rank) for rank, value in enumerate(values)))


SORTS = {
    "name": Sort("Name", None),
    "cost": Sort("Cost", Length("revision__cost")),
    "income": Sort("Income", Length("revision__income"), descending=True),
    "weapons": Sort("Weapons", F("revision__weapons"), descending=True),
    "durability": Sort("Durability", F("revision__durability"), descending=True),
    "rating": Sort("Rating", ratings.in_points(), descending=True),
    "faction": Sort("Faction", _in_order("revision__faction", Faction)),
    "type": Sort("Type", _in_order("revision__type", CardType)),
    "rarity": Sort("Rarity", _in_order("revision__rarity", Rarity), descending=True),
    "release": Sort("Release", F("release__date"), descending=True),
}


def ordered(cards: CardQuerySet, sort: Sort, reverse: bool, language: str, words: str) -> CardQuerySet:
    """By name, the card that is being typed comes first."""
    name = F("name_fr_key" if language == "fr" else "name_key")
    key = sort.key or name
    first = key.desc(nulls_last=True) if sort.descending != reverse else key.asc(nulls_last=True)
    if sort.key is None and (typed := fold(words)) and not reverse:
        closeness = Case(
            When(Q(name_key=typed) | Q(name_fr_key=typed), then=0),
            When(Q(name_key__startswith=typed) | Q(name_fr_key__startswith=typed), then=1),
            default=2,
        )
        first = closeness.asc()
    return cards.order_by(first, name, "-pk")
