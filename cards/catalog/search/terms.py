"""What each filter selects, and how it reads in plain words."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, reduce

from django.db.models import Func, Q, Value, lookups
from django.db.models.functions import Length, Replace
from rapidfuzz import fuzz, process

from cards.catalog import ratings
from cards.catalog.folding import fold
from cards.catalog.models import Card, Origin, Release
from cards.catalog.search.syntax import Term
from cards.catalog.search.vocabulary import (
    FACTIONS,
    KEYWORD_WORDS,
    RARITIES,
    TYPES,
    BadValue,
    choose,
    listed,
)
from engine import resources
from engine.cards import CardType, Rarity


@dataclass(frozen=True, slots=True)
class Condition:
    """Reads as "cards that <verb> <rest>"."""

    q: Q
    verb: str
    rest: str
    singular_rest: str = ""

    def words(self, *, plural: bool, negated: bool) -> str:
        rest = self.rest if plural else self.singular_rest or self.rest
        verb = self.verb if plural else {"are": "is", "have": "has", "cost": "costs"}[self.verb]
        if not negated:
            return f"{verb} {rest}"
        return (
            f"{verb} not {rest}"
            if self.verb == "are"
            else f"{'do' if plural else 'does'} not {self.verb} {rest}"
        )


_COMPARISONS = {
    ":": (lookups.Exact, ""),
    "=": (lookups.Exact, ""),
    "<": (lookups.LessThan, "less than "),
    "<=": (lookups.LessThanOrEqual, "at most "),
    ">": (lookups.GreaterThan, "more than "),
    ">=": (lookups.GreaterThanOrEqual, "at least "),
}
_NUMBER = re.compile(r"([0-9]{1,4})(\+?)")
_RESOURCE_LETTERS = {name: letter for letter, name in resources.NAMES.items()}
_RARE = Q(revision__rarity__in=[rarity for rarity in Rarity if rarity.is_rare])
_OPENER = Q(revision__cost="") & ~Q(revision__income="") & ~Q(revision__type=CardType.ADD_ON)

PROPERTIES = {
    "free": Condition(Q(revision__cost=""), "are", "free"),
    "opener": Condition(_OPENER, "are", "free with an income"),
    "rare": Condition(_RARE, "are", "rare"),
    "hybrid": Condition(~Q(revision__minor_faction=""), "are", "hybrids", "a hybrid"),
    "simulated": Condition(Q(simulated=True), "are", "fully simulated"),
    "official": Condition(Q(release__origin=Origin.OFFICIAL), "are", "official"),
    "starter": Condition(Q(release__origin=Origin.STARTER), "are", "in the starter set"),
    "custom": Condition(Q(release__origin=Origin.CUSTOM), "are", "custom"),
}


def _name(comparison: str, value: str) -> Condition:
    key = fold(value)
    if comparison == "=":
        return Condition(Q(name_key=key) | Q(name_fr_key=key), "are", f"named “{value}”")
    q = Q(name_key__contains=key) | Q(name_fr_key__contains=key)
    return Condition(q, "have", f"“{value}” in the name")


def _text(_: str, value: str) -> Condition:
    return Condition(Q(text_key__contains=fold(value)), "have", f"“{value}” in the text")


def _faction(_: str, value: str) -> Condition:
    faction = choose(value, FACTIONS, "a faction")
    return Condition(
        Q(revision__faction=faction) | Q(revision__minor_faction=faction), "are", faction.title()
    )


def _type(_: str, value: str) -> Condition:
    card_type = CardType.ACTION if fold(value) == "a" else choose(value, TYPES, "a type")
    article = "an" if card_type.startswith("a") else "a"
    return Condition(Q(revision__type=card_type), "are", f"{card_type}s", f"{article} {card_type}")


def _rarity(comparison: str, value: str) -> Condition:
    if fold(value) == "rare" and comparison in ":=":
        return PROPERTIES["rare"]
    rarity, order = choose(value, RARITIES, "a rarity"), list(Rarity)
    rank = order.index(rarity)
    chosen = [
        *(order[:rank] if "<" in comparison else ()),
        *([rarity] if comparison[-1] in ":=" else ()),
        *(order[rank + 1 :] if ">" in comparison else ()),
    ]
    return Condition(Q(revision__rarity__in=chosen), "are", _COMPARISONS[comparison][1] + rarity.title())


def _keyword(_: str, value: str) -> Condition:
    keyword = fold(value).replace("-", " ")
    if keyword in KEYWORD_WORDS or not Card.objects.filter(keywords__contains=f",{keyword},").exists():
        keyword = choose(value, KEYWORD_WORDS, "a keyword")
    return Condition(Q(keywords__contains=f",{keyword},"), "have", f"the keyword {keyword.capitalize()}")


def _tag(comparison: str, value: str) -> Condition:
    lookup = "tag__key" if comparison == "=" else "tag__key__contains"
    tagged = Card.tags.through.objects.filter(**{lookup: fold(value)}).values("card")
    return Condition(
        Q(pk__in=tagged), "have", f"the tag “{value}”" if comparison == "=" else f"“{value}” in a tag"
    )


def _release(_: str, value: str) -> Condition:
    """By slug, else by part of the name. Only what was typed is echoed: releases may be private."""
    key, releases = fold(value), Release.objects.values_list("pk", "slug", "name", "name_fr")
    ids = [pk for pk, slug, _, _ in releases if slug == key] or [
        pk for pk, _, name, name_fr in releases if key in fold(name) or key in fold(name_fr)
    ]
    return Condition(Q(release__in=ids), "are", f"in the release “{value}”")


def _property(_: str, value: str) -> Condition:
    return PROPERTIES[choose(value, {name: (name,) for name in PROPERTIES}, "something a card can be")]


def _number(comparison: str, value: str) -> tuple[str, int] | None:
    if number := _NUMBER.fullmatch(value):
        return ">=" if number[2] and comparison in ":=" else comparison, int(number[1])
    return None


def _stat(stat: str, types: list[CardType], comparison: str, value: str) -> Condition:
    if not (number := _number(comparison, value)):
        raise BadValue(f"“{value}” is not a number from 0 to 9999. Try {stat}>3.")
    lookup, words = _COMPARISONS[number[0]]
    q = Q(**{f"revision__{stat}__{lookup.lookup_name}": number[1]}, revision__type__in=types)
    return Condition(q, "have", f"{stat} of {words}{number[1]}")


def _rating(comparison: str, value: str) -> Condition:
    if not re.fullmatch(r"[-+−]?[0-9]{1,2}(\.[0-9]{1,2})?", value):
        raise BadValue(f"“{value}” is not a number of points. Try rating>1.5.")
    lookup, words = _COMPARISONS[">=" if comparison in ":=" else comparison]
    rated = ratings.current().filter(**{f"value__{lookup.lookup_name}": float(value.replace("−", "-")) / 100})
    return Condition(Q(pk__in=rated.values("card")), "have", f"a bots’ rating of {words}{value}")


def _resources(field: str, comparison: str, value: str) -> Condition:
    column = f"revision__{field}"
    verb, lead = ("cost", "") if field == "cost" else ("have", "an income of ")
    if number := _number(comparison, value):
        lookup, words = _COMPARISONS[number[0]]
        return Condition(Q(lookup(Length(column), number[1])), verb, f"{lead}{words}{number[1]}")

    letters = _RESOURCE_LETTERS.get(fold(value)) or re.sub(r"[\[\]{}]", "", value).upper()
    if not letters or set(letters) - set(resources.LETTERS):
        raise BadValue(
            f"“{value}” is neither a number nor resource letters ({', '.join(resources.LETTERS)})."
        )
    comparison = {":": ">="}.get(comparison, comparison)
    amounts = {letter: letters.count(letter) for letter in resources.LETTERS}
    each = _COMPARISONS[comparison[0] + "=" if comparison in "<>" else comparison][0]
    q = Q(*(each(_count(column, letter), n) for letter, n in amounts.items() if n or ">" not in comparison))
    q &= Q(_COMPARISONS[comparison][0](Length(column), len(letters)))
    spelled = " + ".join(f"{n} {resources.NAMES[letter]}" for letter, n in amounts.items() if n)
    return Condition(q, verb, f"{lead}{_COMPARISONS[comparison][1] or 'exactly '}{spelled}")


def _count(column: str, letter: str) -> Func:
    return Func(Length(column) - Length(Replace(column, Value(letter))), template="%(expressions)s")


@dataclass(frozen=True, slots=True)
class Filter:
    names: tuple[str, ...]
    """The full name first."""
    read: Callable[[str, str], Condition]
    example: str
    ordered: bool = False
    takes_list: bool = True


_DEPLOYED = [card_type for card_type in CardType if card_type.is_deployed]
_FILTERS = [
    Filter(("name", "n", ""), _name, "name:skiff", takes_list=False),
    Filter(("text", "o"), _text, 'o:"draw a card"', takes_list=False),
    Filter(("faction", "f"), _faction, "f:terran"),
    Filter(("type", "t"), _type, "t:ship"),
    Filter(("rarity", "r"), _rarity, "r:pinnacle", ordered=True),
    Filter(("cost", "c"), partial(_resources, "cost"), "cost<=2", ordered=True),
    Filter(("income", "i"), partial(_resources, "income"), "income:O", ordered=True),
    Filter(("weapons", "w"), partial(_stat, "weapons", [CardType.SHIP]), "weapons>3", ordered=True),
    Filter(("durability", "d"), partial(_stat, "durability", _DEPLOYED), "durability>=10", ordered=True),
    Filter(("rating",), _rating, "rating>1.5", ordered=True),
    Filter(("keyword", "kw"), _keyword, "kw:slow"),
    Filter(("tag",), _tag, "tag:removal"),
    Filter(("release", "set"), _release, "set:starter"),
    Filter(("is",), _property, "is:free"),
]
FILTERS = {name: entry for entry in _FILTERS for name in entry.names}


def values_of(term: Term) -> list[str]:
    """`f:terran,pirate` means either."""
    is_list = FILTERS[term.field].takes_list and not term.quoted
    return [value for value in (term.value.split(",") if is_list else [term.value]) if fold(value)]


def read(term: Term) -> Condition:
    """What the term asks, leaving its minus aside. Raises QueryError."""
    entry = FILTERS.get(term.field)
    if entry is None:
        near = process.extractOne(
            term.field, [f.names[0] for f in _FILTERS], scorer=fuzz.ratio, score_cutoff=65
        )
        advice = (
            f"Did you mean “{near[0]}”?" if near else "To look for it in names, put it in quotation marks."
        )
        raise term.error(f"There is no filter “{term.field}”. {advice}")
    if term.operator not in ":=" and not entry.ordered:
        raise term.error(f"“{term.field}” cannot be compared with {term.operator}. Try {entry.example}.")
    if not (values := values_of(term)):
        raise term.error(f"Something to look for is missing here, as in {entry.example}.")
    try:
        conditions = [entry.read(term.operator, value) for value in values]
    except BadValue as problem:
        raise term.error(str(problem)) from None
    return Condition(
        reduce(operator.or_, (each.q for each in conditions)),
        conditions[0].verb,
        listed([each.rest for each in conditions], "or"),
        listed([each.singular_rest or each.rest for each in conditions], "or"),
    )
