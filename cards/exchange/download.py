"""Fetches everything that the official site, or another Shipyard, offers. Nothing is imported yet."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from itertools import count
from uuid import UUID

from django.utils.translation import (
    get_language,
    gettext,
    gettext_noop,
    ngettext,
    override,
    pgettext,
)

from cards.arsenals.models import Kind, Origin
from cards.catalog.faces.images import MAX_IMAGE_BYTES, store_image
from cards.catalog.models import RulesCard
from cards.exchange.client import Absent, ApiClient, Unreachable
from cards.exchange.delivery import Delivery, Images
from cards.exchange.reading import official
from cards.exchange.reading.fields import Field
from cards.exchange.reading.limits import check_card_count
from fi_site.errors import Refused
from fi_site.jobs.kinds import Report

RULES_ROUTES = {RulesCard.Kind.RULES: "rules", RulesCard.Kind.REMINDER: "reminders"}
_ABSENT = {
    "rulings": gettext_noop("The site offers no rulings."),
    "rules": gettext_noop("The site offers no rules."),
    "reminders": gettext_noop("The site offers no reminders."),
}
_IMAGES_AT_ONCE = 4
_PATIENCE = 8
"""After this many images in a row get no answer, the rest are not asked for."""
_IMAGES_START = 0.2


def download(base: str, report: Report) -> Delivery:
    delivery = Delivery(is_complete=True)
    with closing(ApiClient(base)) as client:
        report(0, gettext("Fetching the cards"))
        official.read_cards(_rows(client, "cards", "cards"), delivery)
        _fetch_arsenals(client, delivery, report)
        report(_IMAGES_START, gettext("Fetching the rulings and rules cards"))
        official.read_rulings(_optional_rows(client, "rulings", "rulings", delivery) or [], delivery)
        for kind, route in RULES_ROUTES.items():
            if (rows := _optional_rows(client, route, "cards", delivery)) is not None:
                delivery.rules_cards[kind] = official.read_rules_cards(rows)
        _fetch_images(client, delivery, report)
    report(0.95, pgettext("import", "Saving"))
    return delivery


def _rows(client: ApiClient, route: str, key: str) -> list[Field]:
    return official.rows_of(client.document(route), key)


def _optional_rows(client: ApiClient, route: str, key: str, delivery: Delivery) -> list[Field] | None:
    """Older editions of the API lack some routes. A route that exists and fails still fails the import."""
    try:
        return _rows(client, route, key)
    except Absent:
        delivery.warnings.append(gettext(_ABSENT[route]))
        return None


def _fetch_arsenals(client: ApiClient, delivery: Delivery, report: Report) -> None:
    try:
        uuids = list(dict.fromkeys(_official_arsenals(client)))
    except Absent:
        uuids = []
        delivery.warnings.append(gettext("The site offers no arsenals."))
    for done, uuid in enumerate(uuids):
        report(
            _IMAGES_START * done / len(uuids),
            gettext("Fetching arsenal {done} of {count}").format(done=done + 1, count=len(uuids)),
        )
        try:
            document = client.document(f"arsenal/{uuid}")
        except Absent:
            delivery.warnings.append(
                gettext("The arsenal {uuid} is listed, but the site does not have it.").format(uuid=uuid)
            )
            continue
        if not document.has("arsenal"):
            raise Refused(gettext('The answer for arsenal {uuid} has no "arsenal".').format(uuid=uuid))
        official.read_arsenal(document["arsenal"], delivery)
    if not any(each.kind == Kind.POOL for each in delivery.lists):
        delivery.warnings.append(
            gettext("No draft pool was found: no arsenal has a name like “Architect 200”.")
        )


def _official_arsenals(client: ApiClient) -> Iterator[UUID]:
    """The official site lists them all at once. A Shipyard lists them in pages, ahead of its other lists."""
    listed = 0
    for page in count(1):
        document = client.document("arsenals" if page == 1 else f"arsenals?page={page}")
        rows = official.rows_of(document, "arsenals")
        wanted = [row for row in rows if row["origin"].text in ("", Origin.OFFICIAL)]
        yield from (uuid for row in wanted if (uuid := row["uuid"].uuid))
        if not (wanted and wanted == rows and document["next"].text):
            return
        listed += len(rows)
        check_card_count(listed)


def _fetch_images(client: ApiClient, delivery: Delivery, report: Report) -> None:
    rules_cards = [card for cards in delivery.rules_cards.values() for card in cards]
    wanted = [card.images for card in delivery.cards] + [card.images for card in rules_cards]
    addresses = list(dict.fromkeys(address for images in wanted for address in images.values() if address))
    stored = {"": ""} | _store_images(client, addresses, delivery.warnings, report)

    def fetched(images: Images) -> Images:
        """An image that could not be had is left out, so its card keeps the one that it has."""
        return {field: stored[address] for field, address in images.items() if address in stored}

    for card in delivery.cards:
        names = fetched(card.images)
        card.data = replace(card.data, image=names.get("image"), image_fr=names.get("image_fr"))
    for rules_card in rules_cards:
        rules_card.images = fetched(rules_card.images)


def _store_images(
    client: ApiClient, addresses: list[str], warnings: list[str], report: Report
) -> dict[str, str]:
    language = get_language()  # A thread starts without one.

    def store(address: str) -> str:
        with override(language):
            return store_image(client.file(address, MAX_IMAGE_BYTES))

    stored, unanswered = {}, 0
    pool = ThreadPoolExecutor(_IMAGES_AT_ONCE)
    try:
        for done, (address, future) in enumerate([(each, pool.submit(store, each)) for each in addresses]):
            if unanswered == _PATIENCE:
                warnings.append(
                    ngettext(
                        "The site stopped answering, so {count} more image waits.",
                        "The site stopped answering, so {count} more images wait.",
                        len(addresses) - done,
                    ).format(count=len(addresses) - done)
                )
                break
            share = done / len(addresses)
            report(
                _IMAGES_START + 0.75 * share,
                gettext("Fetching image {done} of {count}").format(done=done + 1, count=len(addresses)),
            )
            try:
                stored[address], unanswered = future.result(), 0
            except Refused as refusal:
                unanswered = unanswered + 1 if isinstance(refusal, Unreachable) else 0
                name = "/".join(address.split("/")[-2:])[-120:]
                warnings.append(
                    gettext("The image {name} was not imported. {refusal}").format(name=name, refusal=refusal)
                )
    finally:
        pool.shutdown(cancel_futures=True)
    return stored
