"""Starting games, and their lobbies."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from cards.arsenals.access import readable_arsenal
from cards.table.forms import NewGameForm, SeatForm, SwapForm
from cards.table.invaders import lobby, screens, starting
from cards.table.invaders.ruleset import FutureInvaders
from cards.table.lesson.dealing import start_lesson
from cards.table.models import Status, StoredGame
from cards.table.storage.viewers import Viewer
from cards.table.views.access import played, watched
from fi_site.accounts.guests import creator, current_user
from fi_site.addresses import public_url, reachable_by_others
from fi_site.errors import Refused
from fi_site.forms import cleaned


def index(request: HttpRequest) -> HttpResponse:
    user = current_user(request)
    games = screens.games_of(user, FutureInvaders.name) if user else []
    return render(request, "table/new.html", {"form": NewGameForm(user), "games": games})


def new(request: HttpRequest) -> HttpResponse:
    user, slug = current_user(request), request.GET.get("arsenal")
    if slug:
        readable_arsenal(user, slug)
    form = NewGameForm(user, request.POST if request.method == "POST" else None, slug)
    if form.is_valid():
        return redirect(form.start(creator(request)))
    return render(request, "table/new.html", {"form": form}, status=400 if form.is_bound else 200)


@require_POST
def learn(request: HttpRequest) -> HttpResponse:
    return redirect(start_lesson(creator(request)))


def lobby_page(request: HttpRequest, stored: StoredGame, swap: SwapForm | None = None) -> HttpResponse:
    context = screens.lobby(stored, Viewer.of(request, stored))
    seat, has_room = context["me"], any(seat.is_open for seat in stored.players)
    if seat and not seat.ready:
        context["swap"] = swap or SwapForm(lobby.holdings(stored, seat))
    elif has_room and not seat:
        context["join"] = SeatForm(current_user(request))
    context |= {
        "link": public_url(request, stored.get_absolute_url()) if has_room else "",
        "is_reachable": reachable_by_others(request),
    }
    return render(request, "table/lobby.html", context, status=400 if swap else 200)


@require_POST
def join(request: HttpRequest, token: str) -> HttpResponse:
    stored, form = watched(request, token), SeatForm(current_user(request), request.POST)
    arsenal, user = cleaned(form)["arsenal"], creator(request)
    lobby.join(stored, user, form.name_of(user), arsenal)
    return redirect(stored)


@require_POST
def add_bot(request: HttpRequest, token: str) -> HttpResponse:
    stored, seat = played(request, token)
    if stored.owner_id != seat.user_id:
        raise Refused(gettext("Only the host can give a seat to a bot."), status=403)
    arsenal = starting.arsenal_for_a_bot(stored.players)
    if arsenal is None:
        raise Refused(gettext("This site has no arsenal of its own for a bot to play."))
    lobby.add_bot(stored, arsenal)
    return HttpResponse(status=204)


@require_POST
def leave(request: HttpRequest, token: str) -> HttpResponse:
    stored, seat = played(request, token)
    assert seat.user
    if stored.status == Status.LOBBY:
        lobby.leave(stored, seat.user)
    return redirect("table:index")


@require_POST
def ready(request: HttpRequest, token: str) -> HttpResponse:
    stored, seat = played(request, token)
    if stored.status == Status.LOBBY and not seat.ready:
        form = SwapForm(lobby.holdings(stored, seat), request.POST)
        if not form.is_valid():
            return lobby_page(request, stored, form)
        lobby.get_ready(stored, seat.number, form.main())
    return redirect(stored)


@require_POST
def rematch(request: HttpRequest, token: str) -> HttpResponse:
    stored, _ = played(request, token)
    return HttpResponseClientRedirect(lobby.rematch(stored, creator(request)).get_absolute_url())
