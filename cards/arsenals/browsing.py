"""Finding lists among one's own and the public ones."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q, QuerySet, TextField, Value
from django.db.models.functions import Coalesce, Lower, NullIf
from django.utils.translation import (
    gettext_lazy,
    pgettext_lazy,
)

from cards.arsenals.contents import Contents, contents_of_each
from cards.arsenals.models import Arsenal, Entry, Origin
from cards.catalog.folding import fold
from cards.catalog.models import Card, Revision, Visitor
from engine.formats import Format, check
from engine.language import language

SCOPES = {
    "mine": gettext_lazy("Yours"),
    "archived": pgettext_lazy("lists", "Archived"),
    "all": gettext_lazy("All public"),
    "players": pgettext_lazy("lists", "Players"),
    "official": pgettext_lazy("lists", "Official"),
    "starter": gettext_lazy("Starter"),
}
OWN_SCOPES = ("mine", "archived")
ORDERS = {
    "": (gettext_lazy("Latest first"), "-updated"),
    "name": (gettext_lazy("By name"), "name_key"),
    "oldest": (gettext_lazy("Oldest first"), "pk"),
}
_ORIGINS = {"players": Origin.USER, "official": Origin.OFFICIAL, "starter": Origin.STARTER}


def find_lists(
    visitor: Visitor, scope: str, words: str, kind: str, faction: str, order: str = ""
) -> QuerySet[Arsenal]:
    """`words` are looked for in a list's name and tags, and in the names of its cards."""
    lists: QuerySet[Arsenal] = (
        Arsenal.objects.owned_by(visitor).filter(archived=scope == "archived")
        if scope in OWN_SCOPES
        else Arsenal.objects.public()
    )
    if scope in _ORIGINS:
        lists = lists.filter(origin=_ORIGINS[scope])
    if kind:
        lists = lists.filter(kind=kind)
    if faction:
        held = Entry.objects.filter(arsenal=OuterRef("pk"), main__gt=0, card__revision__faction=faction)
        lists = lists.filter(Exists(held))
    if key := fold(words):
        cards = Card.objects.filter(Q(name_key__contains=key) | Q(name_fr_key__contains=key))
        in_name = Q(*(Q(name_key__contains=word) for word in key.split()))
        lists = lists.filter(
            in_name
            | Q(tags_key__contains=key)
            | Q(pk__in=Entry.objects.filter(card__in=cards).values("arsenal"))
        )
    arsenals_first = [] if scope in OWN_SCOPES or order else ["kind"]
    key = ORDERS[order][1]
    # A French name stands after the English one in `name_key`.
    french = Lower(Coalesce(NullIf("name_fr", Value("")), "name_key", output_field=TextField()))
    by = french if key == "name_key" and language() == "fr" else key
    return lists.select_related("owner").order_by(*arsenals_first, by, "-pk")


@dataclass(frozen=True, slots=True)
class Summary:
    arsenal: Arsenal
    cover: Revision | None
    factions: list[tuple[str, int]]
    """Each faction's copies, the most first."""
    legal: bool


def summaries(lists: Iterable[Arsenal]) -> list[Summary]:
    arsenals = list(lists)
    limits = [Arsenal(pk=arsenal.limited_by_id) for arsenal in arsenals if arsenal.limited_by_id]
    held = contents_of_each([*arsenals, *limits])
    return [summary(each, held[each.pk], held.get(each.limited_by_id or 0)) for each in arsenals]


def summary(arsenal: Arsenal, contents: Contents, picks: Contents | None) -> Summary:
    factions: Counter[str] = Counter()
    for line in contents:
        factions[line.card.revision.faction] += line.main
    faces = [line.card.revision for line in contents if line.main]
    cover = max(
        faces, key=lambda face: (factions[face.faction], face.type == "ship", len(face.cost)), default=None
    )
    picked = picks.engine_main() if picks else None
    legal = arsenal.is_playable and check(Format(arsenal.format), contents.engine_main(), picks=picked).legal
    return Summary(arsenal, cover, (+factions).most_common(), legal)
