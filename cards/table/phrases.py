"""Names and notices that a game stores. They are kept in English, and translated for each reader."""

from django.utils.translation import gettext, gettext_noop

OPEN_SEAT = gettext_noop("Open seat")
FORMER_PLAYER = gettext_noop("A former player")
GOLDFISH = gettext_noop("Goldfish")
INSTRUCTOR = gettext_noop("Instructor")
BOT_NAMES = {
    "greedy": gettext_noop("Greedy bot"),
    "planner": gettext_noop("Planner bot"),
    "random": gettext_noop("Random bot"),
}
_STOCK_NAMES = {OPEN_SEAT, FORMER_PLAYER, GOLDFISH, INSTRUCTOR, gettext_noop("Bot"), *BOT_NAMES.values()}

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
    return name.replace(stock, gettext(stock), 1) if stock in _STOCK_NAMES else name


def shown_notice(notice: str) -> str:
    for pattern in (LEFT, CALLED_OFF, REMATCH_CALLED_OFF, WITHDREW, REFUSED):
        if (name := notice.removesuffix(pattern.format(name=""))) != notice:
            return gettext(pattern).format(name=shown_name(name))
    return notice and gettext(notice)
