from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy, pgettext_lazy

from cards.catalog.models import Revision
from cards.table.models import StoredGame
from cards.table.phrases import FORMER_ENTRANT
from engine.draft import standings
from engine.draft.plan import PACKET_SIZE
from engine.formats import Format
from fi_site.accounts.models import GUEST
from fi_site.languages import retold
from fi_site.secret import unguessable

NICKNAME_LIMIT = 30
PLAYER_LIMIT = 128
Score = tuple[int, int]


class League(models.Model):
    """Whoever has its address may read it."""

    token = models.CharField(max_length=32, unique=True, default=unguessable)
    name = models.CharField(max_length=80)
    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="leagues")
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("events:league", args=[self.token])


class Kind(models.TextChoices):
    DRAFT = "draft", gettext_lazy("On-screen draft")
    PAPER = "paper", gettext_lazy("Paper draft")
    PREPARED = "prepared", gettext_lazy("Prepared arsenals")


class System(models.TextChoices):
    AUTOMATIC = "automatic", gettext_lazy("Round robin for up to four, else Swiss")
    SWISS = "swiss", gettext_lazy("Swiss")
    ROUND_ROBIN = "round-robin", gettext_lazy("Round robin")


class Event(models.Model):
    """Change it and its rows only inside `state.changing`. A draft's event has the draft's token."""

    token = models.CharField(max_length=32, unique=True, default=unguessable)
    name = models.CharField(max_length=80)
    kind = models.CharField(max_length=10, choices=Kind)
    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="events")
    league = models.ForeignKey(League, models.SET_NULL, null=True, blank=True, related_name="events")
    format = models.CharField(
        max_length=10, choices=[(each.value, each.label) for each in Format], default=Format.ARCHITECT.value
    )
    pool_size = models.PositiveSmallIntegerField(null=True, blank=True)
    packet_size = models.PositiveSmallIntegerField(default=PACKET_SIZE)

    system = models.CharField("pairings", max_length=12, choices=System, default=System.AUTOMATIC)
    rounds = models.PositiveSmallIntegerField(null=True, blank=True)
    best_of = models.PositiveSmallIntegerField(
        "matches", choices={1: gettext_lazy("Best of one"), 3: gettext_lazy("Best of three")}, default=3
    )
    cut = models.PositiveSmallIntegerField(
        "top cut",
        choices={
            0: pgettext_lazy("top cut", "None"),
            2: gettext_lazy("Top 2"),
            4: gettext_lazy("Top 4"),
            8: gettext_lazy("Top 8"),
            16: gettext_lazy("Top 16"),
        },
        default=0,
    )
    minutes = models.PositiveSmallIntegerField(default=50)
    clock_ends = models.DateTimeField(null=True)
    clock_left = models.DurationField(null=True, help_text="While the clock is paused.")

    revealed = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=0)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("drafts:detail" if self.kind == Kind.DRAFT else "events:detail", args=[self.token])

    @property
    def wins_needed(self) -> int:
        return self.best_of // 2 + 1


class Participant(models.Model):
    """What a draft's seat and an event's player share. Each also has a `user`, and others in `resumed_by`."""

    position = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=NICKNAME_LIMIT)
    is_bot = models.BooleanField(default=False, help_text="With a user too, the bot is standing in.")
    secret = models.CharField(max_length=32, default=unguessable, help_text="Its private link.")
    reissued = models.BooleanField(
        default=False, help_text="The host has seen that link, so its player is told."
    )

    class Meta:
        abstract = True
        ordering = ["position"]

    def __str__(self) -> str:
        return retold(self.name, (FORMER_ENTRANT, GUEST))

    @property
    def anonymous_name(self) -> str:
        """Kept in English, and translated for each reader."""
        return FORMER_ENTRANT.format(number=self.position + 1)

    def change(self, **fields: object) -> None:
        """Writes only these fields, since a draft saves a selection without its lock."""
        for name, value in fields.items():
            setattr(self, name, value)
        self.save(update_fields=fields)


