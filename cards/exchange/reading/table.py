"""Card tables, as spreadsheets save them and people type them."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar
from uuid import UUID

from cards.arsenals.lists.headings import is_footer
from cards.arsenals.lists.table import FORMULA_STARTS
from cards.catalog.data import CardData, InvalidCard
from cards.catalog.folding import fold
from cards.catalog.models import NAME_LIMIT, STAT_LIMIT, TEXT_LIMIT, Origin
from cards.exchange.delivery import Delivery, IncomingCard, ReleaseData, Skipped
from cards.exchange.reading.limits import check_card_count
from cards.exchange.reading.words import FACTIONS, RARITIES, TYPES, meaning, quoted, shortened
from engine.cards import Faction, Rarity
from engine.resources import LETTERS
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
_HEADER_DEPTH = 30
_HEADER_WIDTH = 5000
_NOTHING = {"", "-", "n/a", "na", "none", "null"}
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x1b\x7f]")
_WHOLE_NUMBER = re.compile(r"\+?([0-9]{1,9})(?:[.,]0{1,2})?")


def _bare(title: str) -> str:
    return re.sub(r"[\W_]", "", fold(title))


_COLUMNS = {
    _bare(title): column
    for column in REQUIRED_COLUMNS + OPTIONAL_COLUMNS
    for title in (column, *_OTHER_TITLES.get(column, column).split("|"))
}


@dataclass(frozen=True, slots=True)
class _Header:
    line: int
    separator: str
    titles: list[str]

    @property
    def columns(self) -> list[str | None]:
        return [_COLUMNS.get(_bare(title)) for title in self.titles]


def read_table(text: str) -> Delivery:
    text = unicodedata.normalize("NFC", text)
    header = _find_header(text)
    columns = header.columns
    rows = []
    for row in _rows(text, header):
        rows.append(row)
        check_card_count(len(rows))
    delivery = Delivery()
    for title, column in zip(header.titles, columns, strict=True):
        if title and not column:
            delivery.warnings.append(f"The column {quoted(title)} was not read.")
    for line, cells in rows:
        record = dict.fromkeys(REQUIRED_COLUMNS, "")
        record |= {column: _unescaped(cell) for column, cell in zip(columns, cells, strict=False) if column}
        if not record["type"] and is_footer(" ".join(filter(None, cells))):
            continue
        try:
            if any(cells[len(columns) :]):
                raise InvalidCard("The row has more cells than the header. Put quotes around its text.")
            delivery.cards.append(IncomingCard(_card(record), _release(record), line=line))
        except InvalidCard as fault:
            delivery.skipped.append(Skipped.at(line, shortened(record["name"]), str(fault)))
    return delivery


def _lines(text: str) -> Iterator[str]:
    return io.StringIO(text, newline=None)


def _find_header(text: str) -> _Header:
    """The line near the top that names the most columns, whatever separates them."""
    candidates = [
        _Header(number, separator, [title.strip() for title in titles])
        for number, line in enumerate(islice(_lines(text), _HEADER_DEPTH), start=1)
        for separator in ",;\t|"
        for titles in csv.reader([line[:_HEADER_WIDTH]], delimiter=separator, skipinitialspace=True)
    ]
    header = max(candidates, key=lambda each: len(set(each.columns) - {None}), default=None)
    columns = [column for column in header.columns if column] if header else []
    if header is None or len(columns) < 2:
        raise Refused(
            "This is neither JSON from the official API nor a card table, "
            f"whose header names the columns {', '.join(REQUIRED_COLUMNS)}."
        )
    if missing := [column for column in REQUIRED_COLUMNS if column not in columns]:
        raise Refused(f"The header on line {header.line} has no column for {', '.join(missing)}.")
    if twice := [column for column in columns if columns.count(column) > 1]:
        raise Refused(f"The header on line {header.line} has two columns for {twice[0]}. Delete one.")
    return header


def _rows(text: str, header: _Header) -> Iterator[tuple[int, list[str]]]:
    """Each row that holds something, with the line that it starts on."""
    body = islice(_lines(text), header.line, None)
    reader = csv.reader(body, delimiter=header.separator, skipinitialspace=True, strict=True)
    line = header.line + 1
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if "".join(cells).strip("-:`") and cells != header.titles:
                yield line, cells
            line = header.line + reader.line_num + 1
    except csv.Error as error:
        if "field limit" in str(error):
            raise Refused(
                f"Line {line} has a cell far past the limit of {TEXT_LIMIT:,} characters. Is a quote missing?"
            ) from None
        raise Refused(
            f'Line {line} has a quote that does not close where its cell ends. Inside quotes, write " as "".'
        ) from None


def _unescaped(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(FORMULA_STARTS) else cell


def _card(record: dict[str, str]) -> CardData:
    if any(map(_CONTROL.search, record.values())):
        raise InvalidCard("The row holds a control character, such as a terminal's colour code.")
    tags = record.get("tags")
    return CardData(
        name=" ".join(record["name"].split()),
        type=_choice(record, "type", TYPES, None),
        faction=_choice(record, "faction", FACTIONS, Faction.NEUTRAL),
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
    if number := _WHOLE_NUMBER.fullmatch(cell):
        return int(number[1])
    raise InvalidCard(f"The {column} {quoted(record[column])} must be a whole number from 0 to {STAT_LIMIT}.")


def _uuid(cell: str) -> UUID | None:
    try:
        return UUID(cell) if cell else None
    except ValueError:
        raise InvalidCard(f"{quoted(cell)} is not a uuid. Leave the cell empty for a new card.") from None
