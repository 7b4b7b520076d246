"""One form for each kind of playtest. Each gives a plan."""

from collections import Counter
from random import randrange
from typing import Any

from django import forms
from django.utils.functional import lazy
from django.utils.translation import gettext, gettext_lazy, override, pgettext_lazy
from django_stubs_ext import StrOrPromise

from cards.arsenals.access import ArsenalField, distinct_names
from cards.arsenals.contents import Contents, Line, contents_of
from cards.arsenals.forms import FactionsField
from cards.arsenals.legality import limit_of
from cards.arsenals.models import Arsenal
from cards.arsenals.reserves import checked_plans
from cards.catalog.names import Names
from cards.playtests import naming
from cards.playtests.models import Kind
from cards.playtests.plans import Plan, entrant, make_plan
from cards.playtests.tuning import Source, locked_at_first, spare_cards, tune_plan
from engine.formats import Format, check
from engine.game.rules import MAX_PLAYERS
from engine.language import number
from engine.simulation.deals import SLOW_BOTS, Entrant
from fi_site.accounts.models import User

MOST_GAMES = 200_000
MOST_SLOW_GAMES = 500
MOST_OPPONENTS = 16
MOST_VARIANTS = 6
BOT_CHOICES = [
    ("greedy", gettext_lazy("Greedy: quick, sensible")),
    ("planner", gettext_lazy("Planner: stronger, slow")),
    ("random", pgettext_lazy("bot", "Random")),
]
BOT_NAMES = {
    "greedy": pgettext_lazy("bot", "greedy"),
    "planner": pgettext_lazy("bot", "planner"),
    "random": pgettext_lazy("bot", "random"),
}


def _too_many() -> str:
    return gettext("The limit is {count} games.").format(count=number(MOST_GAMES))


def games_field(initial: int, label: StrOrPromise | None = None) -> forms.IntegerField:
    too_many = {"max_value": lazy(_too_many, str)()}
    return forms.IntegerField(
        label=label or gettext_lazy("Games"),
        initial=initial,
        min_value=1,
        max_value=MOST_GAMES,
        error_messages=too_many,
    )


