"""The columns of a card that searches and name look-ups read."""

import re

from cards.catalog.folding import fold, fold_card_text, printed_lines
from cards.catalog.models import Card, Revision
from engine.text.glossary import definitions

INDEX_FIELDS = ["name_key", "name_fr_key", "text_key", "keywords", "grammar"]

_WITH_AMOUNT = ("bombard", "plating", "regenerate", "repair", "retaliate", "spread shot", "weaken")
_WITHOUT_AMOUNT = ("cheap repairs", "deny", "predict", "slow")
KEYWORDS = tuple(sorted(_WITH_AMOUNT + _WITHOUT_AMOUNT))

# Read from the printed words, not the compiled ones, so that a card that is not simulated is found too.
_KEYWORD = re.compile(rf"\b(?:(?:{'|'.join(_WITH_AMOUNT)})(?=:? ?\d)|(?:{'|'.join(_WITHOUT_AMOUNT)})\b)")
_FLAVOUR_OR_REMINDER = re.compile(r"^<i>.*</i>$|\([^()]*\)", re.IGNORECASE)


def index(card: Card, revision: Revision) -> None:
    card.name_key = fold(revision.name)
    card.name_fr_key = fold(revision.name_in("fr"))
    card.text_key = fold_card_text(f"{revision.text}\n{revision.text_fr}")
    rules = "\n".join(_FLAVOUR_OR_REMINDER.sub("", line) for line in printed_lines(revision.text))
    own = (fold(keyword.name).replace("-", " ") for keyword in definitions(revision.glossary))
    card.keywords = f",{','.join(sorted({*_KEYWORD.findall(fold_card_text(rules)), *own}))},"
    card.grammar = ""
