from collections import Counter, defaultdict
from typing import Any, Self


class Tally:
    """Named tables of whole numbers. Tallies add up the same in any order, so workers cannot change them."""

    def __init__(self) -> None:
        self._tables: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.examples: dict[str, int] = {}
        """For each kind of game, the number of the first one."""

    def __getitem__(self, table: str) -> Counter[str]:
        return self._tables[table]

    def histogram(self, table: str) -> dict[int, int]:
        return dict(sorted((int(number), count) for number, count in self[table].items()))

    def note_example(self, kind: str, game: int) -> None:
        self.examples[kind] = min(game, self.examples.get(kind, game))

    def add(self, other: "Tally") -> Self:
        for name, table in other._tables.items():
            self[name].update(table)
        for kind, game in other.examples.items():
            self.note_example(kind, game)
        return self

    def as_json(self) -> dict[str, Any]:
        tables = {name: dict(table) for name, table in self._tables.items() if table}
        return {"tables": tables, "examples": self.examples}

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> Self:
        tally = cls()
        for name, table in saved.get("tables", {}).items():
            tally[name].update(table)
        tally.examples.update(saved.get("examples", {}))
        return tally
