from typing import Any
from uuid import UUID

from django import forms
from django.utils.translation import (
    gettext,
    gettext_lazy,
)

from cards.arsenals.access import ArsenalField
from cards.arsenals.actions import CARD_ACTIONS
from cards.arsenals.browsing import ORDERS, SCOPES
from cards.arsenals.drawing import TURNS
from cards.arsenals.models import FORMAT_CHOICES, NAME_LIMIT, NOTES_LIMIT, Arsenal, Kind
from cards.catalog.files.text import ENCODINGS
from cards.catalog.folding import fold
from cards.catalog.models import FACTION_CHOICES, Visibility, Visitor
from engine.cards import Faction

MOST_TAGS, TAG_LIMIT = 8, 24


class TextField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class FactionsField(forms.MultipleChoiceField):
    def __init__(self, **options: Any) -> None:
        choices = [choice for choice in FACTION_CHOICES if choice[0] != Faction.NEUTRAL]
        super().__init__(choices=choices, required=False, widget=forms.CheckboxSelectMultiple, **options)


class TagsField(forms.CharField):
    def clean(self, value: Any) -> list[str]:
        typed = [" ".join(tag.split()) for tag in super().clean(value).replace(";", ",").split(",")]
        tags = list({fold(tag): tag for tag in reversed(typed) if fold(tag)}.values())[::-1]
        if len(tags) > MOST_TAGS or any(len(tag) > TAG_LIMIT for tag in tags):
            raise forms.ValidationError(
                gettext("The limit is {most_tags} tags of {tag_limit} characters.").format(
                    most_tags=MOST_TAGS, tag_limit=TAG_LIMIT
                )
            )
        return tags


class CardsField(forms.Field):
    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> set[UUID]:
        return {uuid for each in value or () if (uuid := forms.UUIDField().to_python(each))}


class BuildForm(forms.Form):
    """Only a card that was offered can be let go, so one that another tab has added since is kept."""

    factions = FactionsField()
    keep = forms.BooleanField(required=False)
    offered = CardsField(required=False)
    locked = CardsField(required=False)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        data["unlocked"] = data.pop("offered", set()) - data.pop("locked", set())
        return data


class FilingForm(forms.Form):
    tags = TagsField(label=gettext_lazy("Tags"), required=False, max_length=1000)
    archived = forms.BooleanField(required=False)


class KindForm(forms.Form):
    kind = forms.ChoiceField(
        choices=[(Kind.ARSENAL, gettext_lazy("Arsenal")), (Kind.POOL, gettext_lazy("Draft pool"))],
        required=False,
    )

    def clean_kind(self) -> Kind:
        return Kind(self.cleaned_data["kind"] or Kind.ARSENAL)


class CardActionForm(forms.Form):
    action = forms.ChoiceField(choices=[(action, action) for action in CARD_ACTIONS])
    card = forms.UUIDField()


class AddAllForm(forms.Form):
    q = forms.CharField(required=False)
    inside = forms.BooleanField(required=False)
    copies = forms.TypedChoiceField(choices=[(1, 1), (-1, -1)], coerce=int)


class QuickAddForm(forms.Form):
    typed = forms.CharField(label=gettext_lazy("Quick add"), max_length=2 * NAME_LIMIT)
    card = forms.UUIDField(required=False)
    reserves = forms.BooleanField(required=False)


class DetailsForm(forms.Form):
    """Has only the fields that were sent."""

    name = forms.CharField(label=gettext_lazy("Name"), max_length=NAME_LIMIT)
    visibility = forms.ChoiceField(choices=Visibility.choices)
    format = forms.ChoiceField(choices=FORMAT_CHOICES)
    limited_by = ArsenalField(Kind.PICKS, Kind.POOL, required=False, label=gettext_lazy("Build only from"))

    def __init__(self, arsenal: Arsenal, visitor: Visitor, data: Any = None) -> None:
        limit = arsenal.limited_by.slug if arsenal.limited_by else ""
        super().__init__(data, initial={"limited_by": limit})
        if not arsenal.is_playable:
            del self.fields["format"], self.fields["limited_by"]
        if self.is_bound:
            self.fields = {name: field for name, field in self.fields.items() if name in data}
        if isinstance(field := self.fields.get("limited_by"), ArsenalField):
            field.offer(visitor, limit)


class NotesForm(forms.Form):
    notes = TextField(label=gettext_lazy("Notes"), required=False, strip=False, max_length=2 * NOTES_LIMIT)
    seen = TextField(required=False, strip=False, max_length=2 * NOTES_LIMIT)


class HandForm(forms.Form):
    seed = forms.IntegerField(required=False)
    turns = forms.IntegerField(required=False, min_value=0, max_value=2 * TURNS)


class OddsForm(forms.Form):
    group = forms.CharField(required=False)
    at_least = forms.IntegerField(label=gettext_lazy("At least"), required=False, min_value=1, max_value=10)


class VersionForm(forms.Form):
    version = forms.IntegerField(label=gettext_lazy("Version"), required=False, min_value=1)

    def __init__(self, arsenal: Arsenal, data: Any) -> None:
        super().__init__(data)
        self.arsenal = arsenal

    def clean_version(self) -> int | None:
        number: int | None = self.cleaned_data["version"]
        if number and number > self.arsenal.version:
            raise forms.ValidationError(
                gettext("This list has only {version} so far.").format(version=self.arsenal.version)
            )
        return number


class VersionNameForm(VersionForm):
    name = forms.CharField(label=gettext_lazy("Name"), required=False, max_length=60)


class CompareForm(VersionForm):
    other = ArsenalField(*Kind, required=False, label=gettext_lazy("Compare with"))
    link = forms.CharField(required=False, label=gettext_lazy("Or paste a link to one"), max_length=300)

    def __init__(self, arsenal: Arsenal, visitor: Visitor, data: Any) -> None:
        data = data.copy()
        if link := data.get("link", "").strip():
            data["other"], data["link"] = link.split("/arsenals/")[-1].split("/")[0], ""
        super().__init__(arsenal, data)
        if isinstance(field := self.fields["other"], ArsenalField):
            field.error_messages["invalid_choice"] = gettext("That list is private, or does not exist.")
            field.offer(visitor, data.get("other"))


class ImportForm(KindForm):
    text = TextField(required=False, strip=False, label=gettext_lazy("List"))
    file = forms.FileField(label=gettext_lazy("File"), required=False, allow_empty_file=True)
    encoding = forms.ChoiceField(choices=list(ENCODINGS.items()), required=False)
    name = forms.CharField(label=gettext_lazy("Name"), required=False, max_length=NAME_LIMIT)
    replace = forms.BooleanField(required=False)
    leave_out = forms.BooleanField(required=False)


class BrowseForm(forms.Form):
    q = forms.CharField(required=False, max_length=500, label=gettext_lazy("Search"))
    scope = forms.ChoiceField(required=False, choices=list(SCOPES.items()))
    order = forms.ChoiceField(required=False, choices=[(key, label) for key, (label, _) in ORDERS.items()])
    kind = forms.ChoiceField(required=False, choices=[("", gettext_lazy("Every kind")), *Kind.choices])
    faction = forms.ChoiceField(required=False, choices=[("", gettext_lazy("Any faction")), *FACTION_CHOICES])
