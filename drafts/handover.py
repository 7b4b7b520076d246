"""The last pick turns a draft's seats into the players of an event."""

from collections import Counter
from typing import Any

from django.db.models import F
from django.dispatch import receiver

from drafts.events.models import Event, Holding, Kind
from drafts.events.state import changed
from drafts.models import UNFINISHED, Draft, Seat
from drafts.state import State, changing

EVENT_SETTINGS = ("system", "rounds", "best_of", "cut", "minutes")


def planned_event(draft: Draft) -> Event:
    """Not saved."""
    same = {name: getattr(draft, name) for name in ("token", "name", "host", "league")}
    return Event(kind=Kind.DRAFT, **same, **draft.event_settings)


def plan_event(draft: Draft, wanted: Event) -> None:
    with changing(draft, *UNFINISHED) as state:
        state.draft.name, state.draft.league = wanted.name, wanted.league
        state.draft.event_settings = {name: getattr(wanted, name) for name in EVENT_SETTINGS}


def open_event(state: State) -> None:
    draft = state.draft
    draft.event = planned_event(draft)
    draft.event.save()
    holdings: list[Holding] = []
    for seat in state.seats:
        same = {
            name: getattr(seat, name)
            for name in ("position", "name", "user_id", "is_bot", "secret", "reissued")
        }
        player = draft.event.players.create(**same)
        player.resumed_by.set(seat.resumed_by.all())
        seat.resumed_by.clear()
        seat.change(player=player, user=None)
        picked = Counter(state.deal.revisions[place] for place in state.packets.taken[seat.position])
        holdings += (
            Holding(player=player, revision=revision, picked=copies) for revision, copies in picked.items()
        )
    Holding.objects.bulk_create(holdings)


@receiver(changed)
def follow_names(event: Event, **_: Any) -> None:
    """Lists, replays and downloads name the draft and its seats, which are renamed through the event."""
    if event.kind == Kind.DRAFT:
        Draft.objects.filter(event=event).exclude(name=event.name).update(name=event.name)
        renamed = Seat.objects.filter(player__event=event).exclude(name=F("player__name"))
        for pk, name in renamed.values_list("pk", "player__name"):
            Seat.objects.filter(pk=pk).update(name=name)
