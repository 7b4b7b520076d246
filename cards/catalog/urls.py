from django.urls import path

from cards.catalog.views import browsing, designing, releases

app_name = "catalog"
urlpatterns = [
    path("", browsing.index, name="index"),
    path("syntax/", browsing.syntax, name="syntax"),
    path("rulings/", browsing.rulings, name="rulings"),
    path("releases/", releases.index, name="releases"),
    path("releases/<slug:slug>/", releases.detail, name="release"),
    path("releases/<slug:slug>/rename/", releases.rename, name="rename_release"),
    path("releases/<slug:slug>/delete/", releases.delete, name="delete_release"),
    path("releases/<slug:slug>/keyword/", releases.keyword, name="keyword"),
    path("releases/<slug:slug>/new/", designing.design, name="new_card"),
    path("releases/<slug:slug>/<slug:card_slug>/edit/", designing.design, name="edit_card"),
    path("releases/<slug:slug>/<slug:card_slug>/delete/", designing.delete, name="delete_card"),
    path("releases/<slug:slug>/<slug:card_slug>/restore/", designing.restore, name="restore_card"),
    path("<slug:slug>/", browsing.card, name="card"),
    path("<slug:slug>/engine-text/", browsing.engine_text, name="engine_text"),
]