class PlayerQuerySet(models.QuerySet["Player"]):
    def held_by(self, user_id: int) -> "PlayerQuerySet":
        resumed = Player.resumed_by.through.objects.filter(user=user_id).values("player")
        return self.filter(Q(user=user_id) | Q(pk__in=resumed))


class Player(Participant):
    """Somebody without a phone has no user."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="players")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="event_players"
    )
    resumed_by = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="resumed_players")
    ready = models.BooleanField(default=False, help_text="An arsenal has been handed in.")
    dropped = models.BooleanField(default=False)

    objects = PlayerQuerySet.as_manager()

    def get_absolute_url(self) -> str:
        return reverse("events:player", args=[self.event.token, self.pk])

    @property
    def private_path(self) -> str:
        return reverse("events:resume", args=[self.event.token, self.secret])

    @property
    def has_arsenal(self) -> bool:
        return self.ready or self.is_bot

    @property
    def is_person(self) -> bool:
        return self.user_id is not None or not self.is_bot


class Holding(models.Model):
    """A player's copies of a card, as it read when it was drafted or handed in."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="holdings")
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+")
    picked = models.PositiveSmallIntegerField(default=0)
    main = models.PositiveSmallIntegerField(default=0)
    reserves = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "revision"], name="one_holding_per_card")]

    def __str__(self) -> str:
        return f"Revision {self.revision_id} of player {self.player_id}"


class Match(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="matches")
    round = models.PositiveSmallIntegerField()
    table = models.PositiveSmallIntegerField()
    in_cut = models.BooleanField(default=False)
    by_hand = models.BooleanField(default=False)
    first = models.ForeignKey(Player, models.CASCADE, related_name="+")
    second = models.ForeignKey(
        Player, models.CASCADE, null=True, related_name="+", help_text="None is a bye."
    )
    first_wins = models.PositiveSmallIntegerField(null=True)
    second_wins = models.PositiveSmallIntegerField(null=True)
    unplayed = models.BooleanField(default=False, help_text="The result is a forfeit, or was simulated.")
    game = models.OneToOneField(StoredGame, models.SET_NULL, null=True, related_name="+")
    games = models.JSONField(
        default=dict, help_text="The winners of each game that has ended in the browser."
    )

    class Meta:
        ordering = ["round", "table"]
        constraints = [models.UniqueConstraint(fields=["first", "round"], name="one_pairing_per_round")]

    def __str__(self) -> str:
        return f"Match {self.pk}"

    @property
    def score(self) -> Score | None:
        if self.first_wins is None or self.second_wins is None:
            return None
        return self.first_wins, self.second_wins

    @property
    def games_won(self) -> Score:
        first, second = (sum(side in winners for winners in self.games.values()) for side in (0, 1))
        return first, second

    @property
    def is_open(self) -> bool:
        return self.second_id is not None and self.score is None

    @property
    def is_started(self) -> bool:
        return (self.score is not None and not self.unplayed) or self.is_started_in_browser

    @property
    def is_started_in_browser(self) -> bool:
        """A game that was only dealt, or in which only a bot has moved, is no start."""
        if self.games or self.game is None:
            return bool(self.games)
        return self.game.steps.filter(
            seat__in=self.game.seats.filter(is_person=True).values("number")
        ).exists()

    @property
    def is_between_bots(self) -> bool:
        return self.is_open and all(player.is_bot for player in self.players)

    @property
    def has_game_going(self) -> bool:
        return self.game_id is not None and str(self.game_id) not in self.games

    @property
    def players(self) -> list[Player]:
        return [self.first, self.second] if self.second else [self.first]

    @property
    def scores(self) -> list[Score]:
        """The results that it can have. A best of three may be cut short by the clock."""
        scores = [(2, 0), (2, 1), (1, 0), (1, 1), (0, 0), (0, 1), (1, 2), (0, 2)]
        possible = [score for score in scores if sum(score) <= self.event.best_of]
        return [score for score in possible if score[0] != score[1] or not self.in_cut]

    def to_engine(self) -> standings.Match:
        return standings.Match(self.first_id, self.second_id, self.score)
