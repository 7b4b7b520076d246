from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta
from queue import Empty

import pytest
from django.utils import timezone
from kombu import Connection

from fi_site.errors import Refused
from fi_site.jobs import queue
from fi_site.jobs.broker import Transport
from fi_site.jobs.kinds import JobKind, Stage
from fi_site.jobs.models import Chunk, Job, Worker
from fi_site.jobs.running import run_next_chunk
from fi_site.jobs.tasks import MOST_ATTEMPTS, revive_stalled_jobs

LONG_AGO = timezone.now() - timedelta(minutes=5)


class Sum(JobKind):
    name = "test sum"
    meanwhile = None

    def first_stage(self, job):
        return Stage(job.params["numbers"], reaches=0.5)

    def work(self, job, chunk, report):
        interruption, Sum.meanwhile = Sum.meanwhile, None
        if interruption:
            interruption()
        if chunk < 0:
            raise Refused("No negative numbers.")
        return chunk

    def merge(self, job, outcome):
        job.result["sum"] = job.result.get("sum", 0) + outcome

    def next_stage(self, job):
        return Stage([100]) if job.result["sum"] < 100 else None


@pytest.fixture
def job(sign_in):
    client = sign_in()
    job = queue.start(Sum.name, {"numbers": [1, 2]}, client.user)
    job.client = client
    return job


@pytest.fixture
def worker(db):
    return Worker.objects.create(name="one", slots=2, alive_at=timezone.now())


def test_a_job_goes_through_its_stages_with_progress(job):
    seen = []
    for _ in range(3):
        run_next_chunk(job.pk, job.dispatch)
        job.refresh_from_db()
        seen.append((job.percent, job.result["sum"], job.status))

    assert seen == [(25, 1, "active"), (50, 3, "active"), (100, 103, "done")]


def test_a_chunk_taken_over_from_a_silent_worker_counts_once(job, worker, run_jobs):
    def fall_silent_while_another_worker_does_it():
        job.chunks.exclude(alive_at=None).update(alive_at=LONG_AGO)
        revive_stalled_jobs()
        run_next_chunk(job.pk, job.dispatch)

    Sum.meanwhile = fall_silent_while_another_worker_does_it
    run_jobs()

    assert Job.objects.get().result == {"sum": 103}


def test_lost_messages_are_sent_again_but_only_when_a_worker_could_take_them(job):
    Job.objects.update(stirred_at=LONG_AGO)
    revive_stalled_jobs()
    assert Job.objects.get().dispatch == 1

    Worker.objects.create(name="one", slots=2, alive_at=timezone.now())
    revive_stalled_jobs()
    revive_stalled_jobs()
    assert Job.objects.get().dispatch == 2


def test_a_chunk_that_keeps_killing_workers_fails_its_job(job, worker):
    job.chunks.update(alive_at=LONG_AGO, attempts=MOST_ATTEMPTS)

    revive_stalled_jobs()

    assert Job.objects.get().status == "failed"


def test_a_refusal_fails_the_job_with_its_message(run_jobs):
    queue.start(Sum.name, {"numbers": [-1, 2]}, None)

    run_jobs()

    assert Job.objects.values_list("status", "message").get() == ("failed", "No negative numbers.")


def test_cancelling_drops_the_work_in_hand_and_the_work_to_come(job, run_jobs):
    Sum.meanwhile = lambda: job.client.post(f"/jobs/{job.token}/cancel/")

    run_jobs()

    assert Job.objects.values_list("status", "result").get() == ("cancelled", {})
    assert not Chunk.objects.exists()


def test_only_its_owner_can_cancel_a_job(job, sign_in, client):
    for other in (client, sign_in("other")):
        assert other.post(f"/jobs/{job.token}/cancel/").status_code == 404


def test_a_user_runs_three_jobs_at_a_time(job):
    for _ in range(2):
        queue.start(Sum.name, {"numbers": [1]}, job.owner)

    with pytest.raises(Refused, match="3 jobs at a time"):
        queue.start(Sum.name, {"numbers": [1]}, job.owner)


def test_the_page_says_when_no_worker_is_running(job, worker):
    assert "No worker" not in job.client.get(f"/jobs/{job.token}/").text

    Worker.objects.update(alive_at=LONG_AGO)

    assert "No worker is running" in job.client.get(f"/jobs/{job.token}/").text


def test_the_page_and_healthz_say_when_a_living_worker_takes_no_work(job, worker):
    assert job.client.get("/healthz").status_code == 200

    Job.objects.update(advanced_at=LONG_AGO)

    health = job.client.get("/healthz")
    assert (health.status_code, health.json()["workers"]) == (503, 0)
    assert health.json()["problem"] == "The worker is not taking any work."
    assert "not taking any work" in job.client.get(f"/jobs/{job.token}/").text


def test_a_job_behind_others_is_told_to_wait_its_turn_and_the_site_is_healthy(job, worker):
    other = queue.start(Sum.name, {"numbers": [1, 2]}, None)
    other.chunks.update(alive_at=timezone.now())
    Job.objects.update(advanced_at=LONG_AGO)

    assert "waiting for its turn" in job.client.get(f"/jobs/{job.token}/").text
    assert job.client.get("/healthz").status_code == 200


def test_the_embedded_broker_loses_no_message_to_an_eager_reader(tmp_path):
    channel = Connection(transport=Transport, transport_options={"folder": tmp_path}).channel()
    received = []

    with ThreadPoolExecutor() as threads:
        writing = threads.submit(lambda: [channel._put("work", number) for number in range(500)])
        while not writing.done() or channel._size("work"):
            with suppress(Empty):
                received.append(channel._get("work"))

    assert sorted(received) == list(range(500))


@pytest.mark.parametrize(
    ("progress", "seconds", "nearly_done"),
    [(0, 0, False), (0.75, 2, True), (0.75, 60, False), (0.9, 60, True)],
)
def test_a_job_is_nearly_done_by_its_share_or_by_its_pace(progress, seconds, nearly_done):
    job = Job(progress=progress, created_at=timezone.now() - timedelta(seconds=seconds))

    assert job.is_nearly_done is nearly_done
