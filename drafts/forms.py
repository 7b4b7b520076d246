from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from cards.arsenals.access import ArsenalField
from cards.arsenals.models import CARD_LIMIT, Kind
from cards.catalog.models import Visitor
from drafts import lobby
from drafts.events.forms import NicknameField
from drafts.events.models import NICKNAME_LIMIT
from drafts.models import STYLES, TIMERS, Draft
from drafts.picking import Choice
from drafts.topping_up import shortfall
from engine.draft.plan import PACKET_SIZE, PACKET_SIZES, SEATS, USUAL_PICKS, Style, usual_rounds
from fi_site.forms import cleaned

USUAL_NAMES = {
    Style.ARCHITECT.value: gettext_lazy("Architect draft"),
    Style.PICK_TWO.value: gettext_lazy("Pick-two draft"),
    Style.SEALED.value: gettext_lazy("Sealed draft"),
}


class SettingsForm(forms.Form):
    """Cleans to `draft`, which is not saved."""

    name = forms.CharField(
        label=gettext_lazy("Name of the draft"),
        max_length=80,
        required=False,
        widget=forms.TextInput({"placeholder": gettext_lazy("Automatic")}),
    )
    style = forms.ChoiceField(
        label=gettext_lazy("Format"),
        choices=STYLES,
        required=False,
        help_text=gettext_lazy(
            "Pick-two keeps two cards of each packet. Sealed deals the cards, with no picking."
        ),
    )
    seat_count = forms.IntegerField(
        label=gettext_lazy("Seats"), min_value=SEATS[0], max_value=SEATS[-1], initial=lobby.USUAL_SEATS
    )
    pool = ArsenalField(Kind.POOL, label=gettext_lazy("Pool"), required=False)
    rounds = forms.IntegerField(
        label=pgettext_lazy("draft", "Rounds"),
        min_value=1,
        max_value=CARD_LIMIT,
        required=False,
        widget=forms.NumberInput({"placeholder": gettext_lazy("Automatic")}),
    )
    packet_size = forms.IntegerField(
        label=gettext_lazy("Packet size"),
        min_value=PACKET_SIZES[0],
        max_value=PACKET_SIZES[-1],
        initial=PACKET_SIZE,
    )
    all_at_once = forms.TypedChoiceField(
        label=gettext_lazy("Packets"),
        choices={
            True: gettext_lazy("All at once: everybody picks together"),
            False: gettext_lazy("One at a time, as published: slower"),
        },
        coerce=lambda value: value == str(True),
        initial=True,
        widget=forms.RadioSelect,
    )
    timer = forms.TypedChoiceField(
        label=gettext_lazy("Time for each pick"),
        choices=TIMERS,
        coerce=int,
        initial=0,
        help_text=gettext_lazy(
            "When it runs out, a player gets the card that they selected, or else a bot's choice."
        ),
    )
    suggestions = forms.BooleanField(
        label=gettext_lazy("Players may ask a bot for a suggestion"), required=False
    )
    top_up = forms.BooleanField(required=False)

    def __init__(self, visitor: Visitor, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.draft: Draft | None = None
        self.shortfall = 0
        if self.initial.get("name") == USUAL_NAMES.get(self.initial.get("style", "")):
            self.initial["name"] = ""  # So that it follows a change of format.
        pool = self.fields["pool"]
        assert isinstance(pool, ArsenalField)
        starter = [each.slug for each in lobby.starter_pools()]
        pool.offer(visitor, self.initial.get("pool"), self.data.get("pool"), *starter)
        pool.choices = [
            ("", gettext("The smallest that gives {usual_picks} picks each").format(usual_picks=USUAL_PICKS)),
            *pool.widget.choices[1:],
        ]

    def clean_style(self) -> str:
        return self.cleaned_data["style"] or Style.ARCHITECT.value

    def clean(self) -> None:
        settings = self.cleaned_data
        if settings.get("name") == "" and "style" in settings:
            settings["name"] = str(USUAL_NAMES[settings["style"]])
        if not {"seat_count", "pool", "rounds", "packet_size"} <= settings.keys():
            return
        pool = settings["pool"] = settings["pool"] or lobby.usual_pool(
            settings["seat_count"], settings["packet_size"]
        )
        if pool is None:
            raise forms.ValidationError(gettext("This site has no pool. Paste one of your own."))
        settings["rounds"] = settings["rounds"] or usual_rounds(
            pool.size, settings["seat_count"], settings["packet_size"]
        )
        self.draft = Draft(**{name: settings[name] for name in lobby.SETTINGS if name in settings})
        self.shortfall = shortfall(self.draft)
        size = pool.size + (self.shortfall if settings["top_up"] else 0)
        if problem := self.draft.plan.problem(size):
            raise forms.ValidationError(problem)


class NewDraftForm(SettingsForm):
    nickname = NicknameField(label=gettext_lazy("Your nickname"), max_length=NICKNAME_LIMIT)


class SeatForm(forms.Form):
    own_timer = forms.TypedChoiceField(
        label=gettext_lazy("Time for each pick"),
        choices=[("", gettext_lazy("As for the draft")), *TIMERS.items()],
        coerce=int,
        empty_value=None,
        required=False,
    )
    own_suggestions = forms.TypedChoiceField(
        label=gettext_lazy("Suggestions from a bot"),
        choices={
            "": gettext_lazy("As for the draft"),
            True: gettext_lazy("Allowed"),
            False: gettext_lazy("Not allowed"),
        },
        coerce=lambda value: value == str(True),
        empty_value=None,
        required=False,
    )


class ChoiceForm(forms.Form):
    packet = forms.IntegerField(min_value=0, max_value=CARD_LIMIT)
    number = forms.IntegerField(min_value=1, max_value=CARD_LIMIT)
    place = forms.IntegerField(
        label=gettext_lazy("Card"),
        min_value=0,
        max_value=CARD_LIMIT,
        error_messages={"required": gettext_lazy("Select one first.")},
    )

    def choice(self) -> Choice:
        return Choice(**cleaned(self))


class SortForm(forms.Form):
    place = forms.IntegerField(min_value=0, max_value=CARD_LIMIT)
    to_reserves = forms.BooleanField(required=False)
