"""One form for each kind of playtest. Each gives a plan."""

from collections import Counter
from random import randrange
from typing import Any

from django import forms

from cards.arsenals.access import ArsenalField, distinct_names
from cards.arsenals.contents import Contents, Line, contents_of
from cards.arsenals.forms import FactionsField
from cards.arsenals.legality import limit_of
from cards.arsenals.models import Arsenal
from cards.arsenals.reserves import checked_plans
from cards.catalog.names import Names
from cards.playtests.models import Kind
from cards.playtests.plans import Plan, entrant, make_plan
from cards.playtests.tuning import Source, locked_at_first, spare_cards, tune_plan
from engine.formats import Format, check
from engine.game.rules import MAX_PLAYERS
from engine.simulation.deals import SLOW_BOTS, Entrant
from fi_site.accounts.models import User

MOST_GAMES = 200_000
MOST_SLOW_GAMES = 500
MOST_OPPONENTS = 16
MOST_VARIANTS = 6
BOT_CHOICES = [
    ("greedy", "Greedy: quick, sensible"),
    ("planner", "Planner: stronger, slow"),
    ("random", "Random"),
]


def games_field(initial: int, label: str = "Games") -> forms.IntegerField:
    too_many = {"max_value": f"The limit is {MOST_GAMES:,} games."}
    return forms.IntegerField(
        label=label, initial=initial, min_value=1, max_value=MOST_GAMES, error_messages=too_many
    )


class PlaytestForm(forms.Form):
    games = games_field(10_000)
    bot = forms.ChoiceField(choices=BOT_CHOICES)
    seed = forms.IntegerField(
        required=False, min_value=0, max_value=10**15, widget=forms.NumberInput({"placeholder": "Any"})
    )
    games_each = 1

    def __init__(self, data: Any, arsenal: Arsenal, user: User | None) -> None:
        super().__init__(data)
        self.arsenal, self.user = arsenal, user
        self.contents = contents_of(arsenal)
        self.picks = limit_of(arsenal) if arsenal.is_owned_by(user) else None

    def choices(self) -> dict[str, Any]:
        return {field.name: field.data for field in self}

    def clean_seed(self) -> int:
        seed: int | None = self.cleaned_data["seed"]
        return randrange(1_000_000) if seed is None else seed

    def clean(self) -> dict[str, Any]:
        is_slow = self.cleaned_data.get("bot") in SLOW_BOTS
        limit = MOST_SLOW_GAMES if is_slow else MOST_GAMES
        if self.cleaned_data.get("games", 0) * self.games_each > limit:
            which = " with the planner" if is_slow else ""
            self.add_error("games", f"The limit{which} is {limit:,} games in all.")
        return self.cleaned_data

    def entrant(self, name: str, contents: Contents) -> Entrant:
        return entrant(name, contents, self.cleaned_data.get("bot", "greedy"))

    def make_plan(self, kind: Kind, entrants: list[Entrant], **options: Any) -> Plan:
        return make_plan(kind, entrants, self.cleaned_data["games"], self.cleaned_data["seed"], **options)

    def plan(self) -> Plan:
        return self.make_plan(Kind.GOLDFISH, [self.entrant(self.arsenal.name, self.contents)])


class OpposedForm(PlaytestForm):
    opponents = forms.MultipleChoiceField(
        widget=forms.CheckboxSelectMultiple, error_messages={"required": "Choose at least one opponent."}
    )

    def __init__(self, data: Any, arsenal: Arsenal, user: User | None) -> None:
        super().__init__(data, arsenal, user)
        menu = ArsenalField()
        menu.offer(user, arsenal.slug)
        self.lists = {slug: other for slug, other in menu.lists.items() if other.size and other.is_playable}
        self.names = distinct_names(self.lists.values())
        self.offer("opponents", list(self.names.items()))
        stock = [slug for slug, other in self.lists.items() if other.owner_id is None and other != arsenal]
        self.initial["opponents"] = stock[:4]

    def offer(self, field: str, choices: Any) -> None:
        self.fields[field].choices = choices  # type: ignore[attr-defined]

    def clean_opponents(self) -> list[Arsenal]:
        if len(self.cleaned_data["opponents"]) > MOST_OPPONENTS:
            raise forms.ValidationError(f"The limit is {MOST_OPPONENTS} opponents.")
        return [self.lists[slug] for slug in self.cleaned_data["opponents"]]

    def with_opponents(self, *entrants: Entrant) -> list[Entrant]:
        return [
            *entrants,
            *(
                self.entrant(self.names[each.slug], contents_of(each))
                for each in self.cleaned_data["opponents"]
            ),
        ]


