from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, ClassVar, Self
from uuid import uuid4

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.db import models
from django.db.models import Q
from django.db.models.query import ModelIterable
from django.urls import reverse
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy, pgettext_lazy

from cards.catalog.wording import STARTER_TAGS
from engine import cards as engine
from engine.abilities.compiled import UnsimulatedLine
from engine.building.strengths import in_points
from engine.language import language
from engine.terms import term
from engine.text import compile_card
from engine.text.glossary import with_reminders
from engine.text.statuses import possible_statuses, shared_statuses
from fi_site.prepared import Prepared

NAME_LIMIT = 120
TEXT_LIMIT = 2000
RESOURCES_LIMIT = 30
STAT_LIMIT = 999

Visitor = AbstractBaseUser | AnonymousUser | None

_term = lazy(term, str)
TYPE_CHOICES = [(member.value, _term(member)) for member in engine.CardType]
FACTION_CHOICES = [(member.value, _term(member)) for member in engine.Faction]
RARITY_CHOICES = [(member.value, _term(member)) for member in engine.Rarity]


class Origin(models.TextChoices):
    OFFICIAL = "official", pgettext_lazy("release", "Official")
    TABLE = "table", gettext_lazy("Imported table")
    STARTER = "starter", gettext_lazy("Starter")
    CUSTOM = "custom", gettext_lazy("Custom")


class Visibility(models.TextChoices):
    PRIVATE = "private", gettext_lazy("Private")
    LINK = "link", gettext_lazy("Link only")
    PUBLIC = "public", gettext_lazy("Public")


