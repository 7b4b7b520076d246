from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language, gettext
from django.views.decorators.http import require_POST

from cards.playtests.forms import BOT_NAMES
from cards.playtests.naming import ListNames
from cards.playtests.plans import revisions_of
from cards.playtests.reports import (
    as_download,
    lists_of,
    main_faction,
    own_report,
    readable_report,
    set_shared,
    summary_of,
)
from cards.playtests.tuning import apply_suggestion
from engine.game.rules import Rules
from engine.simulation.goldfish import PROBLEMS
from fi_site.accounts.guests import creator, current_user
from fi_site.addresses import public_url


def report(request: HttpRequest, token: str) -> HttpResponse:
    report = readable_report(current_user(request), token)
    revisions = revisions_of(report.job.params)
    arsenal = report.version.arsenal if report.version else None
    examples = report.examples.select_related("game")
    context = {
        "report": report,
        "title": ListNames().title(report.job.params),
        "job": report.job,
        "bots": sorted({str(BOT_NAMES[entry["bot"]]) for entry in report.job.params["lists"]}),
        "illegal": report.job.params.get(f"problems_{get_language()}", report.job.params.get("problems")),
        "figures": summary_of(report, revisions),
        "lists": [each | {"faction": main_faction(each["cards"])} for each in lists_of(report, revisions)],
        "revisions": {revision.name: revision for revision in revisions.values()},
        "rules": Rules(**report.job.params["rules"]).describe(),
        "problems": {key: (gettext(key), gettext(meaning)) for key, meaning in PROBLEMS.items()},
        "examples": [each for each in examples if not each.opponent],
        "replays": {each.opponent: each.game for each in examples if each.opponent},
        "arsenal": arsenal if arsenal and arsenal.is_readable_by(request.user) else None,
        "is_mine": report.owner_id == request.user.pk,
        "link": public_url(request, report.get_absolute_url()),
    }
    part = "#figures" if "figures" in request.GET else ""
    return render(request, f"playtests/report.html{part}", context)


def download(request: HttpRequest, token: str) -> HttpResponse:
    report = readable_report(current_user(request), token)
    headers = {"Content-Disposition": f'attachment; filename="{report.kind}-{report.token[:6]}.json"'}
    return JsonResponse(as_download(report), headers=headers, json_dumps_params={"indent": 2})


@require_POST
def share(request: HttpRequest, token: str) -> HttpResponse:
    report = own_report(current_user(request), token)
    set_shared(report, "shared" in request.POST)
    return redirect(report)


@require_POST
def delete(request: HttpRequest, token: str) -> HttpResponse:
    own_report(current_user(request), token).job.delete()
    messages.success(request, gettext("The report has been deleted."))
    return redirect("playtests:index")


@require_POST
def apply(request: HttpRequest, token: str, number: int) -> HttpResponse:
    arsenal = apply_suggestion(own_report(current_user(request), token), number, creator(request))
    messages.success(request, gettext("The cards have been swapped. Undo takes them back."))
    return redirect(arsenal)
