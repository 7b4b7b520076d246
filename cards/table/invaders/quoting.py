"""The engine quotes a card's English text. This finds the same words for a reader of French."""

import re
from collections.abc import Sequence

from django.utils.translation import get_language, gettext
from rapidfuzz import fuzz

from cards.catalog.folding import fold_card_text, printed_lines, without_markup
from cards.catalog.models import Revision
from engine.abilities.reminders import explain
from engine.terms import term

_ALIKE = 95
"""In percent. The engine drops a line's markup and reminders."""
_CLAUSES = (
    (r"[:;,.]|\b(?:or|either)\b", r"[:;,.]|\b(?:ou(?: bien)?|soit)\b"),
    (r"[:;]|[,;] or\b", r"[:;]|[,;] ou(?: bien)?\b"),
    (r"$", r"$"),
)
"""Ways to cut a line in English and in French, from the finest."""
_GAIN = re.compile(r"Add ((?:\[\w\])+)")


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
    """One of the things that a card lets a player name."""
    if option.removeprefix("lane ").isdigit():
        return gettext("lane {number}").format(number=option.removeprefix("lane "))
    return term(option) if term(option) != option.lower() else option


def mode_names(revision: Revision | None, modes: Sequence[str]) -> list[str]:
    """Each mode's clause of the French text. Unless every mode has its own, they stay in English."""
    plain = [_plain_mode(mode) for mode in modes]
    if any(mode in plain for mode in modes) and get_language() == "fr" and revision and revision.text_fr:
        for cuts in _CLAUSES:
            english, french = map(_clauses, (revision.text, revision.text_fr), cuts)
            places = [_place_of(mode, english) for mode in modes]
            if len(english) == len(french) and len(set(places) - {None}) == len(modes):
                return [french[place] for place in places if place is not None]
    return plain


def _clauses(text: str, cut: str) -> list[str]:
    lines = (re.sub(r"\(.*?\)", "", without_markup(line)) for line in printed_lines(text))
    clauses = (each.strip().strip("•-–. ") for line in lines for each in re.split(cut, line, flags=re.I))
    return [clause for clause in clauses if clause]


def _place_of(mode: str, clauses: list[str]) -> int | None:
    """Of the clause that is most like the mode, among those that hold all of it."""
    wanted = fold_card_text(mode)
    likeness = {
        place: fuzz.ratio(wanted, clause)
        for place, clause in enumerate(map(fold_card_text, clauses))
        if len(clause) >= len(wanted) * _ALIKE / 100 and fuzz.partial_ratio(wanted, clause) >= _ALIKE
    }
    return max(likeness, key=likeness.__getitem__, default=None)


def _plain_mode(mode: str) -> str:
    if gain := _GAIN.fullmatch(mode):
        return gettext("Add {resources}").format(resources=gain[1])
    keyword, meaning = explain(mode)
    return keyword if meaning else mode
