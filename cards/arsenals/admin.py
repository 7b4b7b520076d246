"""Lets the site's owner take down or delete a shared list. Private lists stay out of it."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from cards.arsenals.models import Arsenal
from cards.catalog.models import Visibility


@admin.register(Arsenal)
class ArsenalAdmin(admin.ModelAdmin[Arsenal]):
    list_display = ["name", "kind", "origin", "owner", "visibility", "updated"]
    list_filter = ["origin", "kind", "visibility"]
    list_select_related = ["owner"]
    search_fields = ["name", "slug"]
    ordering = ["-updated"]
    readonly_fields = ["name", "owner", "notes"]
    fields = [*readonly_fields, "visibility"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Arsenal]:
        return super().get_queryset(request).exclude(visibility=Visibility.PRIVATE, owner__isnull=False)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Arsenal, form: Any, change: bool) -> None:
        obj.save(update_fields=["visibility"])  # Its owner may be editing it just now.
