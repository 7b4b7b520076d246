"""Selectors and tests in words."""

from engine.abilities.selectors import (
    ACTOR,
    ANY_NUMBER,
    BASES,
    CARDS,
    CAUSE,
    DAMAGED,
    DESTROYED,
    DRAWN,
    EVERYONE,
    OPPONENTS,
    SUBJECT,
    THIS,
    THIS_IN_SCRAP,
    YOU,
    Adjacent,
    Ahead,
    Among,
    AnyOf,
    Behind,
    Chosen,
    Comparison,
    Every,
    Facing,
    FacingPlayer,
    InLane,
    IsCard,
    Joined,
    Kind,
    Kinds,
    Most,
    Named,
    Not,
    Occupant,
    OfFaction,
    OfKind,
    OwnerOf,
    Players,
    Selector,
    Stat,
    StatIs,
    TargetsOf,
    Test,
    That,
    This,
    TopCards,
    TopUntil,
    Where,
    WithKeyword,
    WithStatus,
    Zone,
)
from engine.text.grammar.nouns import IS_DAMAGED
from engine.text.render.sameness import conjuncts, kinds_of
from engine.text.render.writer import (
    YOURSELF,
    Clause,
    Phrase,
    Referent,
    Style,
    Writer,
    a,
    listed,
    noun,
    words,
    writes,
)
from engine.text.things import DURABLE, PLAYERS
from engine.text.tree import holds

ALL, ANY = "all", "any"
"""A group is said as "all ships" where text acts on it, and as "a ship" where an event is described."""
BOUNDS = {
    Comparison.LESS: "less than",
    Comparison.AT_MOST: "at most",
    Comparison.EQUAL: "exactly",
    Comparison.AT_LEAST: "at least",
    Comparison.MORE: "more than",
}
HOLDINGS = {
    Stat.ARSENAL: "cards in their arsenal",
    Stat.HAND: "cards in hand",
    Stat.SCRAP: "cards in their scrap pile",
    Stat.RESOURCES: "available resources",
}
_DESCRIBED = (Every, Facing, Behind, Ahead, Adjacent, InLane)
_PLAYER_NOUNS: dict[Selector, str] = {
    OPPONENTS: "opponent",
    EVERYONE: "player",
    Players.FACING_YOU: "player facing you",
}
_EVENT_ROLES = {SUBJECT: "subject", CAUSE: "cause", ACTOR: "player"}
_HANDLED: dict[Selector, str] = {DESTROYED: "destroyed this way", DAMAGED: "damaged this way"}


def things(w: Writer, selector: Selector, how: str = ALL) -> Phrase:
    phrase: Phrase = w(selector, how)
    return phrase


def kinds(w: Writer, selector: Selector) -> Kinds:
    known = {name: referent.kinds for name, referent in w.names.items()}
    return kinds_of(selector, known, frozenset({Kind(w.card_type)}))


def unwrapped(selector: Selector) -> tuple[Selector, list[Test]]:
    if not isinstance(selector, Where):
        return selector, []
    base, tests = unwrapped(selector.things)
    return base, tests + [part for test in selector.tests for part in conjuncts(test)]


def is_described(selector: Selector) -> bool:
    """It is said by what its things are like, and not by pointing at them."""
    base = unwrapped(selector.things if isinstance(selector, Most) else selector)[0]
    return isinstance(base, _DESCRIBED) or base in _PLAYER_NOUNS or base in _HANDLED


def nominal(w: Writer, selector: Selector, plural: bool, *, with_owner: bool = True, last: str = "") -> str:
    """ "Enemy Terran ship with Slow facing this ship": all but how many."""
    if isinstance(selector, Most):
        extreme = words(
            "with the",
            "highest" if selector.highest else "lowest",
            HOLDINGS.get(selector.stat, selector.stat),
        )
        return words(nominal(w, selector.things, plural, with_owner=with_owner, last=last), extreme)
    if isinstance(selector, Joined):
        return listed([nominal(w, part, plural) for part in selector.parts], "and")
    base, tests = unwrapped(selector)
    before: list[str] = []
    after = []
    for test in dict.fromkeys(tests):
        if test == Not(Among(THIS)) and w.style is not Style.NUMBERED:
            before.insert(0, "other")
        elif adjective := _adjective(test):
            before.append(adjective)
        elif not isinstance(test, OfKind | IsCard):
            after.append(_qualifier(w, test, plural))
    if base in _PLAYER_NOUNS:
        head, _, rest = _PLAYER_NOUNS[base].partition(" ")
        return words(*before, head + "s" * plural, rest, *after)
    head = noun(kinds(w, selector), plural, last)
    if IsCard() in tests:
        head = f"{noun(kinds(w, selector))} card{'s' * plural}"
    enemy, place = _place(w, base, with_owner)
    before.insert(before.count("other"), "enemy" * enemy)
    return (
        words(*before, head, place, *after)
        if isinstance(base, Every)
        else words(*before, head, *after, place)
    )


