from typing import Any
from uuid import uuid4

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.functional import lazy
from django.utils.html import escape
from django.utils.translation import (
    gettext,
    gettext_lazy,
    pgettext_lazy,
)

from cards.catalog.data import CardData, InvalidCard, changed_fields, content_of
from cards.catalog.faces.images import MAX_IMAGE_BYTES, store_image
from cards.catalog.folding import fold, plain
from cards.catalog.models import (
    FACTION_CHOICES,
    NAME_LIMIT,
    RARITY_CHOICES,
    RESOURCES_LIMIT,
    STAT_LIMIT,
    TEXT_LIMIT,
    TYPE_CHOICES,
    Card,
    Release,
    Revision,
    Visitor,
)
from cards.catalog.saving import revise, save_cards
from engine.cards import CardType, Faction
from engine.resources import LETTERS, NAMES
from engine.terms import resource_name
from engine.text.glossary import LONGEST_REMINDER, definition
from fi_site.errors import Refused

_BLANK_CARD = {"type": CardType.SHIP, "faction": Faction.TERRAN, "income": "T", "weapons": 2, "durability": 6}


_EXAMPLE_REMINDER = "When this ship attacks, the enemy base in front of it loses N durability"  # English


class CardTextField(forms.CharField):
    def __init__(self, rows: int, **options: Any) -> None:
        widget = forms.Textarea({"rows": rows})
        super().__init__(max_length=TEXT_LIMIT, required=False, widget=widget, **options)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class ResourcesField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        widget = forms.TextInput(
            {"autocapitalize": "characters", "autocomplete": "off", "spellcheck": "false"}
        )
        super().__init__(max_length=RESOURCES_LIMIT, required=False, widget=widget, **options)

    def to_python(self, value: Any) -> str:
        letters = "".join(c for c in (super().to_python(value) or "").upper() if c not in " ,[]{}")
        if set(letters) - set(LETTERS):
            legend = ", ".join(f"{letter} {resource_name(letter)}" for letter in LETTERS)
            raise forms.ValidationError(
                gettext("Write one letter for each resource, such as TTX: {legend}.").format(legend=legend)
            )
        return letters


class StatField(forms.IntegerField):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options, min_value=0, max_value=STAT_LIMIT, required=False)

    def to_python(self, value: Any) -> int:
        return super().to_python(value) or 0


class EngineTextForm(forms.Form):
    """Saves only what was changed since the form was opened, so that edits in two tabs add up."""

    opened_at = forms.IntegerField(required=False, widget=forms.HiddenInput)
    engine_text = CardTextField(
        rows=3,
        label=gettext_lazy("Engine text"),
        help_text=gettext_lazy(
            "The same card, reworded for the engine. It is played, and never printed. It is removed "
            "when the text changes, unless you change it too."
        ),
    )

    def __init__(self, *args: Any, card: Card | None = None, **options: Any) -> None:
        super().__init__(*args, **options)
        self.card = card
        if card:
            self.initial.update(content_of(card.revision), art=None, opened_at=card.revision_id)

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        opened_at = cleaned.pop("opened_at", None)
        if self.card and opened_at not in (None, self.card.revision_id):
            self._catch_up(self.card, self.card.revisions.filter(pk=opened_at).first() or self.card.revision)
        return cleaned

    def _catch_up(self, card: Card, opened: Revision) -> None:
        """Takes over what was saved meanwhile, and asks about a field that both changed."""
        cleaned, then, now = self.cleaned_data, content_of(opened), content_of(card.revision)
        self.data = data = self.data.copy()  # type: ignore[attr-defined]
        data["opened_at"] = card.revision_id
        rewords_old_text = now["text"] != then["text"] == cleaned.get("text", then["text"])
        if rewords_old_text and cleaned.get("engine_text") not in (None, "", then["engine_text"]):
            self.add_error(
                "engine_text",
                gettext("The text was changed elsewhere, to “{text}”. Check that this fits it.").format(
                    text=now["text"]
                ),
            )
        for field in set(changed_fields(then, now)) & cleaned.keys() - {"art"}:
            if cleaned[field] == then[field]:
                cleaned[field] = data[field] = now[field]
            elif cleaned[field] != now[field]:
                self.add_error(
                    field,
                    gettext("This was changed elsewhere, to “{now}”. Save again to replace that.").format(
                        now=now[field]
                    ),
                )


