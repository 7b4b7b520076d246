from django.urls import path, re_path
from django.views.generic import RedirectView

from cards.exchange import views
from cards.exchange.api.routes import api

app_name = "exchange"
urlpatterns = [
    path("import/", views.import_page, name="import"),
    path("import/notice/", views.notice, name="notice"),
    path("import/official/", views.start_official, name="official"),
    path("import/file/", views.import_file, name="file"),
    path("import/file/<slug:token>/", views.upload, name="upload"),
    path("import/releases/<slug:slug>/", views.import_release, name="import_release"),
    path("import/releases/<slug:slug>/cards.csv", views.export_release, name="export_release"),
    path("api/", RedirectView.as_view(pattern_name="exchange:api:openapi-view"), name="api_home"),
    # The Discord bot asks for /api//cards.
    re_path(r"^api/+", api.urls),
]
