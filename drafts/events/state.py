"""An event as it stands in the database, and the one way to change it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import groupby, islice

from django.db import transaction
from django.dispatch import Signal
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext, gettext_lazy, pgettext

from drafts.events.models import Event, Match, Player, System
from engine.draft import pairings
from engine.draft.plan import pods
from engine.draft.standings import Standing, standings
from fi_site.errors import Refused

changed = Signal()
"""Sent with `event` inside the transaction that changes it."""

_CUT_ROUNDS = {1: gettext_lazy("Final"), 2: gettext_lazy("Semi-finals"), 4: gettext_lazy("Quarter-finals")}


class State:
    def __init__(self, event: Event) -> None:
        self.event = event
        # Matches first: outside a transaction, they then name no player who is not yet known.
        self.matches = list(event.matches.select_related("game").defer("game__saved", "game__picture"))
        self.players = list(event.players.all())
        for match in self.matches:
            match.first = self.player(match.first_id)
            match.second = self.player(match.second_id) if match.second_id else None

    @classmethod
    def load(cls, pk: int) -> "State":
        return cls(Event.objects.select_related("league").get(pk=pk))

    def player(self, pk: int) -> Player:
        for player in self.players:
            if player.pk == pk:
                return player
        raise Refused(gettext("That player is no longer in this event."), status=404)

    def match(self, pk: int) -> Match:
        for match in self.matches:
            if match.pk == pk:
                return match
        raise Refused(gettext("That match is gone: the round has been paired again."), status=404)

    @cached_property
    def holders(self) -> dict[int, Player]:
        """The player whom each user acts for."""
        resumed = Player.resumed_by.through.objects.filter(player__in=self.players)
        others = {user: self.player(player) for user, player in resumed.values_list("user", "player")}
        return others | {player.user_id: player for player in self.players if player.user_id}

    def is_hosted_by(self, user_id: int | None) -> bool:
        player = self.holders.get(user_id or 0)
        return self.event.host_id is not None and self.event.host_id in (user_id, player and player.user_id)

    @property
    def active(self) -> list[Player]:
        return [player for player in self.players if not player.dropped]

    @property
    def draft_tables(self) -> list[list[Player]]:
        """Who drafts with whom on paper. Later drops and entries move nobody."""
        first = {player for match in self.matches if match.round == 1 for player in match.players}
        seated = [player for player in self.players if player in first] or self.active
        unseated = iter(seated)
        return [list(islice(unseated, size)) for size in pods(len(seated))]

    @property
    def entrants(self) -> list[Player]:
        """All but those who dropped without ever being paired."""
        paired = {player.pk for match in self.matches for player in match.players}
        return [player for player in self.players if not player.dropped or player.pk in paired]

    @property
    def rounds(self) -> list[list[Match]]:
        return [list(matches) for _, matches in groupby(self.matches, lambda match: match.round)]

    @property
    def current(self) -> list[Match]:
        return self.rounds[-1] if self.matches else []

    @property
    def is_over(self) -> bool:
        return bool(self.matches) and not any(match.is_open for match in self.matches)

    @property
    def in_cut(self) -> bool:
        return bool(self.matches) and self.matches[-1].in_cut

    @property
    def system(self) -> System:
        if self.event.system != System.AUTOMATIC:
            return System(self.event.system)
        return System.ROUND_ROBIN if len(self.entrants) <= pairings.ROUND_ROBIN_LIMIT else System.SWISS

    @property
    def round_count(self) -> int:
        """Before the cut. Late entries can make a round robin longer."""
        players = max(len(self.entrants), 2)
        if self.system == System.SWISS:
            return self.event.rounds or pairings.swiss_rounds(players)
        usual = pairings.round_robin_rounds(players)
        return min(self.event.rounds or usual, usual)

    def title_of(self, matches: list[Match]) -> str:
        if matches[0].in_cut:
            return str(_CUT_ROUNDS.get(len(matches), gettext("Top {count}").format(count=2 * len(matches))))
        return pgettext("event", "Round {number} of {count}").format(
            number=matches[0].round, count=max(self.round_count, matches[0].round)
        )

    def record_of(self, player: Player | None) -> list[dict[str, object]]:
        """A player's matches, as their download gives them."""
        return [
            {"round": match.round, "players": [each.name for each in match.players], "score": match.score}
            for match in self.matches
            if player in match.players
        ]

    def ranking(self) -> list[tuple[Player, Standing]]:
        before, cut = (
            [each.to_engine() for each in self.matches if each.in_cut is part] for part in (False, True)
        )
        rows = standings([player.pk for player in self.entrants], before, cut)
        return [(self.player(row.player), row) for row in rows]


@contextmanager
def changing(event: Event) -> Iterator[State]:
    """One transaction with the event locked and read afresh. Open pages follow once it commits."""
    with transaction.atomic():
        state = State(get_object_or_404(Event.objects.select_for_update(), pk=event.pk))
        yield state
        state.event.version += 1
        state.event.save()
        changed.send(Event, event=state.event)
