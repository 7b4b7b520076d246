from django.contrib.auth.views import LogoutView
from django.urls import path

from fi_site.accounts.views import entry, owner, passwords, profile

app_name = "accounts"
urlpatterns = [
    path("", profile.profile, name="profile"),
    path("download/", profile.download, name="download"),
    path("delete/", profile.delete, name="delete"),
    path("sign-in/", entry.sign_in, name="sign_in"),
    path("sign-up/", entry.sign_up, name="sign_up"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
    path("owner/<slug:token>/", entry.claim, name="claim"),
    path("site/", owner.site, name="site"),
    path("password/", passwords.Change.as_view(), name="password"),
    path("forgot/", passwords.forgot, name="forgot"),
    path("reset/<uidb64>/<token>/", passwords.Reset.as_view(), name="reset"),
]