class MatchupForm(OpposedForm):
    games = games_field(2000)
    seating = forms.ChoiceField(choices=[("gauntlet", "A duel with each"), ("table", "All at one table")])
    use_plans = forms.BooleanField(label="Follow its reserves plans in duels", initial=True, required=False)

    def __init__(self, data: Any, arsenal: Arsenal, user: User | None) -> None:
        super().__init__(data, arsenal, user)
        checked = checked_plans(arsenal, self.contents, user)
        self.plans = {each.plan.opponent_id: each for each in checked if not each.problems}
        if not self.plans:
            del self.fields["use_plans"]

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if data.get("seating") == "table" and len(data.get("opponents", ())) >= MAX_PLAYERS:
            self.add_error("opponents", f"A table seats {MAX_PLAYERS} at most, this arsenal included.")
        return data

    def plan(self) -> Plan:
        entrants = self.with_opponents(self.entrant(self.arsenal.name, self.contents))
        options: dict[str, Any] = {"gauntlet": self.cleaned_data["seating"] == "gauntlet"}
        if self.cleaned_data.get("use_plans") and (options["gauntlet"] or len(entrants) == 2):
            options["planned"] = {
                str(place): [card.key for card in self.plans[opponent.pk].after.deck()]
                for place, opponent in enumerate(self.cleaned_data["opponents"], 1)
                if opponent.pk in self.plans
            }
            options["candidates"] = self.contents.engine_reserves()
        return self.make_plan(Kind.MATCHUP, entrants, **options)


class VariantsForm(OpposedForm):
    games = games_field(2000, "Games for each")
    variants = forms.MultipleChoiceField(
        label="Compare it with",
        widget=forms.CheckboxSelectMultiple,
        error_messages={
            "required": "Choose at least one. To make a variant, copy the arsenal and change it."
        },
    )

    def __init__(self, data: Any, arsenal: Arsenal, user: User | None) -> None:
        super().__init__(data, arsenal, user)
        named = arsenal.versions.exclude(name="").exclude(number=arsenal.version).order_by("-number")
        self.versions = {f"version:{each.number}": each for each in named[:MOST_OPPONENTS]}
        others = [(slug, name) for slug, name in self.names.items() if slug != arsenal.slug]
        self.offer("variants", [*((key, f"{v}: {v.name}") for key, v in self.versions.items()), *others])
        family = {arsenal.pk, arsenal.parent_id} - {None}
        kin = [slug for slug, _ in others if {self.lists[slug].pk, self.lists[slug].parent_id} & family]
        self.initial["variants"] = kin[: MOST_VARIANTS - 1]

    def clean_variants(self) -> list[str]:
        chosen: list[str] = self.cleaned_data["variants"]
        if len(chosen) >= MOST_VARIANTS:
            raise forms.ValidationError(f"The limit is {MOST_VARIANTS} variants, this arsenal included.")
        self.games_each = len(chosen) + 1
        return chosen

    def plan(self) -> Plan:
        variants = [self.entrant(self.names.get(self.arsenal.slug, self.arsenal.name), self.contents)]
        for key in self.cleaned_data["variants"]:
            if version := self.versions.get(key):
                variants.append(self.entrant(version.name, contents_of(self.arsenal, version.number)))
            else:
                variants.append(self.entrant(self.names[key], contents_of(self.lists[key])))
        return self.make_plan(Kind.VARIANTS, self.with_opponents(*variants), variants=len(variants))


