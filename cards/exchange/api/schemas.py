"""What the API sends and takes. Field descriptions become the OpenAPI docs."""

from typing import Literal
from uuid import UUID

from ninja import Field
from pydantic import BaseModel

from cards.arsenals.models import Kind


class Text(BaseModel):
    en: str
    fr: str = Field(description="English where there is no French.")


class Named(BaseModel):
    uuid: UUID
    name: Text


class Release(Named):
    date: str = Field(description="`0000-00-00` if unknown.", examples=["2024-10-01"])
    origin: str = Field(description="`official`, or one of the unofficial `starter`, `table` and `custom`.")


class Rarity(Named):
    max_card_count: int


class Image(BaseModel):
    uuid: UUID
    path: str = Field(description="The absolute URL of a whole card face.")
    stand_in: bool = Field(
        description="True if the card has no image in this language, so Shipyard makes one."
    )


class Images(BaseModel):
    en: Image
    fr: Image


class Names(BaseModel):
    en: list[str]
    fr: list[str]


class Columns(BaseModel):
    uuids: list[UUID]
    names: Names


class TagColumns(BaseModel):
    uuids: list[UUID]
    names: list[str]


class TagLink(BaseModel):
    uuid: UUID
    name: str


class Link(Named):
    url: str
    endpoint: str


class RulingLink(BaseModel):
    uuid: UUID
    title: Text


class _Card(Link):
    cost: str = Field(description="One letter per resource, out of TIOPX.", examples=["TTX"])
    income: str
    weapons: int
    durability: int
    body: Text = Field(description="Untrusted HTML. `[T]` and the like stand for icons.")
    engine_text: str = Field(description="A rewording that the rules engine plays instead, or empty.")
    release: Release
    faction: Named
    minor_faction: Named | None = Field(description="Of a hybrid, or else null.")
    keywords: dict[str, str] = Field(
        description="The reminder text of each of its set's own keywords that it uses."
    )
    type: Named
    rarity: Rarity
    images: Images


class ListedCard(_Card):
    arsenals: Columns = Field(description="The official arsenals that hold it.")
    tags: TagColumns


class Cards(BaseModel):
    cards: list[ListedCard] | None = Field(description="null if no card matches.")


class DetailedCard(_Card):
    arsenals: list[Link] = Field(description="The official arsenals that hold it.")
    rulings: list[RulingLink]
    tags: list[TagLink]


class OneCard(BaseModel):
    card: DetailedCard


class Amount(BaseModel):
    main: int
    reserves: int


class ListedArsenal(BaseModel):
    uuid: UUID | None = Field(description="Only official arsenals have one.")
    slug: str
    url: str
    endpoint: str
    name: Text
    game_plan: Text = Field(description="Untrusted HTML.")
    origin: str = Field(description="`official`, `starter` or `user`.")
    kind: Kind
    card_count: Amount


class Arsenals(BaseModel):
    arsenals: list[ListedArsenal] | None = Field(description="null if no arsenal matches.")
    next: str | None = Field(description="The URL of the next page.")


class HeldCard(Link):
    amount: Amount


class DetailedArsenal(ListedArsenal):
    cards: list[HeldCard]


class OneArsenal(BaseModel):
    arsenal: DetailedArsenal


class Ruling(RulingLink):
    date: dict[str, str] = Field(examples=[{"ruling_made": "2024-11-20"}])
    situation: Text
    ruling: Text
    cards: Columns
    tags: TagColumns


class Rulings(BaseModel):
    rulings: list[Ruling] | None


class RulesCard(Named):
    body: Text
    images: dict[str, Image] = Field(description="By language. Either may be missing.")


class RulesCards(BaseModel):
    cards: list[RulesCard] | None


class ListToValidate(BaseModel):
    list: str = Field(
        description="Any list that the site takes: text, CSV or JSON.",
        examples=["2 Cinder Dart\n3 Kerosene Mule"],
    )
    format: Literal["prepared", "standard", "singleton", "rivals"] = "prepared"


class Finding(BaseModel):
    code: str
    message: str
    cards: list[str]


class UnreadLine(BaseModel):
    line: int
    text: str
    reason: str
    suggestions: list[str]


class Verdict(BaseModel):
    legal: bool = Field(description="False if there is a problem or an unread line.")
    format: str
    main: dict[str, int]
    reserves: dict[str, int]
    problems: list[Finding]
    warnings: list[Finding]
    unread: list[UnreadLine]


class Fault(BaseModel):
    detail: str
