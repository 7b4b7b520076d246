"""Fetching an event and finding out who asks, in one step."""

from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext

from drafts.events.models import Event, League, Player
from drafts.events.state import State
from fi_site.accounts.guests import current_user
from fi_site.errors import Refused


class Visit(NamedTuple):
    state: State
    me: Player | None
    is_host: bool

    @property
    def event(self) -> Event:
        return self.state.event

    def acting_for(self, player_id: int) -> Player:
        player = self.state.player(player_id)
        if player != self.me and not self.is_host:
            raise Refused(
                gettext("Only {player} and the organiser can do that.").format(player=player), status=403
            )
        return player

    def may_open(self, player: Player) -> bool:
        return player.has_arsenal and (self.event.revealed or player == self.me)


def visit(request: HttpRequest, token: str) -> Visit:
    state = State(get_object_or_404(Event, token=token))
    return Visit(state, state.holders.get(request.user.pk or 0), state.is_hosted_by(request.user.pk))


def hosted(request: HttpRequest, token: str) -> State:
    found = visit(request, token)
    if not found.is_host:
        raise Refused(gettext("Only the organiser can do that."), status=403)
    return found.state


def hosted_league(request: HttpRequest, token: str) -> League:
    league = get_object_or_404(League, token=token)
    if league.host_id != request.user.pk:
        raise Refused(gettext("Only the league's organiser can do that."), status=403)
    return league


def events_of(user_id: int) -> QuerySet[Event]:
    """Those that a user organises or plays in, the latest first."""
    players = Player.objects.held_by(user_id)
    return Event.objects.filter(Q(host=user_id) | Q(pk__in=players.values("event"))).order_by("-created")


def leagues_of(user_id: int) -> QuerySet[League]:
    return League.objects.filter(Q(host=user_id) | Q(pk__in=events_of(user_id).values("league"))).order_by(
        "-created"
    )


def usual_nickname(request: HttpRequest) -> str:
    user = current_user(request)
    return user.display_name if user and (user.nickname or not user.is_guest) else ""
