"""Playing a pairing at the browser table. One game decides the match."""

from typing import Any

from django.dispatch import receiver

from cards.table.invaders.starting import Entrant, start_game
from cards.table.models import StoredGame
from cards.table.storage.playing import game_ended, hand_over
from drafts import tournament
from drafts.building import arsenal_of
from drafts.models import Match, Seat, Status
from drafts.state import State, changing
from fi_site.accounts.models import User
from fi_site.errors import Refused


def sit_down(seat: Seat, match_id: int, user: User) -> StoredGame:
    """Whoever comes first starts the game. A player's side follows them to whichever device asks."""
    with changing(seat.draft, Status.DONE) as state:
        match = state.match(match_id)
        if seat not in match.players:
            raise Refused("That is not your match.", status=403)
        if state.seat(seat.pk).is_bot:
            raise Refused("A bot is playing for you. Take your seat back first.", status=409)
        if match.game is None:
            if not match.is_open:
                raise Refused("That match is over.", status=409)
            entrants = [_entrant(state, player) for player in match.players]
            title = f"{state.draft.name}, round {match.round}"
            match.game = start_game(entrants, title, state.draft.get_absolute_url())
            match.save()
        hand_over(match.game, match.players.index(seat), user)
        return match.game


def _entrant(state: State, seat: Seat) -> Entrant:
    return Entrant(seat.name, None if seat.is_bot else seat.user, arsenal_of(state, seat))


@receiver(game_ended)
def record_result(game: StoredGame, winners: list[int], **_: Any) -> None:
    if match := Match.objects.filter(game=game).select_related("draft").first():
        tournament.record_played(match.draft, match.pk, (int(0 in winners), int(1 in winners)))
