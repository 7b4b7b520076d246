"""From picks to an arsenal: a seat's lists in the builder, and the cards that it hands in."""

from collections import Counter

from django.utils.translation import gettext

from cards.arsenals import labels
from cards.arsenals.contents import Contents, Line, contents_of
from cards.arsenals.editing import replace_contents
from cards.arsenals.legality import limit_of
from cards.arsenals.models import Arsenal, Kind
from cards.arsenals.storing import create_list
from cards.catalog.loading import cards_by_key
from cards.catalog.ratings import strengths_for
from drafts.events import state as event_state
from drafts.events.lists import require_legal
from drafts.events.models import Holding, Player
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
        player = _player_of(seat)
        name, owner = state.draft.name, player.user or user
        picks = seat.pick_list or create_list(
            owner, gettext("{name}: picks").format(name=name), _picked(state, seat), kind=Kind.PICKS
        )
        arsenal = seat.arsenal or create_list(
            owner, gettext("{name}: arsenal").format(name=name), _sorted(state, seat), limited_by=picks
        )
        Arsenal.objects.filter(pk=arsenal.pk).update(limited_by=picks)
        for each in (picks, arsenal):
            each.stand_ins.set(player.resumed_by.all())
        seat.change(pick_list=picks, arsenal=arsenal)
    return arsenal


def suggest(arsenal: Arsenal) -> None:
    """Fills an arsenal as a bot would, with the other picks as its reserves."""
    picks = limit_of(arsenal)
    if picks is None:
        raise Refused(gettext("A bot can only build an arsenal that is limited to a list of picks."))
    main = Counter(build_arsenal(picks.deck(), strengths_for(picks.deck())))
    lines = [Line(line.card, (kept := main[line.card.to_engine()]), line.main - kept) for line in picks]
    replace_contents(arsenal, lines, labels.BUILT)


def mark_ready(seat: Seat) -> None:
    """Hands in the arsenal as it is now. Later edits count only if it is handed in again."""
    player = _player_of(seat)
    if seat.arsenal is None:
        raise Refused(gettext("Build your arsenal first."))
    with event_state.changing(player.event):
        contents, picks = contents_of(seat.arsenal), _picked(State(seat.draft), seat)
        require_legal(contents, Format.ARCHITECT, picks)
        # Like legality, this goes by name.
        wanted = Counter(card.name.casefold() for card in contents.deck())
        names = {card.pk: card.name.casefold() for card in picks.cards}
        holdings = list(player.holdings.select_related("revision"))
        for holding in holdings:
            name = names[holding.revision.card_id]
            holding.main = min(holding.picked, wanted[name])
            wanted[name] -= holding.main
        Holding.objects.bulk_update(holdings, ["main"])
        player.change(ready=True)


def mark_not_ready(seat: Seat) -> None:
    player = _player_of(seat)
    with event_state.changing(player.event):
        player.change(ready=False)


def _player_of(seat: Seat) -> Player:
    if seat.player is None:
        raise Refused(gettext("The picking is not over yet."), status=409)
    return seat.player


def _sorted(state: State, seat: Seat) -> Contents:
    """The picks, in main and reserves as their player left them."""
    keys = {place: state.deal.revisions[place].card_id for place in state.packets.taken[seat.position]}
    cards, aside = cards_by_key(keys.values()), state.progress.reserves
    return Contents(
        Line(cards[key], int(place not in aside), int(place in aside)) for place, key in keys.items()
    )


def _picked(state: State, seat: Seat) -> Contents:
    return Contents(Line(line.card, line.main + line.reserves) for line in _sorted(state, seat))
