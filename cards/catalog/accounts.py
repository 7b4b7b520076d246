"""What becomes of a user's own releases when the user is merged, exported or deleted."""

from functools import partial
from itertools import count
from typing import Any

from django.db import transaction
from django.dispatch import receiver
from django.utils.translation import (
    gettext_noop,
)

from cards.catalog.data import content_of
from cards.catalog.faces.images import read_image
from cards.catalog.folding import fold
from cards.catalog.models import NAME_LIMIT, Card, Visibility
from cards.catalog.retiring import remove_release
from cards.catalog.wording import in_french
from fi_site.accounts.models import User
from fi_site.accounts.signals import exporting, leaving, merging


@receiver(merging)
def keep_release_names_apart(guest: User, user: User, **_: Any) -> None:
    theirs = {fold(release.name) for release in user.releases.all()}
    taken = theirs | {fold(release.name) for release in guest.releases.all()}
    for release in guest.releases.all():
        if fold(release.name) in theirs:
            numbered = (f"{release.name[: NAME_LIMIT - 8]} ({number})" for number in count(2))
            release.name = next(name for name in numbered if fold(name) not in taken)
            taken.add(fold(release.name))
            release.save()


@receiver(leaving)
def remove_releases(user: User, **_: Any) -> None:
    for release in user.releases.all():
        release.name = gettext_noop("Custom cards")
        release.name_fr, release.owner = in_french(release.name), None
        release.slug, release.visibility = release.uuid.hex, Visibility.PRIVATE
        release.save()
        # Afterwards, when the user's own arsenals no longer hold the cards in use.
        transaction.on_commit(partial(remove_release, release))


@receiver(exporting)
def export_releases(user: User, **_: Any) -> dict[str, object]:
    cards = list(
        Card.objects.filter(release__owner=user).with_faces().prefetch_related("tags").order_by("pk")
    )
    described = [
        {
            "uuid": card.uuid,
            "release": card.release.name,
            "retired": card.retired,
            "tags": [tag.name for tag in card.tags.all()],
            **content_of(card.revision),
        }
        for card in cards
    ]
    art = {name: read_image(name) for card in cards if (name := card.revision.art.name)}
    return {"cards.json": described, **art}