class Release(models.Model):
    uuid = models.UUIDField(unique=True, default=uuid4, editable=False)
    slug = models.SlugField(max_length=80, unique=True)
    name = models.CharField(max_length=NAME_LIMIT)
    name_fr = models.CharField("French name", max_length=NAME_LIMIT, blank=True)
    date = models.DateField(null=True, blank=True)
    origin = models.CharField(max_length=10, choices=Origin)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="releases"
    )
    visibility = models.CharField(
        max_length=10, choices=Visibility, default=Visibility.PRIVATE, help_text="Of a custom release."
    )
    glossary = models.JSONField(
        default=dict, editable=False
    )  # its own keywords: see `saving.define_keywords`

    class Meta:
        ordering = ["name", "pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("catalog:release", args=[self.slug])

    @property
    def shown_name(self) -> str:
        return (language() == "fr" and self.name_fr) or self.name

    @property
    def is_custom(self) -> bool:
        return self.origin == Origin.CUSTOM

    def is_owned_by(self, visitor: Visitor) -> bool:
        return visitor is not None and self.owner_id is not None and self.owner_id == visitor.pk


class Tag(models.Model):
    name = models.CharField(max_length=NAME_LIMIT)
    key = models.TextField(unique=True, editable=False)  # the folded name

    class Meta:
        ordering = ["key"]

    def __str__(self) -> str:
        return self.name

    @property
    def shown_name(self) -> str:
        return str(STARTER_TAGS.get(self.key, self.name)) if language() == "fr" else self.name


def name_order() -> str:
    """The column that sorts cards by the names that the reader sees."""
    return "name_fr_key" if language() == "fr" else "name_key"


_an_official_card = Prepared["Card"](
    lambda: Card.objects.filter(release__origin=Origin.OFFICIAL, retired=False).only("pk")[:1]
)


def has_official_cards() -> bool:
    return _an_official_card.first() is not None


def releases_open_to(visitor: Visitor) -> models.QuerySet[Release]:
    """The site's releases and the visitor's own."""
    allowed = ~Q(origin=Origin.CUSTOM)
    if visitor is not None and visitor.pk is not None:
        allowed |= Q(owner=visitor.pk)
    return Release.objects.filter(allowed)


def readable_releases(visitor: Visitor) -> models.QuerySet[Release]:
    """What a visitor may open given its slug. Never list this: it includes sets that are shared by link."""
    return releases_open_to(visitor) | Release.objects.exclude(visibility=Visibility.PRIVATE)


class _WithFaces(ModelIterable["Card"]):
    def __iter__(self) -> Iterator["Card"]:
        for card in super().__iter__():
            card.revision.card = card  # A face asks its revision for the card: spare the query.
            yield card


class CardQuerySet(models.QuerySet["Card"]):
    def with_faces(self) -> Self:
        cards = self.select_related("revision", "release")
        cards._iterable_class = _WithFaces
        return cards

    def open_to(self, visitor: Visitor) -> Self:
        """Without other people's custom cards, which are reached only by a link or a shared list."""
        return self.filter(release__in=releases_open_to(visitor))

    def mentioning(self, words: Iterable[str]) -> Self:
        """With any of these words in the text that is played."""
        wanted = Q(pk__in=[])
        for word in words:
            wanted |= Q(revision__text__icontains=word) | Q(revision__engine_text__icontains=word)
        return self.filter(wanted)

    def searchable_by(self, visitor: Visitor) -> Self:
        return self.open_to(visitor).filter(retired=False)

    def default_for(self, visitor: Visitor) -> Self:
        """What is offered unasked: the starter set steps aside once there are official cards."""
        cards = self.searchable_by(visitor)
        return cards.exclude(release__origin=Origin.STARTER) if has_official_cards() else cards


class Card(models.Model):
    """A card's identity. What is printed on it is its current revision; write both through `saving`."""

    uuid = models.UUIDField(unique=True, editable=False)
    slug = models.SlugField(max_length=80, unique=True, editable=False)
    release = models.ForeignKey(Release, models.PROTECT, related_name="cards")
    revision = models.ForeignKey("Revision", models.DO_NOTHING, related_name="+", editable=False)
    retired = models.BooleanField(default=False)
    tags = models.ManyToManyField(Tag, related_name="cards", blank=True)

    # An index of the current revision for searches: see `indexing` and `readings`.
    name_key = models.TextField(db_index=True, editable=False)
    name_fr_key = models.TextField(db_index=True, editable=False)
    text_key = models.TextField(editable=False)
    keywords = models.TextField(editable=False)
    simulated = models.BooleanField(default=False, editable=False)
    grammar = models.CharField(max_length=16, editable=False)  # the one that `simulated` was found with

    objects: ClassVar = CardQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("catalog:card", args=[self.slug])

    @property
    def name(self) -> str:
        return self.revision.name

    @property
    def shown_name(self) -> str:
        return self.revision.shown_name

    @property
    def shown_key(self) -> str:
        key: str = getattr(self, name_order())
        return key

    @property
    def is_custom(self) -> bool:
        return self.release.is_custom

    def to_engine(self) -> engine.Card:
        return self.revision.to_engine()


class Revision(models.Model):
    """A card as it read at one time. Drafts, games and reports point here, so it never changes."""

    card = models.ForeignKey(Card, models.CASCADE, related_name="revisions")
    created = models.DateTimeField(auto_now_add=True)
    name = models.CharField(max_length=NAME_LIMIT)
    name_fr = models.CharField("French name", max_length=NAME_LIMIT, blank=True)
    type = models.CharField(max_length=10, choices=TYPE_CHOICES)
    faction = models.CharField(max_length=10, choices=FACTION_CHOICES)
    minor_faction = models.CharField(max_length=10, choices=FACTION_CHOICES, blank=True)
    rarity = models.CharField(max_length=10, choices=RARITY_CHOICES)
    cost = models.CharField(max_length=RESOURCES_LIMIT, blank=True)
    income = models.CharField(max_length=RESOURCES_LIMIT, blank=True)
    weapons = models.PositiveSmallIntegerField(default=0)
    durability = models.PositiveSmallIntegerField(default=0)
    text = models.TextField(blank=True)
    text_fr = models.TextField("French text", blank=True)
    engine_text = models.TextField(blank=True)
    glossary = models.JSONField(default=dict, editable=False)  # the set's keywords that it uses, as they were
    image = models.FileField("whole face", max_length=200, blank=True)
    image_fr = models.FileField("whole French face", max_length=200, blank=True)
    art = models.FileField(max_length=200, blank=True)

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError("A revision never changes: save the card to make a new one.")
        super().save(*args, **kwargs)

    def name_in(self, language: str) -> str:
        return (language == "fr" and self.name_fr) or self.name

    @property
    def shown_name(self) -> str:
        return self.name_in(language())

    def text_in(self, language: str) -> str:
        return (language == "fr" and self.text_fr) or self.text

    def rules_in(self, language: str) -> str:
        """Its text with the reminders of its set's keywords, which are English."""
        text = self.text_in(language)
        return with_reminders(text, self.glossary) if text == self.text else text

    @property
    def factions(self) -> str:
        """As a card table has it: Terran, or Terran/Pirate."""
        return "/".join(filter(None, (self.faction, self.minor_faction))).title()

    @property
    def unsimulated(self) -> tuple[UnsimulatedLine, ...]:
        return compile_card(self.to_engine()).unsimulated

    def as_written(self) -> engine.Card:
        """Read alone, without the statuses that other cards give."""
        return engine.Card(
            name=self.name,
            name_fr=self.name_fr,
            type=engine.CardType(self.type),
            faction=engine.Faction(self.faction),
            rarity=engine.Rarity(self.rarity),
            cost=self.cost,
            income=self.income,
            weapons=self.weapons,
            durability=self.durability,
            text=self.engine_text or self.text,
            key=self.pk or 0,
            minor_faction=engine.Faction(self.minor_faction) if self.minor_faction else None,
            glossary=tuple(sorted(self.glossary.items())),
        )

    def as_printed(self) -> engine.Card:
        return replace(self.as_written(), text=self.text)

    def to_engine(self) -> engine.Card:
        card = self.as_written()
        words = possible_statuses(card)
        return replace(card, statuses=self._statuses_among(words, card)) if words else card

    def _statuses_among(self, words: frozenset[str], card: engine.Card) -> frozenset[str]:
        """Which of its strange words are statuses, going by the site's cards and its maker's."""
        maker = self.card.release.owner if self.card_id else None
        others = Card.objects.open_to(maker).exclude(pk=self.card_id).mentioning(words).with_faces()
        return words & shared_statuses([card, *(other.revision.as_written() for other in others)])


class FormerName(models.Model):
    """What a card was once called, folded, so that lists written then still find it."""

    card = models.ForeignKey(Card, models.CASCADE, related_name="former_names")
    key = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["key", "card"], name="one_former_name")]

    def __str__(self) -> str:
        return self.key


