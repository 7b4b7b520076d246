"""Cards by primary key, ready to be shown. Most pages start here."""

from collections.abc import Iterable

from cards.catalog import ratings
from cards.catalog.models import Card
from fi_site.prepared import Prepared

_whole = Card.objects.select_related("revision", "release")
_cards = Prepared[Card](lambda keys: _whole.filter(pk__in=keys))
_rated_cards = Prepared[Card](lambda keys: _whole.annotate(rating=ratings.in_points()).filter(pk__in=keys))


def cards_by_key(keys: Iterable[int], *, rated: bool = False) -> dict[int, Card]:
    """As `with_faces` gives them, and if asked, each with its `rating`."""
    cards = (_rated_cards if rated else _cards).all(set(keys))
    for card in cards:
        card.revision.card = card
    return {card.pk: card for card in cards}


def cards_in_order(keys: Iterable[int], *, rated: bool = False) -> list[Card]:
    keys = list(keys)
    cards = cards_by_key(keys, rated=rated)
    return [cards[key] for key in keys if key in cards]
