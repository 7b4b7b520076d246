"""The print shop's part in merging, exporting and deleting users."""

from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from cards.proxies import collection, jobs
from cards.proxies.models import PrintJob
from fi_site.accounts import signals
from fi_site.accounts.models import User


@receiver(signals.merging)
def pool_collections(guest: User, user: User, **_: Any) -> None:
    for owned in collection.owned_by(guest):
        collection.add_copies(user, owned.revision, owned.language, owned.copies)
        owned.delete()


@receiver(signals.exporting)
def export(user: User, **_: Any) -> dict[str, object]:
    owned = collection.owned_by(user).select_related("card")
    prints = [(print_job, jobs.order_of(print_job)) for print_job in jobs.jobs_of(user)]
    return {
        "printed-cards.json": [
            {"uuid": row.card.uuid, "name": row.revision.name, "language": row.language, "copies": row.copies}
            for row in owned
        ],
        "print-jobs.json": [
            {
                "title": order.title,
                "created": print_job.job.created_at,
                "options": order.options.to_json(),
                "cards": [
                    {"name": item.revision.name, "copies": item.copies, "for": item.label}
                    for item in order.items
                ],
            }
            for print_job, order in prints
        ],
    }


@receiver(pre_delete, sender=PrintJob)
def delete_files(instance: PrintJob, **_: Any) -> None:
    for key in jobs.file_keys(instance):
        jobs.FILES.path(key).unlink(missing_ok=True)
