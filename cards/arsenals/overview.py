"""What the builder shows beside the search, and shows again after every edit."""

from dataclasses import dataclass
from functools import cached_property

from cards.arsenals import editing
from cards.arsenals.contents import Contents, contents_of
from cards.arsenals.grouping import Group, grouped
from cards.arsenals.legality import catalog_warnings, legality_in_each, limit_of
from cards.arsenals.models import Arsenal, Version
from cards.catalog.models import Card
from engine.formats import Finding, Format, Legality


@dataclass(frozen=True, slots=True)
class Notice:
    finding: Finding
    is_problem: bool
    card: Card | None
    """The card to take copies of away, if that is the fix."""


class Overview:
    def __init__(self, arsenal: Arsenal, grouping: str, format: str = "") -> None:
        self.arsenal = arsenal
        self.grouping = grouping
        self.contents: Contents = contents_of(arsenal)
        self.picks = limit_of(arsenal)
        self.format = Format(format if format in self.formats else arsenal.format)

    @property
    def formats(self) -> list[Format]:
        has_picks = self.picks is not None or self.arsenal.format == Format.ARCHITECT
        return [format for format in Format if has_picks or format is not Format.ARCHITECT]

    @cached_property
    def verdicts(self) -> list[Legality]:
        return legality_in_each(self.contents, self.formats, self.picks) if self.arsenal.is_playable else []

    @cached_property
    def legality(self) -> Legality | None:
        return next((verdict for verdict in self.verdicts if verdict.format is self.format), None)

    @cached_property
    def notices(self) -> list[Notice]:
        problems = self.legality.problems if self.legality else ()
        warnings = self.legality.warnings if self.legality else catalog_warnings(self.contents)
        cards = {card.revision_id: card for card in self.contents.cards}
        return [
            Notice(finding, is_problem, cards[finding.cards[-1].key] if finding.excess else None)
            for is_problem, findings in ((True, problems), (False, warnings))
            for finding in findings
        ]

    @cached_property
    def at_fault(self) -> set[int]:
        """The revisions that a problem names."""
        return {card.key for notice in self.notices if notice.is_problem for card in notice.finding.cards}

    @cached_property
    def groups(self) -> list[Group]:
        return grouped(self.contents, self.grouping)

    @cached_property
    def undoable(self) -> Version | None:
        return editing.next_to_undo(self.arsenal)

    @property
    def undoes(self) -> str:
        return editing.describe(self.undoable) if self.undoable else ""
