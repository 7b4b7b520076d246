"""The scaled set-up and its faults, on real processes. Each test leaves the cluster whole."""

import json

import pytest

from tests.hosting.cluster import Cluster
from tests.hosting.players import Simulation, live_page, pick, start_draft
from tests.programs import wait_until

GAMES = 5000


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster.start()


@pytest.fixture(scope="module")
def kills_in_one_process(cluster):
    command = f"goldfish starter-organic --games {GAMES} --seed 7 --going both --json"
    return json.loads(cluster.webs[0].run(*command.split()).stdout)["kill_turn"]


@pytest.fixture
def players(cluster):
    """A host and a friend, on different web processes, and the path of their draft."""
    host, friend = (web.visitor() for web in cluster.webs)
    return host, friend, start_draft(host, friend)


def wait_until_both_workers_are_busy(cluster):
    wait_until(lambda: cluster.count("jobs_chunk WHERE alive_at IS NOT NULL") == 2, "two busy workers")


def test_a_pick_on_one_web_process_reaches_a_player_on_the_other(cluster, players):
    host, friend, draft = players
    with live_page(friend, draft) as wait_for_pick:
        pick(friend, draft)
        pick(host, draft)

        wait_for_pick(2)


def test_a_simulation_split_between_workers_gives_the_figures_of_one(cluster, kills_in_one_process):
    simulation = Simulation(cluster.webs[0].visitor(), GAMES)

    wait_until_both_workers_are_busy(cluster)

    assert simulation.finished()["kill_turn"] == kills_in_one_process


@pytest.mark.slow
def test_a_job_finishes_exactly_once_when_its_worker_is_killed(cluster, kills_in_one_process):
    simulation = Simulation(cluster.webs[0].visitor(), GAMES)
    wait_until_both_workers_are_busy(cluster)

    cluster.workers[0].kill()
    cluster.workers[0].spawn("worker")

    assert simulation.finished()["kill_turn"] == kills_in_one_process
    cluster.wait_until_healthy()


@pytest.mark.slow
def test_a_killed_web_process_loses_no_pick(cluster, players):
    host, friend, draft = players
    pick(friend, draft)

    cluster.webs[1].kill()
    pick(host, draft)
    cluster.webs[1].start()

    with live_page(friend, draft) as wait_for_pick:
        wait_for_pick(2)


@pytest.mark.slow
def test_without_redis_pages_stay_live_and_jobs_wait_for_it(cluster, players):
    host, friend, draft = players
    with live_page(friend, draft) as wait_for_pick:
        wait_for_pick(1)
        cluster.redis.stop()

        pick(friend, draft)
        pick(host, draft)
        wait_for_pick(2)
        simulation = Simulation(host, games=50)
        health = cluster.webs[0].health()
        cluster.redis.start()

    assert (health.status_code, health.json()["broker"]) == (503, False)
    assert simulation.finished()["games"] == 50


@pytest.mark.slow
def test_workers_that_were_busy_when_redis_restarted_take_work_again(cluster, kills_in_one_process):
    simulation = Simulation(cluster.webs[0].visitor(), GAMES)
    wait_until_both_workers_are_busy(cluster)

    cluster.redis.stop()
    wait_until(lambda: not cluster.count("jobs_chunk WHERE alive_at IS NOT NULL"), "the work in hand to end")
    cluster.redis.start()

    assert simulation.finished()["kill_turn"] == kills_in_one_process
    cluster.wait_until_healthy()


@pytest.mark.slow
def test_with_redis_frozen_a_job_starts_says_why_it_waits_and_then_finishes(cluster):
    visitor = cluster.webs[0].visitor()
    with cluster.redis.frozen():
        simulation = Simulation(visitor, games=50)

        wait_until(lambda: "Redis is not answering" in visitor.get(simulation.path).text, "the notice")
        assert cluster.webs[0].health().json()["problem"] == "Redis is not answering."

    assert simulation.finished()["games"] == 50
    cluster.wait_until_healthy()


@pytest.mark.slow
def test_wrong_passwords_are_counted_across_web_processes_and_without_redis(cluster):
    def guess(web, name):
        return web.visitor().post("/account/sign-in/", data={"username": name, "password": "x"}).status_code

    assert [guess(web, "ace") for web in cluster.webs * 6][-3:] == [200, 429, 429]
    cluster.redis.stop()
    statuses = [guess(cluster.webs[0], "deuce") for _ in range(11)]
    cluster.redis.start()

    assert statuses == [200] * 10 + [429]


@pytest.mark.slow
def test_everything_resumes_after_postgresql_restarts(cluster, players, kills_in_one_process):
    host, friend, draft = players
    arsenal = host.post("/arsenals/new/").url.path
    host.post(f"{arsenal}quick-add/", data={"typed": "2 Cinder Dart"}).raise_for_status()
    with live_page(friend, draft) as wait_for_pick:
        pick(friend, draft)
        simulation = Simulation(host, GAMES)
        wait_until_both_workers_are_busy(cluster)

        cluster.postgres.stop()
        cluster.postgres.start()
        cluster.wait_until_healthy()

        pick(host, draft)
        wait_for_pick(2)

    assert "2 Cinder Dart" in host.get(f"{arsenal}export/text/").text
    assert simulation.finished()["kill_turn"] == kills_in_one_process
