from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from cards.proxies import collection, jobs, tabletop
from cards.proxies.models import PrintJob
from cards.proxies.preview import preview_of
from fi_site.accounts.guests import creator
from fi_site.addresses import public_url, reachable_from_afar
from fi_site.errors import Refused


def _own_job(request: HttpRequest, token: str) -> PrintJob:
    return get_object_or_404(jobs.jobs_of(request.user), job__token=token)


@require_safe
def detail(request: HttpRequest, token: str) -> HttpResponse:
    print_job = _own_job(request, token)
    card_set = jobs.set_of(print_job)
    context = {
        "card_set": card_set,
        "print_job": print_job,
        "job": print_job.job,
        "options": jobs.options_of(print_job),
        "ready": jobs.has_files(print_job),
        "preview": None if card_set else preview_of(jobs.order_of(print_job)),
        "reachable": reachable_from_afar(request),
    }
    return render(request, "proxies/job.html", context)


@require_safe
@never_cache
def download(request: HttpRequest, token: str) -> HttpResponseBase:
    print_job = _own_job(request, token)
    if not jobs.has_files(print_job):
        raise Refused(
            gettext("This file is not ready yet, or has expired. Its page can make it again."), status=404
        )
    name, output = (
        slugify(print_job.title)[:60] or slugify(gettext("Cards")),
        jobs.options_of(print_job).output,
    )
    if output != "tabletop":
        file = jobs.FILES.path(jobs.file_key(print_job, 0)).open("rb")
        return FileResponse(file, as_attachment="view" not in request.GET, filename=f"{name}.{output}")

    def image_url(number: int) -> str:
        return public_url(request, reverse("proxies:tabletop_image", args=[print_job.share_key, number]))

    disposition = {"Content-Disposition": content_disposition_header(True, f"{name}.json")}
    return JsonResponse(tabletop.saved_object(jobs.order_of(print_job), image_url), headers=disposition)


@require_POST
def mark_as_printed(request: HttpRequest, token: str) -> HttpResponse:
    print_job = _own_job(request, token)
    if not print_job.job.is_done:
        raise Refused(gettext("This job has not finished, so its cards cannot have been printed."))
    collection.mark_as_printed(creator(request), print_job)
    return redirect(print_job)


@require_POST
def delete(request: HttpRequest, token: str) -> HttpResponse:
    _own_job(request, token).job.delete()
    messages.success(request, gettext("The print job and its files are deleted."))
    return redirect("proxies:shop")
