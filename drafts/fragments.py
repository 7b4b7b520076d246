"""The live page of a draft, as one viewer may see it. Cards come only from that viewer's own seat."""

from collections import Counter
from collections.abc import Hashable
from datetime import datetime
from typing import Any, NamedTuple

from django.dispatch import receiver
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext

from cards.arsenals.analysis import Analysis, Column
from cards.catalog.models import Revision
from drafts import picking
from drafts.access import Viewer
from drafts.models import UNDER_WAY, Draft, Pick, Seat, Status
from drafts.state import Deal, State, changed
from engine.cards import Faction
from fi_site.languages import cache_by_language
from fi_site.live.feeds import Feed
from fi_site.live.hub import Fragments

PILES = (*Faction, "reserves")
REGIONS = (
    "notice",
    "join",
    "status",
    "seats",
    "stage",
    "curve",
    *(f"picks-{pile}" for pile in PILES),
    "host",
)


class SeatRow(NamedTuple):
    pk: int
    name: str
    is_bot: bool
    has_player: bool

    def __str__(self) -> str:
        return self.name


class Cards(NamedTuple):
    """Cards as a cache key: cheap to compare, and looked up only when a template is drawn."""

    deal: Deal
    places: tuple[int, ...]

    def by_place(self) -> list[tuple[int, SafeString]]:
        return [(place, self._draw("card", self.deal.revisions[place])) for place in self.places]

    def by_cost(self) -> list[tuple[int, Revision, SafeString]]:
        """Each different card, with the place of one of its copies."""
        copies = Counter(self.deal.revisions[place] for place in self.places)
        places = {self.deal.revisions[place]: place for place in self.places}
        cheapest_first = sorted(copies, key=lambda revision: (len(revision.cost), revision.shown_name))
        return [(places[each], each, self._draw("picked", each, copies[each])) for each in cheapest_first]

    def _draw(self, template: str, revision: Revision, copies: int = 1) -> SafeString:
        return _drawn_card(template, revision, revision.created, copies)

    def curve(self) -> list[Column]:
        return Analysis(Counter(self.deal.cards[place] for place in self.places)).curve

    def openers(self) -> int:
        return sum(self.deal.cards[place].is_opener for place in self.places)


def render(state: State, viewer: Viewer) -> Fragments:
    seat = next((seat for seat in state.seats if viewer.holds(seat)), None)
    fragments = dict.fromkeys(REGIONS, "")
    if state.draft.status in UNDER_WAY:
        fragments |= _table(state, viewer, seat)
    else:
        context = {"draft": state.draft, "seats": state.seats, "me": seat, "is_host": viewer.is_host}
        fragments |= _between_picks(state, context)
    if seat and state.draft.status in UNDER_WAY:
        taken = Cards(state.deal, tuple(state.packets.taken[seat.position]))
        aside = frozenset(state.progress.reserves.intersection(taken.places))
        fragments |= _picks(state.draft.token, taken, aside, state.draft.plan.picks_each)
    if seat is None and viewer.user and viewer.user in state.removed:
        fragments["notice"] = _drawn("removed", in_lobby=state.draft.status == Status.LOBBY)
    elif seat and seat.reissued:
        fragments["notice"] = _drawn("reissued")
    return fragments


def _draw(template: str, **context: Any) -> str:
    name, mark, partial = template.partition("#")
    return render_to_string(f"drafts/live/{name}.html{mark}{partial}", context).strip()


@cache_by_language(maxsize=3000)
def _drawn(template: str, **context: Hashable) -> str:
    """A pick changes little for most of the table, so what is drawn during picking is kept by its inputs."""
    return _draw(template, **context)


@cache_by_language(maxsize=4000)
def _drawn_card(template: str, revision: Revision, created: datetime, copies: int) -> SafeString:
    """Shared by all drafts. The time tells a revision from one that had its key before a restore."""
    text = revision.text_in(get_language())
    return mark_safe(_draw(template, revision=revision, text=text, copies=copies))


