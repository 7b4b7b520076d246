"""Results: from players, from the organiser, and from games that the engine has seen."""

from django.utils.translation import gettext

from drafts.events import clock, rounds
from drafts.events.models import Event, Match, Score, System
from drafts.events.state import State, changing
from fi_site.errors import Refused


def report(event: Event, match_id: int, score: Score | None, user_id: int | None, correcting: bool) -> None:
    """The first report stands. Only the organiser corrects it, or takes it back with None."""
    with changing(event) as state:
        match, is_host = state.match(match_id), state.is_hosted_by(user_id)
        if not is_host and state.holders.get(user_id or 0) not in match.players:
            raise Refused(gettext("Only its players and the organiser can report a match."), status=403)
        if match.second is None:
            raise Refused(gettext("A bye has no result to report."))
        if score == match.score:
            return
        if score is not None and score not in match.scores:
            raise Refused(gettext("That result is not possible in this match."))
        if match.score is None:
            record(state, match, score)
        elif is_host and correcting:
            _correct(state, match, score)
        else:
            advice = (
                gettext("Correct it if it is wrong.")
                if is_host
                else gettext("Ask the organiser to correct it.")
            )
            known = f"{match.first} {match.first_wins}–{match.second_wins} {match.second}"
            raise Refused(
                gettext("Another result has been reported: {known}. {advice}").format(
                    known=known, advice=advice
                ),
                status=409,
            )


def record(state: State, match: Match, score: Score | None, unplayed: bool = False) -> None:
    match.first_wins, match.second_wins = score or (None, None)
    match.unplayed = unplayed
    match.save()
    rounds.advance(state)


def _correct(state: State, match: Match, score: Score | None) -> None:
    """What was paired because of the wrong result is paired again, unless people have acted on it."""
    later = [each for each in state.matches if each.round > match.round]
    is_started = any(each.is_started for each in later)
    changes_winner = match.to_engine()._replace(score=score).winner != match.to_engine().winner
    must_pair_again = score is None or (match.in_cut and changes_winner)
    if is_started and must_pair_again:
        raise Refused(
            gettext("A later round that rests on this result has started. Take back its results first."), 409
        )
    if must_pair_again:
        rounds.unpair(state, later)
    elif not clock.is_started(state.event):
        # Swiss pairs by points, and the cut is seeded by tie-breaks too. A round robin minds neither.
        changes_swiss = changes_winner and state.system == System.SWISS
        rounds.unpair(state, [each for each in _unsettled(state, match) if changes_swiss or each.in_cut])
    record(state, match, score)
    if score is None:
        rounds.forfeit_for_the_dropped(state)
        rounds.simulate_bot_matches(state)
        rounds.advance(state)


def _unsettled(state: State, corrected: Match) -> list[Match]:
    """The rounds after the last that people have acted on. A cut that has begun keeps its seeds."""
    settled = [each for each in state.matches if each == corrected or each.is_started or each.by_hand]
    return [] if settled[-1].in_cut else [each for each in state.matches if each.round > settled[-1].round]
