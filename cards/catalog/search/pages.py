from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from cards.catalog.models import Card
from cards.catalog.search.results import PAGE_SIZE, search

# After a large import, `is:simulated` shows what it has by then, and the panel asks again.
_READING_SECONDS = 0.4


def wants_results(request: HttpRequest) -> bool:
    """Whether this is the search box asking for its results alone."""
    return request.GET.get("part") == "results"


def render_with_search(
    request: HttpRequest,
    template: str,
    context: dict[str, Any],
    *,
    within: QuerySet[Card] | None = None,
    page_size: int = PAGE_SIZE,
) -> HttpResponse:
    """Render a page that includes catalog/search/panel.html, or only its results as the visitor types."""
    results = search(
        request.user,
        request.GET,
        within=within,
        page_size=page_size,
        reading_seconds=_READING_SECONDS,
    )
    template = "catalog/search/results.html" if wants_results(request) else template
    return render(request, template, context | {"results": results})
