from django.urls import path

from cards.studio.views import sheet, workbench

app_name = "studio"
urlpatterns = [
    path("draft/", workbench.draft_set, name="draft_set"),
    path("<slug:slug>/workbench/", workbench.panel, name="workbench"),
    path("<slug:slug>/fill/", workbench.fill, name="fill"),
    path("<slug:slug>/table/", sheet.sheet, name="sheet"),
    path("<slug:slug>/table/new/", sheet.save, name="new_row"),
    path("<slug:slug>/table/<slug:card_slug>/save/", sheet.save, name="save_row"),
]
