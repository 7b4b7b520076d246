"""Setting up a draft, seating its players and dealing its cards."""

from itertools import count
from random import SystemRandom

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from cards.arsenals.access import site_lists
from cards.arsenals.contents import contents_of
from cards.arsenals.models import Arsenal, Kind, Origin
from cards.catalog.folding import fold
from drafts import picking
from drafts.events.models import NICKNAME_LIMIT
from drafts.models import UNFINISHED, DealtCard, Draft, Seat, Status
from drafts.state import State, changing
from drafts.topping_up import top_up
from engine.draft.plan import FEWEST_PICKS, PACKET_SIZE, USUAL_PICKS, usual_rounds
from fi_site.accounts.models import User
from fi_site.errors import Refused

USUAL_SEATS = 4
BOT_NAMES = tuple(
    map(
        str.title,
        ("vega", "rigel", "altair", "sirius", "deneb", "mira", "castor", "lyra", "antares", "spica"),
    )
)
SETTINGS = (
    "name",
    "pool",
    "style",
    "seat_count",
    "rounds",
    "packet_size",
    "all_at_once",
    "timer",
    "suggestions",
)


def starter_pools() -> list[Arsenal]:
    return list(Arsenal.objects.filter(kind=Kind.POOL, origin=Origin.STARTER))


def usual_pool(seats: int, packet_size: int = PACKET_SIZE) -> Arsenal | None:
    """The smallest of the site's pools that gives the usual number of picks, else the largest."""
    fewest, usual = (seats * packet_size * -(-picks // packet_size) for picks in (FEWEST_PICKS, USUAL_PICKS))
    pools = [pool for pool in site_lists(Kind.POOL) if pool.size >= fewest] or starter_pools()
    pools.sort(key=lambda pool: pool.size)
    return next((pool for pool in pools if pool.size >= usual), pools[-1] if pools else None)


@transaction.atomic
def create(draft: Draft, host: User, nickname: str | None) -> None:
    """Without a nickname the host takes no seat."""
    draft.host = host
    top_up(draft, host)
    draft.save()
    if nickname:
        join(draft, host, nickname)


@transaction.atomic
def practice(user: User) -> Draft:
    pool = usual_pool(USUAL_SEATS)
    if pool is None:
        raise Refused(gettext("This site has no draft pool."))
    rounds = usual_rounds(pool.size, USUAL_SEATS)
    draft = Draft(
        name=gettext("Practice draft"), pool=pool, seat_count=USUAL_SEATS, rounds=rounds, suggestions=True
    )
    create(draft, user, None)
    with changing(draft) as state:
        _add_seat(state, user.seat_name, user)
    start(draft)
    return draft


def change_settings(draft: Draft, wanted: Draft, host: User) -> None:
    with changing(draft, Status.LOBBY) as state:
        if len(state.seats) > wanted.seat_count:
            raise Refused(
                gettext("{count} seats are taken. Remove a player or a bot first.").format(
                    count=len(state.seats)
                )
            )
        if wanted.pool != state.draft.pool:
            state.draft.extras = None
        for name in SETTINGS:
            setattr(state.draft, name, getattr(wanted, name))
        top_up(state.draft, host)


def join(draft: Draft, user: User, nickname: str) -> None:
    with changing(draft) as state:
        if state.draft.seats.held_by(user.pk).exists():
            return
        state.require(Status.LOBBY)
        if fold(nickname) in {fold(seat.name) for seat in state.seats}:
            raise Refused(
                gettext("Somebody here is already called {nickname}. Choose another nickname.").format(
                    nickname=nickname
                )
            )
        bot = next((seat for seat in reversed(state.seats) if seat.user_id is None), None)
        if bot and len(state.seats) == state.draft.seat_count:
            unseat(state, bot)
        _add_seat(state, nickname, user)
        state.draft.removed.remove(user)
        if not user.nickname:
            user.nickname = nickname
            user.save(update_fields=["nickname"])


def resume(seat: Seat, user: User) -> None:
    """Lets another device act for a seat, without signing it in as the seat's user."""
    with changing(seat.draft, *UNFINISHED) as state:
        held = state.draft.seats.held_by(user.pk).first()
        if held is None:
            seat.resumed_by.add(user)
        elif held != seat:
            raise Refused(gettext("You already sit at this table as {name}.").format(name=held))


def add_bot(draft: Draft) -> None:
    with changing(draft, Status.LOBBY) as state:
        _add_bot(state)


def shuffle_seats(draft: Draft) -> None:
    with changing(draft, Status.LOBBY) as state:
        SystemRandom().shuffle(state.seats)
        _number_seats(state)


def start(draft: Draft) -> None:
    """Bots take the empty seats."""
    with changing(draft, Status.LOBBY) as state:
        _deal(state.draft)
        while len(state.seats) < state.draft.seat_count:
            _add_bot(state)
        state.draft.status, state.draft.started_at = Status.PICKING, timezone.now()
        picking.advance(state)


def unseat(state: State, seat: Seat) -> None:
    state.seats.remove(seat)
    seat.delete()
    _number_seats(state)


def free_bot_name(state: State) -> str:
    taken = {fold(seat.name) for seat in state.seats}
    names = (name if lap == 1 else f"{name} {lap}" for lap in count(1) for name in BOT_NAMES)
    return next(name for name in names if fold(name) not in taken)


def _deal(draft: Draft) -> None:
    if draft.pool is None:
        raise Refused(gettext("The pool has been deleted. Choose another in the settings."))
    revisions = [line.card.revision for line in contents_of(draft.pool) for _ in range(line.main)]
    if problem := draft.plan.problem(len(revisions)):
        raise Refused(problem)
    dealt = SystemRandom().sample(revisions, draft.plan.cards)
    DealtCard.objects.bulk_create(
        DealtCard(draft=draft, place=place, revision=revision) for place, revision in enumerate(dealt)
    )


def _add_bot(state: State) -> None:
    _add_seat(state, free_bot_name(state), None)


def _add_seat(state: State, name: str, user: User | None) -> None:
    if len(state.seats) >= state.draft.seat_count:
        raise Refused(gettext("Every seat is taken."), status=409)
    name = name[:NICKNAME_LIMIT]
    state.seats.append(
        state.draft.seats.create(position=len(state.seats), name=name, user=user, is_bot=not user)
    )


def _number_seats(state: State) -> None:
    for position, seat in enumerate(state.seats):
        if seat.position != position:
            seat.change(position=position)
