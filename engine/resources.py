"""The five resources. A cost or an income is a string with one letter per unit, such as "TTX"."""

from collections import Counter
from functools import lru_cache
from itertools import product

LETTERS = "TIOPX"
CREDITS = "X"
NAMES = {"T": "oil", "I": "tech", "O": "essence", "P": "scrap", "X": "credits"}

_REMEMBERED = 1 << 14


@lru_cache(_REMEMBERED)
def in_order(letters: str) -> str:
    return "".join(sorted(letters, key=LETTERS.index))


@lru_cache(_REMEMBERED)
def without(letters: str, taken: str) -> str:
    """`letters` less those of `taken` that it holds."""
    for letter in taken:
        letters = letters.replace(letter, "", 1)
    return letters


@lru_cache(_REMEMBERED)
def shortfall(cost: str, available: str) -> str:
    """The part of a cost that cannot be paid. A faction letter needs that resource, and X takes any."""
    of_factions = cost.replace(CREDITS, "")
    spare = len(without(available, of_factions))
    return without(of_factions, available) + CREDITS * (cost.count(CREDITS) - spare)


@lru_cache(_REMEMBERED)
def ways_to_pay(cost: str, available: str, credits_first: bool = True) -> tuple[str, ...]:
    """The different sets of resources that pay a cost.

    Credits pay nothing but X, so keeping them back is of use only to a card that rewards spending.
    """
    if shortfall(cost, available):
        return ()
    settled = cost.replace(CREDITS, "")
    if credits_first:
        settled += CREDITS * min(cost.count(CREDITS), available.count(CREDITS))
    owed = len(cost) - len(settled)
    spare = Counter(without(available, settled))
    return tuple(
        in_order(settled + "".join(letter * count for letter, count in zip(spare, counts, strict=True)))
        for counts in product(*(range(min(held, owed), -1, -1) for held in spare.values()))
        if sum(counts) == owed
    )


def with_stand_in(cost: str, wild: str) -> tuple[str, ...]:
    """Every form of a cost in which `wild` replaces some of the faction letters."""
    forms = {""}
    for letter in cost:
        choices = (letter, wild) if wild and letter != CREDITS else (letter,)
        forms = {in_order(form + choice) for form in forms for choice in choices}
    return tuple(sorted(forms))


@lru_cache(_REMEMBERED)
def discounted(cost: str, less: str) -> str:
    """A faction letter comes off the same letter or else off an X; an X comes off an X only.

    A "?" comes off whatever is left, an X first.
    """
    for letter in less.replace("?", ""):
        cost = cost.replace(letter if letter in cost else CREDITS, "", 1)
    return in_order(cost)[: max(len(cost) - less.count("?"), 0)]
