import re
from collections.abc import Iterable
from typing import NamedTuple

from engine.cards import Card
from engine.design.power import outclasses
from engine.design.restrictions import RESTRICTIONS, REVIVAL
from engine.design.words import plain_lines
from engine.language import gettext
from engine.terms import some_of

CHEAP = 2
"""The highest cost that counts as cheap (house)."""


_YOUR_DRAW = re.compile(
    r"(?:^|[,:] |\b(?:you|may|then|and|to|or|each player) )draws? (?:\w+ ){1,3}cards?\b(?<!a second card)"
)
_OPENS_ABILITY = re.compile(r"(?:\[\w\] ?)*(?:when|whenever|upon|as|after|at|each time|action|reaction)\b")
_COMES_OR_GOES = re.compile(
    r"[^,]*(?:\bthis \w+ (?:is|gets) (?:deployed|destroyed|replaced)"
    r"|deploy\w* this|being deployed)"
)
_EVENT = re.compile(r"^(?:\[\w\] ?)*(?:reaction )?(?:react|when|if (?!you do))[^,]*")


class Remark(NamedTuple):
    code: str
    message: str


def check(card: Card, others: Iterable[Card] = ()) -> list[Remark]:
    """`others` are the cards that it could make obsolete."""
    lines = plain_lines(card)
    passages = [*lines, ". ".join(lines)]
    remarks = {
        code: gettext(rule)
        for code, (rule, words) in RESTRICTIONS.items()
        if any(map(words.search, passages))
    }
    if len(card.cost) <= CHEAP and any(map(REVIVAL.search, lines)):
        remarks.setdefault(
            "undoes_removal", gettext("Bringing back a destroyed card should be hard and costly.")
        )
    if len(card.cost) <= CHEAP and _replaces_itself(card, lines):
        remarks["cheap_draw"] = gettext(
            "A card that replaces itself thins the arsenal: it should be rare and costly."
        )
    if names := list(dict.fromkeys(other.shown_name for other in others if outclasses(card, other))):
        remarks["power_creep"] = gettext("It makes {names} obsolete.").format(names=some_of(names))
    return [Remark(*entry) for entry in remarks.items()]


def _replaces_itself(card: Card, lines: list[str]) -> bool:
    """A deployed card does so only by drawing as it comes or goes."""
    counts = not card.type.is_deployed
    for line in lines:
        if card.type.is_deployed and _OPENS_ABILITY.match(line):
            counts = bool(_COMES_OR_GOES.match(line))
        if counts and _YOUR_DRAW.search(_EVENT.sub("", line)):
            return True
    return False
