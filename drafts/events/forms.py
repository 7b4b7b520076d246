import re
from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy, pgettext, pgettext_lazy

from cards.arsenals.access import ArsenalField
from cards.arsenals.contents import Contents, contents_of
from cards.arsenals.lists.reading import read_list
from cards.arsenals.models import CARD_LIMIT
from cards.arsenals.models import Kind as ListKind
from cards.catalog.models import Visitor
from drafts.events.models import NICKNAME_LIMIT, PLAYER_LIMIT, Event, Kind, League, Score
from drafts.events.roster import name_key
from engine.draft.plan import PACKET_SIZES
from engine.formats import Format

MOST_ROUNDS = 20
MOST_MINUTES = 600
_LIST_MARK = re.compile(r"^(?:\d+[.)]|[-*•])\s+")


class NicknameField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())


class NamesField(forms.CharField):
    """One name to a line, or all on one line between commas. Numbers and bullets before them are dropped."""

    widget = forms.Textarea({"rows": 5, "placeholder": gettext_lazy("One name to a line")})

    def clean(self, value: Any) -> list[str]:
        lines = super().clean(value).splitlines()
        parts = re.split("[,;\t]", lines[0]) if len(lines) == 1 else lines
        names = [name for part in parts if (name := _LIST_MARK.sub("", " ".join(part.split())).strip(" ,;"))]
        if len(names) > PLAYER_LIMIT:
            raise forms.ValidationError(
                gettext("An event takes at most {player_limit} players.").format(player_limit=PLAYER_LIMIT)
            )
        keys = [name_key(name) for name in names]
        for name, key in zip(names, keys, strict=True):
            if len(name) > NICKNAME_LIMIT:
                raise forms.ValidationError(
                    gettext("“{name}” is longer than {nickname_limit} letters.").format(
                        name=name[:60], nickname_limit=NICKNAME_LIMIT
                    )
                )
            if keys.count(key) > 1:
                raise forms.ValidationError(
                    gettext("{name} is there twice. Add an initial to tell them apart.").format(name=name)
                )
        return names


class SettingsForm(forms.ModelForm[Event]):
    format = forms.ChoiceField(
        label=gettext_lazy("Format"),
        choices=lambda: [(each.value, each.label) for each in Format if each is not Format.ARCHITECT],
        help_text=gettext_lazy("Every list is checked against it."),
    )
    pool_size = forms.IntegerField(
        label=gettext_lazy("Cards in your pool"),
        min_value=1,
        max_value=10 * CARD_LIMIT,
        required=False,
        widget=forms.NumberInput({"placeholder": gettext_lazy("Enough")}),
    )
    packet_size = forms.IntegerField(
        label=gettext_lazy("Packet size"), min_value=PACKET_SIZES[0], max_value=PACKET_SIZES[-1]
    )
    rounds = forms.IntegerField(
        label=pgettext_lazy("event", "Rounds"),
        min_value=1,
        max_value=MOST_ROUNDS,
        required=False,
        widget=forms.NumberInput({"placeholder": gettext_lazy("Automatic")}),
    )
    minutes = forms.IntegerField(
        label=gettext_lazy("Minutes a round"),
        min_value=0,
        max_value=MOST_MINUTES,
        help_text=gettext_lazy("0 is no clock."),
    )

    class Meta:
        model = Event
        fields = [
            "name",
            "format",
            "pool_size",
            "packet_size",
            "system",
            "rounds",
            "best_of",
            "cut",
            "minutes",
            "league",
        ]
        labels = {
            "name": gettext_lazy("Name"),
            "system": gettext_lazy("Pairings"),
            "best_of": gettext_lazy("Matches"),
            "cut": gettext_lazy("Top cut"),
            "league": gettext_lazy("League"),
        }

    def __init__(self, visitor: Visitor, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        event, league = self.instance, self.fields["league"]
        assert isinstance(league, forms.ModelChoiceField)
        league.queryset = League.objects.filter(host=(visitor and visitor.pk) or 0)
        league.queryset |= League.objects.filter(pk=event.league_id or 0)
        league.empty_label = pgettext("league", "None")
        if not league.queryset.exists():
            del self.fields["league"]
        if event.kind != Kind.PAPER:
            del self.fields["pool_size"], self.fields["packet_size"]
        if event.kind != Kind.PREPARED or (event.pk and event.players.filter(ready=True).exists()):
            del self.fields["format"]

    def changes(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in self.changed_data}


class NewEventForm(SettingsForm):
    names = NamesField(
        label=gettext_lazy("Players"),
        required=False,
        help_text=gettext_lazy("They need no phone. Others can join by link or QR code."),
    )


class EntryForm(forms.Form):
    names = NamesField(label=gettext_lazy("Names"))


class NicknameForm(forms.Form):
    nickname = NicknameField(label=gettext_lazy("Nickname"), max_length=NICKNAME_LIMIT)


class ListForm(forms.Form):
    arsenal = ArsenalField(label=gettext_lazy("One of your arsenals"), required=False)
    text = forms.CharField(
        label=gettext_lazy("Or paste a list"),
        required=False,
        widget=forms.Textarea(
            {"rows": 4, "placeholder": gettext_lazy("One card to a line, after its count")}
        ),
    )

    def __init__(self, visitor: Visitor, data: Any) -> None:
        super().__init__(data)
        self.visitor = visitor
        menu = self.fields["arsenal"]
        assert isinstance(menu, ArsenalField)
        menu.offer(visitor)

    def clean(self) -> None:
        if not self.errors and bool(self.cleaned_data["arsenal"]) == bool(self.cleaned_data["text"]):
            raise forms.ValidationError(gettext("Either choose an arsenal or paste a list."))

    def contents(self) -> Contents:
        if arsenal := self.cleaned_data["arsenal"]:
            return contents_of(arsenal)
        return read_list(self.cleaned_data["text"], self.visitor).complete()


class TopUpForm(forms.Form):
    pool = ArsenalField(ListKind.POOL, label=gettext_lazy("The pool that you have printed"))

    def __init__(self, visitor: Visitor, data: Any, size: int | None) -> None:
        super().__init__(data)
        menu = self.fields["pool"]
        assert isinstance(menu, ArsenalField)
        menu.offer(visitor)
        menu.initial = next((slug for slug, pool in menu.lists.items() if pool.size == size), None)


class ResultForm(forms.Form):
    score = forms.RegexField(
        r"^([0-2]-[0-2]|none)$",
        label=gettext_lazy("Score"),
        error_messages={"invalid": gettext_lazy("Choose one from the menu.")},
    )
    correcting = forms.BooleanField(required=False)

    def clean_score(self) -> Score | None:
        score = self.cleaned_data["score"]
        return None if score == "none" else (int(score[0]), int(score[2]))


class RoundForm(forms.Form):
    number = forms.IntegerField(label=pgettext_lazy("event", "Round"), min_value=1)


class PairingForm(RoundForm):
    first_id = forms.IntegerField(label=gettext_lazy("Player"))
    second_id = forms.IntegerField(label=gettext_lazy("Opponent"), required=False)


class LeagueForm(forms.ModelForm[League]):
    class Meta:
        model = League
        fields = ["name"]
        labels = {"name": gettext_lazy("Name")}
