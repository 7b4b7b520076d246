"""A draft as it stands in the database, and the one way to change it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from django.db import transaction
from django.dispatch import Signal
from django.utils.translation import gettext, gettext_lazy

from cards.catalog.models import Revision
from drafts.models import DealtCard, Draft, Seat, Status
from engine.draft.packets import Packets, Pick
from fi_site.errors import Refused
from fi_site.prepared import Prepared

changed = Signal()
"""Sent with `draft` inside the transaction that changes it."""

_NOT_NOW = {
    Status.LOBBY: gettext_lazy("The draft has not started yet."),
    Status.PICKING: gettext_lazy("The draft is under way."),
    Status.PAUSED: gettext_lazy("The host has paused the draft."),
    Status.DONE: gettext_lazy("The picking is over."),
    Status.CANCELLED: gettext_lazy("The draft was cancelled."),
}

_draft = Prepared(lambda pk: Draft.objects.filter(pk=pk))
_locked_draft = Prepared(lambda pk: Draft.objects.select_for_update().filter(pk=pk))
_seats = Prepared(lambda draft: Seat.objects.filter(draft=draft))


class Deal:
    """The shuffled pool by place. It never changes, so each process reads it once."""

    def __init__(self, token: str) -> None:
        keys = (
            DealtCard.objects.filter(draft__token=token).order_by("place").values_list("revision", flat=True)
        )
        revisions = Revision.objects.select_related("card__release").in_bulk(set(keys))
        cards = {key: revision.to_engine() for key, revision in revisions.items()}
        self.revisions = [revisions[key] for key in keys]
        self.cards = [cards[key] for key in keys]


@lru_cache(maxsize=64)
def _deal_of(token: str, started_at: datetime) -> Deal:
    """The time tells this deal from one whose start was rolled back."""
    return Deal(token)


class Progress(NamedTuple):
    packets: Packets
    how: dict[int, str]
    """How each place was picked."""
    reserves: set[int]


@lru_cache(maxsize=256)
def _latest_progress(token: str) -> dict[int, Progress]:
    """What this process last committed, by version, so that a pick need not read all those before it."""
    return {}


def _remember(draft: Draft, progress: Progress) -> None:
    latest = _latest_progress(draft.token)
    latest.clear()
    latest[draft.version] = progress


class State:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.seats = _seats.all(draft.pk)
        for seat in self.seats:
            seat.draft = draft

    @classmethod
    def load(cls, pk: int) -> "State":
        return cls(_draft.get_or_404(pk))

    @property
    def deal(self) -> Deal:
        assert self.draft.started_at, "Cards are dealt when the draft starts."
        return _deal_of(self.draft.token, self.draft.started_at)

    @cached_property
    def progress(self) -> Progress:
        known = _latest_progress(self.draft.token).get(self.draft.version)
        if known:
            return Progress(known.packets.copy(), known.how.copy(), known.reserves.copy())
        rows = self.draft.picks.order_by("pk").values_list("seat__position", "place", "how", "in_reserves")
        packets = Packets(self.draft.plan, (Pick(seat, place) for seat, place, _, _ in rows))
        return Progress(
            packets,
            {place: how for _, place, how, _ in rows},
            {place for _, place, _, aside in rows if aside},
        )

    @property
    def packets(self) -> Packets:
        return self.progress.packets

    @property
    def how(self) -> dict[int, str]:
        return self.progress.how

    @cached_property
    def removed(self) -> set[int]:
        return set(self.draft.removed.values_list("pk", flat=True))

    def seat(self, pk: int) -> Seat:
        for seat in self.seats:
            if seat.pk == pk:
                return seat
        raise Refused(gettext("That seat is no longer at the table."), status=404)

    def require(self, *statuses: Status) -> None:
        if self.draft.status not in statuses:
            raise Refused(str(_NOT_NOW[Status(self.draft.status)]), status=409)


@contextmanager
def changing(draft: Draft, *statuses: Status) -> Iterator[State]:
    """One transaction with the draft locked and read afresh. Open pages follow once it commits."""
    with transaction.atomic():
        state = State(_locked_draft.get_or_404(draft.pk))
        if statuses:
            state.require(*statuses)
        yield state
        if state.draft.status == Status.PICKING:
            transaction.on_commit(partial(_remember, state.draft, state.progress))
        state.draft.version += 1
        state.draft.save()
        changed.send(Draft, draft=state.draft)
