"""Each keyword in a sentence, short enough for all to fit on one card. It speaks to the card's owner."""

from engine.language import gettext, gettext_noop

REMINDERS = {
    gettext_noop("Slow"): gettext_noop("Does not attack on the turn it arrives."),
    gettext_noop("Bombard N"): gettext_noop("What stands behind its target loses N too."),
    gettext_noop("Spread shot N"): gettext_noop("As it attacks, every enemy ship facing you loses N."),
    gettext_noop("Weaken N"): gettext_noop("As your turn starts, the ship facing it loses N."),
    gettext_noop("Retaliate N"): gettext_noop("A ship that damages it loses N."),
    gettext_noop("Plating N"): gettext_noop("Takes N less from every loss."),
    gettext_noop("Regenerate N"): gettext_noop("Regains N as your turn starts."),
    gettext_noop("Repair N"): gettext_noop("Your other ships regain N as your turn starts."),
    gettext_noop("Cheap repairs"): gettext_noop("Once destroyed, it may go on top of your arsenal."),
    gettext_noop("Predict"): gettext_noop("See your top card, and leave it or put it at the bottom."),
    gettext_noop("Deny"): gettext_noop("See an opponent’s top card; leave it or put it at the bottom."),
}


def reminders() -> dict[str, str]:
    """In the reader's language."""
    return {gettext(term): gettext(meaning) for term, meaning in REMINDERS.items()}


def explain(keyword: str) -> tuple[str, str]:
    """The term and its meaning: for "plating 2", "Plating 2" and "Takes 2 less from every loss."."""
    name, _, amount = keyword.capitalize().rpartition(" ")
    term = f"{name} N" if amount.isdigit() else keyword.capitalize()
    if term not in REMINDERS:
        return keyword.capitalize(), ""
    return gettext(term).replace(" N", f" {amount}"), gettext(REMINDERS[term]).replace(" N", f" {amount}")


def keyword_name(keyword: str) -> str:
    """ "Plating 2" for "plating 2", and "Bombard" for "bombard"."""
    name, meaning = explain(keyword)
    return name if meaning else explain(f"{keyword} 0")[0].removesuffix(" 0")
