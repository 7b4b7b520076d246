from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_GET, require_POST

from cards.catalog.models import Revision
from cards.studio.models import BalanceReport
from cards.studio.plot import plot
from cards.studio.reports import apply_proposal, reports_of, rows_of, start_report
from cards.studio.subjects import readable_subject
from engine.simulation.balance.combos import EARLY_TURN
from fi_site.accounts.guests import creator
from fi_site.jobs.models import Job


@require_POST
def start(request: HttpRequest, slug: str) -> HttpResponse:
    subject = readable_subject(request.user, slug)
    return redirect(start_report(creator(request), subject))


@require_GET
def report(request: HttpRequest, token: str) -> HttpResponse:
    report = _own_report(request, token)
    source = report.pool or report.release
    assert source
    subject = readable_subject(request.user, source.slug)
    context: dict[str, Any] = {"report": report, "job": report.job, "subject": subject}
    if report.job.is_done:
        done = reports_of(request.user, subject).filter(job__status=Job.Status.DONE)
        earlier = done.filter(pk__lt=report.pk).first()
        figures, rows = report.job.result["figures"], rows_of(report, earlier)
        played = [*(key for key, _ in report.job.params["cards"]), *report.job.params["catalog"]]
        shown = {each.name: each.shown_name for each in Revision.objects.filter(pk__in=played)}
        context |= {
            "figures": figures,
            "rows": rows,
            "verdicts": {
                v: [row for row in rows if row.figures["verdict"] == v]
                for v in ("strong", "weak", "fair", "unknown")
            },
            "unplayed": [row for row in rows if row.figures["never_played"]],
            "untried": any(
                row["verdict"] in ("strong", "weak") and not row["changes_tried"]
                for row in figures["cards"]
                if row["name"] in report.job.params["changeable"]
            ),
            "earlier": earlier,
            "moved": [row for row in rows if row.has_moved],
            "plot": figures["fair"] and plot(rows, figures["fair"]),
            "early_turn": EARLY_TURN,
            "loops": [[shown.get(name, name) for name in names] for names in figures["loops"]],
            "early_wins": [
                ([shown.get(name, name) for name in each["cards"]], each["rate"])
                for each in figures["early_wins"]
            ],
        }
    return render(request, "studio/report.html", context)


@require_POST
def apply(request: HttpRequest, token: str, number: int) -> HttpResponse:
    """`number` is that of the revision that was judged."""
    report = _own_report(request, token)
    card = apply_proposal(report, number, request.user)
    messages.success(
        request,
        gettext("{card} is changed. Check the balance again when you have made your changes.").format(
            card=card.shown_name
        ),
    )
    return redirect(f"{report.get_absolute_url()}#flagged")


def _own_report(request: HttpRequest, token: str) -> BalanceReport:
    return get_object_or_404(BalanceReport, job__token=token, job__owner=request.user.pk or 0)
