from django.urls import path

from cards.arsenals.views import browse, builder, guiding, history, manage, panels, transfer

app_name = "arsenals"
urlpatterns = [
    path("", browse.index, name="index"),
    path("holding/<uuid:card>/", browse.holding, name="holding"),
    path("around/<uuid:card>/", guiding.build_around, name="build_around"),
    path("new/", manage.new, name="new"),
    path("import/", transfer.import_list, name="import"),
    path("<slug:slug>/", builder.detail, name="detail"),
    path("<slug:slug>/list/", builder.overview, name="overview"),
    path("<slug:slug>/edit/", builder.edit, name="edit"),
    path("<slug:slug>/add-all/", builder.add_all, name="add_all"),
    path("<slug:slug>/quick-add/", builder.quick_add, name="quick_add"),
    path("<slug:slug>/undo/", builder.undo, name="undo"),
    path("<slug:slug>/details/", builder.details, name="details"),
    path("<slug:slug>/notes/", builder.notes, name="notes"),
    path("<slug:slug>/build/", guiding.build, name="build"),
    path("<slug:slug>/guide/", guiding.guide, name="guide"),
    path("<slug:slug>/plan/", guiding.plan, name="plan"),
    path("<slug:slug>/file/", manage.file, name="file"),
    path("<slug:slug>/name-version/", history.name_version, name="name_version"),
    path("<slug:slug>/copy/", manage.copy, name="copy"),
    path("<slug:slug>/delete/", manage.delete, name="delete"),
    path("<slug:slug>/gallery/", panels.gallery, name="gallery"),
    path("<slug:slug>/analysis/", panels.analysis, name="analysis"),
    path("<slug:slug>/hand/", panels.hand, name="hand"),
    path("<slug:slug>/odds/", panels.odds, name="odds"),
    path("<slug:slug>/history/", history.history, name="history"),
    path("<slug:slug>/restore/", history.restore, name="restore"),
    path("<slug:slug>/compare/", history.compare, name="compare"),
    path("<slug:slug>/import/", transfer.import_list, name="import_into"),
    path("<slug:slug>/export/", transfer.export_choices, name="export_choices"),
    path("<slug:slug>/export/<slug:shape>/", transfer.export, name="export"),
]
