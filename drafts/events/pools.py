"""Topping up a pool that is too small, for a draft on screens or on paper."""

from collections import Counter
from heapq import nlargest

from django.utils.translation import gettext

from cards.arsenals.contents import Contents, Line, contents_of
from cards.arsenals.models import CARD_LIMIT, Arsenal, Kind
from cards.arsenals.storing import create_list
from drafts.events.handouts import seating
from drafts.events.models import Event
from drafts.events.state import changing
from engine.draft.pools import generate_pool
from fi_site.accounts.models import User
from fi_site.errors import Refused


def topped_up(
    pool: Arsenal, missing: int, owner: User, unprinted: Arsenal | None = None
) -> tuple[Arsenal, Arsenal]:
    """A larger copy of the pool, and a list of the extra cards to print."""
    contents = contents_of(pool)
    extras = _extra_cards(contents, missing)
    to_print = [*extras, *(contents_of(unprinted) if unprinted else ())]
    return (
        create_list(
            owner,
            gettext("{pool}, topped up").format(pool=pool.shown_name),
            [*contents, *extras],
            kind=Kind.POOL,
        ),
        create_list(
            owner, gettext("{pool}: extra cards").format(pool=pool.shown_name), to_print, kind=Kind.POOL
        ),
    )


def top_up_on_paper(event: Event, pool: Arsenal, owner: User) -> Arsenal:
    """The cards to print, which the event counts as part of its pool from now on."""
    with changing(event) as state:
        _, plan, missing = seating(state)
        if not missing:
            raise Refused(
                gettext("The pool is large enough now. Any extra cards are among your lists."), status=409
            )
        if not pool.size:
            raise Refused(gettext("That pool has no cards."))
        if pool.size + missing > CARD_LIMIT:
            raise Refused(
                gettext("A pool holds at most {card_limit} cards. Print a second one instead.").format(
                    card_limit=CARD_LIMIT
                )
            )
        state.event.pool_size = plan.cards
        return topped_up(pool, missing, owner)[1]


def _extra_cards(pool: Contents, count: int) -> list[Line]:
    """More of its own cards: those that it is shortest of, beside a balanced pool of the new size."""
    cards = {line.card.to_engine(): line.card for line in pool if line.main}
    lacking = generate_pool(list(cards), pool.main_size + count) - Counter(pool.engine_main())
    copies = [(rank, card) for card, missing in lacking.items() for rank in range(missing)]
    return [Line(cards[card], 1) for _, card in nlargest(count, copies, key=lambda copy: copy[0])]
