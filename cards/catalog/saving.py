"""The only way that cards are written: in bulk, with a new revision for each card that changed."""

import datetime
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any, TypeVar
from uuid import UUID, uuid4

from django.db import DEFAULT_DB_ALIAS, transaction
from django.db.models import Count, Max, OuterRef, Q, Subquery, Sum
from django.utils.text import slugify
from django.utils.translation import gettext

from cards.catalog.data import CONTENT_FIELDS, CardData, InvalidCard, changed_fields, content_of
from cards.catalog.folding import fold
from cards.catalog.indexing import INDEX_FIELDS, index
from cards.catalog.models import Card, FormerName, Origin, Release, Revision, Tag, Visitor
from cards.catalog.rows import as_rows, columns_of, insert
from engine.language import number
from engine.text.glossary import redefined, used_by
from fi_site.errors import Refused

OWN_CARDS_LIMIT = 5_000
KEYWORD_LIMIT = 100
T = TypeVar("T")

# These are pages of their own beside /cards/<slug>/.
_RESERVED_SLUGS = {"releases", "rulings", "syntax"}
_CARD_COLUMNS = columns_of(Card, "uuid", "slug", "revision", "retired", "simulated", *INDEX_FIELDS)
_REVISION_COLUMNS = columns_of(Revision, "created", *CONTENT_FIELDS)


@dataclass
class Saved:
    cards: list[Card] = field(default_factory=list)
    """In the order given."""
    added: list[Card] = field(default_factory=list)
    updated: dict[Card, list[str]] = field(default_factory=dict)
    """With the fields that changed."""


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
    return CardChanges(entries).write()


def catalog_stamp() -> object:
    """Differs once a card or a release has been added, edited, moved, retired or deleted."""
    retired = Sum("pk", filter=Q(retired=True))
    cards = Card.objects.aggregate(Count("pk"), Max("revision"), Sum("release"), retired_ids=retired)
    return cards, list(Release.objects.values_list())


