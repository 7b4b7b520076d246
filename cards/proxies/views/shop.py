from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import get_language, gettext, override
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cards.arsenals.access import choosable_lists, readable_arsenal
from cards.arsenals.models import Kind
from cards.catalog.models import releases_open_to
from cards.proxies import collection, jobs
from cards.proxies.forms import OrderForm
from cards.proxies.orders import Order
from cards.proxies.preview import preview_of
from cards.proxies.sources import load_source, named_source
from fi_site.accounts.guests import creator
from fi_site.errors import Refused

_MOST_FACES = 200
"""A longer list is adjusted by name, which keeps its page light."""


@require_http_methods(["GET", "HEAD", "POST"])
def shop(request: HttpRequest) -> HttpResponse:
    """A pasted list is posted, as it may be too long for an address. Nothing is saved here."""
    named = named_source(request.POST or request.GET)
    if named is None:
        return _front_desk(request)
    try:
        source = load_source(request.user, *named)
    except Refused as refusal:
        return _front_desk(request, {"refusal": str(refusal), "typed": dict([named])}, status=400)
    options = source.options or jobs.usual_options(request.user)
    if request.GET.get("output") in ("png", "tabletop"):
        options = replace(options, output=request.GET["output"])
    form = OrderForm(OrderForm.data_for(options), source, collection.holdings(request.user))
    order = form.order()
    context = {"named": named, "preview": preview_of(order), **_counts(form, order)}
    return render(request, "proxies/order.html", context)


@require_POST
def preview(request: HttpRequest) -> HttpResponse:
    form = _posted(request)
    order = form.order()
    context = {"preview": preview_of(order), **_counts(form, order)}
    return render(request, "proxies/order_update.html", context)


@require_POST
def start(request: HttpRequest) -> HttpResponse:
    form = _posted(request)
    order = form.order()
    order.check()
    return redirect(jobs.start_printing(creator(request), order, form.source.version))


@require_safe
def tabletop(request: HttpRequest, slug: str) -> HttpResponse:
    query = urlencode({"arsenal": readable_arsenal(request.user, slug).slug, "output": "tabletop"})
    return redirect(f"{reverse('proxies:shop')}?{query}")


def _front_desk(request: HttpRequest, more: dict[str, Any] | None = None, status: int = 200) -> HttpResponse:
    context = {
        "lists": choosable_lists(request.user, *Kind),
        "releases": releases_open_to(request.user),
        "print_jobs": jobs.jobs_of(request.user)[:20],
    }
    return render(request, "proxies/shop.html", context | (more or {}), status=status)


def _posted(request: HttpRequest) -> OrderForm:
    named = named_source(request.POST)
    if named is None:
        raise Refused(gettext("Choose what to print first."))
    # The names of arsenals are printed, on list cards and in the margins.
    is_printed = named[0] == "arsenal" and request.POST.get("language") in ("en", "fr")
    with override(request.POST["language"] if is_printed else get_language()):
        source = load_source(request.user, *named)
    return OrderForm(request.POST, source, collection.holdings(request.user))


def _counts(form: OrderForm, order: Order) -> dict[str, Any]:
    rows = []
    for item in order.items:
        owned = form.held.get(item.revision.card_id)
        changed = owned is not None and not collection.reads_as(owned, item.revision)
        rows.append(
            {
                "item": item,
                "label": item.label,
                "name": form.count_name(item),
                "owned": owned,
                "changed": changed,
            }
        )
    return {"form": form, "order": order, "rows": rows, "with_faces": len(rows) <= _MOST_FACES}
