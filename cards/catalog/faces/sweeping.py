from datetime import timedelta

from django.core.files.storage import default_storage
from django.utils import timezone

from cards.catalog.faces.images import FOLDER
from cards.catalog.models import Revision, RulesCard

GRACE = timedelta(days=1)
"""An import stores its images before it writes its cards."""


def delete_unused_images() -> None:
    """Images are shared between cards, so they are swept up afterwards and never deleted with one."""
    if not default_storage.exists(FOLDER):
        return
    rows = [
        *Revision.objects.values_list("image", "image_fr", "art"),
        *RulesCard.objects.values_list("image", "image_fr"),
    ]
    used = {name for row in rows for name in row}
    for name in (f"{FOLDER}/{file}" for file in default_storage.listdir(FOLDER)[1]):
        if name not in used and default_storage.get_modified_time(name) < timezone.now() - GRACE:
            default_storage.delete(name)
