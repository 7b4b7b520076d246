"""The supervisor's verdicts on a slot. tests/hosting has the same faults in real processes."""

from multiprocessing.context import SpawnProcess

import pytest

from fi_site.jobs import queue
from fi_site.jobs.tasks import Checkup
from fi_site.jobs.worker import FROZEN_ROUNDS, ROUND, SILENT_ROUNDS, STUCK_MINUTES, Slot


@pytest.fixture
def slot(monkeypatch):
    monkeypatch.setattr(SpawnProcess, "start", lambda process: None)
    monkeypatch.setattr(SpawnProcess, "is_alive", lambda process: True)
    return Slot()


def pass_rounds(slot, rounds, pulse=1, steps=0):
    for _ in range(int(rounds)):
        slot.vitals.pulse += pulse
        slot.vitals.steps += steps
        slot.examine()


def test_a_frozen_slot_stops_counting_as_a_worker_and_is_then_replaced(slot):
    pass_rounds(slot, 1)
    assert slot.is_working

    pass_rounds(slot, SILENT_ROUNDS, pulse=0)
    assert (slot.is_working, slot.fault(False)) == (False, None)

    pass_rounds(slot, FROZEN_ROUNDS, pulse=0)
    assert slot.fault(False) == "stopped answering"


def test_an_idle_slot_is_replaced_only_if_it_leaves_work_waiting(slot):
    pass_rounds(slot, 1000)

    assert (slot.fault(False), slot.fault(True)) == (None, "took no work")


def test_a_chunk_may_take_long_while_it_reports_but_fails_its_job_once_it_stops(slot, db):
    job = queue.start(Checkup.name, {}, None)
    slot.vitals.chunk = job.chunks.get().pk
    pass_rounds(slot, 1000, steps=1)
    assert slot.fault(True) is None

    pass_rounds(slot, STUCK_MINUTES * 60 / ROUND + 1)
    slot.give_back_chunk()

    job.refresh_from_db()
    assert slot.fault(False) == "made no progress"
    assert (job.status, "no progress for 5 minutes" in job.message) == ("failed", True)
