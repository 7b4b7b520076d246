"""The moments at which the table waits for a person who could act. At the others it passes for them."""

from collections.abc import Collection
from itertools import takewhile

from django.db import models, transaction
from django.utils.translation import gettext_lazy

from cards.table.models import Seat, Stops, StoredGame
from cards.table.storage.sitting import Sitting
from engine.game.model.decisions import Ask
from engine.game.model.state import Step

DECLINE = 0
"""The engine lists declining first."""


class Moment(models.TextChoices):
    REACT = "react", gettext_lazy("When I can react")
    THEIR_START = "their start", gettext_lazy("As another player’s turn starts")
    THEIR_MOVES = "their moves", gettext_lazy("Before each of their deployments")
    FIRST_ATTACK = "first attack", gettext_lazy("Before their first attack")
    EVERY_ATTACK = "every attack", gettext_lazy("Before each of their attacks")
    THEIR_END = "their end", gettext_lazy("As their turn ends")
    OWN_START = "own start", gettext_lazy("As my turn starts, with last turn’s resources")


AMONG_PEOPLE = (Moment.REACT,)
"""A wait would tell a person that one holds an action."""
AGAINST_BOTS = (Moment.REACT, Moment.FIRST_ATTACK)
_IN_THEIR_TURN = {Step.START: Moment.THEIR_START, Step.MAIN: Moment.THEIR_MOVES, Step.END: Moment.THEIR_END}


def of(stored: StoredGame, seat: Seat) -> Collection[str]:
    chosen = Stops.objects.filter(user=seat.user_id or 0, among_people=stored.is_among_people).last()
    if chosen:
        return list(chosen.moments)
    return AMONG_PEOPLE if stored.is_among_people else AGAINST_BOTS


@transaction.atomic
def keep(stored: StoredGame, seat: Seat, moments: list[str]) -> None:
    """For this game and all of the player's others of its kind."""
    whose = {"user_id": seat.user_id, "among_people": stored.is_among_people}
    Stops.objects.filter(**whose).delete()
    Stops.objects.create(**whose, moments=moments)


def waits(sitting: Sitting) -> bool:
    assert sitting.decision
    player = sitting.stored.players[sitting.decision.seat]
    moments = _moments(sitting) if player.is_person else set()
    return not moments or not moments.isdisjoint(of(sitting.stored, player))


def _moments(sitting: Sitting) -> set[Moment]:
    """The stops that cover the present question; none if it is always asked."""
    assert sitting.decision
    kind, view = sitting.decision.kind, sitting.game.view(None)
    if kind is not Ask.WINDOW:
        return {Moment.REACT} if kind is Ask.REACT else set()
    if view.active == sitting.decision.seat:
        return {Moment.OWN_START} if view.step is Step.START else set()
    if view.step in _IN_THEIR_TURN:
        return {_IN_THEIR_TURN[view.step]}
    this_turn = takewhile(lambda event: event.kind != "turn", reversed(sitting.game.events))
    has_attacked = any(event.kind == "attack" for event in this_turn)
    return {Moment.EVERY_ATTACK} if has_attacked else {Moment.FIRST_ATTACK, Moment.EVERY_ATTACK}
