"""Phrases about what somebody or something has: "your ships", "its owner", "their hand"."""

from engine.abilities.selectors import (
    BASES,
    CARDS,
    EVERYONE,
    InLane,
    OwnerOf,
    TargetsOf,
    TopCards,
    Zone,
)
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.nouns import Narrowing, Quantifier, owned_by
from engine.text.grammar.references import as_player, fits, in_role, is_it, narrowed, they
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, DURABLE, ME, PLAYERS, USES, Side, Things

table("first_possessor", {"your": ME})
alias("first_possessor", "{head} 's")
alias("possessor", "{first_possessor}")


@rule("possessor", "your {role} {modified} 's")
def your_card_in_role(scope: Scope, role: str, noun: Things) -> Things:
    return in_role(scope, role, noun)


@rule("owned", "{possessor} {nominal}")
@rule("possessor", "{first_possessor} {modified} 's")
def possessed(scope: Scope, owner: Things, things: Things) -> Things:
    owner = as_player(owner)
    if things.extreme and not things.plural:
        return owned_by(things, owner).but(count=1)
    if things.is_player and owner == ME and things.plural:
        return things.but(many=True)
    if things.plural or things.kinds == BASES or things.source is not None:
        if owner.count == 1 and not things.plural:
            return owned_by(things, owner.but(count=None)).but(count=1, chooser=owner.chooser)
        return owned_by(things, owner).but(many=things.plural or owner.many, side_assumed=False)
    mine = owned_by(things, owner.but(count=None) if owner.count == 1 else owner)
    chosen = scope.latest(lambda m: "chosen" in m.roles and m.side is Side.MINE and fits(m, mine))
    if owner.count == 1 or (scope.matching and owner == ME and not chosen):
        return mine.but(count=1)
    if scope.matching and owner.side is Side.ENEMY:
        return mine.but(count=1)
    return narrowed(scope.recall(lambda m: m.side is owner.side and fits(m, mine)), things)


@rule("owned", "{possessor} (owner | owners | controller)")
@rule("possessor", "{first_possessor} (owner | owners | controller) 's")
@rule("head", "the (owner | controller) of {simple}", "the player [that | whom] {simple} belong to")
def owner_of(scope: Scope, things: Things) -> Things:
    if things.side is Side.MINE and scope.tokens[scope.span[0]].word == "its":
        # Nobody calls you "its owner" while another player's card is in the picture.
        things = scope.latest(lambda m: is_it(m) and m.side is not Side.MINE) or things
    if things.is_player:
        raise Refusal("A player has no owner.")
    if "lane" in things.roles and things.side is Side.ENEMY:
        return Things(PLAYERS, OwnerOf(InLane(BASES, True)), side=Side.ENEMY)
    return (scope.pick(things) if things.count else things).owners()


@rule("head", "the {modified} of {simple}")
def belonging(scope: Scope, things: Things, owner: Things) -> Things:
    return possessed(scope, owner, things)


@rule("head", "(a | each | every | all [the]) {modified} of {simple}")
def some_of_theirs(scope: Scope, things: Things, owner: Things) -> Things:
    if owner.count or owner.side is Side.MINE:
        raise Refusal("It is not clear which ones are meant.")
    one = scope.tokens[scope.span[0]].word == "a"
    return Quantifier(1 if one else None).of(owned_by(things, owner))


@rule("owned", "{possessor} target")
@rule("head", "the target of {simple}")
def targets_of(scope: Scope, use: Things) -> Things:
    if use.kinds <= USES:
        known = scope.latest(lambda m: "targeted" in m.roles)
        plural = scope.tokens[scope.span[1] - 1].text == "targets"
        return (known or Things(DURABLE, TargetsOf(use.selector))).but(plural=plural, many=plural)
    return scope.recall(lambda m: "attacked" in m.roles).but(rival=None)


@rule("head", "the top [{number}] (card | cards) (of | from) {possessor} (arsenal | arsenals)")
@rule("head", "the [{number}] (card | cards) (on | at) [the] top of {possessor} arsenal")
@rule("head", "the top [{number}] (card | cards) of the (arsenal | arsenals) of {simple}")
def top_cards(scope: Scope, count: int | None, owner: Things) -> Things:
    owner = as_player(owner)
    whose = scope.pick(owner).player() if owner.count else owner.player()
    several = (count or 1) > 1
    return Things(
        CARDS,
        TopCards(whose, 1 if count is None else count),
        zone=Zone.TOP,
        side=owner.side,
        plural=several,
        many=several or owner.many,
    )


@rule("owned", "{possessor} top [{number}] (card | cards)")
def own_top_cards(scope: Scope, owner: Things, count: int | None) -> Things:
    return top_cards(scope, count, owner)


@rule(
    "head",
    "the bottom card of {possessor} arsenal",
    "the bottom card of the (arsenal | arsenals) of {simple}",
)
def bottom_card(scope: Scope, owner: Things) -> Things:
    return owned_by(Things(CARDS, zone=Zone.BOTTOM), as_player(owner))


table("pile", {"hand | hands": Zone.HAND, "scrap (pile | piles)": Zone.SCRAP})


@rule("owned", "{possessor} [whole | entire] {pile}")
def whole_pile(scope: Scope, owner: Things, zone: Zone) -> Things:
    return in_pile(scope, owner, zone)(Things(CARDS, plural=True, many=True))


alias("pile_owner", "{possessor} [own]")
table("pile_owner", {"all [the]": Things(PLAYERS, EVERYONE, many=True)})


@rule("qualifier", "[that be] (in | from) {pile_owner} {pile}")
def in_pile(scope: Scope, owner: Things, zone: Zone) -> Narrowing:
    def narrow(things: Things) -> Things:
        if not things.kinds <= CARDS or things.source is not None:
            raise Refusal("This cannot be in a hand or a scrap pile.")
        return owned_by(things.but(zone=zone), as_player(owner))

    return narrow


@rule("qualifier", "[that be] (in | from) the {pile} of {simple}")
def in_pile_of(scope: Scope, zone: Zone, owner: Things) -> Narrowing:
    return in_pile(scope, owner, zone)


@rule("head", "{quantifier} of (theirs | yours)")
def some_more_of(scope: Scope, quantifier: Quantifier) -> Things:
    """ "Destroy one of theirs" is a card of the kind that was last named."""
    kinds = scope.recall(lambda m: m.salient and m.kinds <= DEPLOYED and "unsaid" not in m.roles).kinds
    if len(kinds) > 1 or scope.latest(lambda m: m.salient and m.kinds <= DEPLOYED - kinds):
        raise Refusal("It is not clear which ones are meant.")
    owner = ME if scope.says("yours") else as_player(they(scope))
    return quantifier.of(owned_by(Things(kinds, plural=True), owner))
