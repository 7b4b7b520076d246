from operator import attrgetter

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from cards.arsenals.browsing import summaries
from cards.arsenals.models import Arsenal, Kind
from cards.catalog.models import Card
from cards.table.models import StoredGame
from drafts.access import drafts_of
from drafts.events import models as events
from drafts.events.access import events_of
from engine.cards import CardType, Faction, Rarity
from fi_site.accounts.guests import current_user
from fi_site.accounts.models import User

RECENT = 4


def home(request: HttpRequest) -> HttpResponse:
    user = current_user(request)
    recent = _recent(user) if user else {}
    if any(recent.values()):
        return render(request, "site/home.html", {"recent": recent})
    return render(request, "site/home.html", {"showcase": _showcase()})


def _recent(user: User) -> dict[str, object]:
    lists = Arsenal.objects.owned_by(user).exclude(kind=Kind.PICKS).order_by("-updated")
    games = (
        StoredGame.objects.filter(seats__user=user).distinct().order_by("-updated").prefetch_related("seats")
    )
    evenings = [*drafts_of(user.pk)[:RECENT], *events_of(user.pk).exclude(kind=events.Kind.DRAFT)[:RECENT]]
    return {
        "arsenals": summaries(lists[:RECENT]),
        "evenings": sorted(evenings, key=attrgetter("created"), reverse=True)[:RECENT],
        "games": [(game, game.seat_of(user.pk)) for game in games.defer("saved", "picture")[:RECENT]],
    }


def _showcase() -> list[Card]:
    ships = Card.objects.default_for(None).with_faces().filter(revision__type=CardType.SHIP)
    flagships = ships.filter(revision__rarity=Rarity.PINNACLE).order_by("name_key")
    return [card for faction in Faction if (card := flagships.filter(revision__faction=faction).first())]