class RulingQuerySet(models.QuerySet["Ruling"]):
    def about(self, card: Card) -> Self:
        return self.filter(Q(cards=card) | Q(tags__cards=card)).distinct()


class Ruling(models.Model):
    """Applies to its cards and to every card with one of its tags, or to the whole game."""

    uuid = models.UUIDField(unique=True, default=uuid4, editable=False)
    date = models.DateField(null=True, blank=True)
    title = models.TextField()
    title_fr = models.TextField("French title", blank=True)
    situation = models.TextField(blank=True)
    situation_fr = models.TextField("French situation", blank=True)
    text = models.TextField()
    text_fr = models.TextField("French text", blank=True)
    cards = models.ManyToManyField(Card, related_name="rulings", blank=True)
    tags = models.ManyToManyField(Tag, related_name="rulings", blank=True)

    objects: ClassVar = RulingQuerySet.as_manager()

    class Meta:
        ordering = [models.F("date").desc(nulls_last=True), "pk"]

    def __str__(self) -> str:
        return self.title


class RulesCard(models.Model):
    """An official card that explains the game and belongs in no arsenal."""

    class Kind(models.TextChoices):
        RULES = "rules"
        REMINDER = "reminder"

    uuid = models.UUIDField(unique=True, default=uuid4, editable=False)
    kind = models.CharField(max_length=10, choices=Kind)
    position = models.PositiveIntegerField(default=0)
    imported = models.BooleanField(default=False, editable=False)  # if so, it goes when its source drops it
    name = models.TextField()
    name_fr = models.TextField("French name", blank=True)
    text = models.TextField(blank=True)
    text_fr = models.TextField("French text", blank=True)
    image = models.FileField("whole face", max_length=200, blank=True)
    image_fr = models.FileField("whole French face", max_length=200, blank=True)

    class Meta:
        ordering = ["-kind", "position", "pk"]

    def __str__(self) -> str:
        return self.name


class Rating(models.Model):
    """A card's effect on the win rate, as bots measured it. Write and read these through `ratings`."""

    scope = models.SlugField(
        max_length=80, blank=True, help_text="A draft pool's slug, or empty for Prepared."
    )
    card = models.ForeignKey(Card, models.CASCADE, related_name="ratings")
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="+")
    value = models.FloatField()
    low = models.FloatField()
    high = models.FloatField()
    games = models.PositiveIntegerField()
    partners = models.JSONField(default=list, help_text="The names of the cards that it works best with.")
    rules = models.JSONField(default=dict)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["card", "scope"], name="one_rating_per_scope")]

    def __str__(self) -> str:
        return in_points(self.value)
