from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext, gettext_lazy

from cards.arsenals.models import HouseRules
from engine.game.rules import Rules
from fi_site.accounts.guests import require_owner


class RulesForm(forms.Form):
    base_durability = forms.IntegerField(
        label=gettext_lazy("Base durability"), help_text=gettext_lazy("The official figure is 30.")
    )
    hand_size = forms.IntegerField(label=gettext_lazy("Cards in the opening hand"))
    max_turns = forms.IntegerField(label=gettext_lazy("Turns before a game is unfinished"))
    redraw_without_opener = forms.BooleanField(
        label=gettext_lazy("Redraw a hand that has no free card with income"), required=False
    )
    first_player_draws = forms.BooleanField(
        label=gettext_lazy("The first player draws on turn one"), required=False
    )
    play_passes_left = forms.BooleanField(label=gettext_lazy("Play passes to the left"), required=False)

    def clean(self) -> dict[str, Any]:
        try:
            return Rules(**self.cleaned_data).as_json()
        except ValueError as error:
            raise forms.ValidationError(str(error)) from error


def house_rules(request: HttpRequest) -> HttpResponse:
    require_owner(request)
    form = RulesForm(request.POST or None, initial=HouseRules.current().as_json())
    if not form.is_valid():
        return render(request, "playtests/house_rules.html", {"form": form})
    HouseRules.objects.update_or_create(pk=1, defaults={"values": form.cleaned_data})
    messages.success(request, gettext("New games and playtests use these rules."))
    return redirect("playtests:house_rules")
