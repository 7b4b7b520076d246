"""Fetching a draft and finding out who asks, in one step."""

from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext

from drafts.models import Draft, Seat
from fi_site.errors import Refused
from fi_site.prepared import Prepared

_draft = Prepared(lambda token: Draft.objects.filter(token=token))
_seats_held = Prepared(lambda draft, user: Seat.objects.filter(draft=draft).held_by(user))


class Viewer(NamedTuple):
    """Who a live page is for. The seat is known by its secret, which a removal or a new link changes."""

    secret: str | None
    is_host: bool
    user: int | None = None

    def holds(self, seat: Seat) -> bool:
        return seat.secret == self.secret or (self.user is not None and seat.user_id == self.user)


@dataclass(frozen=True)
class Visit:
    draft: Draft
    seat: Seat | None
    viewer: Viewer


def visit(request: HttpRequest, token: str) -> Visit:
    draft = _draft.get_or_404(token)
    user = request.user.pk
    seat = _seats_held.first(draft.pk, user) if user else None
    if seat:
        seat.draft = draft
    is_host = draft.host_id is not None and draft.host_id in (user, seat and seat.user_id)
    return Visit(draft, seat, Viewer(seat.secret if seat else None, is_host, user))


def own_seat(request: HttpRequest, token: str) -> Seat:
    seat = visit(request, token).seat
    if seat is None and Draft.objects.filter(token=token, removed=request.user.pk or 0).exists():
        raise Refused(gettext("The host has removed you from this draft."), status=403)
    if seat is None:
        raise Refused(
            gettext("You have no seat in this draft. Open your private link to get yours back."), status=403
        )
    return seat


def hosted_draft(request: HttpRequest, token: str) -> Draft:
    found = visit(request, token)
    if not found.viewer.is_host:
        raise Refused(gettext("Only the host can do that."), status=403)
    return found.draft


def drafts_of(user_id: int) -> QuerySet[Draft]:
    """Those that a user hosts or sits at, the latest first."""
    seats = Seat.objects.held_by(user_id)
    hosted = Q(host=user_id) | Q(event__host=user_id)
    return Draft.objects.filter(hosted | Q(pk__in=seats.values("draft"))).order_by("-created")
