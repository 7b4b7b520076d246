from fnmatch import fnmatchcase
from typing import Any, ClassVar, Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import (
    gettext_lazy,
    gettext_noop,
)

from cards.catalog.folding import fold
from cards.catalog.models import Card, Visibility, Visitor
from cards.catalog.wording import in_french
from engine.formats import LABELS, Format
from engine.game.rules import Rules
from engine.language import language
from fi_site.secret import unguessable

NAME_LIMIT = 120
NOTES_LIMIT = 20_000
CARD_LIMIT = 2_000
FORMAT_CHOICES = [(format.value, gettext_lazy(label)) for format, label in LABELS.items()]
NEW_ARSENAL, NEW_POOL = gettext_noop("New arsenal"), gettext_noop("New pool")
COPY_OF = gettext_noop("Copy of {name}")


class Kind(models.TextChoices):
    ARSENAL = "arsenal", gettext_lazy("Arsenal")
    POOL = "pool", gettext_lazy("Draft pool")
    PICKS = "picks", gettext_lazy("Draft picks")


class Origin(models.TextChoices):
    USER = "user"
    STARTER = "starter", gettext_lazy("Starter")
    OFFICIAL = "official", gettext_lazy("Official")


class ArsenalQuerySet(models.QuerySet["Arsenal"]):
    def public(self) -> Self:
        return self.filter(visibility=Visibility.PUBLIC)

    def owned_by(self, visitor: Visitor) -> Self:
        return self.filter(_owned_by(visitor))

    def readable_by(self, visitor: Visitor) -> Self:
        """What a visitor may open given its slug. Never list this: it includes link-only lists."""
        return self.filter(_owned_by(visitor) | ~Q(visibility=Visibility.PRIVATE))


def _owned_by(visitor: Visitor) -> Q:
    if visitor is None or visitor.pk is None:
        return Q(pk__in=[])
    lent = Arsenal.stand_ins.through.objects.filter(user=visitor.pk).values("arsenal")
    return Q(owner=visitor.pk) | Q(pk__in=lent)


class Arsenal(models.Model):
    """A stored list of cards: an arsenal, a draft pool or a seat's picks. Change its cards with `editing`."""

    slug = models.SlugField(max_length=80, unique=True, default=unguessable)
    source_uuid = models.UUIDField(null=True, blank=True, unique=True)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.ARSENAL)
    origin = models.CharField(max_length=10, choices=Origin, default=Origin.USER, db_index=True)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="arsenals"
    )
    stand_ins = models.ManyToManyField(
        settings.AUTH_USER_MODEL,
        blank=True,
        editable=False,
        related_name="+",
        help_text="The owner's other devices, let in by a draft's private link. They cannot delete it.",
    )
    name = models.CharField(max_length=NAME_LIMIT)
    name_fr = models.CharField("French name", max_length=NAME_LIMIT, blank=True)  # of a list of the site's
    name_key = models.TextField(editable=False)
    notes = models.TextField(blank=True, max_length=NOTES_LIMIT)
    notes_fr = models.TextField("French notes", blank=True, default="", max_length=NOTES_LIMIT)
    visibility = models.CharField(max_length=10, choices=Visibility, default=Visibility.PRIVATE)
    format = models.CharField(max_length=10, choices=FORMAT_CHOICES, default=Format.PREPARED.value)
    limited_by = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="builds")
    parent = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="variants")
    tags = models.JSONField(default=list, blank=True)
    tags_key = models.TextField(default="", editable=False)
    archived = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=0, editable=False)
    size = models.PositiveIntegerField("cards outside the reserves", default=0, editable=False)
    updated = models.DateTimeField(default=timezone.now, editable=False)

    objects: ClassVar = ArsenalQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["visibility", "-updated"])]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key = fold(f"{self.name} {self.name_fr}")
        self.tags_key = "".join(f",{fold(tag)}," for tag in self.tags)
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("arsenals:detail", args=[self.slug])

    @property
    def is_playable(self) -> bool:
        """Only an arsenal has reserves and a format; pools and picks are plain lists."""
        return self.kind == Kind.ARSENAL

    @property
    def has_stock_name(self) -> bool:
        stock = [words for each in (NEW_ARSENAL, NEW_POOL, COPY_OF) for words in (each, in_french(each))]
        return any(fnmatchcase(self.name, words.format(name="*")) for words in stock)

    @property
    def shown_name(self) -> str:
        return (language() == "fr" and self.name_fr) or self.name

    @property
    def shown_notes(self) -> str:
        return (language() == "fr" and self.notes_fr) or self.notes

    def is_owned_by(self, visitor: Visitor) -> bool:
        if visitor is None or visitor.pk is None or self.owner_id is None:
            return False
        return self.owner_id == visitor.pk or self.stand_ins.filter(pk=visitor.pk).exists()

    def is_readable_by(self, visitor: Visitor) -> bool:
        return self.visibility != Visibility.PRIVATE or self.is_owned_by(visitor)

    def is_editable_by(self, visitor: Visitor) -> bool:
        return self.is_owned_by(visitor) and self.kind != Kind.PICKS

    def current_version(self) -> "Version":
        return self.versions.get(number=self.version)


class Entry(models.Model):
    """The copies of one card that a list holds now: the sum of its changes."""

    arsenal = models.ForeignKey(Arsenal, models.CASCADE, related_name="entries")
    card = models.ForeignKey(Card, models.PROTECT, related_name="entries")
    main = models.PositiveSmallIntegerField()
    reserves = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["arsenal", "card"], name="one_entry_per_card")]

    def __str__(self) -> str:
        return f"{self.main} + {self.reserves} of card {self.card_id}"


class Version(models.Model):
    """One edit. Prints and reports point here to say which cards they were made from."""

    arsenal = models.ForeignKey(Arsenal, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    created = models.DateTimeField(default=timezone.now)
    label = models.CharField(max_length=200, blank=True)
    name = models.CharField(max_length=60, blank=True, help_text="What its owner calls it.")
    undoable = models.BooleanField(default=True)
    replaced = models.JSONField(
        default=dict, help_text="The list's own fields that it changed, as they were."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["arsenal", "number"], name="one_version_per_number")]

    def __str__(self) -> str:
        return f"Version {self.number}"


class Change(models.Model):
    """What a version added or, when negative, took away."""

    version = models.ForeignKey(Version, models.CASCADE, related_name="changes")
    card = models.ForeignKey(Card, models.PROTECT, related_name="+")
    main = models.SmallIntegerField()
    reserves = models.SmallIntegerField()

    def __str__(self) -> str:
        return f"{self.main:+} and {self.reserves:+} of card {self.card_id}"


class ReservesPlan(models.Model):
    """What an arsenal swaps with its reserves against one opponent."""

    arsenal = models.ForeignKey(Arsenal, models.CASCADE, related_name="plans")
    opponent = models.ForeignKey(Arsenal, models.CASCADE, related_name="+")
    swaps = models.JSONField(
        default=dict, help_text="By card uuid, the copies that come in or, if negative, go."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["arsenal", "opponent"], name="one_plan_per_opponent")]

    def __str__(self) -> str:
        return f"Plan of list {self.arsenal_id} against list {self.opponent_id}"


class HouseRules(models.Model):
    """One row: the owner's changes to the set-up."""

    values = models.JSONField(default=dict)

    def __str__(self) -> str:
        return "House rules"

    @classmethod
    def current(cls) -> Rules:
        saved = cls.objects.first()
        return Rules(**saved.values) if saved else Rules()
