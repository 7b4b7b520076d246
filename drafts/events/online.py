"""Playing a pairing at the browser table."""

from typing import Any

from django.dispatch import receiver
from django.utils.translation import gettext

from cards.table.invaders.starting import Entrant, start_game
from cards.table.models import StoredGame
from cards.table.storage.playing import game_ended, hand_over
from drafts.events import results
from drafts.events.lists import arsenal_of
from drafts.events.models import Event, Match, Player
from drafts.events.state import changing
from fi_site.accounts.models import User
from fi_site.errors import Refused


def sit_down(event: Event, match_id: int, user: User) -> StoredGame:
    """Whoever comes first starts the game. A player's side follows them to whichever device asks."""
    with changing(event) as state:
        match, player = state.match(match_id), state.holders.get(user.pk)
        if player is None or player not in match.players:
            raise Refused(gettext("That is not your match."), status=403)
        if player.is_bot:
            raise Refused(gettext("A bot is playing for you. Take your seat back first."), status=409)
        if match.game is None or not match.has_game_going:
            if not match.is_open:
                raise Refused(gettext("That match is over."), status=409)
            entrants = [_entrant(each) for each in match.players]
            title = f"{event} · R{match.round}"  # It reads the same in both languages.
            match.game = start_game(entrants, title, event.get_absolute_url())
            match.save()
        hand_over(match.game, match.players.index(player), user)
        return match.game


def _entrant(player: Player) -> Entrant:
    if not player.is_bot and player.user is None:
        raise Refused(
            gettext("{player} has no device here, so this match is played on paper.").format(player=player),
            status=409,
        )
    return Entrant(player.name, None if player.is_bot else player.user, list(arsenal_of(player).elements()))


@receiver(game_ended)
def count_game(game: StoredGame, winners: list[int], **_: Any) -> None:
    """It never overrules a result that a person gave. A level match of the top cut gets another game."""
    found = Match.objects.filter(game=game).select_related("event").first()
    if found is None:
        return
    with changing(found.event) as state:
        match = state.match(found.pk)
        match.games[str(game.pk)] = winners
        match.save()
        first, second = match.games_won
        is_played_out = len(match.games) >= state.event.best_of and not (match.in_cut and first == second)
        if match.is_open and (is_played_out or max(first, second) >= state.event.wins_needed):
            results.record(state, match, (first, second))
