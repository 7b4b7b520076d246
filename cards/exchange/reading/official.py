"""The official API's JSON, in its current shape and that of October 2024. Other Shipyards serve it too."""

import json
import re

from django.utils.translation import (
    gettext,
    gettext_noop,
    ngettext,
)

from cards.arsenals.models import Kind
from cards.catalog.data import CardData, InvalidCard, field_name
from cards.catalog.files.text import json_fault
from cards.catalog.folding import fold
from cards.catalog.models import NAME_LIMIT, STAT_LIMIT, Origin
from cards.catalog.saving import KEYWORD_LIMIT
from cards.catalog.wording import in_french
from cards.exchange.delivery import (
    Amount,
    Delivery,
    Images,
    IncomingCard,
    IncomingList,
    IncomingRulesCard,
    IncomingRuling,
    ReleaseData,
    Skipped,
    at_place,
)
from cards.exchange.reading.fields import Field
from cards.exchange.reading.limits import check_card_count
from cards.exchange.reading.words import FACTIONS, RARITIES, TYPES, meaning, quoted, shortened
from engine.cards import Faction, Rarity
from engine.language import in_language
from engine.resources import LETTERS
from engine.terms import term
from engine.text.glossary import definitions
from fi_site.errors import Refused

_POOL_NAME = re.compile(r"architecte? ?[0-9]+")
_PLAN_PARTS = {
    "playstyle": "",
    "strategy_summary": "",
    "game_plan": "",
    "reserves_game_plan": gettext_noop("<b>Reserves:</b>"),
    "extra_text": "",
}


def parse_json(source: str | bytes) -> Field:
    try:
        return Field(json.loads(source))
    except json.JSONDecodeError as error:
        raise Refused(
            gettext("The JSON is broken at line {line}: {fault}.").format(
                line=error.lineno, fault=json_fault(error)
            )
        ) from None
    except (ValueError, RecursionError):
        raise Refused(gettext("The JSON cannot be read.")) from None


def rows_of(document: Field, key: str) -> list[Field]:
    if not document.has(key) or not isinstance(document[key].value, list | None):
        raise Refused(gettext('The JSON has no list of "{key}".').format(key=key))
    rows = document[key].items
    check_card_count(len(rows))
    return rows


def read_saved_answer(text: str) -> Delivery:
    """What one of the API's routes answered."""
    document, delivery = parse_json(text), Delivery()
    if document.has("cards"):
        read_cards(rows_of(document, "cards"), delivery)
    elif document.has("card"):
        read_cards([document["card"]], delivery)
    elif document.has("arsenal"):
        read_arsenal(document["arsenal"], delivery)
    elif document.has("rulings"):
        read_rulings(rows_of(document, "rulings"), delivery)
    elif document.has("ruling"):
        read_rulings([document["ruling"]], delivery)
    elif document.has("arsenals"):
        raise Refused(
            gettext("The list of arsenals holds no amounts. Save each arsenal's own address instead.")
        )
    else:
        raise Refused(
            gettext('This JSON is not from the official API: it has no "cards", "arsenal" or "rulings".')
        )
    return delivery


def read_cards(rows: list[Field], delivery: Delivery) -> None:
    starters = 0
    for row in rows:
        if row["release"]["origin"].text == Origin.STARTER:
            starters += 1
            continue
        name, doubts = shortened(in_language(*row["name"].translations)), list[str]()
        try:
            delivery.cards.append(IncomingCard(_card(row, doubts), _release(row["release"]), _images(row)))
        except InvalidCard as fault:
            delivery.skipped.append(Skipped(name, str(fault), row["uuid"].uuid))
        else:
            delivery.warnings += [at_place(name, doubt) for doubt in doubts]
    if starters:
        delivery.warnings.append(
            ngettext(
                "{count} starter card was left out: every Shipyard has its own.",
                "{count} starter cards were left out: every Shipyard has its own.",
                starters,
            ).format(count=starters)
        )


def _card(row: Field, doubts: list[str]) -> CardData:
    if row["uuid"].uuid is None:
        raise InvalidCard(gettext("The card has no uuid."))
    type_names = row["type"].names
    card_type = meaning(TYPES, *type_names)
    if card_type is None:
        known = type_names[0]
        raise InvalidCard(
            gettext("{known} is not a playable type.").format(known=quoted(known))
            if known
            else gettext("The card has no type.")
        )
    weapons, durability = row["weapons"].number, row["durability"].number
    if weapons is None or durability is None:
        raise InvalidCard(
            gettext("Weapons and durability must be whole numbers from 0 to {limit}.").format(
                limit=STAT_LIMIT
            )
        )
    name, name_fr = row["name"].translations
    text, text_fr = row["body"].translations
    return CardData(
        uuid=row["uuid"].uuid,
        name=name,
        name_fr=name_fr,
        type=card_type,
        faction=_faction(row["faction"], doubts),
        minor_faction=meaning(FACTIONS, *row["minor_faction"].names) or "",
        glossary=_keywords(row["keywords"]),
        rarity=_rarity(row["rarity"], doubts),
        cost=_resources(row, "cost", doubts),
        income=_resources(row, "income", doubts),
        weapons=weapons,
        durability=durability,
        text=text,
        text_fr=text_fr,
        engine_text=row["engine_text"].text or None,
        tags=tuple(_tags(row["tags"])),
    )


