from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.middleware import HtmxDetails

from cards.runestones.forms import SimulationForm
from cards.runestones.tasks import SimulationJob, figures_of, simulations_of
from engine.simulation.statistics import rate
from fi_site.accounts.guests import creator, current_user
from fi_site.jobs import queue
from fi_site.jobs.models import Job


@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest) -> HttpResponse:
    form = SimulationForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        job = queue.start(SimulationJob.name, {"version": 1, **form.cleaned_data}, creator(request))
        return redirect("runestones:simulation", job.token)
    context = {"form": form, "jobs": simulations_of(current_user(request))[:20]}
    return render(request, "runestones/simulate.html", context)


@require_safe
def report(request: HttpRequest, token: str) -> HttpResponse:
    """Whoever has the link may read it."""
    job = get_object_or_404(Job, kind=SimulationJob.name, token=token)
    figures = figures_of(job)
    won = sum(figures["wins"])
    parts = {
        kind: [(name, rate(wins, won)) for name, wins in counts.items()]
        for kind, counts in figures["winning_parts"].items()
    }
    context = {
        "job": job,
        "figures": figures,
        "parts": parts,
        "finished": rate(won, figures["games"]),
        "even": 1 / job.params["players"],
    }
    partial = "#figures" if HtmxDetails(request) else ""
    return render(request, f"runestones/simulation.html{partial}", context)