class CardChanges:
    """`save_cards` in two steps. The slow one only reads, and its releases need not be saved yet."""

    def __init__(self, entries: Iterable[tuple[Release, CardData]]) -> None:
        wanted = _by_uuid(entries)
        self._known = Card.objects.with_faces().in_bulk(list(wanted), field_name="uuid")
        has_new = len(self._known) < len(wanted)
        self._slugs = _Slugs(Card.objects.values_list("slug", flat=True) if has_new else ())
        self._changed: dict[UUID, Card] = {}
        self._revisions: dict[UUID, Revision] = {}
        self._changes: dict[UUID, list[str]] = {}
        self._former_names: list[FormerName] = []
        self._cards = {uuid: self._work_out(uuid, *entry) for uuid, entry in wanted.items()}
        self._check_limit()
        self._tags = {uuid: data.tags for uuid, (_, data) in wanted.items() if data.tags is not None}
        self._card_rows = as_rows(self._changed.values(), _CARD_COLUMNS)
        self._revision_rows = as_rows(self._revisions.values(), _REVISION_COLUMNS)

    def _work_out(self, uuid: UUID, release: Release, data: CardData) -> Card:
        card = self._known.get(uuid)
        previous = card.revision if card else None
        if card is None:
            # A card and its revision point at each other; keys are checked at commit, when both exist.
            card = Card(uuid=uuid, slug=self._slugs.take(data.name, release.is_custom), revision_id=0)
        elif card.release != release and (card.is_custom or release.is_custom):
            raise InvalidCard(
                gettext("The uuid of {name} belongs to a card of another release.").format(
                    name=data.shown_name
                )
            )
        revision = data.to_revision(previous, release)
        changes = changed_fields(content_of(previous), content_of(revision)) if previous else []
        if previous is None or changes:
            names = {card.name_key, card.name_fr_key} - {""}
            index(card, revision)
            self._revisions[uuid] = revision
            self._former_names += [
                FormerName(card=card, key=key) for key in names - {card.name_key, card.name_fr_key}
            ]
        if previous:
            self._changes[uuid] = (
                changes + ["release"] * (card.release != release) + ["retired"] * card.retired
            )
        if uuid in self._revisions or card.retired or card.release != release:
            self._changed[uuid] = card
        card.release, card.retired = release, False
        return card

    def _check_limit(self) -> None:
        added = Counter(
            card.release.owner_id for uuid, card in self._cards.items() if uuid not in self._known
        )
        for owner, more in added.items():
            if owner and Card.objects.filter(release__owner=owner).count() + more > OWN_CARDS_LIMIT:
                raise Refused(
                    gettext("You can keep {limit} cards of your own. Delete some to make room.").format(
                        limit=number(OWN_CARDS_LIMIT)
                    )
                )

    def write(self) -> Saved:
        """Call it in a transaction, in which the catalog is as it was when this was worked out."""
        self._write_cards()
        self._write_revisions()
        FormerName.objects.bulk_create(self._former_names, ignore_conflicts=True)
        for uuid in _set_tags({self._cards[uuid]: names for uuid, names in self._tags.items()}):
            if uuid in self._known:
                self._changes[uuid].append("tags")
        updated = {self._cards[uuid]: changes for uuid, changes in self._changes.items() if changes}
        added = [card for uuid, card in self._cards.items() if uuid not in self._known]
        return Saved(list(self._cards.values()), added, updated)

    def _write_cards(self) -> None:
        for card in self._changed.values():
            card.release = card.release  # It may have had no id until now.
        rows = zip(self._card_rows, self._changed.values(), strict=True)
        columns = [*_CARD_COLUMNS, *columns_of(Card, "release")]
        insert(columns, [[*row, card.release_id] for row, card in rows], unique="uuid")
        for batch in batches([uuid for uuid in self._changed if uuid not in self._known]):
            for uuid, pk in Card.objects.filter(uuid__in=batch).values_list("uuid", "pk"):
                _mark_saved(self._cards[uuid], pk)

    def _write_revisions(self) -> None:
        revised = {self._cards[uuid].pk: self._cards[uuid] for uuid in self._revisions}
        rows = [[*row, pk] for row, pk in zip(self._revision_rows, revised, strict=True)]
        insert([*_REVISION_COLUMNS, *columns_of(Revision, "card")], rows)
        newest = Revision.objects.filter(card=OuterRef("pk")).order_by("-pk").values("pk")[:1]
        for batch in batches(list(revised)):
            cards = Card.objects.filter(pk__in=batch)
            cards.update(revision=Subquery(newest))
            for pk, revision_id in cards.values_list("pk", "revision"):
                card = revised[pk]
                revision = self._revisions[card.uuid]
                _mark_saved(revision, revision_id)
                revision.card, card.revision = card, revision


def revise(card: Card, **changes: Any) -> Card:
    """Change some of `CardData`'s fields on one card, which stays retired if it is."""
    data = CardData(**content_of(card.revision) | changes, uuid=card.uuid)
    with transaction.atomic():
        [revised] = save_cards([(card.release, data)]).cards
        if card.retired:
            revised.retired = True
            revised.save(update_fields=["retired"])
    return revised


@transaction.atomic
def define_keywords(release: Release, new: Mapping[str, str], *, without: str = "") -> Saved:
    """Change a release's keywords. Its cards that use them get new revisions, so old games keep theirs."""
    stored = Release.objects.select_for_update().get(pk=release.pk).glossary
    release.glossary = redefined({name: text for name, text in stored.items() if name != without}, new)
    if len(release.glossary) > KEYWORD_LIMIT:
        raise Refused(gettext("A set has at most {limit} keywords of its own.").format(limit=KEYWORD_LIMIT))
    release.save(update_fields=["glossary"])
    return save_cards(
        (release, CardData(**content_of(revision) | {"glossary": None}, uuid=card.uuid))
        for card in release.cards.filter(retired=False).with_faces()
        for revision in [card.revision]
        if used_by(f"{revision.text}\n{revision.engine_text}", release.glossary) != revision.glossary
    )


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
            raise InvalidCard(gettext("{name} is given twice.").format(name=data.shown_name))
        wanted[uuid] = release, data
    return wanted


def _mark_saved(instance: Card | Revision, pk: int) -> None:
    instance.pk, instance._state.adding, instance._state.db = pk, False, DEFAULT_DB_ALIAS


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
    insert(columns_of(link, "card", "tag"), sorted(wanted - present.keys()))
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
