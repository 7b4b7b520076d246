"""From the names that people write to cards, and back."""

import datetime
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from django.db.models import Q, QuerySet
from rapidfuzz import fuzz, process

from cards.catalog.folding import fold, plain
from cards.catalog.models import Card, FormerName, Origin, Release, Visitor
from cards.catalog.saving import batches

_ORIGIN_ORDER = [Origin.CUSTOM, Origin.OFFICIAL, Origin.TABLE, Origin.STARTER]
_WORDS_SEARCHED = 30


class _Entry(NamedTuple):
    card: Card
    is_open: bool
    """False for somebody else's custom card, which answers only to its unguessable slug."""


class Names:
    """Looks up many names at once, in either language, whatever their case, accents and apostrophes.

    A name means one's own card, then the newest official one, then the rest; retired cards come last.
    A name that no card has any more means the card that had it.
    """

    def __init__(self, visitor: Visitor, names: Iterable[str], prefer: Iterable[Card] = ()) -> None:
        """`names` are all those that will be asked for. Cards in `prefer` win over any namesake."""
        self._visitor = visitor
        self._preferred = {card.pk for card in prefer}
        self._namesakes: dict[str, list[_Entry]] = defaultdict(list)
        for batch in batches(list({fold(name) for name in names}), 300):
            keys = set(batch)
            former: dict[int, set[str]] = defaultdict(set)
            for pk, key in FormerName.objects.filter(key__in=keys).values_list("card", "key"):
                former[pk].add(key)
            renamed = FormerName.objects.filter(key__in=keys).values("card") if former else []
            named = Q(name_key__in=keys) | Q(name_fr_key__in=keys) | Q(pk__in=renamed)
            for card in Card.objects.with_faces().filter(named):
                is_open = not card.is_custom or card.release.is_owned_by(visitor)
                for key in ({card.name_key, card.name_fr_key} & keys) | former[card.pk]:
                    self._namesakes[key].append(_Entry(card, is_open or card.pk in self._preferred))
        for key, entries in self._namesakes.items():
            entries.sort(key=lambda entry: self._rank(entry.card, key))

    def find(self, name: str, release: str = "") -> Card | None:
        """A release, by name or slug, chooses between namesakes; one that has no such card is ignored."""
        entries = self._namesakes.get(fold(name), [])
        if len(entries) > 1:
            entries = _exact_first(name, entries)
        cards = [card for card, is_open in entries if is_open]
        if hint := fold(release):
            by_slug = [card for card, _ in entries if hint == _slug_for(card)]
            cards = by_slug or [card for card in cards if hint in _names_of(card.release)] or cards
        return cards[0] if cards else None

    def release_hint(self, card: Card) -> str:
        """What to write beside the card's English name for `find` to give this card; "" if not ambiguous."""
        namesakes = [other for other, is_open in self._namesakes[card.name_key] if is_open]
        if [other for other in namesakes if not is_former_name(card.name, other)] == [card]:
            return ""
        return card.release.name if self.find(card.name, card.release.name) == card else _slug_for(card)

    def suggest(self, name: str, limit: int = 3) -> list[str]:
        """The nearest card names, best first, for "did you mean"."""
        return _nearest(name, self._choices, limit)

    def mentioned_in(self, text: str) -> str:
        """The longest card name that stands in the text as whole words, or ""."""
        folded = fold(text)
        words = list(re.finditer(r"\w+", folded))[:_WORDS_SEARCHED]
        spans = (folded[first.start() : last.end()] for i, first in enumerate(words) for last in words[i:])
        return max((self._choices.get(span, "") for span in spans), key=len, default="")

    @cached_property
    def _choices(self) -> dict[str, str]:
        return _spellings(Card.objects.searchable_by(self._visitor))

    def _rank(self, card: Card, key: str) -> tuple[int, ...]:
        release = card.release
        return (
            key not in (card.name_key, card.name_fr_key),
            card.pk not in self._preferred,
            card.retired,
            _ORIGIN_ORDER.index(Origin(release.origin)),
            card.name_key != key,
            -(release.date or datetime.date.min).toordinal(),
            -card.pk,
        )


def near_names(name: str, cards: QuerySet[Card], limit: int = 3) -> list[str]:
    return _nearest(name, _spellings(cards), limit)


def is_former_name(name: str, card: Card) -> bool:
    return fold(name) not in (card.name_key, card.name_fr_key)


def _exact_first(name: str, entries: list[_Entry]) -> list[_Entry]:
    """Pilots and Pilot's find each other, but may be two cards."""

    def differs_by_apostrophe(entry: _Entry) -> bool:
        revision = entry.card.revision
        return plain(name) not in (plain(revision.name), plain(revision.name_fr))

    return sorted(entries, key=differs_by_apostrophe)


def _slug_for(card: Card) -> str:
    """A custom release's slug would open all of it, so its cards go by their own."""
    return card.slug if card.is_custom else card.release.slug


def _names_of(release: Release) -> tuple[str, str]:
    return fold(release.name), fold(release.name_fr)


def _spellings(cards: QuerySet[Card]) -> dict[str, str]:
    spellings = {}
    rows = cards.values_list("name_key", "revision__name", "name_fr_key", "revision__name_fr")
    for key, name, key_fr, name_fr in rows:
        spellings[key] = name
        spellings.setdefault(key_fr, name_fr)
    return spellings


def _nearest(name: str, spellings: dict[str, str], limit: int) -> list[str]:
    matches = process.extract(fold(name), spellings.keys(), scorer=fuzz.ratio, limit=limit, score_cutoff=70)
    return [spellings[key] for key, _, _ in matches]
