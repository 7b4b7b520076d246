"""Setting a table, and sitting down at one."""

from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from cards.arsenals.access import ArsenalField
from cards.arsenals.models import HouseRules
from cards.catalog.models import Visitor
from cards.table import phrases
from cards.table.invaders import lobby, starting
from cards.table.models import Seat, StoredGame
from fi_site.accounts.models import User

OTHER_SEATS = (2, 3, 4)
FRIEND = "friend"
BOT_LABELS = {
    "greedy": gettext_lazy("Greedy bot (quick)"),
    "planner": gettext_lazy("Planner bot (stronger, and slower)"),
    "random": gettext_lazy("Random bot (plays anything)"),
}


class BotArsenalField(ArsenalField):
    def __init__(self, label: str) -> None:
        super().__init__(label=label, required=False)

    def offer(self, visitor: Visitor, *slugs: str | None) -> None:
        super().offer(visitor, *slugs)
        _blank, *arsenals = self.widget.choices
        self.choices = [("", gettext("One of the site’s, at random")), *arsenals]


class SeatForm(forms.Form):
    name = forms.CharField(label=gettext_lazy("Your name"), max_length=30, required=False)
    arsenal = ArsenalField(label=gettext_lazy("Your arsenal"))

    def __init__(self, visitor: Visitor, data: Any = None, arsenal: str | None = None) -> None:
        name = visitor.display_name if isinstance(visitor, User) and visitor.has_name else ""
        super().__init__(data, initial={"arsenal": arsenal, "name": name})
        self.add_fields()
        for key, field in self.fields.items():
            if isinstance(field, ArsenalField):
                field.offer(visitor, arsenal, self.data.get(key))

    def add_fields(self) -> None:
        """Before the menus of arsenals are filled."""

    def name_of(self, user: User) -> str:
        return self.cleaned_data["name"] or user.seat_name


class NewGameForm(SeatForm):
    """Each button of the page sends a `mode`, and only the fields of that mode count."""

    mode = forms.ChoiceField(choices=[(mode, mode) for mode in ("goldfish", "bot", "friend", "table")])
    first = forms.TypedChoiceField(
        label=gettext_lazy("First turn"),
        choices=[
            ("", gettext_lazy("At random")),
            (0, pgettext_lazy("first turn", "Mine")),
            (1, gettext_lazy("The next player’s")),
        ],
        coerce=int,
        empty_value=None,
        required=False,
    )
    rivals = forms.BooleanField(
        label=gettext_lazy("Rivals: seats 1 and 3 share a base against seats 2 and 4"), required=False
    )

    def add_fields(self) -> None:
        bots = list(BOT_LABELS.items())
        self.initial.update({"player_2": FRIEND, "player_3": "greedy"})
        self.fields["bot"] = forms.ChoiceField(label=gettext("Bot"), choices=bots, required=False)
        self.fields["bot_arsenal"] = BotArsenalField(gettext("Its arsenal"))
        for number in OTHER_SEATS:
            choices = [("", gettext("Nobody")), (FRIEND, gettext("A friend")), *bots]
            self.fields[f"player_{number}"] = forms.ChoiceField(
                label=gettext("Seat {number}").format(number=number), choices=choices, required=False
            )
            self.fields[f"arsenal_{number}"] = BotArsenalField(gettext("A bot’s arsenal"))

    def other_seats(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"player_{number}"], self[f"arsenal_{number}"]) for number in OTHER_SEATS]

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("mode") != "table":
            data["rivals"] = False
        elif not (others := sum(bool(data.get(f"player_{number}")) for number in OTHER_SEATS)):
            self.add_error("player_2", gettext("A game needs at least one more player."))
        elif data["rivals"] and others != len(OTHER_SEATS):
            self.add_error("rivals", gettext("Rivals is two against two, so fill all four seats."))
        return data

    def start(self, user: User) -> StoredGame:
        data = self.cleaned_data
        seats = [
            Seat(name=self.name_of(user), is_person=True, user=user, deck=starting.deck_of(data["arsenal"]))
        ]
        others = {
            "goldfish": [],
            "bot": [(data["bot"] or "greedy", data["bot_arsenal"])],
            "friend": [(FRIEND, None)],
            "table": [(data[f"player_{number}"], data[f"arsenal_{number}"]) for number in OTHER_SEATS],
        }[data["mode"]]
        for player, arsenal in others:
            if player == FRIEND:
                seats.append(lobby.open_seat())
            elif player:
                name = lobby.unique_name(phrases.BOT_NAMES[player], seats)
                arsenal = arsenal or starting.arsenal_for_a_bot(seats) or data["arsenal"]
                seats.append(Seat(name=name, bot=player, deck=starting.deck_of(arsenal)))
        if not others:
            seats.append(Seat(name=phrases.GOLDFISH))
        setup = starting.settings(HouseRules.current(), rivals=data["rivals"], first=data["first"])
        return starting.set_table(seats, owner=user, setup=setup)


class SwapForm(forms.Form):
    """How many copies of each card go in the arsenal for a rematch."""

    def __init__(self, holdings: list[lobby.Holding], data: Any = None) -> None:
        super().__init__(data)
        self.holdings = holdings
        for place, row in enumerate(holdings):
            self.fields[f"card_{place}"] = forms.IntegerField(
                label=row.revision.shown_name, min_value=0, max_value=row.total, initial=row.main
            )

    @property
    def size(self) -> int:
        return sum(row.main for row in self.holdings)

    def clean(self) -> dict[str, Any]:
        if not self.errors and (size := sum(self.cleaned_data.values())) != self.size:
            raise forms.ValidationError(
                gettext("Swap one for one: your arsenal had {size} cards, and this is {new_size}.").format(
                    size=self.size, new_size=size
                )
            )
        return self.cleaned_data

    def rows(self) -> list[tuple[lobby.Holding, forms.BoundField]]:
        return list(zip(self.holdings, self, strict=True))

    def main(self) -> dict[int, int]:
        return {row.revision.pk: self.cleaned_data[field.name] for row, field in self.rows()}
