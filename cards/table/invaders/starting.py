"""Setting up a game: at the table, for a draft's pairing, or as an example to replay."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.utils.translation import gettext

from cards.arsenals.access import site_lists
from cards.arsenals.contents import contents_of
from cards.arsenals.models import Arsenal, HouseRules, Kind
from cards.catalog.models import Revision
from cards.table.invaders.ruleset import FutureInvaders
from cards.table.models import NAME_LIMIT, Json, PinnedRevision, Seat, StoredGame
from cards.table.storage import playing
from cards.table.storage.sitting import Sitting
from engine.cards import Card
from engine.game.rules import Rules
from fi_site.accounts.models import User
from fi_site.errors import Refused

FORMAT = 1


@dataclass(frozen=True)
class Entrant:
    """A player with one revision per copy. Without a user it is a bot."""

    name: str
    user: User | None
    cards: Sequence[Revision]
    bot: str = "greedy"


def deck(name: str, main: Iterable[int], reserves: Iterable[int] = ()) -> Json:
    return {"name": name, "main": list(main), "reserves": list(reserves)}


def deck_of(arsenal: Arsenal) -> Json:
    contents = contents_of(arsenal)
    if not contents.main_size:
        raise Refused(
            gettext("“{arsenal}” has no cards yet. Add some, and then play it.").format(
                arsenal=arsenal.shown_name
            )
        )
    return deck(
        arsenal.name,
        (line.card.revision_id for line in contents for _ in range(line.main)),
        (line.card.revision_id for line in contents for _ in range(line.reserves)),
    ) | ({"name_fr": arsenal.name_fr} if arsenal.name_fr else {})


def arsenal_for_a_bot(seats: Sequence[Seat]) -> Arsenal | None:
    """One of the site's own at random, and if possible one that is not yet at the table."""
    taken = {seat.deck.get("name") for seat in seats}
    arsenals = site_lists(Kind.ARSENAL).filter(size__gt=0).order_by("?")
    return min(arsenals, key=lambda arsenal: arsenal.name in taken, default=None)


def settings(rules: Rules, *, rivals: bool = False, first: int | None = None, by_hand: bool = True) -> Json:
    return {"version": FORMAT, "rules": rules.as_json(), "rivals": rivals, "first": first, "by_hand": by_hand}


def pin(stored: StoredGame, seats: Iterable[Seat]) -> None:
    keys = {key for seat in seats if seat.deck for key in seat.deck["main"] + seat.deck["reserves"]}
    keys -= set(stored.pins.values_list("revision", flat=True))
    PinnedRevision.objects.bulk_create(PinnedRevision(game=stored, revision_id=key) for key in keys)


@transaction.atomic
def _create(seats: Sequence[Seat], **fields: Any) -> StoredGame:
    stored = playing.create(FutureInvaders, seats, **fields)
    pin(stored, seats)
    return stored


def set_table(seats: Sequence[Seat], **fields: Any) -> StoredGame:
    """The game is dealt at once if every seat is ready. Otherwise it waits in its lobby."""
    stored = _create(seats, **fields)
    return playing.deal(stored).stored if all(seat.ready for seat in seats) else stored


def start_game(entrants: Sequence[Entrant], title: str, event_url: str) -> StoredGame:
    """A game whose result counts for the event at `event_url`, which hears of it by `playing.game_ended`."""
    seats = [
        Seat(
            name=entrant.name[:NAME_LIMIT],
            user=entrant.user,
            is_person=entrant.user is not None,
            bot="" if entrant.user else entrant.bot,
            deck=deck("", (revision.pk for revision in entrant.cards)),
        )
        for entrant in entrants
    ]
    return set_table(seats, title=title[:300], event_url=event_url, setup=settings(HouseRules.current()))


def store_replay(
    players: Sequence[tuple[str, Sequence[Card] | None]],
    rules: Rules,
    seed: int | str,
    first: int | None,
    choices: Iterable[int],
    french: dict[str, str] | None = None,
    **fields: Any,
) -> StoredGame:
    """A simulated game, played again from its choices so that it can be watched with open hands."""
    seats = [
        Seat(name=name[:NAME_LIMIT], deck={} if cards is None else deck("", (card.key for card in cards)))
        for name, cards in players
    ]
    setup = settings(rules, first=first, by_hand=False) | {"french": french or {}}
    stored = _create(seats, seed=str(seed), setup=setup, **fields)
    sitting = Sitting(stored)
    sitting.deal()
    for option in choices:
        assert sitting.decision, "The choices go on after the game has ended."
        sitting.play(sitting.decision.seat, {"option": option})
    sitting.save()
    return stored
