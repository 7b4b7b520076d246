"""The matches after a draft. A round is paired as soon as the one before has all its results."""

from itertools import groupby
from typing import Any

from cards.arsenals.models import HouseRules
from drafts.building import arsenal_of
from drafts.models import Draft, Match, Seat, Status
from drafts.state import State, changing
from engine.bots.drafter.matches import best_of_three
from engine.draft import pairings, standings
from fi_site.errors import Refused
from fi_site.jobs import queue
from fi_site.jobs.kinds import JobKind, Report, Stage
from fi_site.jobs.models import Job

Score = tuple[int, int]
SCORES: list[Score] = [(2, 0), (2, 1), (1, 0), (1, 1), (0, 0), (0, 1), (1, 2), (0, 2)]


def entrants(state: State) -> list[Seat]:
    first_round = {seat for match in state.matches if match.round == 1 for seat in match.players}
    return [seat for seat in state.seats if seat in first_round]


def ranking(state: State) -> list[tuple[Seat, standings.Standing]]:
    rows = standings.standings([seat.pk for seat in entrants(state)], map(Match.to_engine, state.matches))
    return [(state.seat(row.player), row) for row in rows]


def rounds(state: State) -> list[list[Match]]:
    return [list(matches) for _, matches in groupby(state.matches, lambda match: match.round)]


def begin(draft: Draft, with_bots: bool) -> None:
    with changing(draft, Status.DONE) as state:
        if state.matches:
            raise Refused("The pairings have already been made.", status=409)
        players = [seat for seat in state.seats if not seat.dropped and (with_bots or seat.user_id)]
        if len(players) < 2:
            raise Refused("Pairings need at least two players. Let the bots play too.")
        _pair(state, players)


def report(draft: Draft, match_id: int, score: Score, reporter: Seat | None, is_host: bool) -> None:
    """Either player gives the result; after that only the host can change it."""
    with changing(draft, Status.DONE) as state:
        match = state.match(match_id)
        if not is_host and reporter not in match.players:
            raise Refused("Only its players and the host can report a match.", status=403)
        if match.second is None:
            raise Refused("A bye has no result to report.")
        if not is_host and match.score not in (None, score):
            raise Refused("Another result has been reported. Ask the host to correct it.", status=409)
        _record(state, match, score)


def record_played(draft: Draft, match_id: int, score: Score) -> None:
    """A result from the engine, which never overrules one that a person gave."""
    with changing(draft) as state:
        if (match := state.match(match_id)).is_open:
            _record(state, match, score)


def drop(draft: Draft, seat_id: int) -> None:
    """The player forfeits an unfinished match, and is not paired again."""
    with changing(draft, Status.DONE) as state:
        seat = state.seat(seat_id)
        seat.change(dropped=True)
        if match := next((match for match in state.matches if match.is_open and seat in match.players), None):
            _record(state, match, (0, 1) if seat == match.first else (1, 0))


def undrop(draft: Draft, seat_id: int) -> None:
    with changing(draft, Status.DONE) as state:
        state.seat(seat_id).change(dropped=False)
        _pair(state, entrants(state))


def is_between_bots(match: Match) -> bool:
    return match.is_open and all(seat.is_bot for seat in match.players)


def simulate_bot_matches(state: State) -> None:
    if matches := [match.pk for match in state.matches if is_between_bots(match)]:
        queue.start(BotMatches, {"version": 1, "matches": matches}, owner=None)


def _record(state: State, match: Match, score: Score) -> None:
    was_open = match.is_open
    match.first_wins, match.second_wins = score
    match.save()
    if was_open:
        _pair(state, entrants(state))


def _pair(state: State, players: list[Seat]) -> None:
    dropped = {seat.pk for seat in players if seat.dropped}
    # Drops can leave a round with nothing but byes, which is over as soon as it is paired.
    while not any(match.is_open for match in state.matches):
        played = [[match.to_engine() for match in matches] for matches in rounds(state)]
        pairs = pairings.next_round([seat.pk for seat in players], played, dropped)
        if not pairs:
            return
        for first, second, _ in pairs:
            seats = {"first": state.seat(first), "second": state.seat(second) if second else None}
            state.matches.append(state.draft.matches.create(round=len(played) + 1, **seats))
        simulate_bot_matches(state)


class BotMatches(JobKind):
    """One chunk per match. Results go straight to the draft, which keeps only the first that it is given."""

    name = "draft-matches"

    def first_stage(self, job: Job) -> Stage:
        return Stage(job.params["matches"])

    def work(self, job: Job, chunk: Any, report: Report) -> None:
        draft = Draft.objects.filter(matches=chunk).first()
        if draft is None:
            return
        state = State(draft)
        match = state.match(chunk)
        if is_between_bots(match):
            arsenals = [
                [revision.to_engine() for revision in arsenal_of(state, seat)] for seat in match.players
            ]
            score = best_of_three(arsenals, HouseRules.current(), seed=f"{draft.token}/{match.pk}")
            record_played(draft, match.pk, score)

    def merge(self, job: Job, outcome: Any) -> None:
        pass
