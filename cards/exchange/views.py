from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from cards.catalog.models import Release, has_official_cards
from cards.exchange.delivery import Delivery
from cards.exchange.exporting import release_table
from cards.exchange.importing import Outcome, import_delivery, import_own_cards
from cards.exchange.reading.files import read_card_file
from cards.exchange.tasks import latest_import, outcome_of, start_import
from fi_site.accounts.guests import creator, require_owner
from fi_site.errors import Refused


@require_GET
def notice(request: HttpRequest) -> HttpResponse:
    return render(request, "exchange/notice.html", {"has_official_cards": has_official_cards()})


@require_GET
def import_page(request: HttpRequest) -> HttpResponse:
    return _import_page(request)


@require_POST
def start_official(request: HttpRequest) -> HttpResponse:
    start_import(require_owner(request))
    return redirect("exchange:import")


@require_POST
def import_file(request: HttpRequest) -> HttpResponse:
    require_owner(request)
    try:
        return _import_page(request, file_outcome=import_delivery(_uploaded(request)))
    except Refused as refusal:
        return _import_page(request, refusal.status, file_fault=refusal)


def _import_page(request: HttpRequest, status: int = 200, **upload: Outcome | Refused) -> HttpResponse:
    job = latest_import()
    context = {
        "has_official_cards": has_official_cards(),
        "source": settings.OFFICIAL_API_URL,
        "job": job,
        "outcome": outcome_of(job) if job and job.is_done else None,
    }
    return render(request, "exchange/import.html", context | upload, status=status)


@require_http_methods(["GET", "POST"])
def import_release(request: HttpRequest, slug: str) -> HttpResponse:
    release = get_object_or_404(Release, slug=slug)
    if not release.is_owned_by(request.user):
        raise Refused("A table can be imported only into a release of your own.", status=403)
    context, status = dict[str, Any](release=release), 200
    if request.method == "POST":
        try:
            creator(request)
            context["file_outcome"] = import_own_cards(_uploaded(request), release)
        except Refused as refusal:
            context["file_fault"], status = refusal, refusal.status
    return render(request, "exchange/release.html", context, status=status)


def _uploaded(request: HttpRequest) -> Delivery:
    file = request.FILES.get("file")
    if file is None:
        raise Refused("Choose a file first.")
    return read_card_file(file)


@require_GET
def export_release(request: HttpRequest, slug: str) -> HttpResponse:
    """For whoever has the slug, which for a custom release is unguessable."""
    release = get_object_or_404(Release, slug=slug)
    response = HttpResponse(release_table(release), content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = f'attachment; filename="{release.slug}.csv"'
    return response
