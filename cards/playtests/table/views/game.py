from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from cards.playtests.table.invaders.ruleset import FutureInvaders
from cards.playtests.table.storage import playing


def page(request: HttpRequest, token: str) -> HttpResponse:
    return render(request, "table/game.html", {"game": playing.find(FutureInvaders, token)})
