"""What an app writes to have work done in Celery: a `JobKind` in its `tasks` module."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, NamedTuple

from django_stubs_ext import StrOrPromise

from fi_site.jobs.models import Job

Report = Callable[[float, str], None]
"""Tells the page how far (0 to 1) a one-chunk job is, and what it is doing. Raises if it was cancelled."""


class Stage(NamedTuple):
    """Chunks (any JSON each) that may run at once, and the job's progress when they are all done."""

    chunks: Sequence[Any]
    reaches: float = 1.0


KINDS: dict[str, "JobKind"] = {}


class JobKind(ABC):
    name: ClassVar[str]
    """Stored with each job, so it never changes."""
    label: ClassVar[StrOrPromise] = ""
    """What its owner's account page calls it."""

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            KINDS[cls.name] = cls()

    def first_stage(self, job: Job) -> Stage:
        return Stage([None])

    @abstractmethod
    def work(self, job: Job, chunk: Any, report: Report) -> Any:
        """Do one chunk, outside any transaction. It may run twice. Raise `Refused` to fail the job."""

    def merge(self, job: Job, outcome: Any) -> None:
        """Fold what `work` returned into `job.result`: once per chunk, in any order, in a transaction."""
        job.result = outcome

    def next_stage(self, job: Job) -> Stage | None:
        """Runs in the transaction of a stage's last merge. None ends the job."""
        return None
