"""Looking back at a finished draft."""

import csv
from io import StringIO
from typing import NamedTuple

from django.utils.translation import gettext

from cards.catalog.files.tables import escaped
from cards.catalog.models import Revision
from drafts.models import Seat, Status
from drafts.state import State
from engine.draft.packets import Turn
from fi_site.errors import Refused

# English, like every table of cards that the site writes.
COLUMNS = (
    "Seat",
    "Player",
    "Pick",
    "Round",
    "Packet",
    "Card",
    "Faction",
    "Type",
    "Rarity",
    "Cost",
    "Picked by",
)


class Step(NamedTuple):
    turn: Turn
    place: int
    taken: Revision
    how: str
    round: int


def open_seats(state: State, own: Seat | None) -> list[Seat]:
    """The seats whose picks this visitor may see."""
    state.require(Status.DONE)
    seats = [seat for seat in state.seats if state.draft.revealed or seat == own]
    if not seats:
        raise Refused(gettext("The host has not revealed the picks."), status=403)
    return seats


def steps_of(state: State, seat: Seat) -> list[Step]:
    return [
        Step(turn, place, state.deal.revisions[place], state.how[place], turn.packet // len(state.seats) + 1)
        for turn, place in state.packets.history()
        if turn.seat == seat.position
    ]


def picks_csv(state: State, seats: list[Seat]) -> str:
    output = StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow(COLUMNS)
    for seat in seats:
        for step in steps_of(state, seat):
            who = (seat.position + 1, escaped(seat.name))
            when = (step.turn.number, step.round, step.turn.packet + 1)
            card = step.taken
            writer.writerow(
                [*who, *when, escaped(card.name), card.faction, card.type, card.rarity, card.cost, step.how]
            )
    return output.getvalue()
