from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from cards.arsenals.models import Arsenal
from cards.catalog.models import Revision
from cards.table.models import StoredGame
from engine.draft import standings
from engine.draft.plan import PACKET_SIZE, Plan
from fi_site.secret import unguessable

NICKNAME_LIMIT = 30
TIMERS = {
    0: "No timer",
    15: "15 seconds",
    30: "30 seconds",
    45: "45 seconds",
    60: "1 minute",
    120: "2 minutes",
    300: "5 minutes",
    3600: "1 hour",
    8 * 3600: "8 hours",
    24 * 3600: "1 day",
    3 * 24 * 3600: "3 days",
}


class Status(models.TextChoices):
    LOBBY = "lobby", "In the lobby"
    PICKING = "picking"
    PAUSED = "paused"
    DONE = "done", "Drafted"
    CANCELLED = "cancelled"


UNDER_WAY = (Status.PICKING, Status.PAUSED)
UNFINISHED = (Status.LOBBY, *UNDER_WAY)


class Draft(models.Model):
    """Change it and its rows only inside `state.changing`. Whoever has its address may join or watch."""

    token = models.CharField(max_length=32, unique=True, default=unguessable)
    name = models.CharField(max_length=80)
    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="drafts")
    pool = models.ForeignKey(Arsenal, models.SET_NULL, null=True, related_name="+")
    seat_count = models.PositiveSmallIntegerField()
    rounds = models.PositiveSmallIntegerField()
    packet_size = models.PositiveSmallIntegerField(default=PACKET_SIZE)
    all_at_once = models.BooleanField(default=True)
    timer = models.PositiveIntegerField(choices=TIMERS, default=0)
    suggestions = models.BooleanField(default=False)
    status = models.CharField(max_length=10, choices=Status, default=Status.LOBBY)
    started_at = models.DateTimeField(null=True)
    paused_at = models.DateTimeField(null=True)
    removed = models.ManyToManyField(
        settings.AUTH_USER_MODEL,
        related_name="removed_from",
        help_text="They are told why they have no seat.",
    )
    revealed = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=0)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("drafts:detail", args=[self.token])

    @property
    def plan(self) -> Plan:
        return Plan(self.seat_count, self.rounds, self.packet_size, self.all_at_once)


class DealtCard(models.Model):
    """A card of the shuffled pool, as it read when the draft began."""

    draft = models.ForeignKey(Draft, models.CASCADE, related_name="dealt")
    place = models.PositiveSmallIntegerField()
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["draft", "place"], name="one_card_per_place")]

    def __str__(self) -> str:
        return f"Place {self.place} of draft {self.draft_id}"


class SeatQuerySet(models.QuerySet["Seat"]):
    def held_by(self, user_id: int) -> "SeatQuerySet":
        resumed = Seat.resumed_by.through.objects.filter(user=user_id).values("seat")
        return self.filter(Q(user=user_id) | Q(pk__in=resumed))


class Seat(models.Model):
    draft = models.ForeignKey(Draft, models.CASCADE, related_name="seats")
    position = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=NICKNAME_LIMIT)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="draft_seats")
    is_bot = models.BooleanField(default=False, help_text="With a user too, the bot is standing in.")
    secret = models.CharField(max_length=32, default=unguessable, help_text="Its private link.")
    resumed_by = models.ManyToManyField(
        settings.AUTH_USER_MODEL, related_name="resumed_seats", help_text="The same player on other devices."
    )

    deadline = models.DateTimeField(null=True, db_index=True)
    selected = models.PositiveSmallIntegerField(null=True, help_text="The place that a time-out takes.")
    selected_for = models.PositiveSmallIntegerField(default=0, help_text="The number of that pick.")

    pick_list = models.OneToOneField(Arsenal, models.SET_NULL, null=True, related_name="+")
    arsenal = models.OneToOneField(Arsenal, models.SET_NULL, null=True, related_name="+")
    ready = models.BooleanField(default=False)
    dropped = models.BooleanField(default=False)

    objects = SeatQuerySet.as_manager()

    class Meta:
        ordering = ["position"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("drafts:resume", args=[self.draft.token, self.secret])

    def change(self, **fields: object) -> None:
        """Writes only these fields, since a selection is saved without the draft's lock."""
        for name, value in fields.items():
            setattr(self, name, value)
        self.save(update_fields=fields)

    @property
    def has_arsenal(self) -> bool:
        return self.ready or self.is_bot


class Pick(models.Model):
    class How(models.TextChoices):
        PLAYER = "player"
        BOT = "bot"
        TIME_OUT = "time-out"
        LAST_CARD = "last card"

    draft = models.ForeignKey(Draft, models.CASCADE, related_name="picks", db_index=False)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="picks", db_index=False)
    number = models.PositiveSmallIntegerField()
    place = models.PositiveSmallIntegerField()
    how = models.CharField(max_length=10, choices=How)
    in_reserves = models.BooleanField(default=False, help_text="Set aside by its player while drafting.")
    in_arsenal = models.BooleanField(default=False, help_text="In the arsenal that was marked ready.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["seat", "number"], name="one_pick_per_number"),
            models.UniqueConstraint(fields=["draft", "place"], name="one_pick_per_card"),
        ]

    def __str__(self) -> str:
        return f"Pick {self.number} of seat {self.seat_id}"


class Match(models.Model):
    draft = models.ForeignKey(Draft, models.CASCADE, related_name="matches")
    round = models.PositiveSmallIntegerField()
    first = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    second = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="+", help_text="None is a bye.")
    first_wins = models.PositiveSmallIntegerField(null=True)
    second_wins = models.PositiveSmallIntegerField(null=True)
    game = models.OneToOneField(StoredGame, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["first", "round"], name="one_match_per_round")]

    def __str__(self) -> str:
        return f"Match {self.pk}"

    @property
    def score(self) -> tuple[int, int] | None:
        if self.first_wins is None or self.second_wins is None:
            return None
        return self.first_wins, self.second_wins

    @property
    def is_open(self) -> bool:
        return self.second_id is not None and self.score is None

    @property
    def players(self) -> list[Seat]:
        return [self.first, self.second] if self.second else [self.first]

    def to_engine(self) -> standings.Match:
        return standings.Match(self.first_id, self.second_id, self.score)
