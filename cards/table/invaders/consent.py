"""A change by hand is made only once the other people still in the game have agreed to it."""

from django.utils.translation import gettext

from cards.table import phrases
from cards.table.invaders.undoing import BY_HAND
from cards.table.models import Json
from cards.table.storage import playing
from cards.table.storage.sitting import Sitting
from fi_site.errors import Refused


def propose(sitting: Sitting, seat: int, version: int, change: Json) -> Sitting:
    stored = sitting.stored
    if not playing.is_current(sitting, version):
        return playing.late(sitting)
    if stored.proposal:
        raise Refused(gettext("Another change by hand is waiting for an answer."), status=409)
    try:
        sitting.ruleset.apply(Sitting(stored).game, seat, change)
    except ValueError as error:
        raise Refused(str(error)) from error
    sides = sitting.game.view(None).sides
    others = [
        other.number
        for other in stored.players
        if other.user_id not in (None, stored.players[seat].user_id) and sides[other.number].alive
    ]
    return _await(sitting, {"seat": seat, "change": change}, others)


def answer(sitting: Sitting, seat: int, version: int, agrees: bool) -> Sitting:
    """Its proposer may withdraw it, but cannot agree to it for anybody."""
    stored, proposal = sitting.stored, sitting.stored.proposal
    if not playing.is_current(sitting, version) or not proposal:
        return playing.late(sitting)
    withdraws = seat == proposal["seat"] and not agrees
    if not withdraws and seat not in proposal["waiting"]:
        raise Refused(gettext("This change is not waiting for your answer."), status=403)
    if agrees:
        return _await(sitting, proposal, [other for other in proposal["waiting"] if other != seat])
    stored.notice = (phrases.WITHDREW if withdraws else phrases.REFUSED).format(
        name=stored.players[seat].name
    )
    stored.proposal, sitting.changed = None, True
    return playing.settle(sitting)


def _await(sitting: Sitting, proposal: Json, seats: list[int]) -> Sitting:
    stored = sitting.stored
    stored.notice, stored.proposal, sitting.changed = (
        "",
        proposal | {"waiting": seats} if seats else None,
        True,
    )
    if not seats:
        sitting.play(proposal["seat"], {"by_hand": proposal["change"]}, action=BY_HAND)
    return playing.settle(sitting)
