"""Card tables, as spreadsheets save them and people type them."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar
from uuid import UUID

from cards.arsenals.lists.headings import is_footer
from cards.catalog.data import CardData, InvalidCard
from cards.catalog.files.tables import (
    Header,
    is_formula_error,
    possible_headers,
    records,
    unescaped,
    whole_number,
)
from cards.catalog.files.workbooks import Page
from cards.catalog.folding import fold
from cards.catalog.models import NAME_LIMIT, STAT_LIMIT, Origin
from cards.catalog.saving import KEYWORD_LIMIT
from cards.exchange.delivery import Delivery, IncomingCard, ReleaseData, Skipped
from cards.exchange.reading.limits import LINE_LIMIT, check_card_count
from cards.exchange.reading.words import FACTIONS, RARITIES, TYPES, meaning, quoted, shortened
from engine.cards import Faction, Rarity
from engine.resources import LETTERS
from engine.text.glossary import definition, redefined, used_by
from fi_site.errors import Refused

T = TypeVar("T", bound=str)

REQUIRED_COLUMNS = ("name", "type", "faction", "rarity", "cost", "income", "weapons", "durability", "text")
OPTIONAL_COLUMNS = ("uuid", "release", "tags", "engine_text", "name_fr", "text_fr")

_OTHER_TITLES = {
    "name": "nom|card|card name|carte",
    "type": "card type",
    "rarity": "rarete",
    "cost": "cout",
    "income": "revenu|revenus",
    "weapons": "weapon|armes",
    "durability": "durabilite",
    "text": "texte|body|card text|rules text",
    "release": "set|extension|edition",
    "tags": "tag",
    "name_fr": "french name|nom fr",
    "text_fr": "french text|texte fr",
}
_NOTHING = {"", "-", "n/a", "na", "none", "null"}
_KEYWORD_TYPES = {"keyword", "mot-cle", "mot cle"}
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x1b\x7f]")


def _bare(title: str) -> str:
    return re.sub(r"[\W_]", "", fold(title))


_COLUMNS = {
    _bare(title): column
    for column in REQUIRED_COLUMNS + OPTIONAL_COLUMNS
    for title in (column, *_OTHER_TITLES.get(column, column).split("|"))
}


def read_tables(pages: list[Page]) -> Delivery:
    """Of a workbook, every sheet that has a card table's header."""
    delivery = Delivery()
    tables = [(page, lines, _likeliest_header(lines)) for page in pages for lines in [_lines(page.text)]]
    if not any(header for _, _, header in tables):
        raise Refused(
            "This is neither JSON from the official API nor a card table, "
            f"whose header names the columns {', '.join(REQUIRED_COLUMNS)}."
        )
    has_whole_table = any(header and not _missing(header) for _, _, header in tables)
    for page, lines, header in tables:
        sheet = page.name if len(pages) > 1 else ""
        if header is None:
            delivery.warnings.append(f"The sheet {quoted(sheet)} holds no card table, and was not read.")
        elif has_whole_table and (missing := _missing(header)):
            delivery.warnings.append(
                f"The sheet {quoted(sheet)} has no column for {missing}, and was not read."
            )
        else:
            _read_table(lines, header, sheet, delivery)
    everywhere = {name: text for keywords in delivery.keywords.values() for name, text in keywords.items()}
    for card in delivery.cards if everywhere else ():
        keywords = redefined(everywhere, delivery.keywords.get(card.release, {}))
        words = f"{card.data.text}\n{card.data.engine_text}"
        card.data = replace(card.data, glossary=used_by(words, keywords))
    return delivery


def _lines(text: str) -> list[str]:
    text = unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > LINE_LIMIT:
        raise Refused(f"A card file is limited to {LINE_LIMIT:,} lines.")
    return text.split("\n")


def _likeliest_header(lines: list[str]) -> Header | None:
    """The line near the top that names the most columns, whatever separates them."""
    headers = possible_headers(lines, lambda title: _COLUMNS.get(_bare(title)))
    header = max(headers, key=lambda each: len(set(each.columns) - {None}), default=None)
    return header if header and sum(map(bool, header.columns)) > 1 else None


def _missing(header: Header) -> str:
    return ", ".join(column for column in REQUIRED_COLUMNS if column not in header.columns)


