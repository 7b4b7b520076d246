"""The tabs of a list's page, each fetched when it is shown and again after an edit."""

from secrets import randbelow

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from cards.arsenals.access import readable_arsenal
from cards.arsenals.advice import advise
from cards.arsenals.analysis import Analysis
from cards.arsenals.building import counsel
from cards.arsenals.contents import contents_of
from cards.arsenals.drawing import TURNS, odds_by_turn, ready_groups, sample_draws
from cards.arsenals.forms import HandForm, OddsForm
from cards.arsenals.grouping import chosen_grouping, grouped
from cards.arsenals.models import HouseRules
from fi_site.forms import cleaned


@require_GET
def gallery(request: HttpRequest, slug: str) -> HttpResponse:
    contents = contents_of(readable_arsenal(request.user, slug))
    groups = grouped(contents, chosen_grouping(request))
    return render(request, "arsenals/panels/gallery.html", {"groups": groups})


@require_GET
def analysis(request: HttpRequest, slug: str) -> HttpResponse:
    arsenal = readable_arsenal(request.user, slug)
    held = contents_of(arsenal)
    cards = held.engine_main()
    context = {
        "arsenal": arsenal,
        "analysis": Analysis(cards),
        "editable": arsenal.is_editable_by(request.user),
        "counsel": counsel(arsenal, held, request.user),
    }
    advice = advise(cards, HouseRules.current()) if arsenal.is_playable else []
    return render(request, "arsenals/panels/analysis.html", context | {"advice": advice})


@require_GET
def hand(request: HttpRequest, slug: str) -> HttpResponse:
    arsenal = readable_arsenal(request.user, slug)
    asked = cleaned(HandForm(request.GET))
    seed, turns = asked["seed"] or 1 + randbelow(10**9), asked["turns"] or 0
    opening, drawn = sample_draws(contents_of(arsenal), HouseRules.current(), seed, turns)
    context = {"arsenal": arsenal, "opening": opening, "drawn": drawn, "seed": seed, "next_turn": turns + 1}
    can_draw = turns < min(TURNS, arsenal.size - len(opening))
    return render(request, "arsenals/panels/hand.html", context | {"can_draw": can_draw})


@require_GET
def odds(request: HttpRequest, slug: str) -> HttpResponse:
    contents = contents_of(readable_arsenal(request.user, slug))
    asked = cleaned(OddsForm(request.GET))
    cards, rules = contents.engine_main(), HouseRules.current()
    groups = ready_groups(cards)
    group = asked["group"] if "group" in request.GET else next(iter(groups), "")
    ticked = set(request.GET.getlist("card"))
    wanted = set(groups.get(group) or (card for card in cards if str(card.key) in ticked))
    at_least = asked["at_least"] or (2 if group else 1)
    context = {
        "cards": {line.card.to_engine(): line.main for line in contents.in_shown_order if line.main},
        "groups": groups,
        "group": group,
        "wanted": wanted,
        "copies": sum(cards[card] for card in wanted),
        "at_least": at_least,
        "rules": rules,
        "turns": odds_by_turn(cards, wanted, at_least, rules),
    }
    return render(request, "arsenals/panels/odds.html", context)
