"""Making moves, in either game. Each answers with the table as it then stands."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils.translation import gettext
from django.views.decorators.http import require_POST
from django_htmx.http import trigger_client_event

from cards.table.models import Status
from cards.table.storage import playing
from cards.table.storage.sitting import Ruleset, Sitting
from cards.table.views.access import played
from fi_site.errors import Refused
from fi_site.forms import cleaned


class VersionForm(forms.Form):
    version = forms.IntegerField()


class MoveForm(VersionForm):
    option = forms.RegexField(r"^[0-9]{1,9}(:.{1,200})?$")  # Its index, and what it is aimed at.


def table(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    if sitting.stored.status not in (Status.PLAYING, Status.OVER):
        raise Refused(gettext("This game has not begun."), status=409)
    response = sitting.ruleset.respond(request, sitting)
    # The stream may have replaced the pressed button by now, and its events would then reach nobody.
    message = {
        "value": gettext("The game had moved on, so that was not done. This is how it stands now."),
        "target": "body",
    }
    return trigger_client_event(response, "toast", message) if sitting.is_late else response


@require_POST
def move(request: HttpRequest, token: str, ruleset: type[Ruleset]) -> HttpResponse:
    (stored, seat), data = played(request, token, ruleset), cleaned(MoveForm(request.POST))
    option, _, aim = data["option"].partition(":")
    return table(
        request, playing.choose(playing.take_up(stored), seat.number, data["version"], int(option), aim)
    )


@require_POST
def undo(request: HttpRequest, token: str, ruleset: type[Ruleset]) -> HttpResponse:
    (stored, _), data = played(request, token, ruleset), cleaned(VersionForm(request.POST))
    return table(request, playing.undo(playing.take_up(stored), data["version"]))


@require_POST
def concede(request: HttpRequest, token: str, ruleset: type[Ruleset]) -> HttpResponse:
    stored, seat = played(request, token, ruleset)
    return table(request, playing.concede(stored, seat.number))


urls = [
    path("<slug:token>/move/", move, name="move"),
    path("<slug:token>/undo/", undo, name="undo"),
    path("<slug:token>/concede/", concede, name="concede"),
]
"""A game includes them with its `ruleset`."""
