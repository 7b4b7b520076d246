"""Adding cards by keyboard: `2 emb` adds two Ember Skiffs, and `-1 emb` takes one out."""

import re
from dataclasses import dataclass

from django.db.models import Case, Q, When

from cards.arsenals.models import NAME_LIMIT, Arsenal
from cards.catalog.folding import fold
from cards.catalog.loading import cards_in_order
from cards.catalog.models import Card, CardQuerySet, Visitor, name_order
from cards.catalog.names import near_names

SHOWN = 6
_COUNTED = re.compile(r"([+-]?\d{1,3})\s?[x×]?\s+(\S.*)|([+-])\s*(\S.*)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Completion:
    count: int
    cards: list[Card]
    is_guess: bool = False
    """The cards are near misses, which are added only when chosen."""


def complete(arsenal: Arsenal, visitor: Visitor, typed: str) -> Completion:
    text = fold(typed[: 2 * NAME_LIMIT])
    count, words = 1, text
    if counted := _COUNTED.fullmatch(text):
        count, words = int(counted[1] or f"{counted[3]}1"), counted[2] or counted[4]
    if not words:
        return Completion(count, [])
    scope = _scope(arsenal, visitor, count)
    # The number may be the start of a name, as in "7 Sisters".
    if (
        words != text
        and scope.filter(Q(name_key__startswith=text) | Q(name_fr_key__startswith=text)).exists()
    ):
        count, words = 1, text
    if cards := _matching(scope, words):
        return Completion(count, cards)
    near = [card for name in near_names(words, scope) for card in _matching(scope, fold(name))[:1]]
    return Completion(count, near, is_guess=True)


def _scope(arsenal: Arsenal, visitor: Visitor, count: int) -> CardQuerySet:
    source = arsenal if count < 0 else arsenal.limited_by
    cards: CardQuerySet = (
        Card.objects.filter(entries__arsenal=source) if source else Card.objects.default_for(visitor)
    )
    return cards


def _matching(scope: CardQuerySet, words: str) -> list[Card]:
    """Whole names first, then those that start so, then those with a word that does."""

    def name(lookup: str, text: str) -> Q:
        return Q(**{f"name_key__{lookup}": text}) | Q(**{f"name_fr_key__{lookup}": text})

    shown = name_order()
    [other] = {"name_key", "name_fr_key"} - {shown}
    closeness = Case(
        When(name("exact", words), then=0),
        When(Q(**{f"{shown}__startswith": words}), then=1),
        When(Q(**{f"{shown}__contains": f" {words}"}), then=2),
        When(Q(**{f"{other}__startswith": words}), then=3),
        default=4,
    )
    matches = scope.filter(*(name("contains", word) for word in words.split()[:10]))
    return cards_in_order(matches.order_by(closeness, shown, "-pk")[:SHOWN].values_list("pk", flat=True))
