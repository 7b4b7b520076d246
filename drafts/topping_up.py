"""Making a pool large enough for its draft."""

from cards.arsenals.models import CARD_LIMIT
from drafts.events.pools import topped_up
from drafts.models import Draft
from fi_site.accounts.models import User


def shortfall(draft: Draft) -> int:
    """The cards that its pool lacks, if more of them are all that it needs."""
    size = draft.pool.size if draft.pool else 0
    cards = draft.plan.cards
    return cards - size if 0 < size < cards <= CARD_LIMIT and not draft.plan.problem(cards) else 0


def top_up(draft: Draft, owner: User) -> None:
    """The draft gets a larger copy of its pool, and a list of the extra cards to print. It is not saved."""
    if draft.pool and (missing := shortfall(draft)):
        draft.pool, draft.extras = topped_up(draft.pool, missing, owner, draft.extras)
