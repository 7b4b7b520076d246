"""From picks to an arsenal: a seat's lists in the builder, and the cards that it hands in."""

from collections import Counter
from collections.abc import Iterable

from cards.arsenals.contents import Contents, Line, cards_by_key, contents_of
from cards.arsenals.editing import replace_contents
from cards.arsenals.legality import legality_of, limit_of
from cards.arsenals.models import Arsenal, Kind
from cards.arsenals.storing import create_list
from cards.catalog.models import Revision
from drafts.models import Seat, Status
from drafts.state import State, changing
from engine.bots.drafter import build_arsenal
from engine.formats import Format
from fi_site.accounts.models import User
from fi_site.errors import Refused


def open_builder(seat: Seat, user: User) -> Arsenal:
    """The seat's arsenal, made on first use. It belongs to the seat's player, whichever device asks."""
    with changing(seat.draft, Status.DONE) as state:
        seat = state.seat(seat.pk)
        name, owner = state.draft.name, seat.user or user
        picks = seat.pick_list or create_list(owner, f"{name}: picks", _picked(state, seat), kind=Kind.PICKS)
        arsenal = seat.arsenal or create_list(
            owner, f"{name}: arsenal", _sorted(state, seat), limited_by=picks
        )
        Arsenal.objects.filter(pk=arsenal.pk).update(limited_by=picks)
        for each in (picks, arsenal):
            each.stand_ins.set(seat.resumed_by.all())
        seat.change(pick_list=picks, arsenal=arsenal)
    return arsenal


def suggest(arsenal: Arsenal) -> None:
    """Fills an arsenal as a bot would, with the other picks as its reserves."""
    picks = limit_of(arsenal)
    if picks is None:
        raise Refused("A bot can only build an arsenal that is limited to a list of picks.")
    main = Counter(build_arsenal(picks.deck()))
    lines = [Line(line.card, (kept := main[line.card.to_engine()]), line.main - kept) for line in picks]
    replace_contents(arsenal, lines, "Built by a bot")


def mark_ready(seat: Seat) -> None:
    """Hands in the arsenal as it is now. Later edits count only if it is handed in again."""
    with changing(seat.draft, Status.DONE) as state:
        seat = state.seat(seat.pk)
        if seat.arsenal is None:
            raise Refused("Build your arsenal first.")
        contents, picks = contents_of(seat.arsenal), _picked(state, seat)
        if problems := legality_of(contents, Format.ARCHITECT, picks).problems:
            raise Refused(" ".join(problem.message for problem in problems[:3]))
        seat.picks.update(in_arsenal=False)
        seat.picks.filter(place__in=_places_of(state, seat, contents, picks)).update(in_arsenal=True)
        seat.change(ready=True)


def mark_not_ready(seat: Seat) -> None:
    with changing(seat.draft, Status.DONE) as state:
        state.seat(seat.pk).change(ready=False)


def arsenal_of(state: State, seat: Seat) -> list[Revision]:
    """What a seat plays with, one item per copy: what its player handed in, or else what its bot builds."""
    if seat.ready:
        places: Iterable[int] = (
            seat.picks.filter(in_arsenal=True).order_by("number").values_list("place", flat=True)
        )
        return [state.deal.revisions[place] for place in places]
    if not seat.is_bot:
        raise Refused(f"{seat.name} has not marked an arsenal ready.", status=409)
    taken = state.packets.taken[seat.position]
    revisions = {state.deal.cards[place]: state.deal.revisions[place] for place in taken}
    return [revisions[card] for card in build_arsenal([state.deal.cards[place] for place in taken])]


def _sorted(state: State, seat: Seat) -> Contents:
    """The picks, in main and reserves as their player left them."""
    keys = {place: state.deal.revisions[place].card_id for place in state.packets.taken[seat.position]}
    cards, aside = cards_by_key(keys.values()), state.progress.reserves
    return Contents(
        Line(cards[key], int(place not in aside), int(place in aside)) for place, key in keys.items()
    )


def _picked(state: State, seat: Seat) -> Contents:
    return Contents(Line(line.card, line.main + line.reserves) for line in _sorted(state, seat))


def _places_of(state: State, seat: Seat, arsenal: Contents, picks: Contents) -> list[int]:
    """The picks that make up a legal arsenal. Like legality, this goes by name."""
    wanted = Counter(card.name.casefold() for card in arsenal.deck())
    names = {card.pk: card.name.casefold() for card in picks.cards}
    places = []
    for place in state.packets.taken[seat.position]:
        name = names[state.deal.revisions[place].card_id]
        if wanted[name]:
            wanted[name] -= 1
            places.append(place)
    return places
