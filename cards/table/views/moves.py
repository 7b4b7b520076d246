"""Making moves. Each answers with the table as it then stands, which is all that a stale click gets."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST

from cards.table.invaders import aiming, screens
from cards.table.invaders.by_hand import TITLES, form_for
from cards.table.invaders.prompts import prompt_for
from cards.table.models import Status
from cards.table.storage import playing
from cards.table.storage.sitting import Sitting
from cards.table.views.access import played, viewer_of
from fi_site.errors import Refused
from fi_site.forms import cleaned


class VersionForm(forms.Form):
    version = forms.IntegerField()


class MoveForm(VersionForm):
    option = forms.RegexField(r"^[0-9]{1,9}(:[0-9]{1,9})?$")


class ByHandForm(VersionForm):
    what = forms.ChoiceField(label="Effect", choices=TITLES.items())


def _table(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    if sitting.stored.status == Status.LOBBY:
        raise Refused("This game has not begun.", status=409)
    return render(request, "table/incoming.html", screens.live(sitting, viewer_of(request, sitting.stored)))


@require_POST
def move(request: HttpRequest, token: str) -> HttpResponse:
    (stored, seat), data = played(request, token), cleaned(MoveForm(request.POST))
    option, _, target = data["option"].partition(":")
    sitting = aiming.choose(
        stored, seat.number, data["version"], int(option), int(target) if target else None
    )
    return _table(request, sitting)


@require_POST
def undo(request: HttpRequest, token: str) -> HttpResponse:
    stored, _ = played(request, token)
    return _table(request, playing.undo(stored, cleaned(VersionForm(request.POST))["version"]))


@require_POST
def concede(request: HttpRequest, token: str) -> HttpResponse:
    stored, seat = played(request, token)
    return _table(request, playing.concede(stored, seat.number))


def hint(request: HttpRequest, token: str) -> HttpResponse:
    stored, seat = played(request, token)
    sitting = playing.take_up(stored)
    option = playing.hint(sitting, seat.number)
    if sitting.decision is None or option is None:
        raise Refused("You have nothing to decide just now.", status=409)
    reader = screens.reader_for(stored, viewer_of(request, stored))
    prompt = prompt_for(sitting.game.view(seat.number), sitting.decision, reader)
    control = next(control for control in prompt.controls if control.option == option)
    return render(request, "table/hint.html", {"control": control})


@require_http_methods(["GET", "POST"])
def by_hand(request: HttpRequest, token: str) -> HttpResponse:
    stored, seat = played(request, token)
    if stored.status != Status.PLAYING:
        raise Refused("This game is not being played.", status=409)
    reader = screens.reader_for(stored, viewer_of(request, stored))
    if request.method == "GET":
        effects = [(what, title, form_for(what, reader)) for what, title in TITLES.items()]
        return render(request, "table/by_hand.html", {"game": stored, "effects": effects})
    data = cleaned(ByHandForm(request.POST))
    if data["version"] != stored.version:
        raise Refused("The game has moved on, so that was not applied.", status=409)
    change = {"what": data["what"], "details": cleaned(form_for(data["what"], reader, request.POST))}
    return _table(request, playing.apply_by_hand(stored, seat.number, data["version"], change))
