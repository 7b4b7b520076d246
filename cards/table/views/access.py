"""Fetching a game and checking who asks, in one step."""

from django.db.models import Q
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext

from cards.table.invaders.ruleset import FutureInvaders
from cards.table.models import Seat, StoredGame
from cards.table.storage.sitting import Ruleset
from fi_site.errors import Refused


def watched(request: HttpRequest, token: str, ruleset: type[Ruleset] = FutureInvaders) -> StoredGame:
    if not token.isalnum():
        raise Http404
    allowed = Q(is_private=False) | Q(owner=request.user.pk or 0)
    return get_object_or_404(StoredGame, allowed, ruleset=ruleset.name, token=token)


def played(
    request: HttpRequest, token: str, ruleset: type[Ruleset] = FutureInvaders
) -> tuple[StoredGame, Seat]:
    stored = watched(request, token, ruleset)
    if seat := stored.seat_of(request.user.pk):
        return stored, seat
    raise Refused(
        gettext(
            "You have no seat in this game. You may be signed out, or it may have moved to another device."
        ),
        status=403,
    )
