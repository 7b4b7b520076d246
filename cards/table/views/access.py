"""Fetching a game and checking who asks, in one step."""

from django.http import HttpRequest

from cards.table.invaders.ruleset import FutureInvaders
from cards.table.models import Seat, StoredGame
from cards.table.storage import playing
from cards.table.storage.rulesets import Viewer
from fi_site.errors import Refused
from fi_site.preferences import card_language


def watched(token: str) -> StoredGame:
    return playing.find(FutureInvaders, token)


def played(request: HttpRequest, token: str) -> tuple[StoredGame, Seat]:
    stored = watched(token)
    seat = stored.seat_of(request.user.pk)
    if seat is None:
        raise Refused("You have no seat in this game.", status=403)
    return stored, seat


def viewer_of(request: HttpRequest, stored: StoredGame) -> Viewer:
    user_id = request.user.pk
    return Viewer(user_id if stored.seat_of(user_id) else None, card_language(request))
