"""What the host needs to put the arsenals on a real table: their proxies, or a way to divide a pool."""

from collections import Counter, defaultdict
from typing import NamedTuple

from cards.catalog.models import Revision
from drafts.building import arsenal_of
from drafts.models import Seat, Status
from drafts.state import State
from engine.cards import Faction
from fi_site.errors import Refused


class Pull(NamedTuple):
    revision: Revision
    copies: list[int]
    """For each player, in seat order."""


def awaited(state: State) -> list[Seat]:
    return [seat for seat in state.seats if not seat.dropped and not seat.has_arsenal]


def handed_in(state: State, with_bots: bool) -> dict[str, Counter[Revision]]:
    """Each arsenal by its player's name. Nobody's is shown while anybody is still building."""
    state.require(Status.DONE)
    if late := awaited(state):
        raise Refused(f"Not ready yet: {', '.join(seat.name for seat in late)}.", status=409)
    seats = [seat for seat in state.seats if not seat.dropped and (with_bots or seat.user_id or seat.ready)]
    if not seats:
        raise Refused("There are only bots at this table. Include their arsenals to get any.")
    return {seat.name: Counter(arsenal_of(state, seat)) for seat in seats}


def pull_list(arsenals: dict[str, Counter[Revision]]) -> dict[str, list[Pull]]:
    """By faction and then name, so that one pass through a sorted pool deals everybody."""
    factions = list(Faction)
    revisions = {revision for arsenal in arsenals.values() for revision in arsenal}
    pulls = defaultdict(list)
    for revision in sorted(revisions, key=lambda each: (factions.index(Faction(each.faction)), each.name)):
        pulls[revision.faction].append(Pull(revision, [arsenal[revision] for arsenal in arsenals.values()]))
    return dict(pulls)
