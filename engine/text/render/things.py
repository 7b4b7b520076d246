"""Selectors and tests in words."""

from engine.abilities.circumstances import IsCard
from engine.abilities.measures import Extreme, OwnShare
from engine.abilities.selectors import (
    ACTOR,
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
    Joined,
    Kind,
    Kinds,
    Most,
    Named,
    Not,
    OfFaction,
    OfKind,
    OwnedBy,
    OwnerOf,
    Players,
    Selector,
    Stat,
    StatIs,
    TargetsOf,
    Test,
    That,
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
PLAYER_NOUNS: dict[Selector, str] = {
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
    return isinstance(base, _DESCRIBED) or base in PLAYER_NOUNS or base in _HANDLED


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
        elif test == OwnedBy(OPPONENTS) and _is_by_a_named_card(base):
            before.append("enemy")
        elif adjective := _adjective(test):
            before.append(adjective)
        elif not isinstance(test, OfKind | IsCard):
            after.append(_qualifier(w, test, plural))
    if base in PLAYER_NOUNS:
        head, _, rest = PLAYER_NOUNS[base].partition(" ")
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


def _is_by_a_named_card(base: Selector) -> bool:
    return isinstance(base, Adjacent | Behind | Ahead) and isinstance(base.of, That)


def _place(w: Writer, base: Selector, with_owner: bool) -> tuple[bool, str]:
    """Whether the things are the enemy's, and the words that say where they are."""
    match base:
        case Every(_, Where() as owner, Zone.IN_PLAY) if with_owner and holds(owner, OwnShare):
            return False, f"belonging to {nominal(w, owner, True)}"
        case Every(_, owner, Zone.IN_PLAY):
            said = owner not in (EVERYONE, OPPONENTS) and with_owner
            return owner is OPPONENTS, str(Clause(things(w, owner), "control")) if said else ""
        case Every(_, owner, zone):
            return False, f"in {things(w, owner).owning(zone)}"
        case Facing(_, of):
            return unwrapped(of)[0] is THIS and base.kinds != PLAYERS, f"facing {_landmark(w, of)}"
        case Behind(_, of) | Adjacent(_, of):
            return False, f"{'behind' if isinstance(base, Behind) else 'next to'} {_landmark(w, of)}"
        case Ahead(of):
            return False, f"{'you control ' * (of is THIS)}in front of {_landmark(w, of)}"
        case InLane(_, enemy):
            return enemy, "facing that lane" if enemy else "you control in that lane"
    return False, _HANDLED.get(base) or f"among {things(w, base)}"


def _landmark(w: Writer, of: Selector) -> Phrase:
    return things(w, of, ANY if isinstance(unwrapped(of)[0], Every) else ALL)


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
    if test == Among(Players.ACTIVE):
        return "whose turn it is"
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
        return Phrase(f"the bottom card of {things(w, base.owner).owning('arsenal')}")
    yours = isinstance(base, Every) and base.owner is YOU and base.zone is Zone.IN_PLAY
    if (
        isinstance(base, Every)
        and base.kinds == BASES
        and not tests
        and base.owner not in PLAYER_NOUNS
        and not (isinstance(base.owner, Where) and base.owner.things in PLAYER_NOUNS)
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
    single = (
        isinstance(base, Behind | Ahead)
        or (isinstance(base, InLane) and len(base.kinds) == 1)
        or (isinstance(base, Facing) and (not base.all or len(base.kinds) == 1))
    )
    single = single and not isinstance(unwrapped(getattr(base, "of", THIS))[0], Every)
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
    match tests:
        case [StatIs(stat, comparison, Extreme(_, pair))] if pair == base:
            return Phrase(f"the one with the {'lower' if comparison is Comparison.LESS else 'higher'} {stat}")
    if base in (ACTOR, THIS) or (isinstance(base, OwnerOf) and how == ANY):
        return Phrase("the opponent that did it") if base == ACTOR else things(w, base)
    if isinstance(base, That) and all(isinstance(test, OfKind) for test in tests):
        if base == DRAWN and w.draws == [1]:
            return Phrase(f"the drawn {noun(kinds(w, selector))}")
        referent = w.names.get(base.name)
        if referent and not referent.plural and w.style is not Style.NUMBERED:
            return _reference(w, base, referent._replace(kinds=kinds(w, selector)))
    return Phrase(f"all {nominal(w, selector, True)}", True)


@writes(That)
def _that(w: Writer, selector: That, how: str) -> Phrase:
    if selector == DRAWN:
        return Phrase("the drawn card") if w.draws == [1] else Phrase("the cards drawn this way", True)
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
    return (selector is THIS and not w.for_anyone) or (
        isinstance(selector, That) and selector.name in w.yours
    )


def label(w: Writer, name: str, selector: Selector, plural: bool) -> str:
    """Note a name, and give the mark that later words will know it by, if they need one."""
    number = max((referent.number for referent in w.names.values()), default=0) + 1
    chosen = isinstance(selector, Chosen)
    if is_yours(w, selector):
        w.yours.add(name)
    enemy = unwrapped(selector.among if isinstance(selector, Chosen) else selector)[0] is OPPONENTS
    w.names[name] = Referent(kinds(w, selector), plural, "chosen" * chosen, number, enemy)
    return f"as #{number}" if w.style is Style.NUMBERED else ""
