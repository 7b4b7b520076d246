"""Making an event, and who is in it."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db import transaction
from django.utils.translation import gettext

from cards.arsenals.models import Arsenal
from cards.catalog.folding import fold
from drafts.events import rounds
from drafts.events.models import PLAYER_LIMIT, Event, Kind, Match, Player
from drafts.events.state import State, changing
from fi_site.accounts.models import User
from fi_site.errors import Refused
from fi_site.secret import unguessable


def name_key(name: str) -> str:
    """Names that differ only in accents or letter case are one person's."""
    return fold(name) or name


@transaction.atomic
def create(event: Event, host: User, names: Sequence[str]) -> None:
    event.host = host
    event.save()
    enter(event, names)
    if event.kind == Kind.PAPER:
        shuffle_seats(event)


def change_settings(event: Event, settings: Mapping[str, Any]) -> None:
    with changing(event) as state:
        for name, value in settings.items():
            setattr(state.event, name, value)
        if state.matches:
            state.event.system = state.system
            if {"system", "rounds", "cut"} & settings.keys():
                rounds.unpair(state, _no_longer_due(state))
            rounds.advance(state)


def _no_longer_due(state: State) -> list[Match]:
    """The top cut, and rounds past the new last one."""
    last = state.event.rounds or len(state.rounds)
    matches = [match for match in state.matches if match.in_cut or match.round > last]
    if started := next((match for match in matches if match.is_started), None):
        if started.in_cut:
            raise Refused(
                gettext("The top cut has started, so it is too late for that change to the rounds."), 409
            )
        raise Refused(
            gettext("Round {round} has started, so it is too late for that change to the rounds.").format(
                round=started.round
            ),
            409,
        )
    return matches


def shuffle_seats(event: Event) -> None:
    with changing(event) as state:
        if state.matches:
            raise Refused(gettext("The pairings have already been made."), status=409)
        rounds.shuffle(state)


def enter(event: Event, names: Sequence[str]) -> None:
    """After the start they are paired from the next round, or sooner by the organiser."""
    with changing(event) as state:
        if state.in_cut:
            raise Refused(gettext("The top cut has begun, so nobody can enter."), status=409)
        for name in names:
            _add(state, name, None)
        if state.matches:
            rounds.advance(state)


def join(event: Event, user: User, name: str) -> None:
    """A name that the organiser has entered is taken over, unless a phone or a hidden list goes with it."""
    with changing(event) as state:
        if user.pk in state.holders:
            return
        entered = next((each for each in unclaimed(state) if name_key(each.name) == name_key(name)), None)
        if entered:
            entered.change(user=user)
        elif is_open(state):
            _add(state, name, user)
        else:
            raise Refused(gettext("Entries have closed. Ask the organiser to enter you."), status=409)
        if not user.nickname:
            user.nickname = name
            user.save(update_fields=["nickname"])


def is_open(state: State) -> bool:
    return not state.matches and state.event.kind != Kind.DRAFT


def unclaimed(state: State) -> list[Player]:
    claimed = set(state.holders.values())
    return [player for player in state.active if player not in claimed and not player.has_arsenal]


def resume(player: Player, user: User) -> None:
    """Lets another device act for a player, without signing it in as their user."""
    with changing(player.event) as state:
        held = state.holders.get(user.pk)
        if held and held != player:
            raise Refused(gettext("You already play in this event as {held}.").format(held=held))
        if held is None and state.player(player.pk).user_id is None:
            player.change(user=user)
        elif held is None:
            player.resumed_by.add(user)


def reissue(event: Event, player_id: int) -> Player:
    """The old link dies, and so do the devices that came in by it."""
    with changing(event) as state:
        player = state.player(player_id)
        if not player.is_person:
            raise Refused(gettext("A bot needs no link."))
        loans = Arsenal.stand_ins.through.objects.filter(arsenal__owner=player.user_id or 0)
        loans.filter(user__in=player.resumed_by.all()).delete()
        player.resumed_by.clear()
        player.change(secret=unguessable(), reissued=player.user_id is not None)
        return player


def rename(event: Event, player_id: int, name: str) -> None:
    with changing(event) as state:
        player = state.player(player_id)
        _require_free(name, [other for other in state.players if other != player])
        player.change(name=name)


def drop(event: Event, player_id: int) -> None:
    """The player forfeits an unfinished match, and is not paired again."""
    with changing(event) as state:
        state.player(player_id).change(dropped=True)
        if state.matches:
            rounds.forfeit_for_the_dropped(state)
            rounds.advance(state)


def bring_back(event: Event, player_id: int) -> None:
    with changing(event) as state:
        state.player(player_id).change(dropped=False)
        if state.matches:
            rounds.advance(state)


def hand_to_bot(event: Event, player_id: int) -> None:
    with changing(event) as state:
        player = state.player(player_id)
        if player.user_id is None or not player.holdings.exists():
            raise Refused(
                gettext("A bot can stand in only for somebody who is signed in and has cards here.")
            )
        player.change(is_bot=True)
        rounds.simulate_bot_matches(state)


def hand_back(event: Event, player_id: int) -> None:
    with changing(event) as state:
        player = state.player(player_id)
        if player.user_id is None:
            raise Refused(gettext("That seat has no player to go back to."))
        player.change(is_bot=False)


def vacate(state: State, player: Player, new_name: str) -> None:
    """The results stay. After a draft a bot plays on; elsewhere the organiser decides."""
    player.resumed_by.clear()
    player.change(
        name=new_name, user=None, secret=unguessable(), is_bot=player.holdings.filter(picked__gt=0).exists()
    )
    rounds.simulate_bot_matches(state)


def reveal(event: Event) -> None:
    with changing(event) as state:
        state.event.revealed = True


def _add(state: State, name: str, user: User | None) -> None:
    if len(state.players) >= PLAYER_LIMIT:
        raise Refused(
            gettext("An event takes at most {player_limit} players.").format(player_limit=PLAYER_LIMIT)
        )
    _require_free(name, state.players)
    state.players.append(state.event.players.create(position=len(state.players), name=name, user=user))


def _require_free(name: str, players: list[Player]) -> None:
    if name_key(name) in {name_key(player.name) for player in players}:
        raise Refused(
            gettext("Somebody here is already called {name}. Choose another name, or add an initial.").format(
                name=name
            )
        )
