from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest

from fi_site.accounts import lifecycle
from fi_site.accounts.models import User


@admin.register(User)
class UserAdmin(DjangoUserAdmin):  # type: ignore[type-arg]
    list_display = ["username", "nickname", "is_guest", "is_staff", "last_seen"]
    list_filter = ["is_guest", "is_staff", "is_active"]
    search_fields = ["username", "nickname", "email"]
    fieldsets = [
        (None, {"fields": ["username", "password", "nickname", "email"]}),
        ("Permissions", {"fields": ["is_active", "is_staff", "is_superuser", "groups", "user_permissions"]}),
    ]

    def get_deleted_objects(self, objs: Iterable[User], request: HttpRequest) -> Any:
        """What is shared gets anonymised first, so the admin's own list of casualties would be wrong."""
        return [f"{user.username}, and all that is theirs alone" for user in objs], {}, set(), []

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        lifecycle.delete(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            lifecycle.delete(user)
