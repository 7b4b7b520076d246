"""Loads the starter set that ships in `starter/`."""

import hashlib
import tomllib
from pathlib import Path
from uuid import uuid5

from django.db import transaction

from cards.arsenals import models as arsenals
from cards.arsenals.lists.reading import read_list
from cards.arsenals.storing import store_site_list
from cards.catalog.models import Origin
from cards.catalog.retiring import retire_or_delete
from cards.catalog.saving import save_release
from cards.exchange.importing import import_delivery
from cards.exchange.models import LoadedStarter
from cards.exchange.placing import NAMESPACE
from cards.exchange.reading.files import read_card_path
from fi_site.errors import Refused

STARTER_FOLDER = Path(__file__).parent / "starter"


def load_starter_set(folder: Path = STARTER_FOLDER) -> None:
    """Adds the starter cards and lists, or updates them in place. One query if the files are as they were."""
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in sorted(folder.glob("*.*")))).hexdigest()
    if not LoadedStarter.objects.filter(digest=digest).exists():
        _load(folder, digest)


@transaction.atomic
def _load(folder: Path, digest: str) -> None:
    delivery = read_card_path(folder / "cards.csv")
    release = save_release(delivery.cards[0].release.name, Origin.STARTER, uuid=uuid5(NAMESPACE, "starter"))
    outcome = import_delivery(delivery, into=release)
    if outcome.skipped:
        raise Refused("The starter card {name} is broken. {reason}".format(**outcome.skipped[0]))
    for slug, about in tomllib.loads((folder / "lists.toml").read_text("utf-8")).items():
        contents = read_list((folder / f"{slug}.txt").read_text("utf-8"), prefer=outcome.cards).complete()
        kind = arsenals.Kind(about["kind"])
        store_site_list(
            arsenals.Origin.STARTER, about["name"], contents, slug=slug, kind=kind, notes=about["notes"]
        )
    retire_or_delete(set(release.cards.all()) - set(outcome.cards))
    LoadedStarter.objects.update_or_create(pk=1, defaults={"digest": digest})
