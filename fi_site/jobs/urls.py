from django.urls import path

from fi_site.jobs import views

app_name = "jobs"
urlpatterns = [
    path("<slug:token>/", views.progress, name="progress"),
    path("<slug:token>/cancel/", views.cancel, name="cancel"),
]
