"""Pairing. A round is paired as soon as the one before has all its results."""

from random import SystemRandom

from django.utils.translation import gettext, gettext_noop

from cards.table.models import Status
from cards.table.storage import playing
from drafts.events import clock
from drafts.events.models import Event, Kind, Match, Player, System
from drafts.events.state import State, changing
from engine.draft import pairings, standings
from fi_site.errors import Refused
from fi_site.jobs import queue

BOT_MATCHES = "draft-matches"
PAIRED_AGAIN = gettext_noop("The round has been paired again, so this game is off.")


def begin(event: Event, with_bots: bool) -> None:
    with changing(event) as state:
        if state.matches:
            raise Refused(gettext("The pairings have already been made."), status=409)
        for player in state.players:
            if not with_bots and not player.is_person:
                player.change(dropped=True)
        if len(state.active) < 2:
            raise Refused(
                gettext("Pairings need at least two players. Enter more, or let the bots play too.")
            )
        if state.event.kind == Kind.PREPARED:
            shuffle(state)
        state.event.system = state.system
        advance(state)


def shuffle(state: State) -> None:
    SystemRandom().shuffle(state.players)
    for position, player in enumerate(state.players):
        player.position = position
    Player.objects.bulk_update(state.players, ["position"])


def advance(state: State) -> None:
    # Drops can leave a round with nothing to play, which is over as soon as it is paired.
    while not any(match.is_open for match in state.matches):
        in_cut, pairs = _next_round(state)
        if not pairs:
            return
        number = len(state.rounds) + 1
        for table, (first, second, _) in enumerate(pairs, 1):
            players = {"first": state.player(first), "second": state.player(second) if second else None}
            state.matches.append(
                state.event.matches.create(round=number, table=table, in_cut=in_cut, **players)
            )
        clock.reset(state.event)
        forfeit_for_the_dropped(state)
        simulate_bot_matches(state)


def _next_round(state: State) -> tuple[bool, list[standings.Match]]:
    event, active = state.event, {player.pk for player in state.active}
    if state.in_cut:
        return True, pairings.top_cut([], event.cut, [[match.to_engine() for match in state.current]])
    if len(active) < 2:
        return False, []
    players = [player.pk for player in state.entrants]
    played = [[match.to_engine() for match in matches] for matches in state.rounds]
    pairs = []
    if state.system == System.SWISS and event.kind == Kind.PAPER and not played:
        for table in ([player.pk for player in each] for each in state.draft_tables):
            pairs += pairings.swiss(table, [], table)
    elif state.system == System.SWISS and len(played) < state.round_count:
        pairs = pairings.swiss(players, played, active, is_last=len(played) + 1 == state.round_count)
    elif state.system == System.ROUND_ROBIN and (not event.rounds or len(played) < event.rounds):
        pairs = _at_draft_tables(state, played) or pairings.round_robin(players, played, active)
    if pairs:
        return False, pairs
    return True, pairings.top_cut(
        [player.pk for player, _ in state.ranking() if not player.dropped], event.cut, []
    )


def _at_draft_tables(state: State, played: pairings.Rounds) -> list[standings.Match]:
    """In a whole round robin everybody meets anyway, and its own order takes the fewest rounds."""
    is_whole = state.round_count == pairings.round_robin_rounds(len(state.entrants))
    if is_whole or state.event.kind != Kind.PAPER or len(tables := state.draft_tables) < 2:
        return []
    seated = [[player.pk for player in table] for table in tables]
    return pairings.within_tables(seated, played, [player.pk for player in state.active])


def forfeit_for_the_dropped(state: State) -> None:
    for match in state.current:
        if match.is_open and any(player.dropped for player in match.players):
            match.first_wins, match.second_wins = (0, 1) if match.first.dropped else (1, 0)
            match.unplayed = True
            match.save()


def simulate_bot_matches(state: State) -> None:
    if matches := [match.pk for match in state.matches if match.is_between_bots]:
        queue.start(BOT_MATCHES, {"version": 1, "matches": matches}, owner=None)


def pair_again(event: Event, number: int) -> None:
    with changing(event) as state:
        _require_current(state, number)
        _require_unstarted(state.current)
        if number == 1 and state.event.kind == Kind.PREPARED:
            shuffle(state)
        unpair(state, state.current)
        advance(state)


def unpair(state: State, matches: list[Match]) -> None:
    state.matches = [match for match in state.matches if match not in matches]
    for match in matches:
        if match.game and match.has_game_going:
            playing.touch(match.game, status=Status.OVER, notice=PAIRED_AGAIN, saved={}, waiting_for=None)
    Match.objects.filter(pk__in=[match.pk for match in matches]).delete()


def pair_by_hand(event: Event, number: int, first_id: int, second_id: int | None) -> None:
    """The opponents whom these two leave play each other. One left alone has the bye, or plays its holder."""
    with changing(event) as state:
        _require_current(state, number)
        if first_id == second_id:
            raise Refused(gettext("Choose two different players."))
        chosen = [state.player(pk) for pk in (first_id, second_id) if pk is not None]
        in_cut = state.in_cut
        undone = [match for match in state.current if set(match.players) & set(chosen)]
        seated = [player for match in undone for player in match.players]
        _check_pairing(chosen, undone, seated, in_cut)
        left = [player for player in seated if player not in chosen and (in_cut or not player.dropped)]
        byes = [match for match in state.current if match.second is None and match not in undone]
        if len(left) == 1 and byes:
            undone.append(byes[0])
            left += [player for player in byes[0].players if not player.dropped]
        unpair(state, undone)
        taken = {match.table for match in state.matches if match.round == number}
        tables = (table for table in range(1, len(taken) + 3) if table not in taken)
        for players in sorted(filter(None, (chosen, left)), key=len, reverse=True):
            sides = dict(zip(("first", "second"), players, strict=False))
            match = state.event.matches.create(
                round=number, table=next(tables), in_cut=in_cut, by_hand=True, **sides
            )
            state.matches.append(match)
        state.matches.sort(key=lambda match: (match.round, match.table))
        forfeit_for_the_dropped(state)
        simulate_bot_matches(state)
        advance(state)


def _check_pairing(chosen: list[Player], undone: list[Match], seated: list[Player], in_cut: bool) -> None:
    for player in chosen:
        if player.dropped:
            raise Refused(
                gettext("{player} has dropped. Bring them back first.").format(player=player), status=409
            )
    _require_unstarted(undone)
    if in_cut and (len(chosen) < 2 or not set(chosen) <= set(seated)):
        raise Refused(gettext("In the top cut, only those who are still in it can be paired."))


def _require_unstarted(matches: list[Match]) -> None:
    # Games come first, since taking results back would not help.
    for match in matches:
        if match.is_started_in_browser:
            raise Refused(
                gettext(
                    "{first} and {second} have begun to play in the browser, so their pairing stands. You "
                    "can pair the other tables by hand."
                ).format(first=match.first, second=match.second),
                status=409,
            )
    for match in matches:
        if match.is_started:
            raise Refused(
                gettext(
                    "Table {table} has a result. Take it back first, or pair the other tables by hand."
                ).format(table=match.table),
                status=409,
            )


def _require_current(state: State, number: int) -> None:
    if number != len(state.rounds):
        raise Refused(
            gettext("Round {number} is not the one being played.").format(number=number), status=409
        )
