"""Games against bots, kept by the site's stored games."""

from collections.abc import Sequence
from contextlib import suppress
from random import randrange

from django.db import transaction
from django.urls import reverse

from cards.table.models import Seat, StoredGame
from cards.table.storage import playing
from cards.table.storage.rulesets import Json, Ruleset
from cards.table.storage.sitting import Sitting
from engine.protocol import Event
from engine.runestones import snapshot as snapshots
from engine.runestones.bot import Carver
from engine.runestones.cards import Card
from engine.runestones.game import Runestones
from engine.runestones.view import View
from fi_site.accounts.models import User

BOT_NAMES = ("Basalt", "Flint", "Gneiss")


class RunestonesRules(Ruleset):
    name = "runestones"
    bots = {"carver": lambda random: Carver()}
    adviser = "carver"

    def open(self, stored: StoredGame, snapshot: Json | None) -> Runestones:
        if snapshot:
            return Runestones.restore(snapshot, record=True)
        every_chance = stored.setup["every_chance"]
        return Runestones.start(len(stored.players), stored.seed, record=True, every_chance=every_chance)

    def url(self, stored: StoredGame) -> str:
        return reverse("runestones:game", args=[stored.token])

    def picture(self, game: Runestones, before: Json, events: Sequence[Event]) -> Json:
        return {"final": snapshots.save(game.state)} if game.outcome else {}


@transaction.atomic
def start_game(user: User, bots: int, every_chance: bool) -> StoredGame:
    seats = [Seat(name=name, bot="carver") for name in BOT_NAMES[:bots]]
    seats.insert(randrange(bots + 1), Seat(name=user.display_name, user=user, is_person=True))
    setup = {"version": 1, "every_chance": every_chance}
    return playing.deal(playing.create(RunestonesRules, seats, owner=user, setup=setup)).stored


def recent_games(user: User | None) -> list[StoredGame]:
    if user is None:
        return []
    games = StoredGame.objects.filter(ruleset=RunestonesRules.name, seats__user=user)
    return list(games.defer("saved", "picture").prefetch_related("seats").order_by("-updated")[:12])


def view_of(sitting: Sitting, seat: int | None) -> View | None:
    """None if the game has ended and today's cards cannot show its table."""
    if sitting.decision:
        view: View = sitting.game.view(seat)
        return view
    with suppress(KeyError, ValueError):
        return View(snapshots.load(sitting.stored.picture["final"]), seat)
    return None


def go_on_to_create(sitting: Sitting, seat: int, parts: Sequence[Card]) -> Sitting:
    """Create this runestone if that is now an option, which saves a click after the dispel step."""
    if sitting.decision and sitting.decision.seat == seat:
        for index, option in enumerate(sitting.decision.options):
            if option.parts == tuple(parts):
                return playing.choose(sitting.stored, seat, sitting.stored.version, index)
    return sitting
