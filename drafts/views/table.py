"""The draft's live page, and picking on it."""

import time

import segno
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from drafts import fragments, hosting, picking
from drafts.access import own_seat, usual_nickname, visit
from drafts.forms import ChoiceForm, SortForm
from drafts.models import Status
from drafts.state import State
from drafts.views.answers import done
from fi_site.addresses import public_url, reachable_by_others
from fi_site.forms import cleaned


@require_GET
@never_cache
def detail(request: HttpRequest, token: str) -> HttpResponse:
    found = visit(request, token)
    live = fragments.render(State(found.draft), found.viewer)
    context = {
        "draft": found.draft,
        "is_host": found.viewer.is_host,
        "live": live,
        "picks": [(region, html) for region, html in live.items() if region.startswith("picks-")],
        "invitation": _link(request, found.draft.get_absolute_url())
        if found.draft.status == Status.LOBBY
        else None,
        "private": _link(request, found.seat.get_absolute_url()) if found.seat else None,
        "reachable": reachable_by_others(request),
        "nickname": usual_nickname(request),
        "now": int(time.time() * 1000),
    }
    return render(request, "drafts/detail.html", context)


def _link(request: HttpRequest, path: str) -> dict[str, str]:
    url = public_url(request, path)
    return {
        "url": url,
        "qr": segno.make(url, micro=False).svg_data_uri(light="#fff", border=3, omitsize=True),
    }


@require_GET
def events(request: HttpRequest, token: str) -> HttpResponseBase:
    found = visit(request, token)
    return fragments.feed.respond(request, found.draft.pk, found.viewer)


@require_POST
def pick(request: HttpRequest, token: str) -> HttpResponse:
    picking.pick(own_seat(request, token), ChoiceForm(request.POST).choice())
    return done()


@require_POST
def select(request: HttpRequest, token: str) -> HttpResponse:
    picking.select(own_seat(request, token), ChoiceForm(request.POST).choice())
    return done()


@require_POST
def sort(request: HttpRequest, token: str) -> HttpResponse:
    picking.sort(own_seat(request, token), **cleaned(SortForm(request.POST)))
    return done()


@require_GET
def suggestion(request: HttpRequest, token: str) -> HttpResponse:
    place = picking.suggestion(own_seat(request, token))
    return render(request, "drafts/live/suggestion.html", {"place": place})


@require_POST
def come_back(request: HttpRequest, token: str) -> HttpResponse:
    seat = own_seat(request, token)
    hosting.hand_back(seat.draft, seat.pk)
    return done()
