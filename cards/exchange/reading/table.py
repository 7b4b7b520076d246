"""Card tables, as spreadsheets save them and people type them."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar
from uuid import UUID

from django.utils.translation import (
    gettext,
)

from cards.arsenals.lists.headings import is_footer
from cards.catalog.data import CardData, InvalidCard, field_name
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
from engine.cards import CardType, Faction, Rarity
from engine.language import in_language, number
from engine.resources import LETTERS
from engine.terms import term
from engine.text.glossary import definition, redefined, used_by
from fi_site.errors import Refused

T = TypeVar("T", bound=str)

REQUIRED_COLUMNS = ("name", "type", "faction", "rarity", "cost", "income", "weapons", "durability", "text")
OPTIONAL_COLUMNS = ("uuid", "release", "tags", "engine_text", "name_fr", "text_fr")

_OTHER_TITLES = {
    "name": "nom|card|card name|carte",
    "type": "card type",  # English: a title that is read
    "rarity": "rarete",
    "cost": "cout",
    "income": "revenu|revenus",
    "weapons": "weapon|armes",
    "durability": "durabilite",
    "text": "texte|body|card text|rules text",
    "release": "set|extension|edition",
    "tags": "tag|etiquette|etiquettes",
    "name_fr": "french name|nom fr",
    "text_fr": "french text|texte fr",
}
_NOTHING = {"", "-", "n/a", "na", "none", "null"}
_KEYWORD_TYPES = {"keyword", "mot-cle", "mot cle"}  # English: types that are read
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x1b\x7f]")


def _bare(title: str) -> str:
    return re.sub(r"[\W_]", "", fold(title))


_COLUMNS = {
    _bare(title): column
    for column in REQUIRED_COLUMNS + OPTIONAL_COLUMNS
    for title in (column, *_OTHER_TITLES.get(column, column).split("|"))
}


def _title(column: str) -> str:
    """What the reader may call a column."""
    return field_name(column) if column in REQUIRED_COLUMNS else column


def read_tables(pages: list[Page]) -> Delivery:
    """Of a workbook, every sheet that has a card table's header."""
    delivery = Delivery()
    tables = [(page, lines, _likeliest_header(lines)) for page in pages for lines in [_lines(page.text)]]
    if not any(header for _, _, header in tables):
        raise Refused(
            gettext(
                "This is neither JSON from the official API nor a card table, whose header names the "
                "columns {columns}."
            ).format(columns=", ".join(map(_title, REQUIRED_COLUMNS)))
        )
    has_whole_table = any(header and not _missing(header) for _, _, header in tables)
    for page, lines, header in tables:
        sheet = page.name if len(pages) > 1 else ""
        if header is None:
            delivery.warnings.append(
                gettext("The sheet {sheet} holds no card table, and was not read.").format(
                    sheet=quoted(sheet)
                )
            )
        elif has_whole_table and (missing := _missing(header)):
            delivery.warnings.append(
                gettext("The sheet {sheet} has no column for {missing}, and was not read.").format(
                    sheet=quoted(sheet), missing=missing
                )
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
        raise Refused(gettext("A card file is limited to {limit} lines.").format(limit=number(LINE_LIMIT)))
    return text.split("\n")


def _likeliest_header(lines: list[str]) -> Header | None:
    """The line near the top that names the most columns, whatever separates them."""
    headers = possible_headers(lines, lambda title: _COLUMNS.get(_bare(title)))
    header = max(headers, key=lambda each: len(set(each.columns) - {None}), default=None)
    return header if header and sum(map(bool, header.columns)) > 1 else None


def _missing(header: Header) -> str:
    return ", ".join(_title(column) for column in REQUIRED_COLUMNS if column not in header.columns)


def _read_table(lines: list[str], header: Header, sheet: str, delivery: Delivery) -> None:
    if missing := _missing(header):
        raise Refused(
            gettext("The header on line {line} has no column for {missing}.").format(
                line=header.line, missing=missing
            )
        )
    if twice := [column for column in header.columns if column and header.columns.count(column) > 1]:
        raise Refused(
            gettext("The header on line {line} has two columns for {twice}. Delete one.").format(
                line=header.line, twice=_title(twice[0])
            )
        )
    rows = []
    for row in records(lines, header):
        if not header.is_repeated_by(row.cells):
            rows.append(row)
            check_card_count(len(delivery.cards) + len(delivery.skipped) + len(rows))
    for title, column in zip(header.titles, header.columns, strict=True):
        if title and not column:
            delivery.warnings.append(gettext("The column {title} was not read.").format(title=quoted(title)))
    for line, _, cells in rows:
        record = {column: unescaped(cell) for column, cell in header.by_column(cells).items()}
        if not record["type"] and is_footer(" ".join(filter(None, cells))):
            continue
        place = (
            gettext("Sheet {sheet}, line {line}").format(sheet=quoted(sheet), line=line)
            if sheet
            else gettext("Line {line}").format(line=line)
        )
        try:
            if any(cells[len(header.columns) :]):
                raise InvalidCard(
                    gettext("The row has more cells than the header. Put quotes around its text.")
                )
            if fold(record["type"]) in _KEYWORD_TYPES:
                _add_keyword(record, delivery.keywords.setdefault(_release(record), {}))
                continue
            card = _card(record)
            delivery.cards.append(IncomingCard(card, _release(record), place=place))
        except InvalidCard as fault:
            name = in_language(record["name"], record.get("name_fr"))
            delivery.skipped.append(Skipped.at(place, shortened(name), str(fault)))
        else:
            if card.type.is_deployed and not card.durability:
                delivery.warnings.append(
                    gettext("{place}: {name} has a durability of 0.").format(
                        place=place, name=card.shown_name
                    )
                )


def _add_keyword(record: dict[str, str], keywords: dict[str, str]) -> None:
    _check_cells(record)
    name = " ".join(record["name"].split())
    try:
        definition(name, record["text"])
    except ValueError as fault:
        raise InvalidCard(str(fault)) from None
    if len(keywords) >= KEYWORD_LIMIT:
        raise InvalidCard(
            gettext("A set has at most {limit} keywords of its own.").format(limit=KEYWORD_LIMIT)
        )
    if len(redefined(keywords, {name: record["text"]})) == len(keywords):
        raise InvalidCard(gettext("The same keyword is given earlier, and that one was kept."))
    keywords[name] = record["text"]


def _check_cells(record: dict[str, str]) -> None:
    if any(map(_CONTROL.search, record.values())):
        raise InvalidCard(gettext("The row holds a control character, such as a terminal's colour code."))
    for column, cell in record.items():
        if is_formula_error(cell):
            raise InvalidCard(
                gettext(
                    "The {column} is the spreadsheet error {cell}. If the cell starts with +, - or =, type "
                    "an apostrophe first."
                ).format(column=_title(column), cell=cell)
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
        raise InvalidCard(
            gettext("A ship needs a durability.")
            if card.type is CardType.SHIP
            else gettext("A structure needs a durability.")
        )
    return card


def _release(record: dict[str, str]) -> ReleaseData:
    name = " ".join(record.get("release", "").split())
    if len(name) > NAME_LIMIT:
        raise InvalidCard(
            gettext("The release's name is past the limit of {limit} characters.").format(limit=NAME_LIMIT)
        )
    return ReleaseData(name, Origin.TABLE)


def _choice(record: dict[str, str], column: str, vocabulary: Mapping[str, T], default: T | None) -> T:
    cell = record[column]
    if value := default if fold(cell) in _NOTHING else meaning(vocabulary, cell):
        return value
    message = (
        gettext("{cell} is not a {column}. Write one of: {words}.")
        if cell
        else gettext("The card has no {column}. Write one of: {words}.")
    )
    words = ", ".join(term(word).lower() for word in dict.fromkeys(vocabulary.values()))
    raise InvalidCard(message.format(cell=quoted(cell), column=field_name(column), words=words))


def _resources(record: dict[str, str], column: str) -> str:
    cell = fold(record[column])
    letters = (
        "" if cell in _NOTHING or cell in ("0", "free", "gratuit") else re.sub(r"[][{} ]", "", cell).upper()
    )
    if set(letters) - set(LETTERS):
        raise InvalidCard(
            gettext("The {column} {cell} must be one letter per resource, out of {letters}.").format(
                column=field_name(column), cell=quoted(record[column]), letters=LETTERS
            )
        )
    return letters


def _stat(record: dict[str, str], column: str) -> int:
    cell = fold(record[column])
    if cell in _NOTHING:
        return 0
    if (stat := whole_number(cell)) is not None:
        return stat
    raise InvalidCard(
        gettext("The {column} {cell} must be a whole number from 0 to {limit}.").format(
            column=field_name(column), cell=quoted(record[column]), limit=STAT_LIMIT
        )
    )


def _uuid(cell: str) -> UUID | None:
    try:
        return UUID(cell) if cell else None
    except ValueError:
        raise InvalidCard(
            gettext("{cell} is not a uuid. Leave the cell empty for a new card.").format(cell=quoted(cell))
        ) from None
