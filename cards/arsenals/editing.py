"""Every edit is a delta applied to what is stored now, so edits from two tabs add up."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import (
    gettext,
)

from cards.arsenals import labels
from cards.arsenals.contents import Contents, Line, check_size, contents_of
from cards.arsenals.models import Arsenal, Change, Entry, Version
from cards.arsenals.swaps import in_words
from cards.catalog.loading import cards_by_key
from cards.catalog.models import Card
from fi_site.errors import Refused


@contextmanager
def locked(arsenal: Arsenal) -> Iterator[None]:
    """A transaction in which nobody else edits this list, with `arsenal` brought up to date."""
    with transaction.atomic():
        try:
            arsenal.refresh_from_db(from_queryset=Arsenal.objects.select_for_update())
        except Arsenal.DoesNotExist:
            raise Refused(gettext("This list has been deleted."), status=404) from None
        yield


def apply_delta(arsenal: Arsenal, delta: Iterable[Line], label: str = "") -> Version | None:
    """Adds and removes copies, never going below none. Gives the new version, if anything changed."""
    with locked(arsenal):
        return _apply(arsenal, delta, label)


def replace_contents(arsenal: Arsenal, lines: Iterable[Line], label: str = "") -> Version | None:
    """For a user this is an action even if it changes nothing, or their Undo would take back another."""
    with locked(arsenal):
        version = _apply(arsenal, Contents(lines) - contents_of(arsenal), label)
        return version or (_record(arsenal, [], label, undoable=True) if arsenal.owner_id else None)


def record_details(arsenal: Arsenal, label: str, replaced: dict[str, Any]) -> Version:
    return _record(arsenal, [], label, undoable=True, replaced=replaced)


def move(arsenal: Arsenal, card: Card, to_reserves: int) -> Version | None:
    """Moves copies to the reserves, or back when negative, but only those that are there to move."""
    with locked(arsenal):
        held = contents_of(arsenal).line_for(card)
        moved = max(-held.reserves, min(held.main, to_reserves))
        return _apply(arsenal, [Line(card, -moved, moved)])


def restore(arsenal: Arsenal, number: int) -> Version | None:
    return replace_contents(arsenal, contents_of(arsenal, number), labels.RESTORED.format(number=number))


def next_to_undo(arsenal: Arsenal) -> Version | None:
    return arsenal.versions.filter(undoable=True).order_by("number").last()


def undo(arsenal: Arsenal, expected: int | None = None) -> Version | None:
    """Takes back the latest edit that still stands, and gives it. Done again, it takes the one before."""
    with locked(arsenal):
        last = next_to_undo(arsenal)
        if last is None:
            return None
        if expected and last.number != expected:
            raise Refused(
                gettext("This list has just changed elsewhere, so nothing was undone. Have a look first."),
                409,
            )
        last.undoable = False
        last.save(update_fields=["undoable"])
        for field, value in last.replaced.items():
            if field != "limited_by_id" or value is None or Arsenal.objects.filter(pk=value).exists():
                setattr(arsenal, field, value)
        arsenal.save()
        inverse, label = (
            [-line for line in deltas_of([last])[last.pk]],
            labels.UNDID.format(number=last.number),
        )
        if not _apply(arsenal, inverse, label, undoable=False):
            _record(arsenal, [], label, undoable=False)
        return last


def describe(version: Version) -> str:
    return labels.shown(version.label) or in_words(deltas_of([version])[version.pk])


def begin_history(arsenal: Arsenal, lines: Iterable[Line], label: str) -> None:
    """Gives a new list its first version, which it has even when it starts empty."""
    if _apply(arsenal, lines, label, undoable=False) is None:
        _record(arsenal, [], label, undoable=False)


def deltas_of(versions: Iterable[Version]) -> dict[int, Contents]:
    """What each version changed, by its primary key."""
    lines: dict[int, list[Line]] = {version.pk: [] for version in versions}
    changes = list(Change.objects.filter(version__in=list(lines)))
    cards = cards_by_key(change.card_id for change in changes)
    for change in changes:
        lines[change.version_id].append(Line(cards[change.card_id], change.main, change.reserves))
    return {key: Contents(delta) for key, delta in lines.items()}


def _apply(arsenal: Arsenal, delta: Iterable[Line], label: str = "", undoable: bool = True) -> Version | None:
    rows = arsenal.entries.values_list("card", "main", "reserves")
    held = {card: (main, reserves) for card, main, reserves in rows}
    changes, entries = [], []
    for line in Contents(delta):
        main, reserves = held.get(line.card.pk, (0, 0))
        change = Line(line.card, max(line.main, -main), max(line.reserves, -reserves))
        if change.main or change.reserves:
            main, reserves = held[line.card.pk] = main + change.main, reserves + change.reserves
            changes.append(change)
            entries.append(Entry(arsenal=arsenal, card=line.card, main=main, reserves=reserves))
    if not changes:
        return None
    check_size(sum(map(sum, held.values())))
    arsenal.entries.filter(card__in=[line.card for line in changes]).delete()
    Entry.objects.bulk_create(entry for entry in entries if entry.main or entry.reserves)
    return _record(arsenal, changes, label, undoable)


def _record(
    arsenal: Arsenal, changes: list[Line], label: str, undoable: bool, replaced: dict[str, Any] | None = None
) -> Version:
    arsenal.version += 1
    arsenal.size += sum(line.main for line in changes)
    arsenal.updated = timezone.now()
    arsenal.save(update_fields=["version", "size", "updated"])
    version = arsenal.versions.create(
        number=arsenal.version, label=label[:200], undoable=undoable, replaced=replaced or {}
    )
    Change.objects.bulk_create(
        Change(version=version, card=line.card, main=line.main, reserves=line.reserves) for line in changes
    )
    return version