def _place(w: Writer, base: Selector, with_owner: bool) -> tuple[bool, str]:
    """Whether the things are the enemy's, and the words that say where they are."""
    match base:
        case Every(_, owner, Zone.IN_PLAY):
            said = owner not in (EVERYONE, OPPONENTS) and with_owner
            return owner is OPPONENTS, str(Clause(things(w, owner), "control")) if said else ""
        case Every(_, owner, zone):
            return False, f"in {things(w, owner).possessive} {zone}"
        case Facing(_, of):
            return unwrapped(of)[0] is THIS and base.kinds != PLAYERS, f"facing {things(w, of)}"
        case Behind(_, of) | Adjacent(_, of):
            return False, f"{'behind' if isinstance(base, Behind) else 'next to'} {things(w, of)}"
        case Ahead(of):
            return False, f"{'you control ' * (of is THIS)}in front of {things(w, of)}"
        case InLane(_, enemy):
            return enemy, "facing that lane" if enemy else "you control in that lane"
    return False, _HANDLED.get(base) or f"among {things(w, base)}"


def _adjective(test: Test) -> str:
    match test:
        case OfFaction(faction):
            return faction.title()
        case WithStatus(status):
            return status.title()
        case Not(OfFaction() | WithStatus() as inner):
            return f"non-{_adjective(inner)}"
        case AnyOf((OfFaction() as first, OfFaction() as second)):
            return f"{_adjective(first)} or {_adjective(second)}"
    return {IS_DAMAGED: "damaged", Not(IS_DAMAGED): "undamaged"}.get(test, "")


def _qualifier(w: Writer, test: Test, plural: bool) -> str:
    match test.test if isinstance(test, Not) else test:
        case Among(
            Facing(of=Every() as others) | Behind(of=Every() as others) | Ahead(Every() as others) as place
        ):
            where = {Facing: "facing", Behind: "in front of", Ahead: "behind"}[type(place)]
            return words(
                "with no" if isinstance(test, Not) else "with a",
                noun(others.kinds),
                where,
                "them" if plural else "it",
            )
    if isinstance(test, Not) and isinstance(test.test, Among):
        return f"other than {things(w, test.test.things)}"
    said = str(Clause(Phrase("that", plural), trait(w, test)))
    for verb, short in (
        ("that has ", "with "),
        ("that have ", "with "),
        ("that is facing", "facing"),
        ("that are facing", "facing"),
    ):
        if said.startswith(verb) and isinstance(test, StatIs | WithKeyword | FacingPlayer):
            return short + said.removeprefix(verb)
    return said


def trait(w: Writer, test: Test) -> str:
    """What a test says of a thing, as a predicate."""
    predicate: str = _is_such(w, test) if _adjective(test) else w(test)
    return predicate


@writes(OfFaction, WithStatus)
def _is_such(w: Writer, test: Test) -> str:
    return f"be {_adjective(test)}"


@writes(*_DESCRIBED, Where, Most)
def _group(w: Writer, selector: Selector, how: str) -> Phrase:
    base, tests = unwrapped(selector.things if isinstance(selector, Most) else selector)
    if selector == THIS_IN_SCRAP:
        return Phrase(f"this {w.card_type} from your scrap pile")
    if not is_described(selector):
        return _narrowed(w, selector, how)
    if isinstance(base, Every) and base.zone is Zone.BOTTOM:
        return Phrase(f"the bottom card of {things(w, base.owner).possessive} arsenal")
    yours = isinstance(base, Every) and base.owner is YOU and base.zone is Zone.IN_PLAY
    if (
        isinstance(base, Every)
        and base.kinds == BASES
        and not tests
        and base.owner not in _PLAYER_NOUNS
        and base is selector
    ):
        owner = things(w, base.owner)
        if len(owner.words.split()) > 3 and not owner.plural:
            return Phrase(f"the base of {owner}")
        return (
            Phrase(f"{owner.possessive} base")
            if not owner.plural or yours
            else Phrase(f"{owner.possessive} bases", True)
        )
    single = isinstance(base, Behind | Ahead | InLane) or (
        isinstance(base, Facing) and (not base.all or len(base.kinds) == 1)
    )
    if single and how == ALL and not isinstance(selector, Most):
        return Phrase(f"the {nominal(w, selector, False)}")
    if how == ANY:
        return one(w, selector)
    if yours:
        return Phrase(f"your {nominal(w, selector, True, with_owner=False)}", True)
    return Phrase(f"all {nominal(w, selector, True)}", True)


def one(w: Writer, selector: Selector, label: str = "") -> Phrase:
    base = unwrapped(selector)[0]
    if isinstance(base, Joined) and base is selector:
        return Phrase(
            words(
                listed(
                    [str(one(w, part) if is_described(part) else things(w, part)) for part in base.parts],
                    "or",
                ),
                label,
            )
        )
    if isinstance(base, Every) and base.owner is YOU and base.zone is Zone.IN_PLAY:
        if selector == Every(BASES, YOU):
            return Phrase("your base")
        return Phrase(words("one of your", nominal(w, selector, True, with_owner=False, last="or"), label))
    return Phrase(words(a(nominal(w, selector, False)), label))


