from collections import defaultdict
from uuid import UUID

from django.conf import settings
from django.db.models import Q, Sum
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from ninja import Field, NinjaAPI, Query, Swagger
from ninja.errors import ValidationError
from ninja.throttling import BaseThrottle
from pydantic import BaseModel
from pydantic_core import to_json

from cards.arsenals.contents import contents_of
from cards.arsenals.lists.reading import read_list
from cards.arsenals.models import Arsenal, Entry, Origin
from cards.arsenals.report import validation_report
from cards.catalog.models import Card, CardQuerySet, RulesCard, Ruling, Tag
from cards.exchange.api import schemas
from cards.exchange.api.filters import CardFilters, matching_cards, search_key
from cards.exchange.api.shapes import Shape, Shapes, columns, tag_columns, tag_links, text
from cards.exchange.reading.fields import Field as JsonField
from engine.formats import Format
from fi_site.accounts.rates import Limit, address
from fi_site.errors import Refused

PAGE_SIZE = 100
VALIDATE_RATE = "120/m"


class AddressLimit(BaseThrottle):
    def allow_request(self, request: HttpRequest) -> bool:
        too_often = f"This address has passed the API's limit of {settings.API_RATE}. Wait, then try again."
        Limit(f"api {address(request)}", settings.API_RATE, too_often).spend()
        return True


api = NinjaAPI(
    title="Shipyard API",
    version="1",
    description=(
        "Cards and public arsenals of [this site](/), in the shapes of the official Future Invaders API. "
        "No key is needed, and no call changes anything. Shipyard is unofficial: "
        "official cards, images and rulings are © Éric Bisceglia."
    ),
    throttle=AddressLimit(),
    urls_namespace="exchange:api",
    docs=Swagger(settings={"validatorUrl": None, "defaultModelsExpandDepth": 0, "tryItOutEnabled": True}),
)


@api.exception_handler(Refused)
def _refused(request: HttpRequest, refusal: Refused) -> HttpResponse:
    return api.create_response(request, {"detail": str(refusal)}, status=refusal.status)


@api.exception_handler(ValidationError)
def _malformed(request: HttpRequest, error: ValidationError) -> HttpResponse:
    faults = (f"{fault['loc'][-1]}: {fault['msg']}." for fault in error.errors)
    return api.create_response(request, {"detail": " ".join(faults)}, status=400)


@api.get("cards", response={200: schemas.Cards, 400: schemas.Fault}, tags=["Cards"])
def list_cards(request: HttpRequest, filters: Query[CardFilters]) -> HttpResponse:
    """Every playable card that passes all the filters, by name. Letter case and accents are ignored.

    Starter cards are left out once the site has official ones, unless you name their release.
    """
    shapes, cards = Shapes(request), matching_cards(filters)
    holders, tags = _official_holders(shapes), _tags_of(cards)
    listed = [
        to_json(
            shapes.card(card) | {"arsenals": columns(holders[card.pk]), "tags": tag_columns(tags[card.pk])}
        )
        for card in cards.with_faces().iterator()
    ]
    # Encoded card by card and not checked against the schema: a whole catalog is tens of megabytes.
    rows = b"[%s]" % b",".join(listed) if listed else b"null"
    return HttpResponse(b'{"cards":%s}' % rows, content_type="application/json; charset=utf-8")


def _tags_of(cards: CardQuerySet) -> defaultdict[int, list[Tag]]:
    tags, by_card = Tag.objects.in_bulk(), defaultdict(list)
    links = Card.tags.through.objects.filter(card__in=cards.values("pk")).order_by("tag__key")
    for card, tag in links.values_list("card", "tag"):
        if tag in tags:  # Unless an import added it between the two queries.
            by_card[card].append(tags[tag])
    return by_card


@api.get("card/{uuid}", response={200: schemas.OneCard, 404: schemas.Fault}, tags=["Cards"])
def get_card(request: HttpRequest, uuid: str) -> Shape:
    """One card, even a retired or custom one that an arsenal holds."""
    shapes = Shapes(request)
    card = get_object_or_404(Card.objects.with_faces(), uuid=_as_uuid(uuid))
    rulings = Ruling.objects.about(card)
    links = {
        "arsenals": _official_holders(shapes)[card.pk],
        "rulings": [{"uuid": each.uuid, "title": text(each.title, each.title_fr)} for each in rulings],
        "tags": tag_links(card.tags.all()),
    }
    return {"card": shapes.card(card) | links}


