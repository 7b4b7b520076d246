from dataclasses import asdict

from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from cards.proxies.jobs import usual_options
from cards.proxies.sheets.forms import LayoutForm
from cards.runestones.tasks import PrintingJob, file_of
from engine.runestones.card_set import cards_of
from engine.runestones.cards import Deck
from fi_site.accounts.guests import creator
from fi_site.errors import Refused
from fi_site.jobs import queue
from fi_site.jobs.models import Job


@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        layout = asdict(LayoutForm(request.POST).layout())
        job = queue.start(PrintingJob, {"version": 1, "layout": layout}, creator(request))
        return redirect("runestones:printing", job.token)
    form = LayoutForm(initial=asdict(usual_options(request.user).layout))
    decks = {deck: len(cards_of(deck)) for deck in Deck}
    return render(request, "runestones/print.html", {"form": form, "decks": decks})


@require_safe
def progress(request: HttpRequest, token: str) -> HttpResponse:
    job = get_object_or_404(Job, kind=PrintingJob.name, token=token)
    return render(request, "runestones/printing.html", {"job": job, "ready": file_of(job) is not None})


@require_safe
def download(request: HttpRequest, token: str) -> HttpResponseBase:
    path = file_of(get_object_or_404(Job, kind=PrintingJob.name, token=token))
    if path is None:
        raise Refused("This PDF is not ready yet, or has expired.", status=404)
    return FileResponse(path.open("rb"), as_attachment=True, filename="runestones.pdf")
