from functools import cached_property
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import get_language, gettext, pgettext

from cards.catalog.models import Revision
from cards.table import phrases
from engine.protocol import Event
from fi_site.jobs.models import Job
from fi_site.secret import unguessable

Json = dict[str, Any]
PAGES: dict[str, str] = {}
"""Each ruleset adds the name of its games' URL."""
NAME_LIMIT = 200


class Status(models.TextChoices):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"
    CALLED_OFF = "called off"


class StoredGame(models.Model):
    """A game of any ruleset. Change it only through `storage.playing`."""

    token = models.CharField(max_length=32, unique=True, default=unguessable)
    ruleset = models.CharField(max_length=40)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="games")
    title = models.CharField(max_length=300, blank=True)
    event_url = models.CharField(max_length=200, blank=True, help_text="The draft or report that counts it.")
    is_private = models.BooleanField(default=False, help_text="Else whoever has its token may watch.")
    status = models.CharField(max_length=10, choices=Status, default=Status.LOBBY)
    version = models.PositiveIntegerField(default=0, help_text="Grows with every change, undoing included.")
    updated = models.DateTimeField(default=timezone.now)

    seed = models.CharField(max_length=200, default=unguessable)
    setup = models.JSONField(default=dict, help_text="The ruleset's own settings.")
    saved = models.JSONField(default=dict, help_text="The last snapshot, and the moves since.")
    picture = models.JSONField(default=dict, help_text="The table after the last step, every hand included.")
    last_step = models.IntegerField(default=-1)
    waiting_for = models.PositiveSmallIntegerField(null=True)
    winners = models.JSONField(null=True, help_text="Seats; none for a draw, and null if it is unfinished.")
    proposal = models.JSONField(null=True, help_text="A change by hand, and the seats yet to agree to it.")
    notice = models.TextField(blank=True)
    thinking = models.ForeignKey(Job, models.SET_NULL, null=True, related_name="+")
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        if self.title == phrases.LESSON:
            return gettext(self.title)
        versus = pgettext("versus", "v")
        return (
            self.translation_of(self.title)
            or self.title
            or f" {versus} ".join(seat.shown_name for seat in self.players)
        )

    def get_absolute_url(self) -> str:
        return reverse(PAGES[self.ruleset], args=[self.token])

    @cached_property
    def players(self) -> list["Seat"]:
        return list(self.seats.all())

    @cached_property
    def revisions(self) -> dict[int, Revision]:
        pinned = self.pins.values("revision")
        return {revision.pk: revision for revision in Revision.objects.filter(pk__in=pinned)}

    @property
    def shown_notice(self) -> str:
        return phrases.shown_notice(self.notice)

    @property
    def is_over(self) -> bool:
        return self.status == Status.OVER

    @property
    def is_example(self) -> bool:
        """Nobody played it, so it has no secrets."""
        return not any(seat.is_person for seat in self.players)

    @property
    def is_practice(self) -> bool:
        """One person, and nothing at stake: undoing and hints are fair."""
        return not self.event_url and sum(seat.is_person for seat in self.players) == 1

    @property
    def is_lesson(self) -> bool:
        return bool(self.setup.get("lesson"))

    @property
    def is_among_people(self) -> bool:
        return sum(seat.is_person for seat in self.players) > 1

    def translation_of(self, name: str) -> str:
        """An example game keeps the French of its title and of its seats, which are named for their lists."""
        return str(self.setup.get("french", {}).get(name, "")) if get_language() == "fr" else ""

    def seat_of(self, user_id: int | None) -> "Seat | None":
        """A guest who signs in to an opponent's account has two seats, and gets the one that must answer."""
        own = [seat for seat in self.players if user_id is not None and seat.user_id == user_id]
        return min(own, key=lambda seat: seat.number != self.waiting_for, default=None)


class Seat(models.Model):
    game = models.ForeignKey(StoredGame, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=NAME_LIMIT)
    is_person = models.BooleanField(default=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="game_seats")
    bot = models.CharField(max_length=40, blank=True)
    ready = models.BooleanField(default=True)
    deck = models.JSONField(default=dict, help_text="What the seat plays with, in the ruleset's own terms.")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_seat_per_number")]

    def __str__(self) -> str:
        return self.name

    @property
    def shown_name(self) -> str:
        return self.game.translation_of(self.name) or phrases.shown_name(self.name)

    @property
    def arsenal_name(self) -> str:
        return str((get_language() == "fr" and self.deck.get("name_fr")) or self.deck.get("name", ""))

    @property
    def is_open(self) -> bool:
        return self.is_person and self.user_id is None and not self.ready

    def vacate(self) -> None:
        self.name, self.user, self.ready, self.deck = phrases.OPEN_SEAT, None, False, {}
        self.save()


class Step(models.Model):
    """What one move did, or for step 0 the deal. Replays and logs read nothing else."""

    game = models.ForeignKey(StoredGame, models.CASCADE, related_name="steps", db_index=False)
    number = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField(null=True)
    events = models.JSONField(null=True, help_text="With their secrets; null if nothing happened.")
    changes = models.JSONField(default=dict, help_text="The parts of the picture that changed.")
    undo = models.JSONField(null=True, help_text="`saved` as it was before an action, and which `action`.")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_step_per_number")]

    def __str__(self) -> str:
        return f"Step {self.number} of game {self.game_id}"

    def seen_by(self, seat: int | None) -> list[Event]:
        return [Event(*event).seen_by(seat) for event in self.events or ()]


class Stops(models.Model):
    """The moments at which a user's games wait for them. Of two rows for one kind, the later counts."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="stops")
    among_people = models.BooleanField()
    moments = models.JSONField(default=list)

    def __str__(self) -> str:
        return ", ".join(self.moments)


class PinnedRevision(models.Model):
    game = models.ForeignKey(StoredGame, models.CASCADE, related_name="pins")
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+")

    def __str__(self) -> str:
        return f"Revision {self.revision_id} in game {self.game_id}"
