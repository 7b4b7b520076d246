from typing import Any

from cards.arsenals.models import HouseRules
from drafts.events import results, rounds
from drafts.events.lists import arsenal_of
from drafts.events.models import Event
from drafts.events.state import State, changing
from engine.bots.drafter.matches import best_of
from fi_site.jobs.kinds import JobKind, Report, Stage
from fi_site.jobs.models import Job


class BotMatches(JobKind):
    """One chunk per match. Results go straight to the event, which keeps only the first that it is given."""

    name = rounds.BOT_MATCHES

    def first_stage(self, job: Job) -> Stage:
        return Stage(job.params["matches"])

    def work(self, job: Job, chunk: Any, report: Report) -> None:
        event = Event.objects.filter(matches=chunk).first()
        match = event and next((each for each in State(event).matches if each.pk == chunk), None)
        if not event or not match or not match.is_between_bots:
            return
        arsenals = [[each.to_engine() for each in arsenal_of(player).elements()] for player in match.players]
        score = best_of(event.best_of, arsenals, HouseRules.current(), seed=f"{event.token}/{match.pk}")
        if match.in_cut and score[0] == score[1]:
            score = (1, 0)  # Somebody must go on.
        with changing(event) as state:
            if match in state.matches and state.match(chunk).is_open:
                results.record(state, state.match(chunk), score, unplayed=True)

    def merge(self, job: Job, outcome: Any) -> None:
        pass
