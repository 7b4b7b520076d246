"""Lenient access to the official API's JSON, where `[]` stands for an absent object and null for no rows."""

import datetime
from dataclasses import dataclass
from uuid import UUID

from cards.catalog.files.tables import whole_number
from cards.catalog.files.text import storable


@dataclass(frozen=True, slots=True)
class Field:
    """Any JSON value. Asking it for something that it is not gives the empty value of that kind."""

    value: object

    def __getitem__(self, key: str) -> "Field":
        return Field(self.value.get(key) if isinstance(self.value, dict) else None)

    def has(self, key: str) -> bool:
        return isinstance(self.value, dict) and key in self.value

    @property
    def items(self) -> list["Field"]:
        return [Field(item) for item in self.value] if isinstance(self.value, list) else []

    @property
    def text(self) -> str:
        if type(self.value) not in (str, int):
            return ""
        return storable(str(self.value)).strip()

    @property
    def number(self) -> int | None:
        """0 if absent, and None if it is not a count. The API has sent numbers as strings."""
        if self.value in (None, ""):
            return 0
        return whole_number(str(self.value).strip()) if type(self.value) in (str, int, float) else None

    @property
    def uuid(self) -> UUID | None:
        try:
            return UUID(self.text)
        except ValueError:
            return None

    @property
    def date(self) -> datetime.date | None:
        try:
            return datetime.date.fromisoformat(self.text)
        except ValueError:
            return None

    @property
    def translations(self) -> tuple[str, str]:
        """English, or else French in its place, and French."""
        return self["en"].text or self["fr"].text, self["fr"].text

    @property
    def names(self) -> tuple[str, str]:
        """Of a release, faction, type or rarity, which in October 2024 had no `name` around them."""
        return (self["name"] if self.has("name") else self).translations