class PlaytestForm(forms.Form):
    games = games_field(10_000)
    bot = forms.ChoiceField(label=gettext_lazy("Bot"), choices=BOT_CHOICES)
    seed = forms.IntegerField(
        label=gettext_lazy("Seed"),
        required=False,
        min_value=0,
        max_value=10**15,
        widget=forms.NumberInput({"placeholder": pgettext_lazy("seed", "Any")}),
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
            refusal = (
                gettext("The limit with the planner is {count} games in all.")
                if is_slow
                else gettext("The limit is {count} games in all.")
            )
            self.add_error("games", refusal.format(count=number(limit)))
        return self.cleaned_data

    def entrant(self, name: str, contents: Contents) -> Entrant:
        return entrant(name, contents, self.cleaned_data.get("bot", "greedy"))

    def make_plan(self, kind: Kind, entrants: list[Entrant], **options: Any) -> Plan:
        return make_plan(kind, entrants, self.cleaned_data["games"], self.cleaned_data["seed"], **options)

    def plan(self) -> Plan:
        return self.make_plan(Kind.GOLDFISH, [self.entrant(self.arsenal.name, self.contents)])


class OpposedForm(PlaytestForm):
    opponents = forms.MultipleChoiceField(
        label=gettext_lazy("Opponents"),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": gettext_lazy("Choose at least one opponent.")},
    )

    def __init__(self, data: Any, arsenal: Arsenal, user: User | None) -> None:
        super().__init__(data, arsenal, user)
        menu = ArsenalField()
        menu.offer(user, arsenal.slug)
        self.lists = {slug: other for slug, other in menu.lists.items() if other.size and other.is_playable}
        self.labels = distinct_names(self.lists.values())
        with override("en"):
            self.names = distinct_names(self.lists.values())
        self.offer("opponents", list(self.labels.items()))
        stock = [slug for slug, other in self.lists.items() if other.owner_id is None and other != arsenal]
        self.initial["opponents"] = stock[:4]

    def offer(self, field: str, choices: Any) -> None:
        self.fields[field].choices = choices  # type: ignore[attr-defined]

    def clean_opponents(self) -> list[Arsenal]:
        if len(self.cleaned_data["opponents"]) > MOST_OPPONENTS:
            raise forms.ValidationError(
                gettext("The limit is {most_opponents} opponents.").format(most_opponents=MOST_OPPONENTS)
            )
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
    seating = forms.ChoiceField(
        label=gettext_lazy("Seating"),
        choices=[("gauntlet", gettext_lazy("A duel with each")), ("table", gettext_lazy("All at one table"))],
    )
    use_plans = forms.BooleanField(
        label=gettext_lazy("Follow its reserves plans in duels"), initial=True, required=False
    )

    def __init__(self, data: Any, arsenal: Arsenal, user: User | None) -> None:
        super().__init__(data, arsenal, user)
        checked = checked_plans(arsenal, self.contents, user)
        self.plans = {each.plan.opponent_id: each for each in checked if not each.problems}
        if not self.plans:
            del self.fields["use_plans"]

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if data.get("seating") == "table" and len(data.get("opponents", ())) >= MAX_PLAYERS:
            self.add_error(
                "opponents",
                gettext("A table seats {max_players} at most, this arsenal included.").format(
                    max_players=MAX_PLAYERS
                ),
            )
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
    games = games_field(2000, gettext_lazy("Games for each"))
    variants = forms.MultipleChoiceField(
        label=gettext_lazy("Compare it with"),
        widget=forms.CheckboxSelectMultiple,
        error_messages={
            "required": gettext_lazy(
                "Choose at least one. To make a variant, copy the arsenal and change it."
            )
        },
    )

    def __init__(self, data: Any, arsenal: Arsenal, user: User | None) -> None:
        super().__init__(data, arsenal, user)
        named = arsenal.versions.exclude(name="").exclude(number=arsenal.version).order_by("-number")
        self.versions = {f"version:{each.number}": each for each in named[:MOST_OPPONENTS]}
        others = [(slug, name) for slug, name in self.labels.items() if slug != arsenal.slug]
        self.offer(
            "variants",
            [
                *(
                    (key, gettext("Version {number}: {name}").format(number=v.number, name=v.name))
                    for key, v in self.versions.items()
                ),
                *others,
            ],
        )
        family = {arsenal.pk, arsenal.parent_id} - {None}
        kin = [slug for slug, _ in others if {self.lists[slug].pk, self.lists[slug].parent_id} & family]
        self.initial["variants"] = kin[: MOST_VARIANTS - 1]

    def clean_variants(self) -> list[str]:
        chosen: list[str] = self.cleaned_data["variants"]
        if len(chosen) >= MOST_VARIANTS:
            raise forms.ValidationError(
                gettext("The limit is {most_variants} variants, this arsenal included.").format(
                    most_variants=MOST_VARIANTS
                )
            )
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
    games = games_field(3000, gettext_lazy("Games for each version"))
    out = forms.ChoiceField(label=gettext_lazy("Take out"), required=False)
    into = forms.CharField(
        label=gettext_lazy("Put in"),
        required=False,
        widget=forms.TextInput({"list": "card-names", "autocomplete": "off"}),
    )
    copies = forms.IntegerField(label=gettext_lazy("Copies"), initial=1, min_value=1, max_value=20)
    other = forms.ChoiceField(label=gettext_lazy("Or compare it with"), required=False)
    games_each = 2

    def __init__(self, data: Any, arsenal: Arsenal, user: User | None) -> None:
        super().__init__(data, arsenal, user)
        self.held = {str(line.card.uuid): line for line in self.contents if line.main}
        self.offer(
            "out",
            [
                ("", gettext("Nothing")),
                *((key, f"{each.card.shown_name} ({each.main})") for key, each in self.held.items()),
            ],
        )
        numbers = range(arsenal.version - 1, 0, -1)[:20] if arsenal.is_owned_by(user) else range(0)
        versions = [
            (f"version:{version}", gettext("Its version {version}").format(version=version))
            for version in numbers
        ]
        others = [(slug, name) for slug, name in self.labels.items() if slug != arsenal.slug]
        self.offer("other", [("", gettext("Nothing else")), *others, *versions])

    def clean_into(self) -> Any:
        if not (name := self.cleaned_data["into"]):
            return None
        names = Names(self.user, [name], prefer=self.contents.cards)
        if card := names.find(name):
            return card
        hints = (gettext("Did you mean {name}?").format(name=near) for near in names.suggest(name, limit=1))
        raise forms.ValidationError(" ".join([gettext("No card has that name."), *hints]))

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if not self.errors and bool(data["other"]) == bool(data["out"] or data["into"]):
            raise forms.ValidationError(gettext("Either swap cards, or choose something to compare with."))
        if not self.errors and data["out"] and data["copies"] > (held := self.held[data["out"]]).main:
            self.add_error(
                "copies",
                gettext("The arsenal holds only {main} of {card}.").format(
                    main=held.main, card=held.card.shown_name
                ),
            )
        return data

    def plan(self) -> Plan:
        data, name = self.cleaned_data, self.arsenal.name
        now = self.entrant(name, self.contents)
        if data["other"].startswith("version:"):
            version = int(data["other"].removeprefix("version:"))
            versions = (
                self.entrant(
                    naming.VERSION.format(name=name, number=version), contents_of(self.arsenal, version)
                ),
                now,
            )
        elif other := self.lists.get(data["other"]):
            versions = now, self.entrant(other.name, contents_of(other))
        else:
            delta = [Line(self.held[data["out"]].card, -data["copies"])] if data["out"] else []
            delta += [Line(data["into"], data["copies"])] if data["into"] else []
            versions = now, self.entrant(naming.CHANGED.format(name=name), Contents([*self.contents, *delta]))
        format, picks = Format(self.arsenal.format), self.picks.engine_main() if self.picks else None
        plan = self.make_plan(Kind.SWAP, self.with_opponents(*versions))
        for language, key in (("en", "problems"), ("fr", "problems_fr")):
            with override(language):
                before, after = (check(format, Counter(each.cards), picks=picks) for each in versions)
            plan[key] = [problem.message for problem in after.problems] if before.legal else []
        return plan


class TuneForm(OpposedForm):
    games = games_field(40_000)
    bot = None  # type: ignore[assignment]
    source = forms.ChoiceField(label=gettext_lazy("Choose new cards from"))
    most_swaps = forms.IntegerField(
        label=gettext_lazy("Most cards to swap"), initial=6, min_value=1, max_value=10
    )
    factions = FactionsField(
        label=gettext_lazy("Keep new cards to these factions"),
        help_text=gettext_lazy("With none, any that it can pay for."),
    )
    locked = forms.MultipleChoiceField(
        label=gettext_lazy("Lock the cards that must stay"),
        help_text=gettext_lazy(
            "Cards with unsimulated lines start locked, since the games would undervalue them."
        ),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    lock_unplayed = forms.BooleanField(
        label=gettext_lazy("Also lock cards that the bot never plays"), initial=True, required=False
    )

    def __init__(self, data: Any, arsenal: Arsenal, user: User | None) -> None:
        super().__init__(data, arsenal, user)
        sources = [Source.PICKS if self.picks else Source.CATALOG, Source.RESERVES]
        self.offer("source", [(source.value, source.label) for source in sources])
        cards = Entrant(arsenal.name, tuple(self.contents.deck()))
        self.offer("locked", [(card.name, card.shown_name) for card in cards.distinct])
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
