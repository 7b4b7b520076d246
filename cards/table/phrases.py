"""Names and notices that a game stores. They are kept in English, and translated for each reader."""

from django.utils.translation import gettext, gettext_noop

from fi_site.accounts.models import GUEST
from fi_site.languages import retold

OPEN_SEAT = gettext_noop("Open seat")
FORMER_PLAYER = gettext_noop("A former player")
FORMER_ENTRANT = gettext_noop("Former player {number}")
GOLDFISH = gettext_noop("Goldfish")
INSTRUCTOR = gettext_noop("Instructor")
BOT_NAMES = {
    "greedy": gettext_noop("Greedy bot"),
    "planner": gettext_noop("Planner bot"),
    "random": gettext_noop("Random bot"),
}
_STOCK_NAMES = {
    OPEN_SEAT,
    GUEST,
    FORMER_PLAYER,
    GOLDFISH,
    INSTRUCTOR,
    gettext_noop("Bot"),
    *BOT_NAMES.values(),
}

LESSON = gettext_noop("Your first game")

RESUMED = gettext_noop(
    "An update changed how the last moves play out, so the game goes on from just before them."
)
STOPPED = gettext_noop(
    "An update changed this game's rules or cards, so it cannot go on. Its replay is kept."
)
LAPSED = gettext_noop("The game moved on, so the change by hand was not made.")
LEFT = gettext_noop("{name} has left.")
CALLED_OFF = gettext_noop("{name} called this game off.")
REMATCH_CALLED_OFF = gettext_noop("{name} called the rematch off.")
WITHDREW = gettext_noop("{name} withdrew the change by hand.")
REFUSED = gettext_noop("{name} refused the change by hand.")


def shown_name(name: str) -> str:
    """A person's own name is left alone."""
    stock = name.rstrip("0123456789").rstrip()
    if stock in _STOCK_NAMES:
        return name.replace(stock, gettext(stock), 1)
    return retold(name, [FORMER_ENTRANT])


def shown_notice(notice: str) -> str:
    told = retold(notice, (LEFT, CALLED_OFF, REMATCH_CALLED_OFF, WITHDREW, REFUSED), name=shown_name)
    return gettext(notice) if told == notice else told
