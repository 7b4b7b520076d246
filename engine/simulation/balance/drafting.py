"""How each faction fares when bots draft a pool and play what they build."""

# English: the words here are keys of the tally, which no reader sees.

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import Any

from engine.bots.drafter import build_arsenal, draft_table
from engine.cards import Card, Faction
from engine.draft.plan import FEWEST_PICKS, PACKET_SIZE, Plan, usual_rounds
from engine.game.rules import Rules
from engine.protocol import random_stream
from engine.simulation.blind_spots import is_finished
from engine.simulation.deals import Entrant, has_won
from engine.simulation.matchup import Matchup
from engine.simulation.statistics import rate
from engine.simulation.tally import Tally

SEATS = 4
GAMES_A_PAIR = 4
GAMES_A_DRAFT = GAMES_A_PAIR * SEATS * (SEATS - 1) // 2
FIRST_PICKS = 3


def can_draft(pool: Sequence[Card]) -> bool:
    return len(pool) >= 2 * FEWEST_PICKS


def count_draft(tally: Tally, pool: Sequence[Card], rules: Rules, seed: str) -> None:
    seats = min(SEATS, len(pool) // FEWEST_PICKS)
    picks = draft_table(pool, Plan(seats, usual_rounds(len(pool), seats)), random_stream(seed, "draft"))
    arsenals = [Entrant("", tuple(build_arsenal(taken))) for taken in picks]
    tally["games"]["drafts"] += 1
    for taken in picks:
        tally["drafted"].update(card.faction for card in taken)
        tally["drafted early"].update(c.faction for n, c in enumerate(taken) if n % PACKET_SIZE < FIRST_PICKS)
    factions = [Counter(card.faction for card in each.cards).most_common(1)[0][0] for each in arsenals]
    tally["built"].update(factions)
    for pair in combinations(range(seats), 2):
        match = Matchup(tuple(arsenals[seat] for seat in pair), GAMES_A_PAIR, f"{seed}/{pair}", rules)
        for game in filter(is_finished, (match.deal(number).play() for number in range(GAMES_A_PAIR))):
            for place, seat in enumerate(pair):
                tally["draft games"][factions[seat]] += 1
                tally["draft wins"][factions[seat]] += has_won(game, place)


def faction_figures(tally: Tally) -> list[dict[str, Any]]:
    return [
        {
            "faction": faction.value,
            "picked_early": tally["drafted early"][faction] / tally["drafted"][faction],
            "built": tally["built"][faction] / tally["built"].total(),
            "win_rate": rate(tally["draft wins"][faction], tally["draft games"][faction]),
        }
        for faction in Faction
        if tally["drafted"][faction]
    ]
