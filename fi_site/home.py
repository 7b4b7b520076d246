from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from cards.catalog.models import Card
from engine.cards import CardType, Faction, Rarity


def home(request: HttpRequest) -> HttpResponse:
    ships = Card.objects.default_for(None).with_faces().filter(revision__type=CardType.SHIP)
    flagships = ships.filter(revision__rarity=Rarity.PINNACLE).order_by("name_key")
    showcase = [card for faction in Faction if (card := flagships.filter(revision__faction=faction).first())]
    return render(request, "site/home.html", {"showcase": showcase})
