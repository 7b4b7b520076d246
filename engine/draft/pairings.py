"""Who plays whom: Swiss rounds, a round robin, and the bracket of a top cut.

`players` include those who have dropped, and `active` are those to be paired.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations

from engine.draft.standings import Match, standings

ROUND_ROBIN_LIMIT = 4
"""More players than this usually play Swiss."""
_SMALL_FIELD = 16
"""In a larger one, an evening is too short to run out of opponents."""

Pair = frozenset[int | None]
"""None is the bye, which is matched like a player."""
Rounds = Sequence[Sequence[Match]]


def swiss_rounds(players: int) -> int:
    """Enough that at most one player can be unbeaten."""
    return max(players - 1, 1).bit_length()


def round_robin_rounds(players: int) -> int:
    return players - 1 + players % 2


def swiss(
    players: Sequence[int], played: Rounds, active: Collection[int], is_last: bool = False
) -> list[Match]:
    """The fewest repeats; then the closest points, from the top down; then the lowest bye."""
    earlier = [match for matches in played for match in matches]
    points = {row.player: row.points for row in standings(players, earlier) if row.player in active}
    ranked = list(points)
    if not earlier:
        # Neighbours in a draft know the most about each other's picks, so they start far apart.
        half = len(ranked) // 2
        pairs = [Match(first, second) for first, second in zip(ranked[:half], ranked[half:], strict=False)]
        return pairs + [Match(player, None) for player in ranked[2 * half :]]
    met = _meetings(played)
    costs = _swiss_costs(points, met)
    best = _cheapest(costs)
    if not is_last and len(ranked) <= _SMALL_FIELD:
        best = _sparing_the_next_round(best, costs, met)
    return _in_order(best, ranked)


def _swiss_costs(points: Mapping[int, int], met: Counter[Pair]) -> dict[Pair, int]:
    """Each concern outweighs the sum of all lesser ones."""
    scores = sorted(set(points.values()))
    levels: dict[int | None, int] = {player: 1 + scores.index(score) for player, score in points.items()}
    height = {player: len(points) - index for index, player in enumerate(points)}
    if len(points) % 2:
        levels[None] = 0
    step = len(levels) * (len(scores) + 1) ** 2
    costs = {}
    for first, second in combinations(levels, 2):
        pair, gap = frozenset((first, second)), levels[first] - levels[second]
        costs[pair] = met[pair] * step ** (len(scores) + 1) + gap**2 * step ** levels[first]
        if second is None and first is not None:
            costs[pair] += height[first]
    return costs


def _sparing_the_next_round(best: set[Pair], costs: Mapping[Pair, int], met: Counter[Pair]) -> set[Pair]:
    """Six players can be paired so that they fall into two threes, who must then repeat a match."""

    def leaves_room(pairs: set[Pair]) -> bool:
        return len(_cheapest({pair: 0 for pair in costs if not met[pair] and pair not in pairs})) == len(best)

    if leaves_room(best):
        return best
    others = (
        _cheapest({pair: costs[pair] for pair in costs if pair != one and not met[pair]}) for one in best
    )
    fitting = [pairs for pairs in others if len(pairs) == len(best) and leaves_room(pairs)]
    return min(fitting, key=lambda pairs: sum(costs[pair] for pair in pairs), default=best)


def round_robin(players: Sequence[int], played: Rounds, active: Collection[int]) -> list[Match]:
    """Nothing once all have met. Byes even out the matches that drops and late entries take away."""
    met, present = _meetings(played), [player for player in players if player in active]
    unmet = {pair for pair in map(frozenset, combinations(present, 2)) if not met[pair]}
    to_play = Counter(player for pair in unmet for player in pair)
    totals = to_play + Counter(player for pair in met.elements() for player in pair)
    due = max(round_robin_rounds(len(players)), *(totals[player] for player in present))
    pairs = {pair for pair in _circle(players, len(played)) if pair <= set(present)}
    if not pairs or not pairs <= unmet:
        pairs = _cheapest(
            {pair: -sum(to_play[player] for player in pair if player is not None) for pair in unmet}
        )
    idle = set(present).difference(*pairs)
    return _in_order(pairs | {frozenset((player, None)) for player in idle if totals[player] < due}, present)


def within_tables(tables: Sequence[Sequence[int]], played: Rounds, active: Sequence[int]) -> list[Match]:
    """Those who drafted together meet first, and those left over each other. Nothing if that cannot be."""
    met, present = _meetings(played), set(active)
    due = {pair for table in tables for pair in _circle(table, len(played)) if pair <= present}
    padded: list[int | None] = [*active, *[None] * (len(active) % 2)]
    unmet = (pair for pair in map(frozenset, combinations(padded, 2)) if not met[pair])
    pairs = _cheapest({pair: int(pair not in due) for pair in unmet})
    return [] if present.difference(*pairs) else _in_order(pairs, list(active))


def _circle(players: Sequence[int], number: int) -> list[Pair]:
    """One player stays put and the rest turn around them."""
    padded: list[int | None] = [*players, *[None] * (len(players) % 2)]
    fixed, *turning = padded
    circle = [fixed, *turning[number:], *turning[:number]]
    return [frozenset((circle[index], circle[~index])) for index in range(len(circle) // 2)]


def top_cut(ranked: Sequence[int], size: int, played: Rounds) -> list[Match]:
    """The bracket's next round, or nothing after its final. The best two can meet only there."""
    if played:
        left = [match.winner for match in played[-1] if match.winner is not None]
    else:
        seeds = [0]
        while 2 * len(seeds) <= min(size, len(ranked)):
            seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
        left = [ranked[seed] for seed in seeds]
    return [Match(first, second) for first, second in zip(left[::2], left[1::2], strict=False)]


def _meetings(played: Rounds) -> Counter[Pair]:
    return Counter(frozenset((match.first, match.second)) for matches in played for match in matches)


def _cheapest(costs: Mapping[Pair, int]) -> set[Pair]:
    """As many of these pairs as share no player, at the least cost."""
    import networkx  # Slow to load, and only pairing needs it.

    # Its nodes cannot be None, and their order decides between equal matchings.
    edges = sorted((*sorted(-1 if each is None else each for each in pair), -costs[pair]) for pair in costs)
    graph = networkx.Graph()
    graph.add_weighted_edges_from(edges)
    matching = networkx.max_weight_matching(graph, maxcardinality=True)
    return {frozenset(None if each == -1 else each for each in edge) for edge in matching}


def _in_order(pairs: Collection[Pair], ranked: list[int]) -> list[Match]:
    """The best player's match first, and byes last."""
    matches = []
    for pair in pairs:
        first, *second = sorted((player for player in pair if player is not None), key=ranked.index)
        matches.append(Match(first, second[0] if second else None))
    return sorted(matches, key=lambda match: (match.second is None, ranked.index(match.first)))
