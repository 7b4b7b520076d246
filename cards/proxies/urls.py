from django.urls import path

from cards.proxies.views import collection, files, jobs, shop

app_name = "proxies"
urlpatterns = [
    path("", shop.shop, name="shop"),
    path("preview/", shop.preview, name="preview"),
    path("start/", shop.start, name="start"),
    path("calibration.pdf", files.calibration, name="calibration"),
    path("owned/", collection.index, name="collection"),
    path("owned/add/", collection.add, name="add_owned"),
    path("owned/<uuid:uuid>/", collection.set_count, name="set_owned"),
    path("jobs/<slug:token>/", jobs.detail, name="job"),
    path("jobs/<slug:token>/file", jobs.download, name="download"),
    path("jobs/<slug:token>/printed/", jobs.mark_as_printed, name="mark"),
    path("jobs/<slug:token>/delete/", jobs.delete, name="delete"),
    path("cards/<uuid:uuid>.png", files.card_image, name="card_image"),
    path("arsenals/<slug:slug>.png", files.arsenal_image, name="arsenal_image"),
    path("arsenals/<slug:slug>/plans.pdf", files.plans, name="plans"),
    path("arsenals/<slug:slug>/tabletop/", shop.tabletop, name="tabletop"),
    path("tabletop/<slug:key>/<int:number>.jpg", files.tabletop_image, name="tabletop_image"),
]
