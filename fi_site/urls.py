from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

from fi_site.health import healthz
from fi_site.home import home
from fi_site.languages import script_words

admin.site.site_header = admin.site.site_title = "Shipyard admin"

urlpatterns = [
    path("", home, name="home"),
    path("healthz", healthz, name="healthz"),
    path("words/<language>.js", script_words, name="script_words"),
    path("account/", include("fi_site.accounts.urls")),
    path("jobs/", include("fi_site.jobs.urls")),
    path("cards/", include("cards.catalog.urls")),
    path("faces/", include("cards.catalog.faces.urls")),
    path("arsenals/", include("cards.arsenals.urls")),
    path("print/", include("cards.proxies.urls")),
    path("playtests/", include("cards.playtests.urls")),
    path("play/", include("cards.table.urls")),
    path("drafts/", include("drafts.events.urls")),
    path("drafts/", include("drafts.urls")),
    path("studio/", include("cards.studio.urls")),
    path("runestones/", include("cards.runestones.urls")),
    path("", include("cards.exchange.urls")),
    # The admin's own sign-in page has no rate limit.
    path("admin/login/", RedirectView.as_view(pattern_name="accounts:sign_in", query_string=True)),
    path("admin/", admin.site.urls),
]

handler400 = "fi_site.errors.bad_request"
handler403 = "fi_site.errors.forbidden"
handler404 = "fi_site.errors.not_found"
