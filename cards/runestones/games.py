"""Games against bots, kept by the site's stored games."""

from collections.abc import Sequence
from random import randrange

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from cards.runestones.bench import PART_SEPARATOR, named_cards
from cards.runestones.narration import action_of, creation
from cards.runestones.screens import screen
from cards.table.models import Json, Seat, StoredGame
from cards.table.storage import playing
from cards.table.storage.sitting import Ruleset, Sitting
from engine.protocol import Decision, Event
from engine.runestones import snapshot as snapshots
from engine.runestones.bot import Carver
from engine.runestones.decisions import Ask
from engine.runestones.game import Runestones
from engine.runestones.state import Step
from fi_site.accounts.models import User

BOT_NAMES = ("Basalt", "Flint", "Gneiss")  # English: names.


class RunestonesRules(Ruleset):
    name = "runestones"
    page = "runestones:game"
    bots = {"carver": lambda random: Carver()}
    adviser = "carver"
    follow_ups = frozenset({Ask.RESOLVE})

    def open(self, stored: StoredGame, snapshot: Json | None) -> Runestones:
        if snapshot:
            return Runestones.restore(snapshot, record=True)
        every_chance = stored.setup["every_chance"]
        return Runestones.start(len(stored.players), stored.seed, record=True, every_chance=every_chance)

    def respond(self, request: HttpRequest, sitting: Sitting) -> HttpResponse:
        return render(request, "runestones/game.html#table", screen(request, sitting))

    def action(self, decision: Decision, option: int) -> Json:
        return action_of(Ask(decision.kind), decision.options[option])

    def play_aimed(self, sitting: Sitting, seat: int, option: int, aim: str) -> None:
        """From the dispel step, go on to create the runestone whose parts `aim` names."""
        parts = tuple(named_cards(aim.split(PART_SEPARATOR)))
        sitting.play(seat, {"option": option}, action=creation(parts))
        sitting.let_quick_bots_move()
        while _is_idle_chance(sitting, seat):
            sitting.play(seat, {"option": 0}, continuing=True)
            sitting.let_quick_bots_move()
        if sitting.decision and sitting.decision.seat == seat:
            offered = [choice.parts for choice in sitting.decision.options]
            if parts in offered:
                sitting.play(seat, {"option": offered.index(parts)}, continuing=True)

    def picture(self, game: Runestones, before: Json, events: Sequence[Event]) -> Json:
        return {"final": snapshots.save(game.state)} if game.outcome else {}


def _is_idle_chance(sitting: Sitting, seat: int) -> bool:
    """A chance to play an Effect only because the dispel step is ending."""
    asked = sitting.decision
    if asked is None or (asked.seat, asked.kind) != (seat, Ask.RESPOND):
        return False
    view = sitting.game.view(seat)
    return view.step is Step.DISPEL and not view.queue


@transaction.atomic
def start_game(user: User, bots: int, every_chance: bool) -> StoredGame:
    seats = [Seat(name=name, bot="carver") for name in BOT_NAMES[:bots]]
    seats.insert(randrange(bots + 1), Seat(name=user.seat_name, user=user, is_person=True))
    setup = {"version": 1, "every_chance": every_chance}
    return playing.deal(playing.create(RunestonesRules, seats, owner=user, setup=setup)).stored


def recent_games(user: User | None) -> list[StoredGame]:
    if user is None:
        return []
    games = StoredGame.objects.filter(ruleset=RunestonesRules.name, seats__user=user)
    return list(games.defer("saved", "picture").prefetch_related("seats").order_by("-updated")[:12])
