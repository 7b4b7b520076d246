"""Who plays whom: a round robin for up to four players, Swiss rounds for more."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from engine.draft.standings import Match, standings

ROUND_ROBIN_LIMIT = 4


def is_round_robin(players: int) -> bool:
    return players <= ROUND_ROBIN_LIMIT


def round_count(players: int) -> int:
    """Swiss rounds go on until at most one player can be unbeaten."""
    return players - 1 + players % 2 if is_round_robin(players) else (players - 1).bit_length()


def next_round(
    players: Sequence[int], played: Sequence[Sequence[Match]], dropped: Collection[int] = ()
) -> list[Match]:
    """The round after those `played`, or nothing when all is over. `players` include the dropped."""
    active = [player for player in players if player not in dropped]
    if len(active) < 2 or len(played) >= round_count(len(players)):
        return []
    if is_round_robin(len(players)):
        matches = _round_robin(players, len(played), active)
    else:
        matches = _swiss(players, [match for matches in played for match in matches], active)
    return sorted(matches, key=lambda match: match.second is None)


def _round_robin(players: Sequence[int], number: int, active: Collection[int]) -> list[Match]:
    """One player stays put and the rest turn around them. A dropped player's opponent has a bye."""
    padded: list[int | None] = [*players, *[None] * (len(players) % 2)]
    fixed, *turning = padded
    circle = [fixed, *turning[number:], *turning[:number]]
    matches = []
    for index in range(len(circle) // 2):
        present = [player for player in (circle[index], circle[~index]) if player is not None]
        if present := [player for player in present if player in active]:
            matches.append(Match(present[0], present[1] if present[1:] else None))
    return matches


def _swiss(players: Sequence[int], earlier: list[Match], active: Collection[int]) -> list[Match]:
    """Ten players can be paired in 945 ways, so every way is tried."""
    points = {row.player: row.points for row in standings(players, earlier) if row.player in active}
    ranked = list(points)
    if not earlier:
        # Neighbours in the draft know the most about each other's picks, so they start far apart.
        half = len(ranked) // 2
        pairs = [Match(first, second) for first, second in zip(ranked[:half], ranked[half:], strict=False)]
        return pairs + [Match(player, None) for player in ranked[2 * half :]]
    met = Counter(frozenset(match[:2]) for match in earlier)

    def flaws(matches: list[Match]) -> tuple[int, int, int]:
        repeats = sum(met[frozenset(match[:2])] for match in matches)
        bye_height = sum(len(ranked) - ranked.index(first) for first, second, _ in matches if second is None)
        gaps = sum(
            (points[first] - points[second]) ** 2 for first, second, _ in matches if second is not None
        )
        return repeats, bye_height, gaps

    return min(_pairings(ranked), key=flaws)


def _pairings(players: list[int]) -> Iterator[list[Match]]:
    if not players:
        yield []
        return
    first, *others = players
    for second in [*others, *[None] * (len(players) % 2)]:
        for rest in _pairings([player for player in others if player != second]):
            yield [Match(first, second), *rest]
