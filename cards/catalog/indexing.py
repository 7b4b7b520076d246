"""The columns of a card that searches and name look-ups read."""

from cards.catalog.folding import fold, fold_card_text
from cards.catalog.keywords import keywords_in
from cards.catalog.models import Card, Revision
from engine.text.glossary import definitions

INDEX_FIELDS = ["name_key", "name_fr_key", "text_key", "keywords", "grammar"]


def index(card: Card, revision: Revision) -> None:
    card.name_key = fold(revision.name)
    card.name_fr_key = fold(revision.name_in("fr"))
    card.text_key = fold_card_text(f"{revision.text}\n{revision.text_fr}")
    own = (fold(keyword.name).replace("-", " ") for keyword in definitions(revision.glossary))
    card.keywords = f",{','.join(sorted({*dict(keywords_in(revision.text)), *own}))},"
    card.grammar = ""
