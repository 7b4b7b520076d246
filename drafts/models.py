from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy

from cards.arsenals.models import Arsenal
from cards.catalog.models import Revision
from drafts.events.models import Event, League, Participant, Player
from engine.draft.plan import PACKET_SIZE, Plan, Style
from fi_site.secret import unguessable

STYLES = {
    Style.ARCHITECT.value: gettext_lazy("Architect draft"),
    Style.PICK_TWO.value: gettext_lazy("Pick-two draft (house format)"),
    Style.SEALED.value: gettext_lazy("Sealed (house format)"),
}
TIMERS = {
    0: gettext_lazy("No timer"),
    15: gettext_lazy("15 seconds"),
    30: gettext_lazy("30 seconds"),
    45: gettext_lazy("45 seconds"),
    60: gettext_lazy("1 minute"),
    120: gettext_lazy("2 minutes"),
    300: gettext_lazy("5 minutes"),
    3600: gettext_lazy("1 hour"),
    8 * 3600: gettext_lazy("8 hours"),
    24 * 3600: gettext_lazy("1 day"),
    3 * 24 * 3600: gettext_lazy("3 days"),
}


class Status(models.TextChoices):
    LOBBY = "lobby", gettext_lazy("In the lobby")
    PICKING = "picking", gettext_lazy("Picking")
    PAUSED = "paused", gettext_lazy("Paused")
    DONE = "done", gettext_lazy("Drafted")
    CANCELLED = "cancelled", gettext_lazy("Cancelled")


UNDER_WAY = (Status.PICKING, Status.PAUSED)
UNFINISHED = (Status.LOBBY, *UNDER_WAY)


class Draft(models.Model):
    """Change it and its rows only inside `state.changing`. Whoever has its address may join or watch."""

    token = models.CharField(max_length=32, unique=True, default=unguessable)
    name = models.CharField(max_length=80)
    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="drafts")
    pool = models.ForeignKey(Arsenal, models.SET_NULL, null=True, related_name="+")
    extras = models.ForeignKey(
        Arsenal, models.SET_NULL, null=True, related_name="+", help_text="The cards that topped the pool up."
    )
    style = models.CharField(max_length=10, choices=STYLES, default=Style.ARCHITECT.value)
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
    event = models.OneToOneField(
        Event, models.CASCADE, null=True, related_name="draft", help_text="All that follows the last pick."
    )
    event_settings = models.JSONField(default=dict, help_text="What its event will start with.")
    league = models.ForeignKey(
        League, models.SET_NULL, null=True, related_name="+", help_text="The one that its event will join."
    )
    version = models.PositiveIntegerField(default=0)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("drafts:detail", args=[self.token])

    @property
    def plan(self) -> Plan:
        return Plan(self.seat_count, self.rounds, self.packet_size, self.all_at_once, Style(self.style))

    @property
    def is_sealed(self) -> bool:
        return self.style == Style.SEALED

    @property
    def revealed(self) -> bool:
        return self.event is not None and self.event.revealed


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
        return self.filter(
            Q(user=user_id) | Q(pk__in=resumed) | Q(player__in=Player.objects.held_by(user_id))
        )


class Seat(Participant):
    """With the last pick, its users move to its `player`."""

    draft = models.ForeignKey(Draft, models.CASCADE, related_name="seats")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="draft_seats")
    resumed_by = models.ManyToManyField(
        settings.AUTH_USER_MODEL, related_name="resumed_seats", help_text="The same player on other devices."
    )
    player = models.OneToOneField(Player, models.SET_NULL, null=True, related_name="+")

    own_timer = models.PositiveIntegerField(choices=TIMERS, null=True, help_text="None follows the draft.")
    own_suggestions = models.BooleanField(null=True, help_text="None follows the draft.")
    deadline = models.DateTimeField(null=True, db_index=True)
    selected = models.PositiveSmallIntegerField(null=True, help_text="The place that a time-out takes.")
    selected_for = models.PositiveSmallIntegerField(default=0, help_text="The number of that pick.")

    pick_list = models.OneToOneField(Arsenal, models.SET_NULL, null=True, related_name="+")
    arsenal = models.OneToOneField(Arsenal, models.SET_NULL, null=True, related_name="+")

    objects = SeatQuerySet.as_manager()

    def get_absolute_url(self) -> str:
        return reverse("drafts:resume", args=[self.draft.token, self.secret])

    @property
    def timer(self) -> int:
        return self.draft.timer if self.own_timer is None else self.own_timer

    @property
    def timer_label(self) -> str:
        return str(TIMERS[self.timer])

    @property
    def suggestions(self) -> bool:
        return self.draft.suggestions if self.own_suggestions is None else self.own_suggestions


class Pick(models.Model):
    class How(models.TextChoices):
        PLAYER = "player"
        BOT = "bot"
        TIME_OUT = "time-out"
        LAST_CARD = "last card"
        SEALED = "sealed"

    draft = models.ForeignKey(Draft, models.CASCADE, related_name="picks", db_index=False)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="picks", db_index=False)
    number = models.PositiveSmallIntegerField()
    place = models.PositiveSmallIntegerField()
    how = models.CharField(max_length=10, choices=How)
    in_reserves = models.BooleanField(default=False, help_text="Set aside by its player while drafting.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["seat", "number"], name="one_pick_per_number"),
            models.UniqueConstraint(fields=["draft", "place"], name="one_pick_per_card"),
        ]

    def __str__(self) -> str:
        return f"Pick {self.number} of seat {self.seat_id}"
