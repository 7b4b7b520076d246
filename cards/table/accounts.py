"""What becomes of a user's games, of any ruleset. Merging needs nothing: every key is simply repointed."""

from typing import Any

from django.db.models import F, Q
from django.dispatch import receiver

from cards.table.invaders import lobby
from cards.table.models import Seat, Status, StoredGame
from cards.table.phrases import FORMER_PLAYER
from cards.table.storage import playing
from fi_site.accounts import signals
from fi_site.accounts.models import User


@receiver(signals.leaving)
def leave_games(user: User, **_: Any) -> None:
    """Games that other people share stay, conceded and without the name."""
    for seat in user.game_seats.filter(game__status=Status.PLAYING).select_related("game"):
        if not seat.game.is_practice:
            playing.concede(seat.game, seat.number)
    games = StoredGame.objects.filter(Q(owner=user) | Q(pk__in=user.game_seats.values("game")))
    shared = Seat.objects.filter(user__isnull=False).exclude(user=user).values("game")
    games.exclude(pk__in=shared).delete()
    for stored in games.filter(owner=user, status=Status.LOBBY):
        lobby.leave(stored, user)
    games.update(version=F("version") + 1)
    for seat in user.game_seats.select_related("game"):
        if seat.game.notice.startswith(f"{seat.name} "):
            playing.touch(seat.game, notice=seat.game.notice.replace(seat.name, FORMER_PLAYER, 1))
        if seat.game.status == Status.LOBBY:
            seat.vacate()
        else:
            seat.name, seat.deck = FORMER_PLAYER, seat.deck | {"name": "", "name_fr": ""}
            seat.save()


@receiver(signals.exporting)
def export_games(user: User, **_: Any) -> dict[str, Any]:
    seats, stops = user.game_seats.select_related("game"), list(user.stops.values("among_people", "moments"))
    games = {f"games/{seat.game.token}-{seat.number}.json": _as_seen_by(seat) for seat in seats}
    return games | ({"games/stops.json": stops} if stops else {})


def _as_seen_by(seat: Seat) -> dict[str, Any]:
    game = seat.game
    events = (event for step in game.steps.only("game", "events") for event in step.seen_by(seat.number))
    return {
        "version": 1,
        "game": game.ruleset,
        "status": game.status,
        "updated": game.updated,
        "setup": game.setup,
        "players": [player.name for player in game.players],
        "winners": game.winners,
        "seat": seat.number,
        "deck": seat.deck,
        "events": [{"kind": event.kind, "seat": event.seat, "details": event.details} for event in events],
    }
