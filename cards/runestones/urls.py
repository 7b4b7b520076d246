from django.urls import path

from cards.runestones.views import pages, playing, printing, simulating

app_name = "runestones"
urlpatterns = [
    path("", pages.index, name="index"),
    path("rules/", pages.rules, name="rules"),
    path("cards/", pages.card_list, name="cards"),
    path("games/<slug:token>/", playing.table, name="game"),
    path("games/<slug:token>/move/", playing.move, name="move"),
    path("games/<slug:token>/undo/", playing.undo, name="undo"),
    path("games/<slug:token>/concede/", playing.concede, name="concede"),
    path("simulations/", simulating.start, name="simulate"),
    path("simulations/<slug:token>/", simulating.report, name="simulation"),
    path("print/", printing.start, name="print"),
    path("print/<slug:token>/", printing.progress, name="printing"),
    path("print/<slug:token>/runestones.pdf", printing.download, name="download"),
]
