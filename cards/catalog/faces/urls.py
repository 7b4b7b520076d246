from django.urls import path

from cards.catalog.faces import views

app_name = "faces"
urlpatterns = [
    path("art/<slug:faction>/<slug:motif>/<slug:seed>/<slug:signed>.jpg", views.art, name="art"),
    path("images/<slug:digest>.jpg", views.image, name="image"),
    path("images/small/<slug:digest>.jpg", views.small_image, name="small_image"),
]