class ContentForm(EngineTextForm):
    """What is printed on a card."""

    name = forms.CharField(label=gettext_lazy("Name"), max_length=NAME_LIMIT)
    type = forms.ChoiceField(label=gettext_lazy("Type"), choices=TYPE_CHOICES)
    faction = forms.ChoiceField(label=gettext_lazy("Faction"), choices=FACTION_CHOICES)
    minor_faction = forms.ChoiceField(
        label=gettext_lazy("Minor faction"),
        choices=[("", pgettext_lazy("faction", "None")), *FACTION_CHOICES],
        required=False,
    )
    rarity = forms.ChoiceField(label=gettext_lazy("Rarity"), choices=RARITY_CHOICES)
    cost = ResourcesField(
        label=gettext_lazy("Cost"), help_text=gettext_lazy("A letter for each resource. Empty is free.")
    )
    income = ResourcesField(
        label=gettext_lazy("Income"), help_text=gettext_lazy("T oil, I tech, O essence, P scrap, X credits.")
    )
    weapons = StatField(label=gettext_lazy("Weapons"))
    durability = StatField(label=gettext_lazy("Durability"))
    text = CardTextField(
        rows=5,
        label=gettext_lazy("Text"),
        help_text=lazy(escape, str)(
            gettext_lazy(
                "One ability to a line. [T] is a resource icon, <b>…</b> is bold, <i>…</i> is flavour."
            )
        ),
    )
    name_fr = forms.CharField(
        label=pgettext_lazy("label", "French name"), max_length=NAME_LIMIT, required=False
    )
    text_fr = CardTextField(rows=3, label=pgettext_lazy("label", "French text"))
    art = forms.FileField(
        label=gettext_lazy("Art"),
        required=False,
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/gif,image/webp", "hx-preserve": True}),
        help_text=gettext_lazy("PNG, JPEG, GIF or WebP, up to 40 MB. Without one, Shipyard draws the art."),
    )
    remove_art = forms.BooleanField(label=gettext_lazy("Remove the uploaded art"), required=False)

    def clean_name(self) -> str:
        name = " ".join(self.cleaned_data["name"].split())
        try:
            return CardData(name=name, type=CardType.SHIP).name
        except InvalidCard as problem:
            raise forms.ValidationError(str(problem)) from None

    def clean(self) -> dict[str, Any]:
        cleaned = super().clean()
        if cleaned.get("minor_faction", "") == cleaned.get("faction"):
            cleaned["minor_faction"] = ""
        if "type" in cleaned:
            card_type = CardType(cleaned["type"])
            if card_type not in (CardType.SHIP, CardType.ADD_ON):
                cleaned["weapons"] = 0
            if not card_type.stays_in_play:
                cleaned["durability"] = 0
            elif card_type.is_deployed and cleaned.get("durability") == 0:
                self.add_error(
                    "durability",
                    gettext("A ship needs a durability of at least 1.")
                    if card_type is CardType.SHIP
                    else gettext("A structure needs a durability of at least 1."),
                )
        upload: UploadedFile | None = cleaned.pop("art", None)
        if cleaned.get("remove_art"):
            cleaned["art"] = ""
        if upload and not self.errors:  # No file is kept for a card that is not saved.
            try:
                cleaned["art"] = store_image(upload.read(MAX_IMAGE_BYTES + 1), whole_face=False)
            except Refused as refusal:
                self.add_error("art", str(refusal))
        return cleaned

    def content(self) -> dict[str, Any]:
        """The valid fields, as arguments for `CardData`."""
        names = ContentForm.base_fields.keys() - {"remove_art"}
        return {name: value for name, value in self.cleaned_data.items() if name in names}


class OwnCardForm(ContentForm):
    resources = NAMES

    def __init__(self, *args: Any, release: Release, card: Card | None, **options: Any) -> None:
        super().__init__(*args, card=card, initial=dict(_BLANK_CARD), **options)
        self.release = release

    def clean_name(self) -> str:
        name = super().clean_name()
        others = self.release.cards.filter(retired=False).exclude(pk=self.card.pk if self.card else 0)
        if plain(name) in map(
            plain, others.filter(name_key=fold(name)).values_list("revision__name", flat=True)
        ):
            raise forms.ValidationError(
                gettext("{release} already has a card with this name.").format(release=self.release)
            )
        return name

    def draft(self) -> Revision:
        """The card as far as it is written, unsaved."""
        self.is_valid()
        written = self.content() if self.is_bound else {} if self.card else _BLANK_CARD
        stored = content_of(self.card.revision) if self.card and not self.is_bound else {}
        if "faction" not in written:
            written.pop("minor_faction", None)
        data = CardData(**{"name": gettext("Unnamed card"), "type": CardType.SHIP, **stored, **written})
        revision = data.to_revision(self.card.revision if self.card else None, self.release)
        revision.card = Card(release=self.release)
        return revision

    def save(self) -> Card:
        if self.card:
            return revise(self.card, **self.content())
        # Not derived from the name: whoever has a custom card's uuid may see the card.
        return save_cards([(self.release, CardData(**self.content(), uuid=uuid4()))]).cards[0]


class KeywordForm(forms.Form):
    name = forms.CharField(label=gettext_lazy("Keyword"), widget=forms.TextInput({"placeholder": "Salvo N"}))
    text = forms.CharField(
        label=gettext_lazy("Reminder text"),
        max_length=LONGEST_REMINDER,
        widget=forms.TextInput({"lang": "en", "placeholder": _EXAMPLE_REMINDER}),
    )

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            self.cleaned_data["name"] = " ".join(self.cleaned_data["name"].split())
            try:
                definition(**self.cleaned_data)
            except ValueError as fault:
                raise forms.ValidationError(str(fault)) from None
        return self.cleaned_data


class ReleaseForm(forms.Form):
    name = forms.CharField(label=gettext_lazy("Name of the set"), max_length=NAME_LIMIT)

    def __init__(self, *args: Any, owner: Visitor, release: Release | None = None, **options: Any) -> None:
        super().__init__(*args, **options)
        self.others = Release.objects.filter(owner=owner.pk) if owner and owner.pk else Release.objects.none()
        self.release = release

    def clean_name(self) -> str:
        name = " ".join(self.cleaned_data["name"].split())
        if not fold(name):
            raise forms.ValidationError(gettext("Give the set a name."))
        if any(fold(other.name) == fold(name) and other != self.release for other in self.others):
            raise forms.ValidationError(gettext("You already have a set with this name."))
        return name
