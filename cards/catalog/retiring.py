"""A card in use is retired, never deleted. In use means that some row protects it or one of its revisions."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from django.core.files.storage import default_storage
from django.db import models, transaction

from cards.catalog.models import Card, Release, Revision
from cards.catalog.saving import batches


class Removed(NamedTuple):
    deleted: int
    retired: int


@transaction.atomic
def retire_or_delete(cards: Iterable[Card]) -> Removed:
    ids = [card.pk for card in cards]
    retired = 0
    for batch in batches(ids):
        used = _in_use(list(batch))
        retired += Card.objects.filter(pk__in=used).update(retired=True)
        unused = set(batch) - used
        art = set(Revision.objects.filter(card__in=unused).exclude(art="").values_list("art", flat=True))
        Card.objects.filter(pk__in=unused).delete()
        transaction.on_commit(partial(_delete_unshared, art))
    return Removed(deleted=len(ids) - retired, retired=retired)


@transaction.atomic
def remove_release(release: Release) -> Removed:
    """The release itself stays for as long as it has retired cards."""
    removed = retire_or_delete(release.cards.all())
    if not removed.retired:
        release.delete()
    return removed


def _in_use(card_ids: list[int]) -> set[int]:
    used: set[int] = set()
    for model, to_card in ((Card, ""), (Revision, "__card")):
        for relation in model._meta.get_fields(include_hidden=True):
            if isinstance(relation, models.ManyToOneRel) and relation.on_delete is models.PROTECT:
                path = relation.field.name + to_card
                rows = relation.field.model._base_manager.filter(**{f"{path}__in": card_ids})
                used.update(rows.order_by().values_list(path, flat=True).distinct())
    return used


def _delete_unshared(art: set[str]) -> None:
    for name in art - set(Revision.objects.filter(art__in=art).values_list("art", flat=True)):
        default_storage.delete(name)