class SwapForm(OpposedForm):
    games = games_field(3000, "Games for each version")
    out = forms.ChoiceField(label="Take out", required=False)
    into = forms.CharField(
        label="Put in", required=False, widget=forms.TextInput({"list": "card-names", "autocomplete": "off"})
    )
    copies = forms.IntegerField(initial=1, min_value=1, max_value=20)
    other = forms.ChoiceField(label="Or compare it with", required=False)
    games_each = 2

    def __init__(self, data: Any, arsenal: Arsenal, user: User | None) -> None:
        super().__init__(data, arsenal, user)
        self.held = {str(line.card.uuid): line for line in self.contents if line.main}
        self.offer(
            "out",
            [("", "Nothing"), *((key, f"{each.card} ({each.main})") for key, each in self.held.items())],
        )
        numbers = range(arsenal.version - 1, 0, -1)[:20] if arsenal.is_owned_by(user) else range(0)
        versions = [(f"version:{number}", f"Its version {number}") for number in numbers]
        others = [(slug, name) for slug, name in self.names.items() if slug != arsenal.slug]
        self.offer("other", [("", "Nothing else"), *others, *versions])

    def clean_into(self) -> Any:
        if not (name := self.cleaned_data["into"]):
            return None
        names = Names(self.user, [name], prefer=self.contents.cards)
        if card := names.find(name):
            return card
        hint = "".join(f" Did you mean {near}?" for near in names.suggest(name, limit=1))
        raise forms.ValidationError(f"No card has that name.{hint}")

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if not self.errors and bool(data["other"]) == bool(data["out"] or data["into"]):
            raise forms.ValidationError("Either swap cards, or choose something to compare with.")
        if not self.errors and data["out"] and data["copies"] > (held := self.held[data["out"]]).main:
            self.add_error("copies", f"The arsenal holds only {held.main} of {held.card}.")
        return data

    def plan(self) -> Plan:
        data, name = self.cleaned_data, self.arsenal.name
        now = self.entrant(name, self.contents)
        if data["other"].startswith("version:"):
            number = int(data["other"].removeprefix("version:"))
            versions = self.entrant(f"{name}, version {number}", contents_of(self.arsenal, number)), now
        elif other := self.lists.get(data["other"]):
            versions = now, self.entrant(other.name, contents_of(other))
        else:
            delta = [Line(self.held[data["out"]].card, -data["copies"])] if data["out"] else []
            delta += [Line(data["into"], data["copies"])] if data["into"] else []
            versions = now, self.entrant(f"{name}, changed", Contents([*self.contents, *delta]))
        format, picks = Format(self.arsenal.format), self.picks.engine_main() if self.picks else None
        before, after = (check(format, Counter(each.cards), picks=picks) for each in versions)
        problems = [problem.message for problem in after.problems] if before.legal else []
        return self.make_plan(Kind.SWAP, self.with_opponents(*versions)) | {"problems": problems}


class TuneForm(OpposedForm):
    games = games_field(40_000)
    bot = None  # type: ignore[assignment]
    source = forms.ChoiceField(label="Choose new cards from")
    most_swaps = forms.IntegerField(label="Most cards to swap", initial=6, min_value=1, max_value=10)
    factions = FactionsField(
        label="Keep new cards to these factions", help_text="With none, any that it can pay for."
    )
    locked = forms.MultipleChoiceField(
        label="Lock the cards that must stay",
        help_text="Cards with unsimulated lines start locked, since the games would undervalue them.",
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    lock_unplayed = forms.BooleanField(
        label="Also lock cards that the bot never plays", initial=True, required=False
    )

    def __init__(self, data: Any, arsenal: Arsenal, user: User | None) -> None:
        super().__init__(data, arsenal, user)
        sources = [Source.PICKS if self.picks else Source.CATALOG, Source.RESERVES]
        self.offer("source", [(source.value, source.label) for source in sources])
        cards = Entrant(arsenal.name, tuple(self.contents.deck()))
        self.offer("locked", [(card.name, card.name) for card in cards.distinct])
        self.initial["locked"] = locked_at_first(cards)

    def plan(self) -> Plan:
        data = self.cleaned_data
        plan = tune_plan(
            self.with_opponents(self.entrant(self.arsenal.name, self.contents)),
            spare_cards(data["source"], self.contents, self.picks, self.user),
            Format(self.arsenal.format),
            data["games"],
            data["seed"],
            locked=data["locked"],
            lock_unplayed=data["lock_unplayed"],
            most_swaps=data["most_swaps"],
            factions=data["factions"],
        )
        return plan | {"source": data["source"]}


FORMS = {
    Kind.GOLDFISH: PlaytestForm,
    Kind.MATCHUP: MatchupForm,
    Kind.SWAP: SwapForm,
    Kind.TUNE: TuneForm,
    Kind.VARIANTS: VariantsForm,
}
