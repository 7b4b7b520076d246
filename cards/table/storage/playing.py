"""All that changes a stored game. A move names the version that it was made on, so it counts only once."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.dispatch import Signal
from django.http import Http404
from django.shortcuts import get_object_or_404

from cards.table.models import Seat, Status, StoredGame
from cards.table.storage import history
from cards.table.storage.rulesets import Json, Ruleset, Viewer
from cards.table.storage.sitting import Sitting
from fi_site.errors import Refused
from fi_site.jobs import queue
from fi_site.jobs.kinds import JobKind, Report
from fi_site.jobs.models import Job
from fi_site.live.feeds import Feed

game_ended = Signal()
"""`game` is over; `winners` are its winning seats, none for a draw or an unfinished game. Sent once, in the
transaction of the last move."""


def find(ruleset: type[Ruleset], token: str) -> StoredGame:
    if not token.isalnum():
        raise Http404
    return get_object_or_404(StoredGame, ruleset=ruleset.name, token=token)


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
    return _settle(sitting)


def take_up(stored: StoredGame) -> Sitting:
    """The game as it stands, after mending what an upgrade broke, or a job that failed."""
    sitting = _settle(Sitting(stored))
    job = sitting.stored.thinking if sitting.bot_to_move else None
    if sitting.bot_to_move and not (job and job.is_active):
        _start_thinking(sitting.stored)
    return sitting


def choose(stored: StoredGame, seat: int, version: int, option: int) -> Sitting:
    return answer(take_up(stored), seat, version, option)


def answer(sitting: Sitting, seat: int, version: int, option: int) -> Sitting:
    if not _is_current(sitting, version) or not sitting.decision or sitting.decision.seat != seat:
        return sitting
    if option not in range(len(sitting.decision.options)):
        raise Refused("That is not one of the options.")
    sitting.play(seat, {"option": option})
    return _settle(sitting)


def apply_by_hand(stored: StoredGame, seat: int, version: int, change: Json) -> Sitting:
    sitting = take_up(stored)
    if _is_current(sitting, version):
        try:
            sitting.play(seat, {"by_hand": change})
        except ValueError as error:
            raise Refused(str(error)) from error
    return _settle(sitting)


def undo(stored: StoredGame, version: int) -> Sitting:
    """Take back the person's last move, and all that the bots have done since."""
    _require_practice(stored, "Moves can be undone")
    sitting = take_up(stored)
    if _is_current(sitting, version) and (step := history.last_undoable(sitting.stored)):
        sitting.go_back(step.undo or {})
    return _settle(sitting)


def hint(sitting: Sitting, seat: int) -> int | None:
    """The option that a bot would take, if the seat has a decision."""
    _require_practice(sitting.stored, "Hints are given")
    if not sitting.decision or sitting.decision.seat != seat:
        return None
    return sitting.new_bot(sitting.ruleset.adviser, seat).choose(sitting.game.view(seat), sitting.decision)


def concede(stored: StoredGame, seat: int) -> Sitting:
    """It stands whatever the others have done in the meantime."""
    while (sitting := take_up(stored)).decision:
        sitting.play(seat, {"concede": True})
        _let_quick_bots_move(sitting)
        if _save(sitting):
            break
        stored = StoredGame.objects.get(pk=stored.pk)
    return sitting


def _is_current(sitting: Sitting, version: int) -> bool:
    return sitting.stored.status == Status.PLAYING and sitting.stored.version == version


def _require_practice(stored: StoredGame, what: str) -> None:
    if not stored.is_practice:
        raise Refused(f"{what} only in a practice game, alone or against bots.", status=403)


def _let_quick_bots_move(sitting: Sitting) -> None:
    while sitting.bot_to_move and sitting.bot_to_move not in sitting.ruleset.slow_bots:
        sitting.let_bot_move()


def _settle(sitting: Sitting) -> Sitting:
    """Let the bots answer, and save. If another request got there first, its game is the one that stands."""
    _let_quick_bots_move(sitting)
    if not sitting.changed or _save(sitting):
        return sitting
    return take_up(get_object_or_404(StoredGame, pk=sitting.stored.pk))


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
    stored.thinking = queue.start(Thinking, {"version": 1, "game": stored.pk}, owner=None)
    stored.save(update_fields=["thinking"])


class Thinking(JobKind):
    """One slow bot's run of decisions. Each is saved as it is made, so that the players see it."""

    name = "table-bot"

    def work(self, job: Job, chunk: Any, report: Report) -> None:
        stored = StoredGame.objects.filter(pk=job.params["game"], thinking=job).first()
        if stored is None:
            return
        sitting = take_up(stored)
        seat = sitting.stored.waiting_for
        goes_on = bool(sitting.bot_to_move)
        while goes_on:
            sitting.let_bot_move()
            _let_quick_bots_move(sitting)
            goes_on = sitting.decision is not None and sitting.decision.seat == seat
            if not _save(sitting, call_worker=not goes_on):
                return

    def merge(self, job: Job, outcome: Any) -> None:
        """The moves are in the game, so the job has no result."""


def _load(pk: int) -> Sitting:
    return take_up(get_object_or_404(StoredGame, pk=pk))


def _render(sitting: Sitting, viewer: Viewer) -> dict[str, str]:
    return sitting.ruleset.fragments(sitting, viewer)


feed = Feed(StoredGame, _load, _render)
