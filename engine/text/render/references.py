"""The selectors that are no description: what was named or chosen before, and what belongs to it."""

from engine.abilities.selectors import (
    ANY_NUMBER,
    BASES,
    CARDS,
    OPPONENTS,
    YOU,
    Attached,
    Behind,
    Chosen,
    Every,
    Facing,
    InLane,
    Joined,
    Named,
    Occupant,
    OwnerOf,
    Players,
    TargetsOf,
    This,
    TopCards,
    TopUntil,
    Where,
)
from engine.text.render.things import ALL, ANY, PLAYER_NOUNS, label, nominal, one, things, unwrapped
from engine.text.render.writer import (
    YOURSELF,
    Phrase,
    Writer,
    a,
    listed,
    noun,
    words,
    writes,
)
from engine.text.tree import holds


@writes(Players)
def _players(w: Writer, selector: Players, how: str) -> Phrase:
    if selector not in PLAYER_NOUNS:
        return YOURSELF if selector is YOU else Phrase("the active player")
    if how == ANY:
        return Phrase(a(PLAYER_NOUNS[selector]))
    return (
        Phrase("your opponents", True)
        if selector is OPPONENTS
        else Phrase(f"all {nominal(w, selector, True)}", True)
    )


@writes(This)
def _this(w: Writer, selector: This, how: str) -> Phrase:
    return Phrase(f"this {w.card_type}")


@writes(Named)
def _named(w: Writer, selector: Named, how: str) -> Phrase:
    phrase = things(w, selector.things, how)
    return phrase._replace(words=words(phrase, label(w, selector.name, selector.things, phrase.plural)))


@writes(Chosen)
def _chosen(w: Writer, choice: Chosen, how: str) -> Phrase:
    chooser = f"of {things(w, choice.chooser).possessive} choosing"
    base = unwrapped(choice.among)[0]
    own = (
        isinstance(base, Every)
        and (base.owner is YOU or isinstance(base.owner, Chosen))
        and choice.chooser is YOU
        and w.actor is YOURSELF
    )
    if how == "choose" or own:
        chooser = ""
    if choice.count == 1 and not choice.up_to:
        return one(w, choice.among, chooser)
    number = "any number of" if choice.count == ANY_NUMBER else words("up to" * choice.up_to, choice.count)
    return Phrase(
        words(number, nominal(w, choice.among, choice.count > 1, last="or"), chooser), choice.count > 1
    )


@writes(Joined)
def _joined(w: Writer, selector: Joined, how: str) -> Phrase:
    parts = [str(things(w, part, ALL if how == "choose" else how)) for part in selector.parts]
    return Phrase(listed(parts, "or")) if how == ANY else Phrase(listed(parts), True)


@writes(OwnerOf)
def _owner(w: Writer, selector: OwnerOf, how: str) -> Phrase:
    if selector.things == InLane(BASES, True):
        return Phrase("the opponent facing that lane")
    return Phrase(
        f"{things(w, selector.things).possessive} owner"
        if not holds(selector.things, Chosen, Every, Facing, Behind)
        else f"the owner of {things(w, selector.things)}"
    )


@writes(TopCards)
def _top_cards(w: Writer, selector: TopCards, how: str) -> Phrase:
    arsenal = things(w, selector.owner).owning("arsenal")
    if not isinstance(selector.count, int):
        return Phrase(f"as many cards from the top of {arsenal} as {w(selector.count)}", True)
    cards = "card" if selector.count == 1 else f"{selector.count} cards"
    return Phrase(f"the top {cards} of {arsenal}", selector.count != 1)


@writes(TopUntil)
def _top_until(w: Writer, selector: TopUntil, how: str) -> Phrase:
    wanted = nominal(w, Where(Every(CARDS), (selector.test,)), False)
    return Phrase(f"cards from the top of your arsenal until you reveal {a(wanted)}", True)


@writes(TargetsOf)
def _targets(w: Writer, selector: TargetsOf, how: str) -> Phrase:
    return Phrase(f"{things(w, selector.use).possessive} target")


@writes(Occupant)
def _occupant(w: Writer, selector: Occupant, how: str) -> Phrase:
    return Phrase("the card that it replaces")


@writes(Attached)
def _attached(w: Writer, selector: Attached, how: str) -> Phrase:
    return Phrase(f"the attached {noun(selector.kinds) if len(selector.kinds) == 1 else 'card'}")
