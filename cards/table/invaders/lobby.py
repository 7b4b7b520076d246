"""Before the deal: friends take their seats, or the players of a rematch swap reserves in."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count
from typing import NamedTuple

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext

from cards.arsenals.models import Arsenal
from cards.catalog.models import Revision
from cards.table import phrases
from cards.table.invaders import starting
from cards.table.models import Seat, Status, StoredGame
from cards.table.storage import playing
from fi_site.accounts.models import User
from fi_site.errors import Refused


class Holding(NamedTuple):
    revision: Revision
    main: int
    total: int


def open_seat() -> Seat:
    return Seat(name=phrases.OPEN_SEAT, is_person=True, ready=False)


def unique_name(name: str, seats: Sequence[Seat]) -> str:
    taken = {seat.name for seat in seats}
    return name if name not in taken else next(f"{name} {n}" for n in count(2) if f"{name} {n}" not in taken)


@contextmanager
def _changing(stored: StoredGame, status: Status) -> Iterator[StoredGame]:
    with transaction.atomic():
        locked = get_object_or_404(StoredGame.objects.select_for_update(no_key=True), pk=stored.pk)
        if locked.status == Status.CALLED_OFF:
            raise Refused(gettext("This game was called off."), status=409)
        if locked.status != status:
            raise Refused(gettext("This game has already begun."), status=409)
        yield locked
        playing.touch(locked, status=locked.status, notice=locked.notice, rematch=locked.rematch)
        if locked.status == Status.LOBBY and all(seat.ready for seat in locked.players):
            playing.deal(locked)


def join(stored: StoredGame, user: User, name: str, arsenal: Arsenal) -> None:
    with _changing(stored, Status.LOBBY) as table:
        if not table.seat_of(user.pk):
            _fill(table, name, arsenal, user=user)


def add_bot(stored: StoredGame, arsenal: Arsenal) -> None:
    with _changing(stored, Status.LOBBY) as table:
        _fill(table, phrases.BOT_NAMES["greedy"], arsenal, bot="greedy")


def _fill(table: StoredGame, name: str, arsenal: Arsenal, user: User | None = None, bot: str = "") -> None:
    seat = next((seat for seat in table.players if seat.is_open), None)
    if seat is None:
        raise Refused(gettext("Every seat is taken. You can watch the game."), status=409)
    seat.name, seat.deck = unique_name(name, table.players), starting.deck_of(arsenal)
    seat.user, seat.bot, seat.is_person, seat.ready = user, bot, user is not None, True
    seat.save()
    table.notice = ""
    starting.pin(table, [seat])


def leave(stored: StoredGame, user: User) -> None:
    """The host calls the game off; anybody else frees their seat."""
    with _changing(stored, Status.LOBBY) as table:
        for seat in (seat for seat in table.players if seat.user_id == user.pk):
            if table.owner_id == user.pk:
                _call_off(table, seat.name)
            else:
                table.notice = phrases.LEFT.format(name=seat.name)
                seat.vacate()


def _call_off(table: StoredGame, host: str) -> None:
    """The row stays for a while, so that its link can say what became of it."""
    table.status, table.notice = Status.CALLED_OFF, phrases.CALLED_OFF.format(name=host)
    table.pins.all().delete()
    StoredGame.objects.filter(pk=table.pk).update(updated=timezone.now())
    for earlier in StoredGame.objects.filter(rematch=table):
        table.notice = phrases.REMATCH_CALLED_OFF.format(name=host)
        playing.touch(earlier, rematch=None, notice=table.notice)


def rematch(stored: StoredGame, user: User) -> StoredGame:
    """The same players again. Whoever asks second is led to the same game."""
    if stored.event_url or not stored.is_over:
        raise Refused(gettext("A rematch follows a finished game that was not part of a draft."), status=409)
    with _changing(stored, Status.OVER) as table:
        if table.rematch is None:
            seats = [_again(seat, user) for seat in table.players]
            table.notice = ""
            table.rematch = starting.set_table(seats, owner=user, setup=table.setup)
        return table.rematch


def _again(seat: Seat, asker: User) -> Seat:
    if seat.is_person and seat.user_id is None:
        return open_seat()
    ready = not seat.is_person or (seat.user_id == asker.pk and not seat.deck["reserves"])
    return Seat(
        name=seat.name,
        is_person=seat.is_person,
        user_id=seat.user_id,
        bot=seat.bot,
        deck=seat.deck,
        ready=ready,
    )


def holdings(stored: StoredGame, seat: Seat) -> list[Holding]:
    """A seat's cards, those with copies in reserve first."""
    main, total = Counter(seat.deck["main"]), Counter(seat.deck["main"] + seat.deck["reserves"])
    rows = [Holding(stored.revisions[key], main[key], copies) for key, copies in total.items()]
    return sorted(rows, key=lambda row: (row.main == row.total, row.revision.shown_name, row.revision.pk))


def get_ready(stored: StoredGame, number: int, main: Mapping[int, int]) -> None:
    """`main` says how many copies of each revision are played. The rest are the reserves."""
    with _changing(stored, Status.LOBBY) as table:
        seat = table.players[number]
        if not seat.ready:
            playing_with = Counter(main)
            reserves = Counter(seat.deck["main"] + seat.deck["reserves"]) - playing_with
            seat.deck |= starting.deck(seat.deck["name"], playing_with.elements(), reserves.elements())
            seat.ready = True
            seat.save()
