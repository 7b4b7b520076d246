"""What players do once the picking is over."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET, require_POST

from cards.arsenals.access import editable_arsenal, readable_arsenal
from drafts import building, records
from drafts.access import own_seat, visit
from drafts.events.views.answers import done, download, go_to
from drafts.models import Pick, Seat
from drafts.state import State
from fi_site.accounts.guests import creator


@require_POST
def build(request: HttpRequest, token: str) -> HttpResponse:
    seat = own_seat(request, token)
    return go_to(request, building.open_builder(seat, creator(request)).get_absolute_url())


@require_POST
def suggest(request: HttpRequest, slug: str) -> HttpResponse:
    arsenal = editable_arsenal(request.user, slug)
    building.suggest(arsenal)
    return redirect(arsenal)


@require_GET
def banner(request: HttpRequest, slug: str) -> HttpResponse:
    """The builder's way back to the draft."""
    arsenal = readable_arsenal(request.user, slug)
    seat = Seat.objects.held_by(request.user.pk or 0).filter(arsenal=arsenal).first()
    return render(request, "drafts/banner.html", {"seat": seat}) if seat else done()


@require_POST
def ready(request: HttpRequest, token: str) -> HttpResponse:
    seat = own_seat(request, token)
    building.mark_ready(seat)
    return go_to(request, seat.draft.get_absolute_url())


@require_POST
def not_ready(request: HttpRequest, token: str) -> HttpResponse:
    building.mark_not_ready(own_seat(request, token))
    return done()


@require_GET
def replay(request: HttpRequest, token: str) -> HttpResponse:
    found = visit(request, token)
    state = State(found.draft)
    seats = records.open_seats(state, found.seat)
    asked = (seat for seat in seats if str(seat.position + 1) == request.GET.get("seat"))
    seat = next(asked, found.seat or seats[0])
    steps = records.steps_of(state, seat)
    page = Paginator(steps, 1).get_page(request.GET.get("pick"))
    packet = [(place, state.deal.revisions[place]) for place in page[0].turn.places]
    context = {
        "draft": found.draft,
        "seats": seats,
        "seat": seat,
        "steps": steps,
        "page": page,
        "packet": packet,
        "ways": Pick.How,
    }
    return render(request, "drafts/replay.html", context)


@require_GET
def picks_csv(request: HttpRequest, token: str) -> HttpResponse:
    found = visit(request, token)
    state = State(found.draft)
    table = records.picks_csv(state, records.open_seats(state, found.seat))
    return download(table, found.draft.name, "picks.csv")
