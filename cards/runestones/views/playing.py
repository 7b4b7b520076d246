from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from cards.runestones import games
from cards.runestones.bench import named_cards
from cards.runestones.board import Board
from cards.runestones.forms import MoveForm
from cards.runestones.narration import recent_turns
from cards.table.models import StoredGame
from cards.table.storage import history, playing
from cards.table.storage.sitting import Sitting
from fi_site.errors import Refused
from fi_site.forms import cleaned


def _own_game(request: HttpRequest, token: str) -> tuple[StoredGame, int]:
    stored = playing.find(games.RunestonesRules, token)
    if seat := stored.seat_of(request.user.pk):
        return stored, seat.number
    raise Refused("You are only watching this game.", status=403)


def _show(request: HttpRequest, sitting: Sitting, seat: int | None) -> HttpResponse:
    stored = sitting.stored
    names = ["You" if player.number == seat else player.name for player in stored.players]
    decision = sitting.decision if sitting.decision and sitting.decision.seat == seat else None
    hint = playing.hint(sitting, decision.seat) if decision and "hint" in request.GET else None
    view = games.view_of(sitting, seat)
    context = {
        "stored": stored,
        "seat": seat,
        "board": view and Board(view, decision, names, named_cards(request.GET.getlist("part")), hint),
        "winner": names[stored.winners[0]] if stored.winners else None,
        "turns": recent_turns(stored, seat, names),
        "can_undo": decision and history.last_undoable(stored),
    }
    partial = "#table" if "HX-Request" in request.headers else ""
    return render(request, f"runestones/game.html{partial}", context)


@require_safe
@never_cache
def table(request: HttpRequest, token: str) -> HttpResponse:
    stored = playing.find(games.RunestonesRules, token)
    seat = stored.seat_of(request.user.pk)
    return _show(request, playing.take_up(stored), seat.number if seat else None)


@require_POST
def move(request: HttpRequest, token: str) -> HttpResponse:
    stored, seat = _own_game(request, token)
    posted = cleaned(MoveForm(request.POST))
    is_current = posted["version"] == stored.version
    sitting = playing.choose(stored, seat, posted["version"], posted["option"])
    if posted["create"] and is_current:
        sitting = games.go_on_to_create(sitting, seat, named_cards(request.GET.getlist("part")))
    return _show(request, sitting, seat)


@require_POST
def undo(request: HttpRequest, token: str) -> HttpResponse:
    stored, seat = _own_game(request, token)
    return _show(request, playing.undo(stored, cleaned(MoveForm(request.POST))["version"]), seat)


@require_POST
def concede(request: HttpRequest, token: str) -> HttpResponse:
    stored, seat = _own_game(request, token)
    return redirect(playing.concede(stored, seat).stored)
