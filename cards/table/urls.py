from django.urls import path

from cards.table.views import game, moves, seating

app_name = "table"
urlpatterns = [
    path("", seating.index, name="index"),
    path("new/", seating.new, name="new"),
    path("how/", game.how_to_play, name="how"),
    path("<slug:token>/", game.page, name="game"),
    path("<slug:token>/live/", game.live, name="live"),
    path("<slug:token>/replay/", game.replay, name="replay"),
    path("<slug:token>/log/", game.whole_log, name="log"),
    path("<slug:token>/steps/<int:number>/", game.step, name="step"),
    path("<slug:token>/move/", moves.move, name="move"),
    path("<slug:token>/undo/", moves.undo, name="undo"),
    path("<slug:token>/hint/", moves.hint, name="hint"),
    path("<slug:token>/by-hand/", moves.by_hand, name="by-hand"),
    path("<slug:token>/concede/", moves.concede, name="concede"),
    path("<slug:token>/join/", seating.join, name="join"),
    path("<slug:token>/add-bot/", seating.add_bot, name="add-bot"),
    path("<slug:token>/leave/", seating.leave, name="leave"),
    path("<slug:token>/ready/", seating.ready, name="ready"),
    path("<slug:token>/rematch/", seating.rematch, name="rematch"),
]
