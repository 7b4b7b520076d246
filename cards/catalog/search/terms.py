"""What each filter selects, and how it reads in plain words."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, reduce

from django.db.models import Func, Q, Value, lookups
from django.db.models.functions import Length, Replace
from django.utils.translation import (
    gettext,
    gettext_noop,
    ngettext,
)
from rapidfuzz import fuzz, process

from cards.catalog import ratings
from cards.catalog.folding import fold
from cards.catalog.models import Card, Origin, Release
from cards.catalog.search import french
from cards.catalog.search.phrases import Verb, Words, always, being, compared, said
from cards.catalog.search.syntax import Term
from cards.catalog.search.vocabulary import (
    FACTIONS,
    KEYWORD_WORDS,
    RARITIES,
    TYPES,
    BadValue,
    choose,
)
from cards.catalog.wording import french_tags
from engine import resources
from engine.abilities.reminders import keyword_name
from engine.cards import CardType, Rarity
from engine.language import one_of
from engine.terms import resources_in_words


@dataclass(frozen=True, slots=True)
class Condition:
    """Reads as "cards that <verb> <rest>"."""

    q: Q
    verb: Verb
    rest: Words

    def words(self, count: int, negated: bool) -> str:
        return said(self.verb, self.rest(count), count, negated)


_LOOKUPS = {
    ":": lookups.Exact,
    "=": lookups.Exact,
    "<": lookups.LessThan,
    "<=": lookups.LessThanOrEqual,
    ">": lookups.GreaterThan,
    ">=": lookups.GreaterThanOrEqual,
}
_NUMBER = re.compile(r"([0-9]{1,4})(\+?)")
_RESOURCE_LETTERS = {
    word: letter for letter, name in resources.NAMES.items() for word in french.spellings(name)
}
_PROPERTIES = {
    "free": Q(revision__cost=""),
    "opener": Q(revision__cost="") & ~Q(revision__income="") & ~Q(revision__type=CardType.ADD_ON),
    "rare": Q(revision__rarity__in=[rarity for rarity in Rarity if rarity.is_rare]),
    "hybrid": ~Q(revision__minor_faction=""),
    "simulated": Q(simulated=True),
    "official": Q(release__origin=Origin.OFFICIAL),
    "starter": Q(release__origin=Origin.STARTER),
    "custom": Q(release__origin=Origin.CUSTOM),
}
PROPERTIES = {name: Condition(q, "are", being(name)) for name, q in _PROPERTIES.items()}


def _having(q: Q, message: str, **values: object) -> Condition:
    return Condition(q, "have", always(message.format(**values)))


def _name(comparison: str, value: str) -> Condition:
    key = fold(value)
    if comparison == "=":
        return Condition(
            Q(name_key=key) | Q(name_fr_key=key),
            "are",
            lambda count: ngettext("named “{value}”", "named “{value}”", count).format(value=value),
        )
    q = Q(name_key__contains=key) | Q(name_fr_key__contains=key)
    return _having(q, gettext("“{value}” in the name"), value=value)


def _text(_: str, value: str) -> Condition:
    return _having(Q(text_key__contains=fold(value)), gettext("“{value}” in the text"), value=value)


def _faction(_: str, value: str) -> Condition:
    faction = choose(value, FACTIONS, gettext("“{typed}” is not a faction. Try {words}."))
    return Condition(Q(revision__faction=faction) | Q(revision__minor_faction=faction), "are", being(faction))


def _type(_: str, value: str) -> Condition:
    refusal = gettext("“{typed}” is not a type. Try {words}.")
    card_type = CardType.ACTION if fold(value) == "a" else choose(value, TYPES, refusal)
    return Condition(Q(revision__type=card_type), "are", being(card_type))


def _rarity(comparison: str, value: str) -> Condition:
    if fold(value) == "rare" and comparison in ":=":
        return PROPERTIES["rare"]
    rarity, order = choose(value, RARITIES, gettext("“{typed}” is not a rarity. Try {words}.")), list(Rarity)
    rank = order.index(rarity)
    chosen = [
        *(order[:rank] if "<" in comparison else ()),
        *([rarity] if comparison[-1] in ":=" else ()),
        *(order[rank + 1 :] if ">" in comparison else ()),
    ]
    return Condition(
        Q(revision__rarity__in=chosen), "are", lambda count: compared(comparison, being(rarity)(count))
    )


def _keyword(_: str, value: str) -> Condition:
    keyword = fold(value).replace("-", " ")
    if keyword in KEYWORD_WORDS or not Card.objects.filter(keywords__contains=f",{keyword},").exists():
        keyword = choose(value, KEYWORD_WORDS, gettext("“{typed}” is not a keyword. Try {words}."))
    q = Q(keywords__contains=f",{keyword},")
    return _having(q, gettext("the keyword {keyword}"), keyword=keyword_name(keyword))


def _tag(comparison: str, value: str) -> Condition:
    key, is_whole = fold(value), comparison == "="
    fits = operator.eq if is_whole else operator.contains
    translated = [english for english, name in french_tags().items() if fits(fold(name), key)]
    named = Q(tag__key=key) if is_whole else Q(tag__key__contains=key)
    tagged = Card.tags.through.objects.filter(named | Q(tag__key__in=translated)).values("card")
    message = gettext("the tag “{value}”") if is_whole else gettext("“{value}” in a tag")
    return _having(Q(pk__in=tagged), message, value=value)


def _release(_: str, value: str) -> Condition:
    """By slug, else by part of the name. Only what was typed is echoed: releases may be private."""
    key, releases = fold(value), Release.objects.values_list("pk", "slug", "name", "name_fr")
    ids = [pk for pk, slug, _, _ in releases if slug == key] or [
        pk for pk, _, name, name_fr in releases if key in fold(name) or key in fold(name_fr)
    ]
    return Condition(
        Q(release__in=ids), "are", always(gettext("in the release “{value}”").format(value=value))
    )


def _property(_: str, value: str) -> Condition:
    refusal = gettext("“{typed}” is not something a card can be. Try {words}.")
    return PROPERTIES[choose(value, {name: french.spellings(name) for name in PROPERTIES}, refusal)]


def _number(comparison: str, value: str) -> tuple[str, int] | None:
    if number := _NUMBER.fullmatch(value):
        return ">=" if number[2] and comparison in ":=" else comparison, int(number[1])
    return None


def _stat(stat: str, types: list[CardType], comparison: str, value: str) -> Condition:
    if not (number := _number(comparison, value)):
        refusal = gettext("“{value}” is not a number from 0 to 9999. Try {stat}>3.")
        raise BadValue(refusal.format(value=value, stat=french.field_for_reader(stat)))
    q = Q(**{f"revision__{stat}__{_LOOKUPS[number[0]].lookup_name}": number[1]}, revision__type__in=types)
    message = gettext("weapons of {amount}") if stat == "weapons" else gettext("durability of {amount}")
    return _having(q, message, amount=compared(*number))


def _rating(comparison: str, value: str) -> Condition:
    if not re.fullmatch(r"[-+−]?[0-9]{1,2}([.,][0-9]{1,2})?", value):
        raise BadValue(gettext("“{value}” is not a number of points. Try rating>1.5.").format(value=value))
    comparison = ">=" if comparison in ":=" else comparison
    share = float(value.replace("−", "-").replace(",", ".")) / 100
    rated = ratings.current().filter(**{f"value__{_LOOKUPS[comparison].lookup_name}": share})
    return _having(
        Q(pk__in=rated.values("card")),
        gettext("a bots’ rating of {amount}"),
        amount=compared(comparison, value),
    )


def _resources(field: str, comparison: str, value: str) -> Condition:
    column = f"revision__{field}"
    if number := _number(comparison, value):
        q, amount = Q(_LOOKUPS[number[0]](Length(column), number[1])), compared(*number)
    else:
        q, amount = _by_letters(column, comparison.replace(":", ">="), value)
    if field == "cost":
        return Condition(q, "cost", always(amount))
    return _having(q, gettext("an income of {amount}"), amount=amount)


def _by_letters(column: str, comparison: str, value: str) -> tuple[Q, str]:
    letters = _RESOURCE_LETTERS.get(fold(value)) or re.sub(r"[\[\]{}]", "", value).upper()
    if not letters or set(letters) - set(resources.LETTERS):
        refusal = gettext("“{value}” is neither a number nor resource letters ({letters}).")
        raise BadValue(refusal.format(value=value, letters=", ".join(resources.LETTERS)))
    amounts = {letter: letters.count(letter) for letter in resources.LETTERS}
    each = _LOOKUPS[comparison[0] + "=" if comparison in "<>" else comparison]
    q = Q(*(each(_count(column, letter), n) for letter, n in amounts.items() if n or ">" not in comparison))
    q &= Q(_LOOKUPS[comparison](Length(column), len(letters)))
    spelled = " + ".join(resources_in_words(letter * n) for letter, n in amounts.items() if n)
    return q, gettext("exactly {amount}").format(amount=spelled) if comparison == "=" else compared(
        comparison, spelled
    )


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
    Filter(("name", "n", ""), _name, gettext_noop("name:skiff"), takes_list=False),
    Filter(("text", "o"), _text, gettext_noop('o:"draw a card"'), takes_list=False),
    Filter(("faction", "f"), _faction, "f:terran"),
    Filter(("type", "t"), _type, "t:ship"),
    Filter(("rarity", "r"), _rarity, "r:pinnacle", ordered=True),
    Filter(("cost", "c"), partial(_resources, "cost"), "cost<=2", ordered=True),
    Filter(("income", "i"), partial(_resources, "income"), "income:O", ordered=True),
    Filter(("weapons", "w"), partial(_stat, "weapons", [CardType.SHIP]), "weapons>3", ordered=True),
    Filter(("durability", "d"), partial(_stat, "durability", _DEPLOYED), "durability>=10", ordered=True),
    Filter(("rating",), _rating, "rating>1.5", ordered=True, takes_list=False),
    Filter(("keyword", "kw"), _keyword, "kw:slow"),
    Filter(("tag",), _tag, gettext_noop("tag:removal")),
    Filter(("release", "set"), _release, "set:starter"),
    Filter(("is",), _property, "is:free"),
]
FILTERS = {name: entry for entry in _FILTERS for name in entry.names}
FILTERS |= {word: FILTERS[name] for name, typed in french.FIELDS.items() for word in (typed, fold(typed))}


def values_of(term: Term) -> list[str]:
    """`f:terran,pirate` means either."""
    is_list = FILTERS[term.field].takes_list and not term.quoted
    return [value for value in (term.value.split(",") if is_list else [term.value]) if fold(value)]


def read(term: Term) -> Condition:
    """What the term asks, leaving its minus aside. Raises QueryError."""
    entry = FILTERS.get(term.field)
    if entry is None:
        raise term.error(_no_such_filter(term.field))
    example = french.for_reader(gettext(entry.example))
    if term.operator not in ":=" and not entry.ordered:
        refusal = gettext("“{field}” cannot be compared with {operator}. Try {example}.")
        raise term.error(refusal.format(field=term.field, operator=term.operator, example=example))
    if not (values := values_of(term)):
        refusal = gettext("Something to look for is missing here, as in {example}.")
        raise term.error(refusal.format(example=example))
    try:
        conditions = [entry.read(term.operator, value) for value in values]
    except BadValue as problem:
        raise term.error(str(problem)) from None
    return Condition(
        reduce(operator.or_, (each.q for each in conditions)),
        conditions[0].verb,
        lambda count: one_of(each.rest(count) for each in conditions),
    )


def _no_such_filter(field: str) -> str:
    known = [french.field_for_reader(entry.names[0]) for entry in _FILTERS]
    if near := process.extractOne(field, known, scorer=fuzz.ratio, processor=fold, score_cutoff=65):
        refusal = gettext("There is no filter “{field}”. Did you mean “{near}”?")
        return refusal.format(field=field, near=near[0])
    refusal = gettext("There is no filter “{field}”. To look for it in names, put it in quotation marks.")
    return refusal.format(field=field)
