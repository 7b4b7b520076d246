"""The only way that cards are written: in bulk, with a new revision for each card that changed."""

import datetime
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any, TypeVar
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import OuterRef, Subquery
from django.utils.text import slugify

from cards.catalog.data import CardData, InvalidCard, content_of
from cards.catalog.folding import fold
from cards.catalog.indexing import INDEX_FIELDS, index
from cards.catalog.models import Card, Origin, Release, Revision, Tag, Visitor

T = TypeVar("T")

# These are pages of their own beside /cards/<slug>/.
_RESERVED_SLUGS = {"releases", "rulings", "syntax"}


@dataclass
class Saved:
    cards: list[Card] = field(default_factory=list)
    """In the order given."""
    added: int = 0
    updated: int = 0


def batches(items: Sequence[T], size: int = 900) -> Iterator[Sequence[T]]:
    """Slices that fit the number of parameters that any database takes."""
    return (items[start : start + size] for start in range(0, len(items), size))


def save_release(
    name: str,
    origin: Origin,
    *,
    uuid: UUID | None = None,
    name_fr: str = "",
    date: datetime.date | None = None,
    owner: Visitor = None,
) -> Release:
    """Update the release with this uuid, or else with this name, origin and owner; or add it."""
    owner_id = owner.pk if owner else None
    if uuid:
        release = Release.objects.filter(uuid=uuid).first()
    else:
        siblings = Release.objects.filter(origin=origin, owner=owner_id)
        release = next((other for other in siblings if fold(other.name) == fold(name)), None)
    if release is None:
        release = Release(uuid=uuid or uuid4(), origin=origin, owner_id=owner_id)
        release.slug = _Slugs(Release.objects.values_list("slug", flat=True)).take(name, release.is_custom)
    release.name = name
    release.name_fr = name_fr or release.name_fr
    release.date = date or release.date
    release.save()
    return release


@transaction.atomic
def save_cards(entries: Iterable[tuple[Release, CardData]]) -> Saved:
    """Add or update cards by uuid, and bring back those that were retired."""
    wanted = _by_uuid(entries)
    known = Card.objects.with_faces().in_bulk(list(wanted), field_name="uuid")
    slugs = _Slugs(Card.objects.values_list("slug", flat=True) if len(known) < len(wanted) else ())
    cards, changed, revisions = [], set(), []
    for uuid, (release, data) in wanted.items():
        card = known.get(uuid)
        previous = card.revision if card else None
        if card is None:
            # A card and its revision point at each other; keys are checked at commit, when both exist.
            card = Card(uuid=uuid, slug=slugs.take(data.name, release.is_custom), revision_id=0)
        elif card.release != release and (card.is_custom or release.is_custom):
            raise InvalidCard(f"The uuid of {data.name} belongs to a card of another release.")
        revision = data.to_revision(previous)
        if previous is None or content_of(previous) != content_of(revision):
            index(card, revision)
            revisions.append((card, revision))
            changed.add(uuid)
        if card.retired or card.release_id != release.pk:
            changed.add(uuid)
        card.release, card.retired = release, False
        cards.append(card)

    Card.objects.bulk_create([card for card in cards if card.uuid not in known])
    Card.objects.bulk_create(
        [card for uuid, card in known.items() if uuid in changed],
        update_conflicts=True,  # far quicker than bulk_update
        unique_fields=["id"],
        update_fields=["release", "retired", *INDEX_FIELDS],
    )
    _make_current(revisions)
    changed |= _set_tags({card: tags for card in cards if (tags := wanted[card.uuid][1].tags) is not None})
    return Saved(cards, added=len(cards) - len(known), updated=len(changed & known.keys()))


def revise(card: Card, **changes: Any) -> Card:
    """Change some of `CardData`'s fields on one card, which stays retired if it is."""
    data = CardData(**content_of(card.revision) | changes, uuid=card.uuid)
    with transaction.atomic():
        [revised] = save_cards([(card.release, data)]).cards
        if card.retired:
            revised.retired = True
            revised.save(update_fields=["retired"])
    return revised


def tags_named(names: Iterable[str]) -> dict[str, Tag]:
    """The tag for each name, made if need be. Letter case and accents do not tell tags apart."""
    keys = {name: key for name in dict.fromkeys(names) if (key := fold(name))}
    new = [Tag(name=name.strip(), key=key) for name, key in keys.items()]
    Tag.objects.bulk_create(new, ignore_conflicts=True)
    tags = Tag.objects.in_bulk(set(keys.values()), field_name="key")
    return {name: tags[key] for name, key in keys.items()}


def _by_uuid(entries: Iterable[tuple[Release, CardData]]) -> dict[UUID, tuple[Release, CardData]]:
    wanted = {}
    for release, data in entries:
        uuid = data.uuid_in(release)
        if uuid in wanted:
            raise InvalidCard(f"{data.name} is given twice.")
        wanted[uuid] = release, data
    return wanted


def _make_current(revisions: list[tuple[Card, Revision]]) -> None:
    for card, revision in revisions:
        revision.card = card
    Revision.objects.bulk_create(revision for _, revision in revisions)
    newest = Revision.objects.filter(card=OuterRef("pk")).order_by("-pk").values("pk")[:1]
    for batch in batches([card.pk for card, _ in revisions]):
        Card.objects.filter(pk__in=batch).update(revision=Subquery(newest))
    for card, revision in revisions:
        card.revision = revision


def _set_tags(names_by_card: dict[Card, tuple[str, ...]]) -> set[UUID]:
    """Returns the cards whose tags changed."""
    link = Card.tags.through
    tags = tags_named(name for names in names_by_card.values() for name in names)
    uuids = {card.pk: card.uuid for card in names_by_card}
    wanted = {(card.pk, tags[n].pk) for card, names in names_by_card.items() for n in names if n in tags}
    present = {
        (card_id, tag_id): pk
        for batch in batches(list(uuids))
        for pk, card_id, tag_id in link.objects.filter(card__in=batch).values_list("pk", "card", "tag")
    }
    for batch in batches([present[pair] for pair in present.keys() - wanted]):
        link.objects.filter(pk__in=batch).delete()
    link.objects.bulk_create(link(card_id=card, tag_id=tag) for card, tag in wanted - present.keys())
    return {uuids[card_id] for card_id, _ in wanted ^ present.keys()}


class _Slugs:
    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = {*taken, *_RESERVED_SLUGS}
        self._numbers: dict[str, Iterator[int]] = {}

    def take(self, name: str, unguessable: bool) -> str:
        slug = stem = slugify(fold(name))[:60].strip("-") or "card"
        if unguessable:
            return f"{stem}-{uuid4().hex[-15:]}"
        while slug in self._taken:
            slug = f"{stem}-{next(self._numbers.setdefault(stem, count(2)))}"
        self._taken.add(slug)
        return slug
