from django.urls import path

from cards.studio.views import balance, sheet, workbench

app_name = "studio"
urlpatterns = [
    path("draft/", workbench.draft_set, name="draft_set"),
    path("reports/<slug:token>/", balance.report, name="report"),
    path("reports/<slug:token>/apply/<int:number>/", balance.apply, name="apply"),
    path("<slug:slug>/balance/", balance.start, name="balance"),
    path("<slug:slug>/workbench/", workbench.panel, name="workbench"),
    path("<slug:slug>/fill/", workbench.fill, name="fill"),
    path("<slug:slug>/table/", sheet.sheet, name="sheet"),
    path("<slug:slug>/table/new/", sheet.save, name="new_row"),
    path("<slug:slug>/table/<slug:card_slug>/save/", sheet.save, name="save_row"),
]
