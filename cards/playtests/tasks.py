from cards.playtests.experiment_job import ExperimentJob
from cards.playtests.plans import playtest_of
from engine.simulation.deals import Playtest
from fi_site.jobs.models import Job


class PlaytestJob(ExperimentJob):
    name = "playtest"

    def experiment(self, job: Job) -> Playtest:
        return playtest_of(job.params)
