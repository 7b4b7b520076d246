"""Plain words as filters: "cheap terran ships" is `cost<=2 f:terran t:ship`."""

# English: words that are looked for in a query, in both languages.

import re

from cards.catalog.folding import fold
from cards.catalog.keywords import KEYWORDS
from cards.catalog.search import french
from cards.catalog.search.vocabulary import FACTIONS, RARITIES, TYPES


def _forms(*plurals: str) -> str:
    """Each word in the singular too, and in French the feminine."""
    return "|".join(
        f"{re.sub('e?[sx]?$', '', word, count=1)}(?:ne)?e?[sx]?" for word in plurals if word != "x"
    )


_STATS = {
    "cost": "costs?|costing|cout(?:e|ent|ant)?|resources?|ressources?",
    "weapons": "weapons?|attack|power|armes?",
    "durability": "durability|health|durabilite",
    "income": "income|revenus?",
}
_BEFORE_NUMBER = {
    "<=": "at most|up to|no more than|au plus",
    ">=": "at least|au moins",
    "<": "under|below|less than|fewer than|moins de",
    ">": "over|above|more than|plus de",
}
_AFTER_NUMBER = {"<=": " or (?:less|fewer|under)| ou moins", ">=": r" or (?:more|over)| ou plus|\+"}
_WORDS = {
    **{
        _forms(word.replace("-", "[ -]?")): f"kw:{keyword}"
        for keyword in (each.replace(" ", "-") for each in KEYWORDS)
        for word in french.spellings(keyword)
    },
    **{_forms(*words): f"f:{faction}" for faction, words in FACTIONS.items()},
    **{_forms(*words): f"t:{card_type}" for card_type, words in TYPES.items()},
    **{_forms(*words): f"r:{rarity}" for rarity, words in RARITIES.items()},
    "(?:without|with no|no|sans) (?:income|revenus?)": "income=0",
    _STATS["income"]: "income>=1",
    "cheap(?:est|er)?|inexpensive|low[ -]cost|pas chere?s?|bon marche": "cost<=2",
    "expensive|costly|high[ -]cost|chere?s?": "cost>=4",
    _forms("free", "gratuits"): "is:free",
    _forms("openers"): "is:opener",
    _forms("rares"): "is:rare",
    "big(?:gest)?|strong(?:est)?|powerful|puissante?s?|gros(?:ses?)?": "weapons>=5",
    "tough(?:est)?|sturdy|durable|solides?": "durability>=12",
    "cards?|a|an|the|all|any|some|show|me|my|that|which|with|have|has|are|is|for|from|of|to|can|and": "",
    "cartes?|une?|les?|la|des?|du|qui|avec|et|a|en|ont|sont|tous|toutes": "",
}
_COMPARED = re.compile(
    r"(?:(?P<stat>{stat}) (?:of |de )?)?(?:(?P<before>{before}) )?(?P<number>\d{{1,4}})(?P<after>{after})?"
    r"(?:[ -](?P<unit>{stat}))?(?P<last>{after})?(?![^\s,])".format(
        stat="|".join(_STATS.values()),
        before="|".join(_BEFORE_NUMBER.values()),
        after="|".join(_AFTER_NUMBER.values()),
    )
)
_SYNTAX = re.compile(
    r"""(-?(?:\w+\s*[:=<>!≤≥]+\s*)?["“«][^"”»]*["”»]|-?\w+\s*[:=<>!≤≥]+\s*[^\s()]*|-?[()])"""
)
_ALTERNATIVES = re.compile(r"(?<!\S)(?P<field>[ftr]):(?P<first>\S+) (?:or )?(?P=field):")


def as_filters(text: str, others_in_text: bool = False) -> str:
    """Filters and quotations stay. The words that mean nothing here look in names, or else in card text."""
    parts = _SYNTAX.split(text)
    parts[::2] = (" ".join(_terms(fold(prose), others_in_text)) for prose in parts[::2])
    query, joined = " ".join(filter(None, parts)), 1
    while joined:  # Two factions, types or rarities mean either.
        query, joined = _ALTERNATIVES.subn(r"\g<field>:\g<first>,", query)
    return french.for_reader(query)


def _terms(prose: str, others_in_text: bool) -> list[str]:
    terms = []
    while prose := prose.lstrip(" ,"):
        minus = "-" if prose.startswith("-") else ""
        term, prose = _first_term(prose.removeprefix(minus), others_in_text)
        terms += [minus + term] if term else []
    return terms


def _first_term(prose: str, others_in_text: bool) -> tuple[str, str]:
    found = _COMPARED.match(prose)
    if found and (found["stat"] or found["unit"] or found["before"]):
        stat = _named(_STATS, found["stat"] or found["unit"]) or "cost"
        comparison = _named(_BEFORE_NUMBER, found["before"]) or _named(
            _AFTER_NUMBER, found["after"] or found["last"]
        )
        return f"{stat}{comparison or ':'}{found['number']}", prose[found.end() :]
    for words, term in _WORDS.items():
        if found := re.match(rf"(?:{words})(?![^\s,])", prose):
            return term, prose[found.end() :]
    word, _, rest = prose.partition(" ")
    word = "or" if word == "ou" else word.rstrip(",")
    if others_in_text and word not in ("or", ""):
        return f"o:{re.sub(r'(?<=...)(ing|s)$', '', word)}", rest  # "draws" and "drawing" find "Draw".
    return word, rest


def _named(table: dict[str, str], words: str | None) -> str | None:
    return next((name for name, pattern in table.items() if words and re.fullmatch(pattern, words)), None)
