from collections.abc import Mapping

from django import template

from cards.arsenals import labels
from cards.catalog.models import Card

register = template.Library()
register.filter("history_label", labels.shown)


@register.filter
def copies_of(copies: Mapping[int, int], card: Card) -> int:
    return copies.get(card.pk, 0)