def _as_uuid(typed: str) -> UUID | None:
    return JsonField(typed).uuid


def _official_holders(shapes: Shapes) -> defaultdict[int, list[Shape]]:
    official = Arsenal.objects.public().filter(origin=Origin.OFFICIAL, source_uuid__isnull=False)
    links = {arsenal.pk: shapes.arsenal_link(arsenal) for arsenal in official}
    holders = defaultdict(list)
    entries = Entry.objects.filter(arsenal__in=official).order_by("arsenal__name_key")
    for card, arsenal in entries.values_list("card", "arsenal"):
        holders[card].append(links[arsenal])
    return holders


class ArsenalFilters(BaseModel):
    name: str = Field("", description="Part of the name.")
    page: int = Field(1, ge=1, le=1_000_000)


@api.get("arsenals", response={200: schemas.Arsenals, 400: schemas.Fault}, tags=["Arsenals"])
def list_arsenals(request: HttpRequest, filters: Query[ArsenalFilters]) -> Shape:
    """Public arsenals and draft pools, 100 to a page: the official ones, the starter ones, then players'."""
    shapes, start = Shapes(request), (filters.page - 1) * PAGE_SIZE
    matches = Arsenal.objects.public().filter(name_key__contains=search_key(filters.name))
    found = list(matches.order_by("origin", "name_key", "pk")[start : start + PAGE_SIZE + 1])
    reserves = dict(Entry.objects.filter(arsenal__in=found).values_list("arsenal").annotate(Sum("reserves")))
    query = request.GET.copy()
    query["page"] = str(filters.page + 1)
    return {
        "arsenals": [shapes.arsenal(each, reserves.get(each.pk, 0)) for each in found[:PAGE_SIZE]] or None,
        "next": f"{shapes.site}{request.path}?{query.urlencode()}" if len(found) > PAGE_SIZE else None,
    }


@api.get("arsenal/{key}", response={200: schemas.OneArsenal, 404: schemas.Fault}, tags=["Arsenals"])
def get_arsenal(request: HttpRequest, key: str) -> Shape:
    """A public or link-only arsenal with its cards, by its slug or its uuid."""
    if not key.isprintable():
        raise Http404
    wanted = Q(source_uuid=uuid) if (uuid := _as_uuid(key)) else Q(slug=key)
    arsenal = get_object_or_404(Arsenal.objects.readable_by(None), wanted)
    shapes, contents = Shapes(request), contents_of(arsenal)
    cards = [
        shapes.card_link(line.card) | {"amount": {"main": line.main, "reserves": line.reserves}}
        for line in contents
    ]
    return {"arsenal": shapes.arsenal(arsenal, contents.reserves_size) | {"cards": cards}}


@api.post("validate", response={200: schemas.Verdict, 400: schemas.Fault}, tags=["Arsenals"])
def validate_a_list(request: HttpRequest, body: schemas.ListToValidate) -> Shape:
    """Whether a list is legal, with every problem and every unread line. Nothing is stored."""
    too_often = "You are validating lists too quickly. Wait a minute."
    Limit(f"validate {address(request)}", VALIDATE_RATE, too_often).spend()
    return validation_report(read_list(body.list), Format(body.format))


@api.get("rulings", response=schemas.Rulings, tags=["Rules"])
def list_rulings(request: HttpRequest) -> Shape:
    """Latest first. A ruling applies to its cards and to those with its tags, or else to the whole game."""
    shapes = Shapes(request)
    rulings = Ruling.objects.prefetch_related("cards__revision", "cards__release", "tags")
    return {"rulings": [shapes.ruling(ruling) for ruling in rulings] or None}


@api.get("rules", response=schemas.RulesCards, tags=["Rules"])
def list_rules_cards(request: HttpRequest) -> Shape:
    """The official cards that explain the game."""
    return _rules_cards(request, RulesCard.Kind.RULES)


@api.get("reminders", response=schemas.RulesCards, tags=["Rules"])
def list_reminder_cards(request: HttpRequest) -> Shape:
    """The official cards to keep at hand during a game."""
    return _rules_cards(request, RulesCard.Kind.REMINDER)


def _rules_cards(request: HttpRequest, kind: RulesCard.Kind) -> Shape:
    shapes = Shapes(request)
    return {"cards": [shapes.rules_card(card) for card in RulesCard.objects.filter(kind=kind)] or None}
