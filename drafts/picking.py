"""Picks by players, bots and the clock. A pick and all that follows from it are one transaction."""

from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext

from drafts.handover import open_event
from drafts.models import UNDER_WAY, Draft, Pick, Seat, SeatQuerySet, Status
from drafts.reviewing import strengths_of
from drafts.state import State, changing
from engine.bots import drafter
from engine.draft.packets import Turn
from fi_site.errors import Refused


class Choice(NamedTuple):
    """A card, with the pick that the page was showing when it was chosen."""

    packet: int
    number: int
    place: int

    def answers(self, turn: Turn) -> bool:
        return (self.packet, self.number) == (turn.packet, turn.number) and self.place in turn.places


def pick(seat: Seat, choice: Choice) -> None:
    """Sent again, the same choice succeeds and does nothing."""
    with changing(seat.draft) as state:
        seat = state.seat(seat.pk)
        if state.draft.status != Status.LOBBY and _is_made(state, seat, choice):
            return
        state.require(Status.PICKING)
        turn = state.packets.turn(seat.position)
        if turn is None or not choice.answers(turn):
            raise Refused(gettext("That card is not in the packet that you hold now."), status=409)
        advance(state, _take(state, turn, choice.place, Pick.How.PLAYER))


def select(seat: Seat, choice: Choice) -> None:
    """Notes what a time-out should take. A page that shows an earlier pick changes nothing."""
    if choice.number == seat.picks.count() + 1:
        current = Seat.objects.filter(pk=seat.pk, selected_for__lte=choice.number)
        current.update(selected=choice.place, selected_for=choice.number)


def sort(seat: Seat, place: int, to_reserves: bool) -> None:
    """Moves a pick between main and reserves, which is how it will arrive in the builder."""
    with changing(seat.draft, *UNDER_WAY) as state:
        if place not in state.packets.taken[seat.position]:
            raise Refused(gettext("That card is not one of your picks."))
        reserves = state.progress.reserves
        (reserves.add if to_reserves else reserves.discard)(place)
        seat.picks.filter(place=place).update(in_reserves=to_reserves)


def selection(seat: Seat, turn: Turn) -> int | None:
    return seat.selected if seat.selected_for == turn.number and seat.selected in turn.places else None


def suggestion(seat: Seat) -> int:
    if not seat.suggestions:
        raise Refused(gettext("The host has not allowed suggestions."), status=403)
    state = State(seat.draft)
    state.require(Status.PICKING)
    turn = state.packets.turn(seat.position)
    if turn is None:
        raise Refused(gettext("You hold no packet."), status=409)
    return _bots_choice(state, turn)


def waiting_for(seats: SeatQuerySet) -> list[Draft]:
    """The drafts in which one of these seats holds a packet."""
    picking = seats.filter(draft__status=Status.PICKING).select_related("draft")
    return [seat.draft for seat in picking if State(seat.draft).packets.held_by(seat.position)]


def overdue_drafts() -> list[Draft]:
    late = Seat.objects.filter(deadline__lte=timezone.now()).values("draft")
    return list(Draft.objects.filter(pk__in=late, status=Status.PICKING))


def time_out(draft: Draft) -> None:
    """One pick for each late seat. The next has its full time, however long the site was down."""
    with changing(draft) as state:
        if state.draft.status != Status.PICKING:
            return
        now, picks = timezone.now(), []
        for turn in state.packets.turns():
            seat = state.seats[turn.seat]
            if seat.deadline and seat.deadline <= now:
                place = selection(seat, turn)
                place = _bots_choice(state, turn) if place is None else place
                picks.append(_take(state, turn, place, Pick.How.TIME_OUT))
        advance(state, *picks)


def advance(state: State, *made: Pick) -> None:
    """Stores these picks and those that need nobody, then starts the clocks or ends the draft."""
    picks = list(made)
    while turns := [turn for turn in state.packets.turns() if _needs_nobody(state, turn)]:
        for turn in turns:
            if _leaves_no_choice(state, turn):
                how = Pick.How.SEALED if state.draft.is_sealed else Pick.How.LAST_CARD
                picks.append(_take(state, turn, turn.places[0], how))
            else:
                picks.append(_take(state, turn, _bots_choice(state, turn), Pick.How.BOT))
    Pick.objects.bulk_create(picks)
    if state.packets.is_over:
        state.draft.status = Status.DONE
        open_event(state)
    _set_clocks(state, {pick.seat_id for pick in picks})


def _set_clocks(state: State, just_picked: set[int]) -> None:
    now = timezone.now()
    for seat in state.seats:
        running = None if seat.pk in just_picked else seat.deadline
        is_timed = seat.timer and state.packets.held_by(seat.position)
        deadline = (running or now + timedelta(seconds=seat.timer)) if is_timed else None
        if deadline != seat.deadline:
            seat.change(deadline=deadline)


def _is_made(state: State, seat: Seat, choice: Choice) -> bool:
    taken = state.packets.taken[seat.position]
    if choice.number > len(taken):
        return False
    place = taken[choice.number - 1]
    if place != choice.place:
        card = state.deal.revisions[place].shown_name
        if state.how[place] == Pick.How.TIME_OUT:
            raise Refused(gettext("Time ran out: you got {card}.").format(card=card), status=409)
        raise Refused(gettext("That pick was already made: you got {card}.").format(card=card), status=409)
    return True


def _needs_nobody(state: State, turn: Turn) -> bool:
    return state.seats[turn.seat].is_bot or _leaves_no_choice(state, turn)


def _leaves_no_choice(state: State, turn: Turn) -> bool:
    return len(turn.places) <= state.packets.still_to_keep(turn.packet)


def _bots_choice(state: State, turn: Turn) -> int:
    return drafter.choose_place(state.deal.cards, state.packets, turn, drafter.picker_by(strengths_of(state)))


def _take(state: State, turn: Turn, place: int, how: Pick.How) -> Pick:
    state.packets.pick(turn.seat, place)
    state.how[place] = how
    return Pick(draft=state.draft, seat=state.seats[turn.seat], number=turn.number, place=place, how=how)
