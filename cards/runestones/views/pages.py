from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.middleware import HtmxDetails

from cards.runestones import games
from cards.runestones.forms import GameForm
from cards.runestones.screens import screen
from cards.runestones.terms import KINDS_IN_PLURAL
from cards.table.storage import playing
from cards.table.views.access import watched
from engine.runestones import game, state, stones, timing, turn
from engine.runestones.card_set import BY_NAME, CARDS, cards_of
from engine.runestones.cards import Deck, Kind
from fi_site.accounts.guests import creator, current_user

EXAMPLE = stones.Parts(BY_NAME["First Light"], BY_NAME["Kindle"], BY_NAME["Taproot"])  # English: keys.


@require_http_methods(["GET", "HEAD", "POST"])
def index(request: HttpRequest) -> HttpResponse:
    form = GameForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        bots, every_chance = form.cleaned_data["players"] - 1, form.cleaned_data["every_chance"]
        return redirect(games.start_game(creator(request), bots, every_chance))
    user = current_user(request)
    recent = [(stored, stored.seat_of(request.user.pk)) for stored in games.recent_games(user)]
    return render(request, "runestones/index.html", {"form": form, "example": EXAMPLE, "games": recent})


@require_safe
@never_cache
def table(request: HttpRequest, token: str) -> HttpResponse:
    sitting = playing.take_up(watched(request, token, games.RunestonesRules))
    if HtmxDetails(request):
        return sitting.ruleset.respond(request, sitting)
    return render(request, "runestones/game.html", screen(request, sitting))


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    context = {
        "example": EXAMPLE,
        "winning": [card for card in CARDS if card.wins],
        "power": state.STARTING_POWER,
        "pool": game.POOL_A_PLAYER,
        "hand_limit": stones.HAND_LIMIT,
        "stone_limit": stones.STONE_LIMIT,
        "draws": stones.DRAWS_A_TURN,
        "advanced_price": stones.ADVANCED_PRICE,
        "effects": timing.EFFECTS_A_TURN,
        "rounds": turn.MOST_ROUNDS,
    }
    return render(request, "runestones/rules.html", context)


@require_safe
def card_list(request: HttpRequest) -> HttpResponse:
    kinds = list(Kind)
    kind = request.GET.get("kind", "")
    shown = sorted([card for card in CARDS if card.kind == kind] or CARDS, key=lambda c: kinds.index(c.kind))
    decks = [(deck, len(cards_of(deck)), [card for card in shown if card.deck is deck]) for deck in Deck]
    context = {"decks": decks, "kinds": KINDS_IN_PLURAL.items(), "chosen": kind if kind in kinds else ""}
    return render(request, "runestones/cards.html", context)
