from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from drafts import hosting
from drafts.access import hosted_draft
from drafts.events.views.answers import done, new_link
from drafts.forms import SeatForm
from drafts.state import State


@require_POST
def act(request: HttpRequest, token: str, action: Callable[..., None], **arguments: int) -> HttpResponse:
    action(hosted_draft(request, token), **arguments)
    return done()


def seat(request: HttpRequest, token: str, seat_id: int) -> HttpResponse:
    draft = hosted_draft(request, token)
    found = State(draft).seat(seat_id)
    if found.player:
        return redirect(found.player)
    form = SeatForm(
        request.POST or None, initial={name: getattr(found, name) for name in SeatForm.base_fields}
    )
    if form.is_valid():
        hosting.set_seat(draft, seat_id, **form.cleaned_data)
        return redirect(draft)
    return render(request, "drafts/seat.html", {"draft": draft, "seat": found, "form": form})


@require_POST
def reissue(request: HttpRequest, token: str, seat_id: int) -> HttpResponse:
    seat = hosting.reissue(hosted_draft(request, token), seat_id)
    return new_link(request, seat.name, seat.get_absolute_url())
