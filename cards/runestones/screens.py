"""What the table's template is given."""

from contextlib import suppress

from django.http import HttpRequest

from cards.runestones.bench import named_cards
from cards.runestones.board import Board
from cards.runestones.narration import recent_turns
from cards.table.models import Json
from cards.table.storage import history, playing
from cards.table.storage.sitting import Sitting
from engine.runestones import snapshot
from engine.runestones.view import View


def screen(request: HttpRequest, sitting: Sitting) -> Json:
    """The query string holds the parts on the bench, and whether a hint is wanted."""
    stored = sitting.stored
    own = stored.seat_of(request.user.pk)
    seat = own.number if own else None
    names = ["You" if player.number == seat else player.name for player in stored.players]
    decision = sitting.decision if sitting.decision and sitting.decision.seat == seat else None
    hint = playing.hint(sitting, decision.seat) if decision and "hint" in request.GET else None
    view = _view(sitting, seat)
    action = history.undoable_action(stored) if decision else None
    return {
        "stored": stored,
        "seat": seat,
        "board": view and Board(view, decision, names, named_cards(request.GET.getlist("part")), hint),
        "winner": names[stored.winners[0]] if stored.winners else None,
        "turns": recent_turns(stored, seat, names),
        "undo": "" if action is None else action.get("words", "your last move"),
    }


def _view(sitting: Sitting, seat: int | None) -> View | None:
    """None if the game has ended and today's cards cannot show its table."""
    if sitting.decision:
        view: View = sitting.game.view(seat)
        return view
    with suppress(KeyError, ValueError):
        return View(snapshot.load(sitting.stored.picture["final"]), seat)
    return None
