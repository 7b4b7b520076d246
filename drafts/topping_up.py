"""Making a pool large enough for its draft."""

from collections import Counter
from heapq import nlargest

from cards.arsenals.contents import Contents, Line, contents_of
from cards.arsenals.models import CARD_LIMIT, Kind
from cards.arsenals.storing import create_list
from drafts.models import Draft
from engine.draft.pools import generate_pool
from fi_site.accounts.models import User


def shortfall(draft: Draft) -> int:
    """The cards that its pool lacks, if more of them are all that it needs."""
    size = draft.pool.size if draft.pool else 0
    cards = draft.plan.cards
    return cards - size if 0 < size < cards <= CARD_LIMIT and not draft.plan.problem(cards) else 0


def top_up(draft: Draft, owner: User) -> None:
    """The draft gets a larger copy of its pool, and a list of the extra cards to print. It is not saved."""
    if draft.pool is None or not (missing := shortfall(draft)):
        return
    pool, name = contents_of(draft.pool), draft.pool.name
    extras = _extra_cards(pool, missing)
    unprinted = [*extras, *(contents_of(draft.extras) if draft.extras else ())]
    draft.extras = create_list(owner, f"{name}: extra cards", unprinted, kind=Kind.POOL)
    draft.pool = create_list(owner, f"{name}, topped up", [*pool, *extras], kind=Kind.POOL)


def _extra_cards(pool: Contents, count: int) -> list[Line]:
    """More of its own cards: those that it is shortest of, beside a balanced pool of the new size."""
    cards = {line.card.to_engine(): line.card for line in pool if line.main}
    lacking = generate_pool(list(cards), pool.main_size + count) - Counter(pool.engine_main())
    copies = [(rank, card) for card, missing in lacking.items() for rank in range(missing)]
    return [Line(cards[card], 1) for _, card in nlargest(count, copies, key=lambda copy: copy[0])]
