"""Setting an event up, and running it."""

from collections.abc import Callable

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from drafts.events import roster, rounds
from drafts.events.access import hosted
from drafts.events.forms import NewEventForm, SettingsForm
from drafts.events.models import Event, Kind
from drafts.events.views.answers import done, go_to, new_link
from engine.formats import Format
from fi_site.accounts.guests import creator
from fi_site.errors import Refused
from fi_site.forms import cleaned


def new(request: HttpRequest, kind: Kind) -> HttpResponse:
    format = Format.PREPARED if kind == Kind.PREPARED else Format.ARCHITECT
    event = Event(kind=kind, name=gettext("Club night"), format=format.value)
    initial = {"league": request.GET.get("league")}
    form = NewEventForm(request.user, request.POST or None, instance=event, initial=initial)
    if form.is_valid():
        roster.create(event, creator(request), form.cleaned_data["names"])
        return redirect(event)
    return render(request, "drafts/events/settings.html", {"form": form, "event": event})


def settings(request: HttpRequest, token: str) -> HttpResponse:
    event = hosted(request, token).event
    form = SettingsForm(request.user, request.POST or None, instance=event)
    if form.is_valid():
        try:
            roster.change_settings(event, form.changes())
            return redirect(event)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    return render(request, "drafts/events/settings.html", {"form": form, "event": event})


@require_POST
def delete(request: HttpRequest, token: str) -> HttpResponse:
    hosted(request, token).event.delete()
    return redirect("drafts:index")


@require_POST
def act(
    request: HttpRequest,
    token: str,
    action: Callable[..., None],
    form: type[forms.Form] = forms.Form,
    **keys: int,
) -> HttpResponse:
    event = hosted(request, token).event
    action(event, **keys, **cleaned(form(request.POST)))
    return go_to(request, event.get_absolute_url()) if "leave" in request.POST else done()


@require_POST
def begin(request: HttpRequest, token: str) -> HttpResponse:
    rounds.begin(hosted(request, token).event, with_bots="bots" in request.POST)
    return done()


@require_POST
def reissue(request: HttpRequest, token: str, player_id: int) -> HttpResponse:
    player = roster.reissue(hosted(request, token).event, player_id)
    return new_link(request, player.name, player.private_path)
