from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import get_language, gettext
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import trigger_client_event

from cards.arsenals.lists.reading import read_list
from cards.catalog.models import Card, name_order
from cards.proxies import collection
from cards.proxies.forms import read_count
from fi_site.accounts.guests import creator, current_user
from fi_site.errors import Refused


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return _page(request)


def _page(request: HttpRequest, refusal: str = "") -> HttpResponse:
    held = (
        collection.owned_by(request.user).select_related("card__revision").order_by(f"card__{name_order()}")
    )
    rows = [(owned, not collection.reads_as(owned, owned.card.revision)) for owned in held]
    context = {
        "page": Paginator(rows, 120).get_page(request.GET.get("page")),
        "changed": sum(changed for _, changed in rows),
        "refusal": refusal,
        "typed": request.POST.get("list", ""),
    }
    return render(request, "proxies/collection.html", context, status=400 if refusal else 200)


@require_POST
def add(request: HttpRequest) -> HttpResponse:
    try:
        contents = read_list(request.POST.get("list", ""), request.user).complete()
    except Refused as refusal:
        return _page(request, str(refusal))
    collection.add_list(creator(request), contents, get_language())
    messages.success(request, gettext("Added to your printed cards."))
    return redirect("proxies:collection")


@require_POST
def set_count(request: HttpRequest, uuid: UUID) -> HttpResponse:
    card = get_object_or_404(Card.objects.with_faces(), uuid=uuid)
    copies = read_count(request.POST.get("copies", ""), card.shown_name)
    collection.set_count(current_user(request) or creator(request), card, copies, get_language())
    return trigger_client_event(HttpResponse(status=204), "toast", {"value": gettext("Saved.")})
