from django.urls import URLPattern

app_name = "arsenals"
urlpatterns: list[URLPattern] = []
