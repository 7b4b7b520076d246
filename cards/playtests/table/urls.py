from django.urls import path

from cards.playtests.table.views import game

app_name = "table"
urlpatterns = [path("<slug:token>/", game.page, name="game")]
