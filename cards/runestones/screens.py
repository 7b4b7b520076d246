"""What the table's template is given."""

from contextlib import suppress

from django.http import HttpRequest
from django.utils.translation import gettext

from cards.runestones.bench import named_cards
from cards.runestones.board import Board
from cards.runestones.narration import Company, action_words, recent_turns
from cards.table.models import Json, StoredGame
from cards.table.storage import history, playing
from cards.table.storage.sitting import Sitting
from engine.runestones import snapshot
from engine.runestones.view import View


def screen(request: HttpRequest, sitting: Sitting) -> Json:
    """The query string holds the parts on the bench, and whether a hint is wanted."""
    stored = sitting.stored
    own = stored.seat_of(request.user.pk)
    seat = own.number if own else None
    company = Company([player.shown_name for player in stored.players], seat)
    decision = sitting.decision if sitting.decision and sitting.decision.seat == seat else None
    hint = playing.hint(sitting, decision.seat) if decision and "hint" in request.GET else None
    view = _view(sitting, seat)
    action = history.undoable_action(stored) if decision else None
    return {
        "stored": stored,
        "seat": seat,
        "board": view and Board(view, decision, company, named_cards(request.GET.getlist("part")), hint),
        "result": _result(stored, company, view),
        "turns": recent_turns(stored, company),
        "undo": "" if action is None else action_words(action),
    }


def _result(stored: StoredGame, company: Company, view: View | None) -> str:
    if not stored.winners:
        return gettext("Nobody won")
    if view is None:
        return company.about(stored.winners[0], gettext("You won"), gettext("{player} won"))
    messages = gettext("You won in round {round}"), gettext("{player} won in round {round}")
    return company.about(stored.winners[0], *messages, round=view.round)


def _view(sitting: Sitting, seat: int | None) -> View | None:
    """None if the game has ended and today's cards cannot show its table."""
    if sitting.decision:
        view: View = sitting.game.view(seat)
        return view
    with suppress(KeyError, ValueError):
        return View(snapshot.load(sitting.stored.picture["final"]), seat)
    return None
