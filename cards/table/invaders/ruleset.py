from collections.abc import Sequence
from random import Random
from typing import cast

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.functional import SimpleLazyObject

from cards.catalog.models import Card
from cards.table.invaders import aiming, picture, screens, stops, undoing
from cards.table.lesson import guiding
from cards.table.lesson.script import Tutor
from cards.table.models import Json, StoredGame
from cards.table.storage.sitting import Ruleset, Sitting
from cards.table.storage.viewers import Viewer
from engine import cards as engine
from engine.bots.registry import BOTS, bot_against_people
from engine.game import manual
from engine.game.game import GOLDFISH, Game, Setup
from engine.game.rules import Rules
from engine.protocol import Bot, Decision, Event

BY_HAND = {
    "durability": manual.ChangeDurability,
    "resources": manual.ChangeResources,
    "draw": manual.DrawCard,
    "move": manual.MoveCard,
}


class FutureInvaders(Ruleset):
    """A deck is `{"name", "main", "reserves"}`, with a revision key per copy. The goldfish has none."""

    name = "future-invaders"
    page = "table:game"
    bots = BOTS
    slow_bots = frozenset({"planner"})
    follow_ups = undoing.FOLLOW_UPS

    def new_bot(self, name: str, random: Random, stored: StoredGame, seat: int) -> Bot:
        """It knows its own list and the public catalog, which is fetched only if it looks ahead."""
        if stored.is_lesson and name not in self.bots:
            return Tutor()

        def known() -> list[engine.Card]:
            own = [stored.revisions[key] for key in stored.players[seat].deck["main"]]
            public = [card.revision for card in Card.objects.searchable_by(None).with_faces().order_by("pk")]
            return [revision.to_engine() for revision in dict.fromkeys(public + own)]

        return bot_against_people(name, random, cast("list[engine.Card]", SimpleLazyObject(known)))

    def open(self, stored: StoredGame, snapshot: Json | None) -> Game:
        cards = {key: revision.to_engine() for key, revision in stored.revisions.items()}
        lists = [
            [cards[key] for key in seat.deck["main"]] if seat.deck else GOLDFISH for seat in stored.players
        ]
        options = stored.setup
        setup = Setup(lists, Rules(**options["rules"]), rivals=options["rivals"], by_hand=options["by_hand"])
        if snapshot is None:
            return setup.start(stored.seed, options["first"], record=True)
        return setup.restore(snapshot, record=True)

    def respond(self, request: HttpRequest, sitting: Sitting) -> HttpResponse:
        return render(
            request, "table/incoming.html", screens.live(sitting, Viewer.of(request, sitting.stored))
        )

    def action(self, decision: Decision, option: int) -> Json:
        return undoing.action(decision, option)

    def play_aimed(self, sitting: Sitting, seat: int, option: int, aim: str) -> None:
        aiming.play(sitting, seat, option, aim)

    def unasked(self, sitting: Sitting) -> int | None:
        waits = guiding.waits if sitting.stored.is_lesson else stops.waits
        return None if waits(sitting) else stops.DECLINE

    def allows(self, sitting: Sitting, option: int, aim: str) -> bool:
        return not sitting.stored.is_lesson or guiding.allows(sitting, option, aim)

    def picture(self, game: Game, before: Json, events: Sequence[Event]) -> Json:
        return picture.take(game, before, events)

    def apply(self, game: Game, seat: int, change: Json) -> None:
        game.apply(seat, BY_HAND[change["what"]](**change["details"]))

    def fragments(self, sitting: Sitting, viewer: Viewer) -> dict[str, str]:
        return screens.fragments(sitting, viewer)
