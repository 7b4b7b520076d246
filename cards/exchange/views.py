from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from cards.catalog.models import Release, has_official_cards
from cards.exchange import tasks
from cards.exchange.exporting import release_table
from fi_site.accounts.guests import creator, current_user, require_owner
from fi_site.errors import Refused


@require_GET
def notice(request: HttpRequest) -> HttpResponse:
    return render(request, "exchange/notice.html", {"has_official_cards": has_official_cards()})


@require_GET
def import_page(request: HttpRequest) -> HttpResponse:
    job = tasks.latest_official_import()
    context = {
        "has_official_cards": has_official_cards(),
        "source": settings.OFFICIAL_API_URL,
        "job": job,
        "outcome": tasks.outcome_of(job),
    }
    return render(request, "exchange/import.html", context | _upload(request))


@require_POST
def start_official(request: HttpRequest) -> HttpResponse:
    tasks.start_official_import(require_owner(request))
    return redirect("exchange:import")


@require_POST
def import_file(request: HttpRequest) -> HttpResponse:
    job = tasks.start_file_import(require_owner(request), request.FILES.get("file"))
    return redirect(reverse("exchange:import", query={"job": job.token}))


@require_http_methods(["GET", "POST"])
def import_release(request: HttpRequest, slug: str) -> HttpResponse:
    release = get_object_or_404(Release, slug=slug)
    if not release.is_owned_by(request.user):
        raise Refused("A table can be imported only into a release of your own.", status=403)
    if request.method == "POST":
        job = tasks.start_file_import(creator(request), request.FILES.get("file"), release)
        return redirect(f"{request.path}?job={job.token}")
    return render(request, "exchange/release.html", {"release": release} | _upload(request))


def _upload(request: HttpRequest) -> dict[str, Any]:
    """The visitor's own file import that the address names, if any."""
    user, token = current_user(request), request.GET.get("job", "")
    if user is None or not token.isalnum():
        return {}
    job = user.jobs.filter(kind=tasks.FileImport.name, token=token).first()
    return {"file_job": job, "file_outcome": tasks.outcome_of(job)}


@require_GET
def export_release(request: HttpRequest, slug: str) -> HttpResponse:
    """For whoever has the slug, which for a custom release is unguessable."""
    release = get_object_or_404(Release, slug=slug)
    response = HttpResponse(release_table(release), content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = f'attachment; filename="{release.slug}.csv"'
    return response
