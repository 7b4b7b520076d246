from typing import Any

from cards.playtests.models import HouseRules
from drafts import picking, tournament
from drafts.building import arsenal_of
from drafts.models import Draft
from drafts.state import State
from engine.bots.drafter.matches import best_of_three
from fi_site.jobs.kinds import JobKind, Report, Stage
from fi_site.jobs.models import Job
from fi_site.live.ticks import every


@every(seconds=1)
def enforce_deadlines() -> None:
    for draft in picking.overdue_drafts():
        picking.time_out(draft)


class BotMatches(JobKind):
    """One chunk per match. Results go straight to the draft, which keeps only the first that it is given."""

    name = tournament.BOT_MATCHES

    def first_stage(self, job: Job) -> Stage:
        return Stage(job.params["matches"])

    def work(self, job: Job, chunk: Any, report: Report) -> None:
        draft = Draft.objects.filter(matches=chunk).first()
        if draft is None:
            return
        state = State(draft)
        match = state.match(chunk)
        if tournament.is_between_bots(match):
            arsenals = [
                [revision.to_engine() for revision in arsenal_of(state, seat)] for seat in match.players
            ]
            score = best_of_three(arsenals, HouseRules.current(), seed=f"{draft.token}/{match.pk}")
            tournament.record_played(draft, match.pk, score)

    def merge(self, job: Job, outcome: Any) -> None:
        pass
