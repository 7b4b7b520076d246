"""Making a draft and getting a seat at it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET, require_POST

from drafts import handover, hosting, lobby, picking
from drafts.access import drafts_of, hosted_draft, own_seat, visit
from drafts.events.access import events_of, leagues_of, usual_nickname
from drafts.events.forms import NicknameForm
from drafts.events.forms import SettingsForm as EventForm
from drafts.events.models import Kind
from drafts.events.views import organiser, players
from drafts.events.views.answers import go_to
from drafts.forms import NewDraftForm, SettingsForm
from drafts.models import Seat, Status
from fi_site.accounts.guests import creator
from fi_site.errors import Refused
from fi_site.forms import cleaned


@require_GET
def index(request: HttpRequest) -> HttpResponse:
    user = request.user.pk or 0
    waiting = picking.waiting_for(Seat.objects.held_by(user))
    context = {
        "drafts": drafts_of(user).prefetch_related("seats"),
        "waiting": waiting,
        "events": events_of(user).exclude(kind=Kind.DRAFT).prefetch_related("players"),
        "leagues": leagues_of(user),
    }
    return render(request, "drafts/index.html", context)


def new(request: HttpRequest) -> HttpResponse:
    initial = {"pool": request.GET.get("pool"), "nickname": usual_nickname(request)}
    initial |= {"seat_count": request.GET["seat_count"]} if "seat_count" in request.GET else {}
    form = NewDraftForm(request.user, request.POST or None, initial=initial)
    if form.is_valid() and form.draft:
        lobby.create(form.draft, creator(request), form.cleaned_data["nickname"])
        return redirect(form.draft)
    return render(request, "drafts/settings.html", {"form": form})


def settings(request: HttpRequest, token: str) -> HttpResponse:
    draft = hosted_draft(request, token)
    initial = {name: getattr(draft, name) for name in lobby.SETTINGS} | {
        "pool": draft.pool and draft.pool.slug
    }
    form = SettingsForm(request.user, request.POST or None, initial=initial)
    if form.is_valid() and form.draft:
        try:
            lobby.change_settings(draft, form.draft, creator(request))
            return redirect(draft)
        except Refused as refusal:
            form.add_error("seat_count" if draft.status == Status.LOBBY else "name", str(refusal))
    return render(request, "drafts/settings.html", {"form": form, "draft": draft})


def match_settings(request: HttpRequest, token: str) -> HttpResponse:
    """Those of the event to come or, if the last pick has been made meanwhile, of the event."""
    draft = hosted_draft(request, token)
    if draft.event_id:
        return organiser.settings(request, token)
    event = handover.planned_event(draft)
    form = EventForm(request.user, request.POST or None, instance=event)
    if form.is_valid():
        handover.plan_event(draft, event)
        return redirect(draft)
    return render(request, "drafts/events/settings.html", {"form": form, "event": event, "draft": draft})


@require_GET
def summary(request: HttpRequest) -> HttpResponse:
    form = SettingsForm(request.user, request.GET)
    form.full_clean()
    return render(request, "drafts/summary.html", {"form": form, "planned": form.draft})


@require_POST
def practice(request: HttpRequest) -> HttpResponse:
    return redirect(lobby.practice(creator(request)))


@require_POST
def join(request: HttpRequest, token: str) -> HttpResponse:
    draft, nickname = visit(request, token).draft, cleaned(NicknameForm(request.POST))["nickname"]
    lobby.join(draft, creator(request), nickname)
    return go_to(request, draft.get_absolute_url())


@require_POST
def leave(request: HttpRequest, token: str) -> HttpResponse:
    seat = own_seat(request, token)
    hosting.leave(seat)
    return go_to(request, seat.draft.get_absolute_url())


def resume(request: HttpRequest, token: str, secret: str) -> HttpResponse:
    """Only a POST takes the seat, since chat apps open links to preview them."""
    draft = visit(request, token).draft
    if draft.event_id:
        return players.resume(request, token, secret)
    seat = draft.seats.filter(secret=secret).first()
    if seat is None:
        raise Refused(str(players.DEAD_LINK), status=404)
    if request.method == "POST":
        lobby.resume(seat, creator(request))
    elif visit(request, token).seat != seat:
        return render(request, "drafts/resume.html", {"title": draft.name, "name": seat.name})
    return redirect(seat.draft)
