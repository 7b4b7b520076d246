from dataclasses import asdict

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from cards.proxies.jobs import print_set, usual_options
from cards.proxies.sheets.forms import LayoutForm
from cards.runestones.printing import SET
from engine.runestones.card_set import cards_of
from engine.runestones.cards import Deck
from fi_site.accounts.guests import creator


@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return redirect(print_set(creator(request), SET, LayoutForm(request.POST).layout()))
    form = LayoutForm(initial=asdict(usual_options(request.user).layout))
    decks = {deck: len(cards_of(deck)) for deck in Deck}
    return render(request, "runestones/print.html", {"form": form, "decks": decks})
