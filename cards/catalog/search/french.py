"""The search's own words in French. Both languages are always understood, and a page writes its reader's."""

# English: the words of queries, which are parsed.

import re

from cards.catalog.folding import fold
from engine.language import language

FIELDS = {
    "name": "nom",
    "text": "texte",
    "rarity": "rareté",
    "cost": "coût",
    "income": "revenus",
    "weapons": "armes",
    "durability": "durabilité",
    "rating": "cote",
    "keyword": "motclé",
    "tag": "étiquette",
    "release": "édition",
    "is": "est",
}
VALUES = {
    "terran": "terrien",
    "invader": "envahisseur",
    "organic": "organique",
    "neutral": "neutre",
    "ship": "vaisseau",
    "reaction": "réaction",
    "add-on": "module",
    "renowned": "renommé",
    "pinnacle": "suprême",
    "free": "gratuite",
    "opener": "ouverture",
    "hybrid": "hybride",
    "simulated": "simulée",
    "official": "officielle",
    "starter": "initiation",
    "custom": "personnalisée",
    "bombard": "bombardement",
    "cheap-repairs": "réparations-à-bas-prix",
    "deny": "déni",
    "plating": "blindage",
    "predict": "prédiction",
    "regenerate": "régénération",
    "repair": "réparation",
    "retaliate": "riposte",
    "slow": "lent",
    "spread-shot": "tir-dispersé",
    "weaken": "affaiblissement",
    "oil": "pétrole",
    "tech": "technologie",
    "scrap": "ferraille",
}
JOINERS = {"or": "ou", "and": "et"}
_SHORT_FIELDS = {"kw": "keyword", "set": "release", "o": "text"}
_FREE_TEXT = ("name", "n", "text", "tag")
_FILTER = re.compile(r'"[^"]*"|(?<![^\s(-])([a-z]+)([:=<>]+)([^\s()"]*)|(?<= )or(?= )')


def spellings(value: str) -> tuple[str, str]:
    """A value as it is typed in English and in French, folded."""
    return value, fold(VALUES.get(value, value))


def value_for_reader(value: str) -> str:
    return VALUES.get(value, value) if language() == "fr" else value


def field_for_reader(field: str) -> str:
    return FIELDS.get(_SHORT_FIELDS.get(field, field), field) if language() == "fr" else field


def for_reader(query: str) -> str:
    """A query that the site wrote: `cost<=2 t:ship` is `coût<=2 t:vaisseau` in French."""
    return _FILTER.sub(_in_french, query) if language() == "fr" else query


def _in_french(found: re.Match[str]) -> str:
    field, operator, values = found.groups()
    if field is None:
        return JOINERS.get(found[0], found[0])
    if _SHORT_FIELDS.get(field, field) not in _FREE_TEXT:
        values = ",".join(map(value_for_reader, values.split(",")))
    return f"{field_for_reader(field)}{operator}{values}"