def _read_table(lines: list[str], header: Header, sheet: str, delivery: Delivery) -> None:
    if missing := _missing(header):
        raise Refused(f"The header on line {header.line} has no column for {missing}.")
    if twice := [column for column in header.columns if column and header.columns.count(column) > 1]:
        raise Refused(f"The header on line {header.line} has two columns for {twice[0]}. Delete one.")
    rows = []
    for row in records(lines, header):
        if not header.is_repeated_by(row.cells):
            rows.append(row)
            check_card_count(len(delivery.cards) + len(delivery.skipped) + len(rows))
    for title, column in zip(header.titles, header.columns, strict=True):
        if title and not column:
            delivery.warnings.append(f"The column {quoted(title)} was not read.")
    for line, _, cells in rows:
        record = {column: unescaped(cell) for column, cell in header.by_column(cells).items()}
        if not record["type"] and is_footer(" ".join(filter(None, cells))):
            continue
        place = f"Sheet {quoted(sheet)}, line {line}" if sheet else f"Line {line}"
        try:
            if any(cells[len(header.columns) :]):
                raise InvalidCard("The row has more cells than the header. Put quotes around its text.")
            if fold(record["type"]) in _KEYWORD_TYPES:
                _add_keyword(record, delivery.keywords.setdefault(_release(record), {}))
                continue
            card = _card(record)
            delivery.cards.append(IncomingCard(card, _release(record), place=place))
        except InvalidCard as fault:
            delivery.skipped.append(Skipped.at(place, shortened(record["name"]), str(fault)))
        else:
            if card.type.is_deployed and not card.durability:
                delivery.warnings.append(f"{place}: {card.name} has a durability of 0.")


def _add_keyword(record: dict[str, str], keywords: dict[str, str]) -> None:
    _check_cells(record)
    name = " ".join(record["name"].split())
    try:
        definition(name, record["text"])
    except ValueError as fault:
        raise InvalidCard(str(fault)) from None
    if len(keywords) >= KEYWORD_LIMIT:
        raise InvalidCard(f"A set has at most {KEYWORD_LIMIT} keywords of its own.")
    if len(redefined(keywords, {name: record["text"]})) == len(keywords):
        raise InvalidCard("The same keyword is given earlier, and that one was kept.")
    keywords[name] = record["text"]


def _check_cells(record: dict[str, str]) -> None:
    if any(map(_CONTROL.search, record.values())):
        raise InvalidCard("The row holds a control character, such as a terminal's colour code.")
    for column, cell in record.items():
        if is_formula_error(cell):
            raise InvalidCard(
                f"The {column} is the spreadsheet error {cell}. "
                "If the cell starts with +, - or =, type an apostrophe first."
            )


def _card(record: dict[str, str]) -> CardData:
    _check_cells(record)
    tags = record.get("tags")
    major, _, minor = (
        record["faction"].partition("/") if fold(record["faction"]) not in _NOTHING else ("", "", "")
    )
    card = CardData(
        name=" ".join(record["name"].split()),
        type=_choice(record, "type", TYPES, None),
        faction=_choice({"faction": major.strip()}, "faction", FACTIONS, Faction.NEUTRAL),
        minor_faction=_choice({"faction": minor.strip()}, "faction", FACTIONS, None) if minor.strip() else "",
        rarity=_choice(record, "rarity", RARITIES, Rarity.STANDARD),
        cost=_resources(record, "cost"),
        income=_resources(record, "income"),
        weapons=_stat(record, "weapons"),
        durability=_stat(record, "durability"),
        text=record["text"],
        name_fr=record.get("name_fr"),
        text_fr=record.get("text_fr"),
        engine_text=record.get("engine_text"),
        tags=None if tags is None else tuple(filter(None, map(str.strip, re.split("[;,]", tags)))),
        uuid=_uuid(record.get("uuid", "")),
    )
    if card.type.is_deployed and fold(record["durability"]) in _NOTHING:
        raise InvalidCard(f"A {card.type} needs a durability.")
    return card


def _release(record: dict[str, str]) -> ReleaseData:
    name = " ".join(record.get("release", "").split())
    if len(name) > NAME_LIMIT:
        raise InvalidCard(f"The release's name is past the limit of {NAME_LIMIT} characters.")
    return ReleaseData(name, Origin.TABLE)


def _choice(record: dict[str, str], column: str, vocabulary: Mapping[str, T], default: T | None) -> T:
    cell = record[column]
    if value := default if fold(cell) in _NOTHING else meaning(vocabulary, cell):
        return value
    fault = f"{quoted(cell)} is not a {column}" if cell else f"The card has no {column}"
    raise InvalidCard(f"{fault}. Write one of: {', '.join(dict.fromkeys(vocabulary.values()))}.")


def _resources(record: dict[str, str], column: str) -> str:
    cell = fold(record[column])
    letters = "" if cell in _NOTHING or cell in ("0", "free") else re.sub(r"[][{} ]", "", cell).upper()
    if set(letters) - set(LETTERS):
        raise InvalidCard(
            f"The {column} {quoted(record[column])} must be one letter per resource, out of {LETTERS}."
        )
    return letters


def _stat(record: dict[str, str], column: str) -> int:
    cell = fold(record[column])
    if cell in _NOTHING:
        return 0
    if (number := whole_number(cell)) is not None:
        return number
    raise InvalidCard(f"The {column} {quoted(record[column])} must be a whole number from 0 to {STAT_LIMIT}.")


def _uuid(cell: str) -> UUID | None:
    try:
        return UUID(cell) if cell else None
    except ValueError:
        raise InvalidCard(f"{quoted(cell)} is not a uuid. Leave the cell empty for a new card.") from None
