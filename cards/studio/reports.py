"""Starting a balance report, reading it beside the one before, and taking up what it proposes."""

from dataclasses import dataclass
from secrets import randbelow
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext

from cards.catalog.models import Card, Revision, Visitor
from cards.catalog.saving import revise
from cards.studio.balancing import plan_for
from cards.studio.models import BalanceReport
from cards.studio.subjects import Subject
from cards.studio.tasks import BalanceJob
from fi_site.accounts.models import User
from fi_site.errors import Refused
from fi_site.jobs import queue
from fi_site.jobs.models import Job


def reports_of(visitor: Visitor, subject: Subject) -> QuerySet[BalanceReport]:
    """One's own, the latest first."""
    owner = visitor.pk if visitor else None
    reports = BalanceReport.objects.filter(job__owner=owner or 0, pool=subject.pool, release=subject.release)
    return reports.select_related("job").order_by("-pk")


@transaction.atomic
def start_report(owner: User, subject: Subject) -> BalanceReport:
    if running := reports_of(owner, subject).filter(job__status=Job.Status.ACTIVE).first():
        return running
    job = queue.start(BalanceJob.name, plan_for(subject, owner, seed=randbelow(1_000_000)), owner)
    return BalanceReport.objects.create(job=job, pool=subject.pool, release=subject.release)


@dataclass(frozen=True)
class Row:
    figures: dict[str, Any]
    revision: Revision | None
    """None once the card has been deleted."""
    earlier: dict[str, Any] | None

    @property
    def is_current(self) -> bool:
        return self.revision is not None and self.revision.card.revision_id == self.revision.pk

    @property
    def was_edited(self) -> bool:
        return self.earlier is not None and self.earlier["revision"] != self.figures["revision"]

    @property
    def has_moved(self) -> bool:
        return self.was_edited or (
            self.earlier is not None and self.earlier["verdict"] != self.figures["verdict"]
        )


def rows_of(report: BalanceReport, earlier: BalanceReport | None) -> list[Row]:
    """The strongest first. A card is followed through a new name."""
    now, before = (each.job.result["figures"]["cards"] if each else [] for each in (report, earlier))
    revisions = Revision.objects.select_related("card__release").in_bulk(
        row["revision"] for row in now + before
    )
    cards = {key: revision.card_id for key, revision in revisions.items()}
    by_card = {cards[row["revision"]]: row for row in before if row["revision"] in cards}
    rows = [
        Row(row, revisions.get(row["revision"]), by_card.get(cards.get(row["revision"], 0))) for row in now
    ]
    return sorted(rows, key=lambda row: (row.figures["value"] is None, -(row.figures["value"] or 0)))


@transaction.atomic
def apply_proposal(report: BalanceReport, revision: int, user: Visitor) -> Card:
    rows = report.job.result.get("figures", {}).get("cards", [])
    proposal = next((row.get("proposal") for row in rows if row["revision"] == revision), None)
    card = Card.objects.select_for_update(of=["self"]).with_faces().filter(revision=revision).first()
    if proposal is None or card is None or not card.release.is_owned_by(user):
        raise Refused(gettext("This card has changed since the report. Make a new one."), status=409)
    return revise(card, **{proposal["field"]: proposal["value"]})
