from django.urls import include, path

from cards.table.invaders.ruleset import FutureInvaders
from cards.table.views import game, moves, seating, tools

app_name = "table"
urlpatterns = [
    path("", seating.index, name="index"),
    path("new/", seating.new, name="new"),
    path("learn/", seating.learn, name="learn"),
    path("how/", game.how_to_play, name="how"),
    path("<slug:token>/", game.page, name="game"),
    path("<slug:token>/live/", game.live, name="live"),
    path("<slug:token>/replay/", game.replay, name="replay"),
    path("<slug:token>/log/", game.whole_log, name="log"),
    path("<slug:token>/steps/<int:number>/", game.step, name="step"),
    path("", include(moves.urls), {"ruleset": FutureInvaders}),
    path("<slug:token>/hint/", tools.hint, name="hint"),
    path("<slug:token>/stops/", tools.set_stops, name="stops"),
    path("<slug:token>/by-hand/", tools.by_hand, name="by-hand"),
    path("<slug:token>/by-hand/answer/", tools.answer_proposal, name="by-hand-answer"),
    path("<slug:token>/join/", seating.join, name="join"),
    path("<slug:token>/add-bot/", seating.add_bot, name="add-bot"),
    path("<slug:token>/leave/", seating.leave, name="leave"),
    path("<slug:token>/ready/", seating.ready, name="ready"),
    path("<slug:token>/rematch/", seating.rematch, name="rematch"),
]
