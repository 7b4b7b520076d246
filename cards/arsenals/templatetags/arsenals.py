from collections.abc import Mapping

from django import template

from cards.arsenals import labels
from cards.catalog.models import Card
from engine.language import number

register = template.Library()
register.filter("history_label", labels.shown)


@register.filter
def copies_of(copies: Mapping[int, int], card: Card) -> int:
    return copies.get(card.pk, 0)


@register.filter
def in_percent(percent: float) -> str:
    return number(percent, ".1f", "%")


@register.filter
def share(chance: float) -> str:
    return number(chance, ".0%")
