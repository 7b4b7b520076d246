from django.urls import path

from cards.playtests.views import house_rules, ratings, reading, starting

app_name = "playtests"
urlpatterns = [
    path("", starting.index, name="index"),
    path("new/", starting.new, name="new"),
    path("rules/", house_rules.house_rules, name="house_rules"),
    path("ratings/", ratings.ratings, name="ratings"),
    path("ratings/<uuid:card>/", ratings.card_rating, name="card_rating"),
    path("latest/<slug:slug>/", ratings.latest, name="latest"),
    path("<slug:token>/", reading.report, name="report"),
    path("<slug:token>/download/", reading.download, name="download"),
    path("<slug:token>/share/", reading.share, name="share"),
    path("<slug:token>/delete/", reading.delete, name="delete"),
    path("<slug:token>/apply/<int:number>/", reading.apply, name="apply"),
]
