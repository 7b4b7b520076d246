from typing import Any

from cards.exchange.download import download
from cards.exchange.importing import import_delivery
from fi_site.jobs.kinds import JobKind, Report
from fi_site.jobs.models import Job


class OfficialImport(JobKind):
    name = "official_import"

    def work(self, job: Job, chunk: Any, report: Report) -> dict[str, Any]:
        return {"version": 1} | import_delivery(download(job.params["url"], report)).as_json()
