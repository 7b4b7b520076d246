"""The verdict on a list as scripts get it, from `validate --json` and the API."""

from collections import Counter
from typing import Any

from cards.arsenals.contents import Contents
from cards.arsenals.legality import legality_of
from cards.arsenals.lists.reading import ReadList
from engine.formats import Finding, Format


def validation_report(read: ReadList, format: Format, picks: Contents | None = None) -> dict[str, Any]:
    """A list with an unread line is never called legal, since nobody knows what that line holds."""
    legality = legality_of(read.contents, format, picks)
    main: Counter[str] = Counter()
    reserves: Counter[str] = Counter()
    for line in read.contents:
        main[line.card.name] += line.main
        reserves[line.card.name] += line.reserves
    return {
        "legal": legality.legal and not read.unread,
        "format": format.value,
        "main": dict(+main),
        "reserves": dict(+reserves),
        "problems": [_finding(problem) for problem in legality.problems],
        "warnings": [_finding(warning) for warning in legality.warnings],
        "unread": [
            {"line": row.number, "text": row.text, "reason": row.remark, "suggestions": row.suggestions}
            for row in read.unread
        ],
    }


def _finding(finding: Finding) -> dict[str, Any]:
    return {"code": finding.code, "message": finding.message, "cards": [card.name for card in finding.cards]}
