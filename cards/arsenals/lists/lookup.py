from collections.abc import Collection, Iterable, Sequence
from itertools import chain

from django.utils.translation import gettext

from cards.arsenals.lists.rows import Row, Spelling, Verdict
from cards.catalog.folding import fold
from cards.catalog.models import NAME_LIMIT, Card, FormerName, Visitor
from cards.catalog.names import Names, is_former_name
from fi_site.errors import Refused

SUGGESTED_LINES = 200
"""Each suggestion compares a line with every card, so a wrong file gets them only for its start."""
SPELLING_LIMIT = 60_000
"""Thirty for each card of the largest list. A line with a bullet, a release and tags has under twenty."""
MANY_NAMES = 2_000
"""Past this, reading every name in the catalog is quicker than asking the database about each."""
_START = 8


def _in_catalog(names: set[str]) -> set[str]:
    """Folding is the dear part, and a line's spellings share their start, so that is tried first."""
    keys = set(chain.from_iterable(Card.objects.values_list("name_key", "name_fr_key")))
    keys.update(FormerName.objects.values_list("key", flat=True))
    key_starts = {key[:length] for key in keys for length in range(_START + 1)}
    starts = {start for start in {name[:_START] for name in names} if fold(start)[:_START] in key_starts}
    return {name for name in names if name[:_START] in starts and fold(name) in keys}


def names_release(spelling: Spelling, card: Card) -> bool:
    release = card.release
    return fold(spelling.release) in (fold(release.name), fold(release.name_fr), release.slug, card.slug)


class Lookup:
    """Finds the cards that the lines of one list mean."""

    def __init__(self, visitor: Visitor, prefer: Iterable[Card] = ()) -> None:
        self._visitor = visitor
        self._prefer = list(prefer)
        self._suggested = 0
        self._spelled = 0

    def afford(self, spellings: list[Spelling]) -> list[Spelling]:
        """Counts a line's spellings against the whole list's limit."""
        self._spelled += len(spellings)
        if self._spelled > SPELLING_LIMIT:
            raise Refused(
                gettext("This has too many brackets and marks to be a card list. Is it the right file?")
            )
        return spellings

    def expect(self, spellings: Iterable[Spelling]) -> None:
        """Fetches at once every card that `settle` may be asked for."""
        names = {spelling.name for spelling in spellings if len(spelling.name) <= 2 * NAME_LIMIT}
        if len(names) > MANY_NAMES:
            names = _in_catalog(names)
        self._expected = names - {""}
        self._names = Names(self._visitor, names, self._prefer)

    def settle(self, row: Row, spellings: Sequence[Spelling]) -> Spelling | None:
        """Gives the row the card of its first spelling that names one."""
        for spelling in spellings:
            if spelling.name in self._expected and (
                card := self._names.find(spelling.name, spelling.release)
            ):
                row.verdict, row.card, row.name = Verdict.CARD, card, spelling.name
                row.remark = self._doubt(card, spelling)
                return spelling
        return None

    def _doubt(self, card: Card, spelling: Spelling) -> str:
        release = card.release
        if is_former_name(spelling.name, card):
            return gettext("“{name}” has been renamed.").format(name=spelling.name)
        if spelling.release:
            if not names_release(spelling, card):
                return gettext("“{release}” is not a release of this card, so it comes from {name}.").format(
                    release=spelling.release, name=release.shown_name
                )
        elif fold(spelling.name) == card.name_key and self._names.release_hint(card):
            return gettext("Several cards have this name. This is the one from {name}.").format(
                name=release.shown_name
            )
        return ""

    def suggest(self, row: Row, name: str) -> None:
        row.name, row.remark = name, row.remark or gettext("No card has this name.")
        self._suggested += 1
        if self._suggested <= SUGGESTED_LINES:
            row.suggestions = self._names.suggest(name[:NAME_LIMIT])
            row.mention = self._names.mentioned_in(row.text[: 4 * NAME_LIMIT])
            if row.mention and not row.suggestions:
                row.suggestions = [row.mention]

    def accept(self, rows: Iterable[Row], keys: Collection[str]) -> None:
        """Settles the rows for which the user took a suggestion."""
        taken = [(row, name) for row in rows for key, name in row.offers.items() if key in keys]
        self.expect(Spelling(name) for _, name in taken)
        for row, name in taken:
            if self.settle(row, [Spelling(name)]):
                row.accepted = name
