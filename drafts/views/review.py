from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from drafts import reviewing
from drafts.access import own_seat
from drafts.models import Status
from drafts.state import State


@require_GET
def review(request: HttpRequest, token: str) -> HttpResponse:
    seat = own_seat(request, token)
    state = State(seat.draft)
    state.require(Status.DONE)
    remarks, choices = reviewing.remarks(state, seat)
    context = {"draft": seat.draft, "remarks": remarks, "choices": choices, "agreed": choices - len(remarks)}
    return render(request, "drafts/review.html", context)
