"""What happens to lists when a user is merged or exported."""

from typing import Any

from django.dispatch import receiver
from django.utils.text import slugify

from cards.arsenals.editing import deltas_of
from cards.arsenals.lists.writing import NamedList, as_json
from cards.arsenals.models import Arsenal
from fi_site.accounts.models import User
from fi_site.accounts.signals import exporting, merging


@receiver(merging)
def stand_in_once(guest: User, user: User, **kwargs: Any) -> None:
    links = Arsenal.stand_ins.through.objects
    links.filter(user=guest, arsenal__in=links.filter(user=user).values("arsenal")).delete()


@receiver(exporting)
def export_lists(user: User, **kwargs: Any) -> dict[str, object]:
    files: dict[str, object] = {}
    for arsenal in user.arsenals.all():
        stem = f"arsenals/{slugify(arsenal.name)[:40]}-{arsenal.slug[:8]}"
        files[f"{stem}.json"] = as_json(NamedList.of(arsenal), user).encode()
        files[f"{stem}.history.json"] = _history(arsenal)
        plans = [{"against": plan.opponent.slug, "swaps": plan.swaps} for plan in arsenal.plans.all()]
        if plans or arsenal.tags:
            files[f"{stem}.plans.json"] = {"tags": arsenal.tags, "plans": plans}
    return files


def _history(arsenal: Arsenal) -> list[dict[str, object]]:
    versions = list(arsenal.versions.order_by("number"))
    deltas = deltas_of(versions)
    return [
        {
            "version": version.number,
            "created": version.created,
            "label": version.label,
            "name": version.name,
            "changes": [
                {"name": line.card.name, "main": line.main, "reserves": line.reserves}
                for line in deltas[version.pk]
            ],
        }
        for version in versions
    ]