def _keywords(field: Field) -> dict[str, str] | None:
    """Only another Shipyard sends any."""
    names = [*field.value][:KEYWORD_LIMIT] if isinstance(field.value, dict) else []
    keywords = {name: field[name].text for name in names}
    try:
        definitions(keywords)
    except ValueError as fault:
        raise InvalidCard(str(fault)) from None
    return keywords or None


def _faction(faction: Field, doubts: list[str]) -> Faction:
    if known := meaning(FACTIONS, *faction.names):
        return known
    doubts.append(
        gettext("the faction {name} is unknown, so it counts as Neutral.").format(
            name=quoted(faction.names[0])
        )
        if faction.names[0]
        else gettext("it has no faction, so it counts as Neutral.")
    )
    return Faction.NEUTRAL


def _rarity(rarity: Field, doubts: list[str]) -> Rarity:
    name, copies = rarity.names[0], rarity["max_card_count"].number
    if known := meaning(RARITIES, *rarity.names):
        return known
    guess = Rarity.RENOWNED if copies == 1 else Rarity.STANDARD
    if name and copies != 2:
        doubt = (
            gettext("the rarity {name} is unknown, so it counts as {guess}.")
            if copies
            else gettext("the rarity {name} sets no limit on copies, so it counts as {guess}.")
        )
        doubts.append(doubt.format(name=quoted(name), guess=term(guess)))
    return guess


def _resources(row: Field, key: str, doubts: list[str]) -> str:
    letters = row[key].text.upper()
    if set(letters) - set(LETTERS):
        doubts.append(
            gettext("the {key} {letters} has a character that is none of {known}.").format(
                key=field_name(key), letters=quoted(letters), known=LETTERS
            )
        )
    return letters


def _release(release: Field) -> ReleaseData:
    name, name_fr = release.names
    # Only a Shipyard names an origin, and what is unofficial there stays so here.
    origin = Origin.OFFICIAL if release["origin"].text in ("", Origin.OFFICIAL) else Origin.TABLE
    uuid, date = release["uuid"].uuid, release["date"].date
    return ReleaseData(name[:NAME_LIMIT], origin, name_fr[:NAME_LIMIT], uuid, date)


def _images(row: Field) -> Images:
    images = {"image": row["images"]["en"], "image_fr": row["images"]["fr"]}
    return {key: "" if image["stand_in"].value else image["path"].text for key, image in images.items()}


def _tags(tags: Field) -> list[str]:
    """Given as columns, as plain names, as references, or as references wrapped in `tag`."""
    rows = tags["names"].items or tags.items
    names = (row.text or row["name"].text or row["tag"]["name"].text for row in rows)
    return [name[:NAME_LIMIT] for name in names if name]


def read_arsenal(row: Field, delivery: Delivery) -> None:
    uuid, name = row["uuid"].uuid, row["name"].translations[0]
    counts = [(card, card["amount"]["main"], card["amount"]["reserves"]) for card in row["cards"].items]
    if not uuid or not name or any(None in (main.number, reserves.number) for _, main, reserves in counts):
        delivery.warnings.append(
            gettext("The arsenal {name} was left out: its uuid or an amount is unreadable.").format(
                name=quoted(in_language(*row["name"].translations))
            )
        )
        return
    amounts = [Amount(card["uuid"].uuid, main.number or 0, rest.number or 0) for card, main, rest in counts]
    stated = sum(row["card_count"][part].number or 0 for part in ("main", "reserves"))

    is_pool = _POOL_NAME.fullmatch(fold(name)) or row["kind"].text == Kind.POOL
    delivery.lists.append(
        IncomingList(
            uuid=uuid,
            name=name,
            name_fr=row["name"].translations[1],
            kind=Kind.POOL if is_pool else Kind.ARSENAL,
            notes=_notes(row, french=False),
            notes_fr=_notes(row, french=True),
            amounts=amounts,
            hidden=max(0, stated - sum(amount.main + amount.reserves for amount in amounts)),
        )
    )


def _notes(row: Field, french: bool) -> str:
    parts = []
    for key, label in _PLAN_PARTS.items():
        text, text_fr = row[key].translations
        if french and text_fr:
            label, text = label and in_french(label), text_fr
        if text:
            parts.append(f"{label} {text}".lstrip())
    return "\n\n".join(parts)


def read_rulings(rows: list[Field], delivery: Delivery) -> None:
    for row in rows:
        texts = _texts(row, title="title", situation="situation", text="ruling")
        if not (uuid := row["uuid"].uuid) or not texts["text"]:
            delivery.warnings.append(
                gettext("The ruling {title} was left out: it is incomplete.").format(
                    title=quoted(texts["title"])
                )
            )
            continue
        links = row["cards"]["uuids"].items or [card["uuid"] for card in row["cards"].items]
        date = row["date"]["last_updated"].date or row["date"]["ruling_made"].date
        cards = [card for link in links if (card := link.uuid)]
        delivery.rulings.append(IncomingRuling(uuid, date, texts, cards, _tags(row["tags"])))


def read_rules_cards(rows: list[Field]) -> list[IncomingRulesCard]:
    return [
        IncomingRulesCard(uuid, _texts(row, name="name", text="body"), _images(row))
        for row in rows
        if (uuid := row["uuid"].uuid)
    ]


def _texts(row: Field, **keys: str) -> dict[str, str]:
    """For each model field and its French twin, the text under the given key."""
    texts: dict[str, str] = {}
    for field, key in keys.items():
        texts[field], texts[f"{field}_fr"] = row[key].translations
    return texts
