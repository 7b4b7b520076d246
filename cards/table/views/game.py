"""Looking at a game: live, step by step, or as a log."""

from django import forms
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import get_language, gettext_lazy
from django.views.decorators.cache import never_cache
from django_htmx.middleware import HtmxDetails

from cards.arsenals.models import HouseRules
from cards.catalog.faces.addresses import picture_url
from cards.catalog.models import RulesCard
from cards.table.invaders import log, screens
from cards.table.invaders.wording import Reader
from cards.table.models import Status, StoredGame
from cards.table.storage import history, playing
from cards.table.storage.viewers import Viewer
from cards.table.views import seating
from cards.table.views.access import watched
from engine.abilities.reminders import reminders
from fi_site.forms import cleaned


class ReplayForm(forms.Form):
    at = forms.IntegerField(label=gettext_lazy("Step"), min_value=0, required=False)
    seat = forms.IntegerField(min_value=0, required=False)


@never_cache
def page(request: HttpRequest, token: str) -> HttpResponse:
    stored = watched(request, token)
    if stored.status == Status.LOBBY:
        return seating.lobby_page(request, stored)
    if stored.status == Status.CALLED_OFF:
        return render(request, "table/called_off.html", {"game": stored})
    if stored.is_example:
        return redirect("table:replay", token)
    return render(
        request, "table/game.html", screens.live(playing.take_up(stored), Viewer.of(request, stored))
    )


def live(request: HttpRequest, token: str) -> HttpResponseBase:
    stored = watched(request, token)
    return playing.feed.respond(request, stored.pk, Viewer.of(request, stored))


@never_cache
def step(request: HttpRequest, token: str, number: int) -> HttpResponse:
    """One of the steps that a live page plays through on its way to the present."""
    stored = watched(request, token)
    if number > stored.last_step:
        raise Http404
    return render(request, "table/table.html", screens.past(_reader(request, stored), number))


@never_cache
def replay(request: HttpRequest, token: str) -> HttpResponse:
    stored, asked = watched(request, token), cleaned(ReplayForm(request.GET))
    if not (steps := history.eventful_numbers(stored)):
        return redirect(stored)
    last = len(steps) - 1
    at = min(asked["at"] or 0, last)
    context = screens.past(_reader(request, stored, asked["seat"]), steps[at])
    context["replay"] = {"at": at, "last": last, "previous": max(at - 1, 0), "next": min(at + 1, last)}
    return render(request, "table/table.html" if HtmxDetails(request) else "table/game.html", context)


@never_cache
def whole_log(request: HttpRequest, token: str) -> HttpResponse:
    stored = watched(request, token)
    steps = history.eventful_steps(stored, stored.last_step, stored.last_step + 1)
    return render(
        request, "table/log.html", {"game": stored, "log": log.lines(steps, _reader(request, stored))}
    )


def _reader(request: HttpRequest, stored: StoredGame, seat: int | None = None) -> Reader:
    """Only in an example game can a visitor choose whose hand to see."""
    if stored.is_example:
        return Reader(stored, (seat or 0) % len(stored.players))
    return screens.reader_for(stored, Viewer.of(request, stored))


def how_to_play(request: HttpRequest) -> HttpResponse:
    french = get_language() == "fr"
    cards = [
        {
            "name": (french and card.name_fr) or card.name,
            "text": (french and card.text_fr) or card.text,
            "image": (image := (french and card.image_fr.name) or card.image.name) and picture_url(image),
        }
        for card in RulesCard.objects.all()
    ]
    context = {"rules": HouseRules.current(), "keywords": reminders(), "rules_cards": cards}
    return render(request, "table/how.html", context)
