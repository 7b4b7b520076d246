"""A worker: slots that each run in a process of their own, and a supervisor that replaces any that fails.

Slots are always spawned, never forked, so that Linux, macOS and Windows run the same code. Celery's own pool
of processes works on neither of the last two.
"""

import logging
import multiprocessing
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from django.utils import timezone

from fi_site.jobs import health, queue, slot
from fi_site.jobs.models import HEARTBEAT, SILENCE, Chunk, Job, Worker
from fi_site.live.ticks import run_safely

logger = logging.getLogger(__name__)

# Time is counted in the supervisor's own rounds, so that a laptop's sleep is not taken for a hang.
ROUND = HEARTBEAT.total_seconds()
SILENT_ROUNDS = SILENCE // HEARTBEAT
FROZEN_ROUNDS = 3 * SILENT_ROUNDS
STARTING_ROUNDS = round(120 / ROUND)
STUCK_MINUTES = 5


class Slot:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.vitals = context.RawValue(slot.Vitals)
        self.process = context.Process(target=slot.run, args=[self.vitals], daemon=True)
        self.process.start()
        self._pulse = self._steps = 0
        self._rounds_without_pulse = self._rounds_without_step = 0

    def examine(self) -> None:
        pulse, steps = self.vitals.pulse, self.vitals.steps
        self._rounds_without_pulse = self._rounds_without_pulse + 1 if pulse == self._pulse else 0
        self._rounds_without_step = self._rounds_without_step + 1 if pulse and steps == self._steps else 0
        self._pulse, self._steps = pulse, steps

    @property
    def is_working(self) -> bool:
        return self.vitals.pulse > 0 and self._rounds_without_pulse < SILENT_ROUNDS

    @property
    def is_stuck(self) -> bool:
        return self.vitals.chunk > 0 and self._rounds_without_step * ROUND > STUCK_MINUTES * 60

    def fault(self, work_is_ignored: bool) -> str | None:
        if not self.process.is_alive():
            return f"ended with status {self.process.exitcode}"
        if self._rounds_without_pulse > (FROZEN_ROUNDS if self.vitals.pulse else STARTING_ROUNDS):
            return "stopped answering"
        if self.is_stuck:
            return "made no progress"
        if work_is_ignored and not self.vitals.chunk and self._rounds_without_step > SILENT_ROUNDS:
            return "took no work"
        return None

    def end(self) -> None:
        self.process.kill()
        self.process.join()

    def give_back_chunk(self, blameless: bool = False) -> None:
        """So that nobody waits for its silence to be noticed."""
        held = Chunk.objects.filter(pk=self.vitals.chunk, attempts=self.vitals.attempt)
        if self.is_stuck and (chunk := held.select_related("job").first()):
            message = f"This job made no progress for {STUCK_MINUTES} minutes, so we gave up."
            queue.stop(chunk.job, Job.Status.FAILED, message)
        elif blameless:
            held.update(alive_at=None, attempts=self.vitals.attempt - 1)
        else:
            held.update(alive_at=timezone.now() - SILENCE)


class Supervisor:
    def __init__(self, size: int) -> None:
        self._name = f"{os.getpid()}@{socket.gethostname()}"
        self._slots = [Slot() for _ in range(size)]
        self._work_is_ignored = False

    def run(self, stopping: Event) -> None:
        try:
            self._wait_for_slots(stopping)
            while not stopping.is_set():
                run_safely(self._replace_faulty_slots, keep_sqlite_open=True)
                run_safely(self._report, keep_sqlite_open=True)
                stopping.wait(ROUND)
        finally:
            for each in self._slots:
                each.end()
            run_safely(self._sign_off)

    def _wait_for_slots(self, stopping: Event) -> None:
        """The first report then comes as soon as there is something to report."""
        deadline = timezone.now() + SILENCE
        while timezone.now() < deadline and not all(each.is_working for each in self._slots):
            if stopping.wait(0.05):
                return

    def _replace_faulty_slots(self) -> None:
        for position, each in enumerate(self._slots):
            each.examine()
            if fault := each.fault(self._work_is_ignored):
                logger.warning("A worker process %s, and is started again.", fault)
                each.end()
                run_safely(each.give_back_chunk, keep_sqlite_open=True)
                self._slots[position] = Slot()

    def _report(self) -> None:
        self._work_is_ignored = False
        if working := sum(each.is_working for each in self._slots):
            state = {"slots": working, "alive_at": timezone.now()}
            Worker.objects.update_or_create(name=self._name, defaults=state)
            self._work_is_ignored = health.work_is_ignored() and health.broker_answers()

    def _sign_off(self) -> None:
        for each in self._slots:
            each.give_back_chunk(blameless=True)
        Worker.objects.filter(name=self._name).delete()


@contextmanager
def running_worker(slots: int) -> Iterator[None]:
    stopping = Event()
    thread = Thread(target=Supervisor(slots).run, args=[stopping])
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