def _narrowed(w: Writer, selector: Selector, how: str) -> Phrase:
    """Some of what the text has pointed at."""
    base, tests = unwrapped(selector)
    if isinstance(base, TargetsOf):
        return Phrase(
            f"the targeted {noun(kinds(w, next((t.things for t in tests if isinstance(t, Among)), base)))}"
        )
    if base in (ACTOR, THIS) or (isinstance(base, OwnerOf) and how == ANY):
        return Phrase("the opponent that did it") if base == ACTOR else things(w, base)
    if isinstance(base, That) and all(isinstance(test, OfKind) for test in tests):
        referent = w.names[base.name]
        if not referent.plural and w.style is not Style.NUMBERED:
            return _reference(w, base, referent._replace(kinds=kinds(w, selector)))
    return Phrase(f"all {nominal(w, selector, True)}", True)


@writes(Players)
def _players(w: Writer, selector: Players, how: str) -> Phrase:
    if selector not in _PLAYER_NOUNS:
        return YOURSELF if selector is YOU else Phrase("the active player")
    if how == ANY:
        return Phrase(a(_PLAYER_NOUNS[selector]))
    return (
        Phrase("your opponents", True)
        if selector is OPPONENTS
        else Phrase(f"all {nominal(w, selector, True)}", True)
    )


@writes(This)
def _this(w: Writer, selector: This, how: str) -> Phrase:
    return Phrase(f"this {w.card_type}")


@writes(That)
def _that(w: Writer, selector: That, how: str) -> Phrase:
    if selector == DRAWN:
        return Phrase("the cards drawn this way", True)
    if selector in _HANDLED:
        return Phrase(f"all {nominal(w, selector, True)}", True)
    return _reference(w, selector, w.names.get(selector.name, Referent(PLAYERS)))


def _reference(w: Writer, selector: That, referent: Referent) -> Phrase:
    head = "opponent" + "s" * referent.plural if referent.enemy else noun(referent.kinds, referent.plural)
    if w.style is Style.NUMBERED:
        if selector in _EVENT_ROLES:
            return Phrase(f"the event's {_EVENT_ROLES[selector]}")
        return Phrase(
            f"{noun(referent.kinds if len(referent.kinds) == 1 else CARDS, referent.plural)}"
            f" #{referent.number}",
            referent.plural,
        )
    if referent.role == "attacked" and referent.kinds == DURABLE:
        return Phrase("the target")
    if referent.role and (w.style is Style.ROLE or _has_rival(w, selector, referent)):
        return Phrase(f"the {referent.role} {head}", referent.plural)
    return Phrase(f"{'those' if referent.plural else 'that'} {head}", referent.plural)


def _has_rival(w: Writer, selector: That, referent: Referent) -> bool:
    """Whether a reader could take "that ship" for another."""
    unsaid = {DESTROYED.name, selector.name}
    for role, said in ((SUBJECT, [t.subject for t in w.triggers]), (CAUSE, [t.cause for t in w.triggers])):
        if all(each in (None, THIS) for each in said):
            unsaid.add(role.name)
    return any(other.kinds & referent.kinds for name, other in w.names.items() if name not in unsaid)


def is_yours(w: Writer, selector: Selector) -> bool:
    match selector:
        case Named(_, inner) | Chosen(inner) | Where(inner):
            return is_yours(w, inner)
        case TopUntil():
            return True
        case Every(_, owner) | TopCards(owner):
            return owner is YOU
    return selector is THIS or (isinstance(selector, That) and selector.name in w.yours)


def label(w: Writer, name: str, selector: Selector, plural: bool) -> str:
    """Note a name, and give the mark that later words will know it by, if they need one."""
    number = max((referent.number for referent in w.names.values()), default=0) + 1
    chosen = isinstance(selector, Chosen)
    if is_yours(w, selector):
        w.yours.add(name)
    enemy = unwrapped(selector.among if isinstance(selector, Chosen) else selector)[0] is OPPONENTS
    w.names[name] = Referent(kinds(w, selector), plural, "chosen" * chosen, number, enemy)
    return f"as #{number}" if w.style is Style.NUMBERED else ""


@writes(Named)
def _named(w: Writer, selector: Named, how: str) -> Phrase:
    phrase = things(w, selector.things, how)
    return phrase._replace(words=words(phrase, label(w, selector.name, selector.things, phrase.plural)))


@writes(Chosen)
def _chosen(w: Writer, choice: Chosen, how: str) -> Phrase:
    chooser = f"of {things(w, choice.chooser).possessive} choosing"
    base = unwrapped(choice.among)[0]
    own = isinstance(base, Every) and base.owner is YOU and choice.chooser is YOU and w.actor is YOURSELF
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
    cards = "card" if selector.count == 1 else f"{selector.count} cards"
    return Phrase(f"the top {cards} of {things(w, selector.owner).possessive} arsenal", selector.count != 1)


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
