"""Every edit is a delta applied to what is stored now, so edits from two tabs add up."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from cards.arsenals.contents import Contents, Line, cards_by_key, check_size, contents_of
from cards.arsenals.models import Arsenal, Change, Entry, Version
from cards.catalog.models import Card
from fi_site.errors import Refused


@contextmanager
def locked(arsenal: Arsenal) -> Iterator[None]:
    """A transaction in which nobody else edits this list, with `arsenal` brought up to date."""
    with transaction.atomic():
        try:
            arsenal.refresh_from_db(from_queryset=Arsenal.objects.select_for_update())
        except Arsenal.DoesNotExist:
            raise Refused("This list has been deleted.", status=404) from None
        yield


def apply_delta(arsenal: Arsenal, delta: Iterable[Line], label: str = "") -> Version | None:
    """Adds and removes copies, never going below none. Gives the new version, if anything changed."""
    with locked(arsenal):
        return _apply(arsenal, delta, label)


def replace_contents(arsenal: Arsenal, lines: Iterable[Line], label: str = "") -> Version | None:
    with locked(arsenal):
        return _apply(arsenal, Contents(lines) - contents_of(arsenal), label)


def move(arsenal: Arsenal, card: Card, to_reserves: int) -> Version | None:
    """Moves copies to the reserves, or back when negative, but only those that are there to move."""
    with locked(arsenal):
        held = contents_of(arsenal).line_for(card)
        moved = max(-held.reserves, min(held.main, to_reserves))
        return _apply(arsenal, [Line(card, -moved, moved)])


def restore(arsenal: Arsenal, number: int) -> Version | None:
    return replace_contents(arsenal, contents_of(arsenal, number), f"Restored version {number}")


def undo(arsenal: Arsenal) -> Version | None:
    """Takes back the latest edit that still stands. Done again, it goes on to the one before."""
    with locked(arsenal):
        last = arsenal.versions.filter(undoable=True).order_by("number").last()
        if last is None:
            return None
        last.undoable = False
        last.save(update_fields=["undoable"])
        inverse = [-line for line in deltas_of([last])[last.pk]]
        return _apply(arsenal, inverse, f"Undid version {last.number}", undoable=False)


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


def _record(arsenal: Arsenal, changes: list[Line], label: str, undoable: bool) -> Version:
    arsenal.version += 1
    arsenal.size += sum(line.main for line in changes)
    arsenal.updated = timezone.now()
    arsenal.save(update_fields=["version", "size", "updated"])
    version = arsenal.versions.create(number=arsenal.version, label=label[:200], undoable=undoable)
    Change.objects.bulk_create(
        Change(version=version, card=line.card, main=line.main, reserves=line.reserves) for line in changes
    )
    return version
