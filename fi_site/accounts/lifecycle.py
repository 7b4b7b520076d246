"""Merging, exporting and deleting users."""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.serializers.json import DjangoJSONEncoder
from django.db import transaction

from fi_site.accounts import signals
from fi_site.accounts.models import User


@transaction.atomic
def merge(guest: User, user: User) -> None:
    signals.merging.send(User, guest=guest, user=user)
    for relation in User._meta.get_fields(include_hidden=True):
        if relation.one_to_many and relation.auto_created:
            column = relation.remote_field.name  # type: ignore[union-attr]
            rows = relation.related_model._base_manager  # type: ignore[union-attr]
            rows.filter(**{column: guest}).update(**{column: user})
    guest.delete()


@transaction.atomic
def delete(user: User) -> None:
    signals.leaving.send(User, user=user)
    user.delete()


def export(user: User) -> BytesIO:
    """A zip of everything that the site holds about this user."""
    account = {name: getattr(user, name) for name in ("username", "nickname", "email", "date_joined")}
    files: dict[str, object] = {"account.json": account}
    for _receiver, more in signals.exporting.send(User, user=user):
        files |= more  # type: ignore[arg-type]
    archive = BytesIO()
    with ZipFile(archive, "w", ZIP_DEFLATED) as contents:
        for name, value in files.items():
            contents.writestr(name, value if isinstance(value, bytes) else _as_json(value))
    archive.seek(0)
    return archive


def _as_json(value: object) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder, indent=2, ensure_ascii=False)
