from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from cards.catalog.files.text import ENCODINGS
from cards.catalog.models import Release, has_official_cards, readable_releases
from cards.exchange import tasks, uploads
from cards.exchange.exporting import release_table
from fi_site.accounts.guests import creator, require_owner
from fi_site.errors import Refused
from fi_site.jobs.models import Job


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
        "a_minute_ago": timezone.now() - timedelta(minutes=1),
    }
    return render(request, "exchange/import.html", context)


@require_POST
def start_official(request: HttpRequest) -> HttpResponse:
    tasks.start_official_import(require_owner(request))
    return redirect("exchange:import")


@require_POST
def import_file(request: HttpRequest) -> HttpResponse:
    job = uploads.start_preview(require_owner(request), request.FILES.get("file"))
    return redirect("exchange:upload", job.token)


@require_http_methods(["GET", "POST"])
def import_release(request: HttpRequest, slug: str) -> HttpResponse:
    release = get_object_or_404(readable_releases(request.user), slug=slug)
    if not release.is_owned_by(request.user):
        raise Refused(gettext("A table can be imported only into a release of your own."), status=403)
    if request.method == "POST":
        job = uploads.start_preview(creator(request), request.FILES.get("file"), release)
        return redirect("exchange:upload", job.token)
    return render(request, "exchange/release.html", {"release": release})


@never_cache
@require_http_methods(["GET", "POST"])
def upload(request: HttpRequest, token: str) -> HttpResponse:
    """The preview of one's own upload, which becomes its outcome once it is confirmed."""
    kinds = [tasks.FilePreview.name, tasks.FileImport.name]
    job = get_object_or_404(Job, kind__in=kinds, token=token, owner=request.user.pk or 0)
    uuid = job.params["release"]
    release = get_object_or_404(Release, uuid=uuid) if uuid else None
    if request.method == "POST":
        user = creator(request) if release else require_owner(request)
        if "encoding" in request.POST:
            job = uploads.preview_again(user, job, request.POST["encoding"])
        else:
            job = uploads.confirm(user, job)
        return redirect("exchange:upload", job.token)
    job = uploads.import_of(job) or job
    context = {
        "job": job,
        "is_preview": job.kind == tasks.FilePreview.name,
        "outcome": tasks.outcome_of(job),
        "release": release,
        "encodings": ENCODINGS,
    }
    return render(request, "exchange/file.html", context)


@require_GET
def export_release(request: HttpRequest, slug: str) -> HttpResponse:
    release = get_object_or_404(readable_releases(request.user), slug=slug)
    response = HttpResponse(release_table(release), content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = f'attachment; filename="{release.slug}.csv"'
    return response
