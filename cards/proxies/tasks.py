from typing import Any

from django.utils.translation import gettext, gettext_lazy, override

from cards.catalog.faces.art.painting import ART_CACHE
from cards.catalog.faces.sweeping import delete_unused_images
from cards.proxies import documents, pictures, stamps, tabletop
from cards.proxies.jobs import FILES, PRINTING, file_key, forget_old_jobs, options_of, order_of, set_of
from cards.proxies.models import PrintJob
from cards.proxies.orders import Order
from cards.proxies.sheets.press import BATCH, STAMP_CACHE
from fi_site.errors import Refused
from fi_site.jobs.kinds import JobKind, Report, Stage
from fi_site.jobs.models import Job
from fi_site.live.ticks import every

_LAID_OUT = 0.85
"""A job's progress once every face has been laid out."""


class Printing(JobKind):
    """The workers share out the faces, which fills the cache. One of them then puts the file together."""

    name = PRINTING
    label = gettext_lazy("Printing")

    def first_stage(self, job: Job) -> Stage:
        parts = round(job.params["distinct"] / BATCH)
        # The parts report their own progress, card by card, so finishing one adds nothing.
        return Stage([[part, parts] for part in range(parts)], reaches=0) if parts > 1 else Stage([None])

    def next_stage(self, job: Job) -> Stage | None:
        return None if job.result else Stage([None])

    def merge(self, job: Job, outcome: Any) -> None:
        job.result = outcome or job.result

    def work(self, job: Job, chunk: Any, report: Report) -> Any:
        print_job = PrintJob.objects.select_related("job").filter(job=job).first()
        if print_job is None:
            raise Refused(gettext("This print job was deleted."))
        if card_set := set_of(print_job):
            report(1 - _LAID_OUT, gettext("Laying out the cards"))
            with FILES.writing(file_key(print_job, 0)) as path:
                return {"version": 1, "files": 1, "pages": card_set.write(path, options_of(print_job).layout)}
        order = order_of(print_job)
        if chunk:
            _lay_out(job, order, report, *chunk)
            return None
        _lay_out(job, order, report)
        report(_LAID_OUT + (1 - _LAID_OUT) / 2, gettext("Putting the file together"))
        with override(order.options.language):
            result = _write_files(print_job, order)
        return {"version": 1, "cards": order.size, **result}


def _lay_out(job: Job, order: Order, report: Report, part: int = 0, parts: int = 1) -> None:
    def advance(cards: int) -> None:
        # Other workers add to it too. A job that has been deleted has none, and `report` then raises.
        so_far = Job.objects.filter(pk=job.pk).values_list("progress", flat=True).first() or 0
        report(
            min(so_far + _LAID_OUT * cards / job.params["distinct"], _LAID_OUT),
            gettext("Laying out the cards"),
        )

    faces = (stamps.face_stamp(revision, order.options) for revision in order.revisions[part::parts])
    stamps.press().prepare(faces, advance)


def _write_files(print_job: PrintJob, order: Order) -> dict[str, int]:
    if order.options.output == "pdf":
        with FILES.writing(file_key(print_job, 0)) as path:
            return {"files": 1, "pages": documents.write_sheets(path, order)}
    contents = tabletop.images(order) if order.options.output == "tabletop" else [pictures.list_png(order)]
    files = 0
    for content in contents:
        with FILES.writing(file_key(print_job, files)) as path:
            path.write_bytes(content)
        files += 1
    return {"files": files}


@every(seconds=3600)
def tidy_up() -> None:
    forget_old_jobs()
    delete_unused_images()
    STAMP_CACHE.prune()
    ART_CACHE.prune()
