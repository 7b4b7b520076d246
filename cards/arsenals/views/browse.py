from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from cards.arsenals.browsing import SCOPES, find_lists, summaries
from cards.arsenals.forms import BrowseForm
from cards.arsenals.models import Arsenal, Entry
from cards.catalog.models import Visibility
from fi_site.forms import cleaned

LISTS_PER_PAGE = 24
HOLDERS_SHOWN = 12


@require_GET
def index(request: HttpRequest) -> HttpResponse:
    form = BrowseForm(request.GET)
    asked = cleaned(form)
    scope = asked["scope"] or ("mine" if Arsenal.objects.owned_by(request.user).exists() else "all")
    lists = find_lists(request.user, scope, asked["q"], asked["kind"], asked["faction"], asked["order"])
    page = Paginator(lists, LISTS_PER_PAGE).get_page(request.GET.get("page"))
    context = {
        "form": form,
        "scopes": SCOPES,
        "scope": scope,
        "is_filtered": asked["q"] or asked["kind"] or asked["faction"],
        "page": page,
        "summaries": summaries(page),
    }
    return render(request, "arsenals/index.html", context)


@require_GET
def holding(request: HttpRequest, card: UUID) -> HttpResponse:
    """The public lists that hold a card, for its page: official first, then starter, then players'."""
    entries = Entry.objects.filter(card__uuid=card, arsenal__visibility=Visibility.PUBLIC)
    shown = entries.select_related("arsenal__owner", "card__revision").order_by(
        "arsenal__origin", "-arsenal__updated"
    )
    context = {"entries": list(shown[:HOLDERS_SHOWN]), "more": max(entries.count() - HOLDERS_SHOWN, 0)}
    return render(request, "arsenals/holding.html", context)
