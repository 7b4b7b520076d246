"""The engine quotes a card's English text. This finds the same words for a reader of French."""

from django.utils.translation import get_language, gettext
from rapidfuzz import fuzz

from cards.catalog.folding import fold_card_text, printed_lines
from cards.catalog.models import Revision
from engine.terms import term

_ALIKE = 95
"""In percent. The engine drops a line's markup and reminders."""


def quoted(revision: Revision | None, text: str) -> str:
    """The French lines in the place of those quoted, or all of them if the two texts are laid out apart."""
    if get_language() != "fr" or not text:
        return text
    return "\n".join(dict.fromkeys(_french(revision, line) for line in text.splitlines()))


def _french(revision: Revision | None, line: str) -> str:
    if not (revision and revision.text_fr):
        return gettext(line)
    english, french = printed_lines(revision.text), printed_lines(revision.text_fr)
    if line not in english and (of_the_rules := gettext(line)) != line:
        return of_the_rules
    likeness = [fuzz.partial_ratio(fold_card_text(line), fold_card_text(each)) for each in english]
    if len(english) != len(french) or max(likeness) < _ALIKE:
        return revision.text_fr
    return french[likeness.index(max(likeness))]


def named(option: str) -> str:
    """One of the things that a card lets a player name, or one of its modes."""
    if option.removeprefix("lane ").isdigit():
        return gettext("lane {number}").format(number=option.removeprefix("lane "))
    return term(option) if term(option) != option.lower() else option
