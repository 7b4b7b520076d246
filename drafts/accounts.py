"""What happens to drafts when a user is merged, deleted or exported."""

from typing import Any

from django.db.models import Q
from django.dispatch import receiver

from drafts import hosting
from drafts.access import drafts_of
from drafts.events.state import State as EventState
from drafts.models import Draft, Seat
from drafts.state import State, changing
from fi_site.accounts import signals
from fi_site.accounts.models import User


@receiver(signals.merging)
def keep_one_seat_per_draft(guest: User, user: User, **_: Any) -> None:
    guest.removed_from.remove(*user.removed_from.all())
    for seat in Seat.objects.filter(player=None).held_by(guest.pk):
        other = seat.draft.seats.held_by(user.pk).first()
        if other is None:
            continue
        seat.resumed_by.remove(guest)
        if other != seat and seat.user == guest:
            with changing(seat.draft) as state:
                hosting.vacate(state, state.seat(seat.pk), seat.name)


@receiver(signals.leaving)
def anonymise_seats(user: User, **_: Any) -> None:
    """A finished draft goes or stays with its event, whose receiver comes after this one."""
    for draft in (
        Draft.objects.filter(Q(host=user) | Q(seats__user=user), event=None).distinct().order_by("pk")
    ):
        others = draft.seats.exclude(user=user).exclude(user=None)
        if draft.host_id in (user.pk, None) and not others.exists():
            draft.delete()
            continue
        with changing(draft) as state:
            if state.draft.host == user:
                state.draft.host = others[0].user
            for seat in [seat for seat in state.seats if seat.user_id == user.pk]:
                hosting.vacate(state, seat, seat.anonymous_name)


@receiver(signals.exporting)
def export_seats(user: User, **_: Any) -> dict[str, object]:
    drafts = drafts_of(user.pk).order_by("pk")
    return {"drafts.json": {"version": 1, "drafts": [_exported(State(draft), user) for draft in drafts]}}


def _exported(state: State, user: User) -> dict[str, object]:
    draft = state.draft
    seat = draft.seats.held_by(user.pk).first()
    taken = state.packets.taken[seat.position] if seat else []
    return {
        "name": draft.name,
        "created": draft.created,
        "status": draft.status,
        "hosted": draft.host_id == user.pk,
        "nickname": seat.name if seat else None,
        "picks": [state.deal.cards[place].name for place in taken],
        "matches": EventState(draft.event).record_of(seat.player if seat else None) if draft.event else [],
    }
