"""What a player of Future Invaders has beside their moves: hints, stops, and changes by hand."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST

from cards.table.invaders import consent, screens, stops
from cards.table.invaders.by_hand import TITLES, form_for
from cards.table.invaders.prompts import prompt_for
from cards.table.models import Status
from cards.table.storage import playing
from cards.table.storage.viewers import Viewer
from cards.table.views.access import played
from cards.table.views.moves import VersionForm, table
from fi_site.errors import Refused
from fi_site.forms import cleaned


class ByHandForm(VersionForm):
    what = forms.ChoiceField(label=gettext_lazy("Effect"), choices=TITLES.items())


class AnswerForm(VersionForm):
    agree = forms.BooleanField(required=False)


class StopsForm(forms.Form):
    moments = forms.MultipleChoiceField(
        label=gettext_lazy("Wait for me"),
        choices=stops.Moment.choices,
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )


def hint(request: HttpRequest, token: str) -> HttpResponse:
    stored, seat = played(request, token)
    sitting = playing.take_up(stored)
    option = playing.hint(sitting, seat.number)
    if sitting.decision is None or option is None:
        raise Refused(gettext("You have nothing to decide just now."), status=409)
    reader = screens.reader_for(sitting.stored, Viewer.of(request, stored))
    prompt = prompt_for(sitting.game.view(seat.number), sitting.decision, reader)
    return render(request, "table/hint.html", {"control": prompt.control_for(option)})


@require_http_methods(["GET", "POST"])
def set_stops(request: HttpRequest, token: str) -> HttpResponse:
    stored, seat = played(request, token)
    if request.method == "POST":
        stops.keep(stored, seat, cleaned(StopsForm(request.POST))["moments"])
        return HttpResponse(status=204)
    form = StopsForm(initial={"moments": stops.of(stored, seat)})
    return render(request, "table/stops.html", {"game": stored, "form": form})


@require_http_methods(["GET", "POST"])
def by_hand(request: HttpRequest, token: str) -> HttpResponse:
    stored, seat = played(request, token)
    if stored.status != Status.PLAYING:
        raise Refused(gettext("This game is not being played."), status=409)
    reader = screens.reader_for(stored, Viewer.of(request, stored))
    if request.method == "GET":
        effects = [(what, title, form_for(what, reader)) for what, title in TITLES.items()]
        return render(request, "table/by_hand.html", {"game": stored, "effects": effects})
    data = cleaned(ByHandForm(request.POST))
    if data["version"] != stored.version:
        raise Refused(gettext("The game has moved on, so that was not applied."), status=409)
    change = {"what": data["what"], "details": cleaned(form_for(data["what"], reader, request.POST))}
    return table(request, consent.propose(playing.take_up(stored), seat.number, data["version"], change))


@require_POST
def answer_proposal(request: HttpRequest, token: str) -> HttpResponse:
    (stored, seat), data = played(request, token), cleaned(AnswerForm(request.POST))
    return table(
        request, consent.answer(playing.take_up(stored), seat.number, data["version"], data["agree"])
    )
