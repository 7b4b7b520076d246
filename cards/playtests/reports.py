"""Starting, finding and presenting reports."""

from statistics import mode
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.shortcuts import get_object_or_404
from django.utils.translation import override

from cards.arsenals.models import Arsenal
from cards.catalog.models import Revision
from cards.playtests.experiment_job import tally_of
from cards.playtests.models import Report
from cards.playtests.naming import ListNames
from cards.playtests.plans import Plan, playtest_of, revision_ids, revisions_of
from cards.playtests.summaries import summarise
from cards.playtests.tasks import PlaytestJob
from cards.table.models import StoredGame
from fi_site.accounts.models import User
from fi_site.jobs import queue


@transaction.atomic
def start_report(owner: User, arsenal: Arsenal, plan: Plan, choices: dict[str, Any]) -> Report:
    with override("en"):
        title = ListNames().title(plan)
    report = Report.objects.create(
        owner=owner,
        kind=plan["kind"],
        title=title,
        choices=choices,
        version=arsenal.current_version(),
        job=queue.start(PlaytestJob.name, plan, owner),
    )
    report.revisions.set(revision_ids(plan))
    return report


def readable_report(user: User | None, token: str) -> Report:
    allowed = Q(shared=True) | Q(owner=user) if user else Q(shared=True)
    return get_object_or_404(Report.objects.select_related("job", "version__arsenal"), allowed, token=token)


def own_report(user: User | None, token: str) -> Report:
    return get_object_or_404(Report, token=token, owner=user.pk if user else 0)


@transaction.atomic
def set_shared(report: Report, shared: bool) -> None:
    """Its example games are as private as it is."""
    report.shared = shared
    report.save(update_fields=["shared"])
    StoredGame.objects.filter(pk__in=report.examples.values("game")).update(is_private=not shared)


def summary_of(report: Report, revisions: dict[int, Revision]) -> dict[str, Any]:
    """Its findings, and the names of its lists, are in the reader's language. Cards keep their keys."""
    plan = ListNames().plan(report.job.params)
    names = {revision.name: revision.shown_name for revision in revisions.values()}
    playtest = playtest_of(plan, revisions.values())
    return summarise(plan, playtest, tally_of(report.job), lambda name: names.get(name, name))


def lists_of(report: Report, revisions: dict[int, Revision]) -> list[dict[str, Any]]:
    """The lists as they were played, with (revision, copies) rows."""
    return [
        entry | {"cards": [(revisions[key], copies) for key, copies in entry["cards"]]}
        for entry in ListNames().plan(report.job.params)["lists"]
    ]


def main_faction(cards: list[tuple[Revision, int]]) -> str:
    return mode(revision.faction for revision, copies in cards for _ in range(copies))


@override("en")
def as_download(report: Report) -> dict[str, Any]:
    revisions = revisions_of(report.job.params)
    lists = [
        entry | {"cards": [_card(revision) | {"copies": copies} for revision, copies in entry["cards"]]}
        for entry in lists_of(report, revisions)
    ]
    about = {"kind": report.kind, "title": report.title, "complete": report.job.is_done}
    return about | summary_of(report, revisions) | {"lists": lists}


def _card(revision: Revision) -> dict[str, Any]:
    fields = (
        "name",
        "type",
        "faction",
        "rarity",
        "cost",
        "income",
        "weapons",
        "durability",
        "text",
        "engine_text",
    )
    return {field: getattr(revision, field) for field in fields}
