"""Print jobs: starting them, and their files."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import get_language

from cards.arsenals.models import Version
from cards.catalog.faces.diskcache import DiskCache
from cards.catalog.models import Visitor
from cards.proxies.models import TITLE_LIMIT, PrintJob, PrintLine
from cards.proxies.orders import Item, Options, Order, revisions_by_key
from cards.proxies.sets import SETS, CardSet
from cards.proxies.sheets.layout import Layout
from fi_site.accounts.models import User
from fi_site.jobs import queue

FILES = DiskCache("prints", max_bytes=2 * 2**30, max_days=30)
HISTORY = timedelta(days=180)
PRINTING = "print"


@transaction.atomic
def start_printing(owner: User, order: Order, version: Version | None = None) -> PrintJob:
    order.check()
    job = queue.start(PRINTING, {"options": order.options.to_json(), "distinct": len(order.revisions)}, owner)
    print_job = PrintJob.objects.create(job=job, title=order.title[:TITLE_LIMIT], version=version)
    PrintLine.objects.bulk_create(
        PrintLine(
            print_job=print_job,
            label=item.label[:TITLE_LIMIT],
            revision=item.revision,
            main=item.main,
            reserves=item.reserves,
            copies=item.copies,
        )
        for item in order.items
    )
    return print_job


def print_lists(owner: User, title: str, lists: Mapping[str, Mapping[int, int]]) -> PrintJob:
    """One job for several players' cards: for each label, the copies by revision key."""
    revisions = revisions_by_key(key for copies in lists.values() for key in copies)
    items = [
        Item(revisions[key], copies[key], 0, copies[key], label)
        for label, copies in lists.items()
        for key in sorted(copies, key=lambda key: revisions[key].card.shown_key)
    ]
    return start_printing(owner, Order(title, items, usual_options(owner)))


@transaction.atomic
def print_set(owner: User, card_set: CardSet, layout: Layout) -> PrintJob:
    options = replace(usual_options(owner), layout=layout)
    job = queue.start(PRINTING, {"options": options.to_json(), "distinct": 0, "set": card_set.name}, owner)
    return PrintJob.objects.create(job=job, title=card_set.name)


def set_of(print_job: PrintJob) -> CardSet | None:
    return SETS.get(print_job.job.params.get("set", ""))


def jobs_of(visitor: Visitor) -> QuerySet[PrintJob]:
    owner = visitor.pk if visitor else None
    return PrintJob.objects.filter(job__owner=owner or 0).select_related("job").order_by("-pk")


def usual_options(visitor: Visitor) -> Options:
    """Paper, style and offsets belong to a printer, so they carry over from the last job."""
    last = jobs_of(visitor).first()
    return replace(options_of(last) if last else Options(), output="pdf", extras=(), language=get_language())


def options_of(print_job: PrintJob) -> Options:
    return Options.from_json(print_job.job.params["options"])


def order_of(print_job: PrintJob) -> Order:
    lines = list(print_job.lines.order_by("pk"))
    revisions = revisions_by_key(line.revision_id for line in lines)
    items = [
        Item(revisions[line.revision_id], line.main, line.reserves, line.copies, line.label) for line in lines
    ]
    return Order(print_job.title, items, options_of(print_job))


def file_key(print_job: PrintJob, number: int) -> str:
    return f"{print_job.share_key}:{number}"


def file_keys(print_job: PrintJob) -> list[str]:
    return [file_key(print_job, number) for number in range(print_job.job.result.get("files", 0))]


def has_files(print_job: PrintJob) -> bool:
    return print_job.job.is_done and all(FILES.path(key).exists() for key in file_keys(print_job))


def forget_old_jobs() -> None:
    """Old jobs go once their files have, so that they stop keeping retired cards alive."""
    FILES.prune()
    for print_job in PrintJob.objects.filter(job__created_at__lt=timezone.now() - HISTORY).select_related(
        "job"
    ):
        if not has_files(print_job):
            print_job.job.delete()
