"""The official API's filters on cards, and Shipyard's own search beside them."""

from collections.abc import Mapping

from django.db.models import Case, F, Q, When
from ninja import Field
from pydantic import BaseModel

from cards.catalog.folding import fold, fold_card_text
from cards.catalog.models import Card, CardQuerySet, Release, releases_open_to
from cards.catalog.search import search
from cards.exchange.api.shapes import term
from cards.exchange.reading.words import FACTIONS, RARITIES, TYPES, meaning
from fi_site.errors import Refused

SEARCH_LIMIT = 500


class CardFilters(BaseModel):
    name: str = Field("", description="Part of the name, in either language. An exact match comes first.")
    body: str = Field("", description="Part of the text, in either language.")
    release: str = Field("", description="A uuid or a name.")
    faction: str = Field("", description="A uuid or a name.")
    type: str = Field("", description="A uuid or a name.")
    rarity: str = Field("", description="A uuid or a name.")
    tag: str = Field("", description="A tag's whole name.")
    q: str = Field("", description="A search as on the Cards page, such as `f:terran cost<=2`.")


def search_key(typed: str) -> str:
    if len(typed) > SEARCH_LIMIT:
        raise Refused(f"A search is limited to {SEARCH_LIMIT} characters.")
    key = fold(typed)
    return "" if key == "0" else key  # The official API takes "0" for no filter.


def matching_cards(filters: CardFilters) -> CardQuerySet:
    keys = {field: search_key(typed) for field, typed in filters}
    cards = _scope(filters.q, keys["release"])
    if name := keys["name"]:
        cards = cards.filter(Q(name_key__contains=name) | Q(name_fr_key__contains=name))
    if keys["body"]:
        cards = cards.filter(text_key__contains=fold_card_text(keys["body"]))
    if keys["tag"]:
        cards = cards.filter(tags__key=keys["tag"])
    vocabularies: dict[str, Mapping[str, str]] = {"faction": FACTIONS, "type": TYPES, "rarity": RARITIES}
    for field, vocabulary in vocabularies.items():
        if keys[field]:
            by_uuid = {str(term(value)["uuid"]): value for value in vocabulary.values()}
            value = by_uuid.get(keys[field]) or meaning(vocabulary, keys[field]) or ""
            as_minor = Q(revision__minor_faction=value) if field == "faction" and value else Q()
            cards = cards.filter(Q(**{f"revision__{field}": value}) | as_minor)
    # The Discord bot shows only the first card: an exact match, and of namesakes the newest.
    is_exact = Case(When(Q(name_key=name) | Q(name_fr_key=name), then=0), default=1)
    return cards.order_by(is_exact, "name_key", F("release__date").desc(nulls_last=True), "pk")


def _scope(query: str, release: str) -> CardQuerySet:
    """Naming a release, either way, reaches the starter set even when there are official cards."""
    cards: CardQuerySet = Card.objects.default_for(None)
    if release:
        releases = [each for each in releases_open_to(None) if release in _keys_of(each)]
        cards = Card.objects.searchable_by(None).filter(release__in=releases)
    if not query:
        return cards
    results = search(None, {"q": query}, within=cards if release else None)
    if results.error:
        raise Refused(str(results.error))
    return results.cards


def _keys_of(release: Release) -> set[str]:
    return {str(release.uuid), fold(release.name), fold(release.name_fr)}
