"""The live pages of an event: that of each visitor, and the screen for the room. Neither shows a card."""

from typing import Any, NamedTuple
from zlib import crc32

from django.dispatch import receiver
from django.template.loader import render_to_string
from django.utils.translation import gettext

from drafts.events import clock, handouts, lists, roster
from drafts.events.models import Event, Kind, Player
from drafts.events.state import State, changed
from fi_site.languages import cache_by_language
from fi_site.live.feeds import Feed
from fi_site.live.hub import Fragments


class Viewer(NamedTuple):
    user: int | None = None
    is_screen: bool = False


def render(state: State, viewer: Viewer) -> Fragments:
    if viewer.is_screen:
        return _screen(state)
    me = state.holders.get(viewer.user or 0)
    is_host = state.is_hosted_by(viewer.user)
    # An organiser who is not playing has the round to look after, and no use for the door.
    mine = _mine(state, me) if me else "" if is_host and state.matches else _door(state)
    return _shared(state, is_host) | {"mine": mine}


def _draw(template: str, **context: Any) -> str:
    return render_to_string(f"drafts/events/live/{template}.html", context).strip()


@cache_by_language(maxsize=8)
def _facts(state: State) -> dict[str, Any]:
    """One state is drawn for every page of its event in turn."""
    event, current = state.event, state.current
    paired = {player.pk for match in current for player in match.players}
    stage = (
        gettext("Final standings")
        if state.is_over
        else state.title_of(current)
        if current
        else gettext("Not paired yet")
    )
    seconds = int(clock.time_left(event).total_seconds())
    return {
        "state": state,
        "event": event,
        "stage": stage,
        "is_over": state.is_over,
        "current": current,
        "rows": handouts.standings_rows(state) if current else [],
        "unpaired": [player for player in state.active if player.pk not in paired and not state.in_cut],
        "seating": handouts.seating(state) if event.kind == Kind.PAPER and not current else None,
        "time_left": f"{seconds // 60}:{seconds % 60:02}",
    }


@cache_by_language(maxsize=16)
def _shared(state: State, is_host: bool) -> Fragments:
    facts = _facts(state) | {"is_host": is_host}
    earlier = [(state.title_of(matches), matches) for matches in state.rounds]
    more = {
        "earlier": (earlier if state.is_over else earlier[:-1])[::-1],
        # A menu of players keeps its choice through a redraw, for as long as its id is the same.
        "roster_key": crc32(repr([(player.pk, player.name) for player in state.active]).encode()),
        "awaited": handouts.awaited(state),
        "are_lists_hidden": lists.are_hidden_from_host(state),
        "has_bots": not all(player.is_person for player in state.players),
        "is_started": any(match.is_started for match in state.current),
    }
    regions = ("heading", "clock", "round", "standings", "earlier", "players", "cards")
    title = {"title": f"{facts['stage']} · {state.event}"}
    return title | {region: _draw(region, **facts, **more) for region in regions}


def _mine(state: State, me: Player) -> str:
    facts = _facts(state)
    match = next((match for match in facts["current"] if me in match.players), None)
    return _draw(
        "mine",
        **facts,
        me=me,
        match=match,
        opponent=match and next((player for player in match.players if player != me), None),
        standing=next((row.standing for row in facts["rows"] if row.player == me), None),
        has_picks=state.event.kind == Kind.DRAFT and me.holdings.filter(picked__gt=0).exists(),
        size=sum(me.holdings.values_list("main", flat=True)) if me.ready else 0,
        is_locked=lists.is_locked(state),
    )


@cache_by_language(maxsize=8)
def _door(state: State) -> str:
    return _draw("door", event=state.event, is_open=roster.is_open(state), unclaimed=roster.unclaimed(state))


def _screen(state: State) -> Fragments:
    facts = _facts(state)
    title = {"title": f"{facts['stage']} · {state.event}"}
    return title | {region: _draw(region, **facts) for region in ("heading", "clock", "board")}


feed = Feed(Event, State.load, render)


@receiver(changed)
def publish(event: Event, **_: Any) -> None:
    feed.publish(event.pk, event.version)