def _table(state: State, viewer: Viewer, seat: Seat | None) -> Fragments:
    draft, packets = state.draft, state.packets
    paused = draft.status == Status.PAUSED
    turn = packets.turn(seat.position) if seat and not paused else None
    taken = packets.taken[seat.position] if seat else []
    status = _drawn(
        "status",
        plan=draft.plan,
        round=packets.round + 1,
        paused=paused,
        seated=seat is not None,
        number=turn and turn.number,
        to_keep=turn and packets.still_to_keep(turn.packet),
        deadline=seat.deadline if seat and turn else None,
        selected=picking.selection(seat, turn) if seat and turn else None,
        ways=Pick.How,
        latest=_latest(state, taken),
    )
    if turn:
        cards = Cards(state.deal, turn.places)
        stage = _drawn(
            "packet", token=draft.token, turn=turn, cards=cards, suggestions=seat and seat.suggestions
        )
    else:
        stage = _drawn(
            "waiting", token=draft.token, paused=paused, seated=seat is not None, away=seat and seat.is_bot
        )
    doing = "● " + gettext("Your pick") if turn else gettext("Paused") if paused else gettext("Waiting")
    return {
        "title": f"{doing} · {draft.name}",
        "status": status,
        "stage": stage,
        "seats": _seats(state, seat),
        "host": _host(state, paused) if viewer.is_host else "",
    }


def _seats(state: State, own: Seat | None) -> str:
    rows = list(_seats_as_others_see_them(state))
    if own is None:
        return "".join(rows)
    rows[own.position] = _seat(state, own, is_me=True)
    # A phone shows four seats at a time, so the row starts with the one that passes to the viewer.
    first = own.position - 1
    return "".join(rows[first:] + rows[:first])


@cache_by_language(maxsize=8)
def _seats_as_others_see_them(state: State) -> tuple[str, ...]:
    """One state is drawn for every page of its table in turn."""
    return tuple(_seat(state, seat, is_me=False) for seat in state.seats)


def _seat(state: State, seat: Seat, is_me: bool) -> str:
    held = state.packets.held_by(seat.position)
    left = state.packets.cards_left(held[0]) if held else 0
    who = _drawn("seat#who", name="" if is_me else str(seat), is_bot=seat.is_bot, is_me=is_me)
    holds = _drawn("seat#held", left=left, queued=len(held[1:]))
    return f'<li class="draft-seat{" draft-me" if is_me else ""}">{who} {holds}</li>'


def _host(state: State, paused: bool) -> str:
    rows = tuple(SeatRow(seat.pk, str(seat), seat.is_bot, seat.user_id is not None) for seat in state.seats)
    return _drawn("host", token=state.draft.token, seats=rows, paused=paused)


def _latest(state: State, taken: list[int]) -> tuple[tuple[str, str], ...]:
    """The last pick and how it was made, with the one before if the last needed no choice."""
    shown = 2 if taken and state.how[taken[-1]] == Pick.How.LAST_CARD else 1
    return tuple((state.how[place], state.deal.revisions[place].shown_name) for place in taken[-shown:])


@cache_by_language(maxsize=1000)
def _picks(token: str, taken: Cards, aside: frozenset[int], total: int) -> Fragments:
    main = taken._replace(places=tuple(place for place in taken.places if place not in aside))
    fragments = {"curve": _draw("curve", cards=main, picked=len(taken.places), total=total)}
    piles = {
        place: "reserves" if place in aside else taken.deal.cards[place].faction for place in taken.places
    }
    for pile in set(piles.values()):
        cards = taken._replace(places=tuple(place for place in piles if piles[place] == pile))
        fragments[f"picks-{pile}"] = _drawn("picks", token=token, pile=pile, cards=cards)
    return fragments


def _between_picks(state: State, context: dict[str, Any]) -> Fragments:
    draft = state.draft
    title = f"{draft.get_status_display()} · {draft.name}"
    if draft.status == Status.CANCELLED:
        return {"title": title, "stage": _draw("cancelled")}
    if draft.status == Status.DONE:
        return {"title": title, "stage": _draw("afterwards", **context)}
    has_room = sum(seat.user_id is not None for seat in state.seats) < draft.seat_count
    return {
        "title": title,
        "join": "" if context["me"] else _draw("join", token=draft.token, has_room=has_room),
        "stage": _draw("lobby", **context, empty=range(draft.seat_count - len(state.seats))),
    }


feed = Feed(Draft, State.load, render)


@receiver(changed)
def publish(draft: Draft, **_: Any) -> None:
    feed.publish(draft.pk, draft.version)
