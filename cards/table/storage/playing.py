"""All that changes a stored game. A move names the version that it was made on, so it counts only once."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.db.models import F
from django.dispatch import Signal
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext

from cards.table.models import Seat, Status, StoredGame
from cards.table.storage import history
from cards.table.storage.sitting import Ruleset, Sitting
from cards.table.storage.viewers import Viewer
from fi_site.accounts.models import User
from fi_site.errors import Refused
from fi_site.jobs import queue
from fi_site.live.feeds import Feed

THINKING = "table-bot"

game_ended = Signal()
"""`game` is over; `winners` are its winning seats, none for a draw or an unfinished game. Sent once, in the
transaction of the last move."""


@transaction.atomic
def create(ruleset: type[Ruleset], seats: Sequence[Seat], **fields: Any) -> StoredGame:
    """A game that is yet to be dealt, from unsaved seats in turn order."""
    stored = StoredGame.objects.create(ruleset=ruleset.name, **fields)
    for number, seat in enumerate(seats):
        seat.game, seat.number = stored, number
    Seat.objects.bulk_create(seats)
    return stored


def deal(stored: StoredGame) -> Sitting:
    sitting = Sitting(stored)
    sitting.deal()
    return settle(sitting)


def take_up(stored: StoredGame) -> Sitting:
    """The game as it stands, after mending what an upgrade broke, or a job that failed."""
    sitting = settle(Sitting(stored))
    job = sitting.stored.thinking if sitting.bot_to_move else None
    if sitting.bot_to_move and not (job and job.is_active):
        _start_thinking(sitting.stored)
    return sitting


def choose(sitting: Sitting, seat: int, version: int, option: int, aim: str = "") -> Sitting:
    if not is_current(sitting, version) or not sitting.decision or sitting.decision.seat != seat:
        return late(sitting)
    if option not in range(len(sitting.decision.options)) or not sitting.ruleset.allows(sitting, option, aim):
        raise Refused(gettext("That is not one of the options."))
    if aim:
        sitting.ruleset.play_aimed(sitting, seat, option, aim)
    else:
        sitting.play(seat, {"option": option})
    return settle(sitting)


def undo(sitting: Sitting, version: int) -> Sitting:
    """Take back the person's last action, and all that the bots have done since."""
    _require_practice(
        sitting.stored, gettext("Moves can be undone only in a practice game, alone or against bots.")
    )
    if not is_current(sitting, version):
        return late(sitting)
    if step := history.last_undoable(sitting.stored):
        sitting.go_back(step.undo or {})
    return settle(sitting)


def hint(sitting: Sitting, seat: int) -> int | None:
    """The option that a bot would take, if the seat has a decision."""
    _require_practice(
        sitting.stored, gettext("Hints are given only in a practice game, alone or against bots.")
    )
    if not sitting.decision or sitting.decision.seat != seat:
        return None
    return sitting.new_bot(sitting.ruleset.adviser, seat).choose(sitting.game.view(seat), sitting.decision)


def concede(stored: StoredGame, seat: int) -> Sitting:
    """It stands whatever the others have done in the meantime."""
    while (sitting := take_up(stored)).decision:
        sitting.play(seat, {"concede": True})
        sitting.let_quick_bots_move()
        if _save(sitting):
            break
        stored = StoredGame.objects.get(pk=stored.pk)
    return sitting


@transaction.atomic
def hand_over(stored: StoredGame, seat: int, user: User) -> None:
    """A person's seat follows them to another device. The page that had it is told."""
    if stored.seats.filter(number=seat, is_person=True).exclude(user=user).update(user=user):
        touch(stored)


def touch(stored: StoredGame, **fields: Any) -> None:
    """Change something about a game other than its play, and update the pages that show it."""
    StoredGame.objects.filter(pk=stored.pk).update(**fields, version=F("version") + 1)
    stored.refresh_from_db(fields=["version", *fields])
    feed.publish(stored.pk, stored.version)


def is_current(sitting: Sitting, version: int) -> bool:
    return sitting.stored.status == Status.PLAYING and sitting.stored.version == version


def late(sitting: Sitting) -> Sitting:
    sitting.is_late = True
    return sitting


def _require_practice(stored: StoredGame, refusal: str) -> None:
    if not stored.is_practice:
        raise Refused(refusal, status=403)


def settle(sitting: Sitting) -> Sitting:
    """Let the bots answer, and save. If another request got there first, its game is the one that stands."""
    sitting.let_quick_bots_move()
    if not sitting.changed or _save(sitting):
        return sitting
    return late(_load(sitting.stored.pk))


@transaction.atomic
def _save(sitting: Sitting, *, call_worker: bool = True) -> bool:
    if not sitting.save():
        return False
    stored = sitting.stored
    feed.publish(stored.pk, stored.version)
    if stored.is_over:
        game_ended.send(StoredGame, game=stored, winners=stored.winners or [])
    elif call_worker and sitting.bot_to_move:
        _start_thinking(stored)
    return True


def _start_thinking(stored: StoredGame) -> None:
    stored.thinking = queue.start(THINKING, {"version": 1, "game": stored.pk}, owner=None)
    stored.save(update_fields=["thinking"])


def think(stored: StoredGame) -> None:
    """One slow bot's run of decisions. Each is saved as it is made, so that the players see it."""
    sitting = take_up(stored)
    seat = sitting.stored.waiting_for
    goes_on = bool(sitting.bot_to_move)
    while goes_on:
        sitting.let_bot_move()
        sitting.let_quick_bots_move()
        goes_on = sitting.decision is not None and sitting.decision.seat == seat
        if not _save(sitting, call_worker=not goes_on):
            return


def _load(pk: int) -> Sitting:
    return take_up(get_object_or_404(StoredGame, pk=pk))


def _render(sitting: Sitting, viewer: Viewer) -> dict[str, str]:
    return sitting.ruleset.fragments(sitting, viewer)


feed = Feed(StoredGame, _load, _render)
