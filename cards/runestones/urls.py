from django.urls import include, path
from django.views.generic import RedirectView

from cards.runestones.games import RunestonesRules
from cards.runestones.views import pages, printing, simulating
from cards.table.views import moves

app_name = "runestones"
urlpatterns = [
    path("", pages.index, name="index"),
    path("rules/", pages.rules, name="rules"),
    path("cards/", pages.card_list, name="cards"),
    path("games/<slug:token>/", pages.table, name="game"),
    path("games/", include(moves.urls), {"ruleset": RunestonesRules}),
    path("simulations/", simulating.start, name="simulate"),
    path("simulations/<slug:token>/", simulating.report, name="simulation"),
    path("print/", printing.start, name="print"),
    path("print/<slug:token>/", RedirectView.as_view(pattern_name="proxies:job")),
    path("print/<slug:token>/runestones.pdf", RedirectView.as_view(pattern_name="proxies:download")),
]
