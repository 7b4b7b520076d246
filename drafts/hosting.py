"""What the host can do to a draft and its seats."""

from django.utils import timezone
from django.utils.translation import gettext

from drafts import lobby, picking
from drafts.models import UNDER_WAY, UNFINISHED, Draft, Seat, Status
from drafts.state import State, changing
from fi_site.errors import Refused
from fi_site.secret import unguessable


def pause(draft: Draft) -> None:
    with changing(draft, Status.PICKING) as state:
        state.draft.status, state.draft.paused_at = Status.PAUSED, timezone.now()


def unpause(draft: Draft) -> None:
    """Each clock goes on from where it stopped."""
    with changing(draft, Status.PAUSED) as state:
        for seat in state.seats:
            if seat.deadline and state.draft.paused_at:
                seat.change(deadline=seat.deadline + (timezone.now() - state.draft.paused_at))
        state.draft.status, state.draft.paused_at = Status.PICKING, None
        picking.advance(state)


def cancel(draft: Draft) -> None:
    with changing(draft, *UNFINISHED) as state:
        state.draft.status = Status.CANCELLED
        state.draft.seats.update(deadline=None)


def set_seat(draft: Draft, seat_id: int, own_timer: int | None, own_suggestions: bool | None) -> None:
    """A new timer gives the pick in hand its full time."""
    with changing(draft, *UNFINISHED) as state:
        seat = state.seat(seat_id)
        timer = seat.timer
        seat.change(own_timer=own_timer, own_suggestions=own_suggestions)
        if seat.timer != timer:
            seat.change(deadline=None)
        _let_bots_play(state)


def reissue(draft: Draft, seat_id: int) -> Seat:
    """The old link dies, and so do the devices that came in by it."""
    with changing(draft, *UNFINISHED) as state:
        seat = state.seat(seat_id)
        if seat.user_id is None:
            raise Refused(gettext("A bot needs no link."))
        seat.resumed_by.clear()
        seat.change(secret=unguessable(), reissued=True)
        return seat


def hand_to_bot(draft: Draft, seat_id: int) -> None:
    with changing(draft, *UNDER_WAY) as state:
        state.seat(seat_id).change(is_bot=True)
        _let_bots_play(state)


def hand_back(draft: Draft, seat_id: int) -> None:
    with changing(draft, *UNDER_WAY) as state:
        seat = state.seat(seat_id)
        if seat.user_id is None:
            raise Refused(gettext("That seat has no player to go back to."))
        seat.change(is_bot=False)


def remove(draft: Draft, seat_id: int) -> None:
    with changing(draft, Status.LOBBY, *UNDER_WAY) as state:
        seat = state.seat(seat_id)
        state.draft.removed.add(*filter(None, [seat.user]), *seat.resumed_by.all())
        vacate(state, seat, lobby.free_bot_name(state))


def leave(seat: Seat) -> None:
    with changing(seat.draft, Status.LOBBY, *UNDER_WAY) as state:
        vacate(state, state.seat(seat.pk), lobby.free_bot_name(state))


def vacate(state: State, seat: Seat, new_name: str) -> None:
    """Once cards are dealt a seat must stay, so a bot takes it for good and its private link dies."""
    if state.draft.status == Status.LOBBY:
        lobby.unseat(state, seat)
        return
    seat.resumed_by.clear()
    seat.change(name=new_name, user=None, is_bot=True, secret=unguessable())
    _let_bots_play(state)


def _let_bots_play(state: State) -> None:
    if state.draft.status == Status.PICKING:
        picking.advance(state)
