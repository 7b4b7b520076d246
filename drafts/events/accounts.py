"""What happens to events when a user is merged, deleted or exported."""

from typing import Any

from django.db.models import Q
from django.dispatch import receiver

from drafts.events import lists, roster
from drafts.events.access import events_of
from drafts.events.models import Event, Player
from drafts.events.state import State, changing
from fi_site.accounts import signals
from fi_site.accounts.models import User


@receiver(signals.merging)
def keep_one_place_per_event(guest: User, user: User, **_: Any) -> None:
    for player in Player.objects.held_by(guest.pk):
        other = player.event.players.held_by(user.pk).first()
        if other is None:
            continue
        player.resumed_by.remove(guest)
        if other != player and player.user == guest:
            with changing(player.event) as state:
                roster.vacate(state, state.player(player.pk), player.name)


@receiver(signals.leaving)
def anonymise_players(user: User, **_: Any) -> None:
    for event in Event.objects.filter(Q(host=user) | Q(players__user=user)).distinct().order_by("pk"):
        others = event.players.exclude(user=user).exclude(user=None)
        if event.host_id in (user.pk, None) and not others.exists():
            event.delete()
            continue
        with changing(event) as state:
            if state.event.host == user:
                state.event.host = others[0].user
            for player in [player for player in state.players if player.user_id == user.pk]:
                roster.vacate(state, player, player.anonymous_name)


@receiver(signals.exporting)
def export_events(user: User, **_: Any) -> dict[str, object]:
    events = [_exported(State(event), user) for event in events_of(user.pk)]
    leagues = list(user.leagues.values("name", "created"))
    return {"events.json": {"version": 1, "events": events, "leagues": leagues}}


def _exported(state: State, user: User) -> dict[str, object]:
    player = state.holders.get(user.pk)
    arsenal = lists.arsenal_of(player) if player and player.ready else {}
    return {
        "name": state.event.name,
        "created": state.event.created,
        "hosted": state.event.host_id == user.pk,
        "nickname": player and player.name,
        "arsenal": {revision.name: copies for revision, copies in arsenal.items()},
        "matches": state.record_of(player),
    }
