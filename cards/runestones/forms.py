from random import randrange

from django import forms
from django.utils.translation import gettext_lazy

from cards.playtests.forms import PlaytestForm, games_field
from engine.runestones.game import PLAYERS


def _players_field() -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=gettext_lazy("Players"), coerce=int, choices=[(count, count) for count in PLAYERS]
    )


class GameForm(forms.Form):
    players = _players_field()
    every_chance = forms.BooleanField(
        required=False,
        label=gettext_lazy("Stop at every chance to play an Effect"),
        help_text=gettext_lazy(
            "Otherwise you are asked in your own steps, and whenever a win or an attack is coming."
        ),
    )


class SimulationForm(forms.Form):
    players = _players_field()
    games = games_field(500)
    seed = PlaytestForm.base_fields["seed"]

    def clean_seed(self) -> int:
        seed: int | None = self.cleaned_data["seed"]
        return randrange(1_000_000) if seed is None else seed
