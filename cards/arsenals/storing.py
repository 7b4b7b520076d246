"""Making stored lists."""

from collections.abc import Iterable
from itertools import count
from uuid import UUID

from django.db import transaction
from django.utils.text import slugify
from django.utils.translation import (
    gettext,
)

from cards.arsenals import labels
from cards.arsenals.contents import Line, contents_of
from cards.arsenals.editing import begin_history, locked, replace_contents
from cards.arsenals.models import COPY_OF, NAME_LIMIT, NOTES_LIMIT, Arsenal, Kind, Origin
from cards.catalog.models import Visibility
from engine.formats import Format
from fi_site.accounts.models import User


@transaction.atomic
def create_list(
    owner: User | None,
    name: str,
    lines: Iterable[Line] = (),
    *,
    kind: Kind = Kind.ARSENAL,
    format: Format | None = None,
    limited_by: Arsenal | None = None,
    notes: str = "",
    label: str = labels.CREATED,
) -> Arsenal:
    """A user's private list. Its format is Architect if another list limits it, else Prepared."""
    arsenal = Arsenal.objects.create(
        owner=owner,
        name=name[:NAME_LIMIT],
        kind=kind,
        format=format or (Format.ARCHITECT if limited_by else Format.PREPARED),
        limited_by=limited_by,
        notes=notes[:NOTES_LIMIT],
    )
    begin_history(arsenal, lines, label)
    return arsenal


@transaction.atomic
def copy_list(source: Arsenal, owner: User, version: int | None = None) -> Arsenal:
    limit = source.limited_by if source.limited_by and source.limited_by.is_readable_by(owner) else None
    copy = create_list(
        owner,
        gettext(COPY_OF).format(name=source.shown_name),
        contents_of(source, version),
        kind=Kind.ARSENAL if source.is_playable else Kind.POOL,
        format=None if source.format == Format.ARCHITECT else Format(source.format),
        limited_by=limit,
        notes=source.shown_notes,
        label=labels.COPIED.format(name=source.name),
    )
    copy.parent, copy.tags = source, source.tags if source.is_owned_by(owner) else []
    copy.save()
    for plan in source.plans.filter(opponent__in=Arsenal.objects.readable_by(owner)):
        copy.plans.create(opponent_id=plan.opponent_id, swaps=plan.swaps)
    return copy


@transaction.atomic
def store_site_list(
    origin: Origin,
    name: str,
    lines: Iterable[Line],
    *,
    name_fr: str = "",
    slug: str = "",
    source_uuid: UUID | None = None,
    kind: Kind = Kind.ARSENAL,
    notes: str = "",
    notes_fr: str = "",
) -> Arsenal:
    """Adds or updates a public starter or official list, known by its source's uuid or else by its slug."""
    same = (
        Arsenal.objects.filter(source_uuid=source_uuid) if source_uuid else Arsenal.objects.filter(slug=slug)
    )
    arsenal = same.first()
    if arsenal is None:
        arsenal = Arsenal.objects.create(
            slug=slug or _readable_slug(origin, name),
            source_uuid=source_uuid,
            origin=origin,
            visibility=Visibility.PUBLIC,
        )
        begin_history(arsenal, lines, labels.IMPORTED)
    else:
        replace_contents(arsenal, lines, labels.IMPORTED_AGAIN)
    with locked(arsenal):
        arsenal.name, arsenal.kind, arsenal.notes = name[:NAME_LIMIT], kind, notes[:NOTES_LIMIT]
        arsenal.name_fr, arsenal.notes_fr = name_fr[:NAME_LIMIT], notes_fr[:NOTES_LIMIT]
        arsenal.save()
    return arsenal


def _readable_slug(origin: Origin, name: str) -> str:
    stem = slugify(f"{origin} {name}")[:70]
    slugs = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(slug for slug in slugs if not Arsenal.objects.filter(slug=slug).exists())
