"""A season: the events of a league, added up. A player is known by their name, or by their account."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from cards.catalog.models import Revision
from drafts.events import lists
from drafts.events.models import Event, League, Match, Player
from drafts.events.roster import name_key
from drafts.events.state import State
from engine.draft.standings import Standing


@dataclass
class Record:
    """Without byes, which say nothing about a player or a card."""

    wins: int = 0
    losses: int = 0
    draws: int = 0

    def add(self, other: "Record") -> None:
        self.wins += other.wins
        self.losses += other.losses
        self.draws += other.draws

    @property
    def matches(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def percent_won(self) -> int:
        return round(100 * self.wins / (self.matches or 1))


class Outing(NamedTuple):
    player: Player
    standing: Standing
    record: Record
    factions: list[str]
    is_over: bool


@dataclass
class Member:
    name: str = ""
    rank: int = 0
    outings: list[Outing] = field(default_factory=list)
    record: Record = field(default_factory=Record)

    @property
    def points(self) -> int:
        return sum(outing.standing.points for outing in self.outings)

    @property
    def titles(self) -> int:
        return sum(outing.is_over and outing.standing.rank == 1 for outing in self.outings)

    @property
    def merit(self) -> tuple[int, int]:
        return self.points, self.titles


@dataclass
class Usage:
    """Of a card or a faction. The record is that of the arsenals that held it."""

    picked: int = 0
    arsenals: int = 0
    record: Record = field(default_factory=Record)


class Season:
    """Bots are left out, and cards count only once their event has revealed them."""

    def __init__(self, league: League) -> None:
        self.events: list[tuple[Event, State]] = []
        self._members: dict[str, Member] = defaultdict(Member)
        self._keys_by_user: dict[int, str] = {}
        self._factions: dict[str, Usage] = defaultdict(Usage)
        self._cards: dict[int, Usage] = defaultdict(Usage)
        self._revisions: dict[int, Revision] = {}
        for event in league.events.order_by("created"):
            self.events.append((event, state := State(event)))
            self._add_event(state)

    @property
    def members(self) -> list[Member]:
        members = sorted(self._members.values(), key=lambda member: member.merit, reverse=True)
        merits = [member.merit for member in members]
        for member in members:
            member.rank = 1 + merits.index(member.merit)
        return members

    @property
    def factions(self) -> list[tuple[str, Usage]]:
        return sorted(self._factions.items(), key=lambda item: (-item[1].record.wins, item[0]))

    @property
    def cards(self) -> list[tuple[Revision, Usage]]:
        cards = [(self._revisions[key], usage) for key, usage in self._cards.items()]
        return sorted(cards, key=lambda item: (-item[1].record.wins, -item[1].picked, item[0].shown_name))

    def _add_event(self, state: State) -> None:
        if not state.matches:
            return
        factions, keys = lists.public_factions(state), self._keys(state)
        for player, standing in state.ranking():
            if not player.is_person:
                continue
            matches = [match for match in state.matches if match.score and player in match.players]
            # A forfeit is a player's loss, and no card's.
            played = _record(player, [match for match in matches if not match.unplayed])
            outing = Outing(
                player, standing, _record(player, matches), factions.get(player.pk, []), state.is_over
            )
            member = self._members[keys[player]]
            member.name = str(player)
            member.outings.append(outing)
            member.record.add(outing.record)
            for faction in outing.factions:
                self._factions[faction].arsenals += 1
                self._factions[faction].record.add(played)
            if state.event.revealed:
                self._add_cards(player, played)

    def _keys(self, state: State) -> dict[Player, str]:
        """Two players of one event are two people, even if one has the name that the other once had."""
        keys: dict[Player, str] = {}
        people = [player for player in state.entrants if player.is_person]
        for player in sorted(people, key=lambda player: player.user_id not in self._keys_by_user):
            key = self._keys_by_user.get(player.user_id or 0, name_key(player.name))
            while key in keys.values():
                key += "\n"  # No name has one.
            keys[player] = key
            if player.user_id:
                self._keys_by_user[player.user_id] = key
        return keys

    def _add_cards(self, player: Player, record: Record) -> None:
        played = lists.arsenal_of(player) if player.has_arsenal else Counter()
        for holding in lists.holdings_of(player):
            revision = holding.revision
            if not holding.picked and not played[revision]:
                continue
            self._revisions[revision.card_id], usage = revision, self._cards[revision.card_id]
            usage.picked += holding.picked
            self._factions[revision.faction].picked += holding.picked
            if played[revision]:
                usage.arsenals += 1
                usage.record.add(record)


def _record(player: Player, matches: list[Match]) -> Record:
    winners = [match.to_engine().winner for match in matches]
    wins, draws = winners.count(player.pk), winners.count(None)
    return Record(wins, len(winners) - wins - draws, draws)
