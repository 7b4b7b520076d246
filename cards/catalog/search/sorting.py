from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Case, Expression, F, Q, Subquery, When
from django.db.models.functions import Length
from django.utils.functional import Promise
from django.utils.translation import (
    gettext_lazy,
)

from cards.catalog import ratings
from cards.catalog.folding import fold
from cards.catalog.models import CardQuerySet, name_order
from engine.cards import CardType, Faction, Rarity


class Sort(NamedTuple):
    label: str | Promise
    option: str | Promise
    key: Expression | F | Subquery | None
    descending: bool = False
    """Which way round players usually want it."""


def _in_order(column: str, values: Iterable[str]) -> Case:
    return Case(*(When(Q(**{column: value}), then=rank) for rank, value in enumerate(values)))


SORTS = {
    "name": Sort(gettext_lazy("Name"), gettext_lazy("By name"), None),
    "cost": Sort(gettext_lazy("Cost"), gettext_lazy("By cost"), Length("revision__cost")),
    "income": Sort(
        gettext_lazy("Income"), gettext_lazy("By income"), Length("revision__income"), descending=True
    ),
    "weapons": Sort(
        gettext_lazy("Weapons"), gettext_lazy("By weapons"), F("revision__weapons"), descending=True
    ),
    "durability": Sort(
        gettext_lazy("Durability"), gettext_lazy("By durability"), F("revision__durability"), descending=True
    ),
    "rating": Sort(gettext_lazy("Rating"), gettext_lazy("By rating"), ratings.in_points(), descending=True),
    "faction": Sort(
        gettext_lazy("Faction"), gettext_lazy("By faction"), _in_order("revision__faction", Faction)
    ),
    "type": Sort(gettext_lazy("Type"), gettext_lazy("By type"), _in_order("revision__type", CardType)),
    "rarity": Sort(
        gettext_lazy("Rarity"),
        gettext_lazy("By rarity"),
        _in_order("revision__rarity", Rarity),
        descending=True,
    ),
    "release": Sort(gettext_lazy("Release"), gettext_lazy("By release"), F("release__date"), descending=True),
}


def ordered(cards: CardQuerySet, sort: Sort, reverse: bool, words: str) -> CardQuerySet:
    """By name, the card that is being typed comes first."""
    name = F(name_order())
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
