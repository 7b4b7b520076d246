"""Phrases that point at something: this card, pronouns, "that ship", owners and possessives."""

from engine.abilities.selectors import (
    ACTOR,
    BASES,
    CARDS,
    CAUSE,
    SUBJECT,
    THIS,
    Adjacent,
    Ahead,
    Among,
    Behind,
    Facing,
    OfKind,
    Players,
    TargetsOf,
    TopCards,
    Zone,
)
from engine.abilities.triggers import Happening
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.nouns import Narrowing, owned_by
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import DURABLE, ENEMIES, ME, PLAYERS, USES, Side, Things

table(
    "head",
    {
        "you | yourself": ME,
        "everyone": Things(PLAYERS, Players.EVERYONE, many=True),
        "the (active | current) player": Things(PLAYERS, Players.ACTIVE),
    },
)


@rule("head", "this {noun}")
def this(scope: Scope, noun: Things) -> Things:
    if noun.plural or not scope.this.kinds <= noun.kinds:
        raise Refusal(f"This card is a {scope.card_type}.")
    return scope.this


@rule("head", "itself")
def itself(scope: Scope) -> Things:
    return scope.subject


def _is_it(mention: Things) -> bool:
    return mention.salient and not mention.plural and not mention.is_player


@rule("head", "it")
@rule("first_possessor", "its")
def it(scope: Scope) -> Things:
    return scope.recall(_is_it)


@rule("head", "they | them")
@rule("first_possessor", "their")
def they(scope: Scope) -> Things:
    """Several things, or one player, who may only have been implied by a card of theirs."""
    named = scope.latest(lambda m: m.salient and (m.plural or m.many or m.is_player))
    player = _that_player(scope)
    if named and not named.is_player:
        return named.but(rival=player, plural=True)
    if player is None:
        raise Refusal("There is nothing earlier for this to refer to.")
    return player


def _that_player(scope: Scope) -> Things | None:
    if player := scope.latest(lambda m: m.is_player and m.salient and m.side is not Side.MINE):
        return player
    theirs = scope.latest(lambda m: m.salient and m.side is not Side.MINE)
    return theirs.owners() if theirs else None


def as_player(things: Things) -> Things:
    """ "Their" is a player's when what follows is something that players have."""
    return things.rival if things.rival and things.rival.is_player else things


@rule("owned", "your opponent")
@rule("possessor", "your opponent 's")
def your_opponent(scope: Scope) -> Things:
    """The opponent that the text is about, or else any one."""
    player = _that_player(scope)
    if player and (player.side is Side.ENEMY or scope.happenings == {Happening.USE}) and not player.many:
        return player
    return ENEMIES.but(count=1, many=False)


@rule("head", "(the | your) (opponent | player) [that | whom] you (be | were) react to")
def reacted_to(scope: Scope) -> Things:
    if not scope.happenings:
        raise Refusal("This text is not a reaction.")
    return Things(PLAYERS, ACTOR)


table("past_deed", {"destroyed": Happening.DESTROY, "used | played": Happening.USE})
table("past_deed", {"deployed": Happening.DEPLOY, "attacked": Happening.ATTACK, "damaged": Happening.LOSS})


@rule("head", "the {noun} that {past_deed} {simple}")
def culprit(scope: Scope, noun: Things, happening: Happening, what: Things) -> Things:
    scope.answering(happening)
    if what.source not in (THIS, SUBJECT) and not (what.rival and what.rival.source in (THIS, SUBJECT)):
        raise Refusal("There is nothing earlier for this to refer to.")
    if noun.is_player:
        found = Things(PLAYERS, ACTOR, side=noun.side)
        return found.where(Among(noun.selector)) if noun.side is Side.ENEMY else found
    return Things(noun.kinds, CAUSE).where(OfKind(noun.kinds))


table(
    "role",
    {
        "chosen | selected": "chosen",
        "destroyed | sacrificed": "destroyed",
        "attacking": "attacking",
        "attacked | defending": "attacked",
        "targeted": "targeted",
        "[newly] deployed | new": "deployed",
        "replaced": "replaced",
        "recycled": "recycled",
        "revealed": "revealed",
        "drawn": "drawn",
        "discarded": "discarded",
        "removed": "removed",
        "returned": "sent",
        "moved": "moved",
        "damaged": "damaged",
    },
)


@rule("head", "(the | that | those | these) {role} {modified}")
@rule("owned", "your {role} {modified}")
def in_role(scope: Scope, role: str, noun: Things) -> Things:
    if noun.is_player and role in ("attacking", "attacked"):
        return scope.recall(lambda m: role in m.roles).owners()
    roles = {role, "chosen"} if role == "targeted" else {role}
    return _narrowed(scope.recall(lambda m: roles & m.roles and _fits(m, noun)), noun)


@rule("head", "the {modified} [that] [you | was] [just] {role} [{this_way}]")
def in_role_after(scope: Scope, noun: Things, role: str, _: None) -> Things:
    return in_role(scope, role, noun)


@rule("head", "the attacker")
@rule("owned", "its attacker")
def attacker(scope: Scope) -> Things:
    return scope.recall(lambda m: "attacking" in m.roles).but(rival=None)


@rule("head", "the {modified} [that] (it | this ship) (attack | attacked | be attack)")
def attacked(scope: Scope, noun: Things) -> Things:
    return in_role(scope, "attacked", noun)


@rule("head", "(the | that) target")
def the_target(scope: Scope) -> Things:
    return scope.recall(lambda m: m.roles & {"targeted", "attacked", "chosen"} and m.in_play).but(rival=None)


@rule("head", "(the | that | those | these) [same] {nominal}")
def definite(scope: Scope, noun: Things) -> Things:
    if isinstance(noun.source, Facing | Behind | Ahead | Adjacent) or noun.gone:
        return noun.but(many=noun.plural)
    if noun.count or noun.tests or noun.other:
        if noun.plural or (noun.kinds in (BASES, PLAYERS) and noun.tests):
            return noun.but(many=True)
        raise Refusal("It is not clear which one is meant.")
    if noun.is_player:
        player = _that_player(scope)
        if player is None and noun.side is Side.ENEMY and scope.tokens[scope.span[0]].word == "the":
            return your_opponent(scope)
        if player is None:
            raise Refusal("There is nothing earlier for this to refer to.")
        return player
    earlier = scope.latest(lambda m: m.source is not THIS and m.salient and _fits(m, noun))
    earlier = earlier or scope.latest(
        lambda m: m.source is not THIS and "implied" not in m.roles and _fits(m, noun)
    )
    if earlier is None and scope.tokens[scope.span[0]].word == "the":
        if noun.kinds == BASES and noun.side is Side.ENEMY and not noun.plural:
            return possessed(scope, your_opponent(scope), Things(BASES))
        if noun.plural and noun.zone:
            return noun.but(many=True)
    if earlier is None:
        raise Refusal("There is nothing earlier for this to refer to.")
    return _narrowed(earlier, noun)


def _fits(mention: Things, noun: Things) -> bool:
    opposed = {mention.side, noun.side} == {Side.MINE, Side.ENEMY}
    return bool(mention.kinds & noun.kinds) and not opposed and (mention.many or not noun.plural)


def _narrowed(mention: Things, noun: Things) -> Things:
    mention = mention.but(rival=None).where(*noun.tests)
    if mention.kinds <= noun.kinds:
        return mention
    return mention.but(kinds=mention.kinds & noun.kinds).where(OfKind(noun.kinds))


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
    if things.is_player and owner == ME and things.plural:
        return things.but(many=True)
    if isinstance(things.source, Facing) and owner == ME and things.side is Side.MINE:
        return things
    if things.plural or things.kinds == BASES or things.source is not None:
        if owner.count == 1 and not things.plural:
            return owned_by(things, owner.but(count=None)).but(count=1, chooser=owner.chooser)
        return owned_by(things, owner).but(many=things.plural or owner.many, side_assumed=False)
    if owner.count == 1:
        return owned_by(things, owner.but(count=None)).but(count=1)
    mine = owned_by(things, owner)
    return _narrowed(scope.recall(lambda m: m.side is owner.side and _fits(m, mine)), things)


@rule("owned", "{possessor} (owner | owners | controller)")
@rule("possessor", "{first_possessor} (owner | owners | controller) 's")
@rule("head", "the (owner | controller) of {simple}")
def owner_of(scope: Scope, things: Things) -> Things:
    if things.side is Side.MINE and scope.tokens[scope.span[0]].word == "its":
        # Nobody calls you "its owner" while another player's card is in the picture.
        things = scope.latest(lambda m: _is_it(m) and m.side is not Side.MINE) or things
    if things.is_player:
        raise Refusal("A player has no owner.")
    return (scope.pick(things) if things.count else things).owners()


@rule("owned", "{possessor} target")
@rule("head", "the target of {simple}")
def targets_of(scope: Scope, use: Things) -> Things:
    if use.kinds <= USES:
        known = scope.latest(lambda m: "targeted" in m.roles)
        plural = scope.tokens[scope.span[1] - 1].text == "targets"
        return (known or Things(DURABLE, TargetsOf(use.selector))).but(plural=plural, many=plural)
    return scope.recall(lambda m: "attacked" in m.roles).but(rival=None)


@rule("head", "the top [{number}] (card | cards) (of | from) {possessor} arsenal")
@rule("head", "the [{number}] (card | cards) (on | at) [the] top of {possessor} arsenal")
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


@rule("head", "the bottom card of {possessor} arsenal")
def bottom_card(scope: Scope, owner: Things) -> Things:
    return owned_by(Things(CARDS, zone=Zone.BOTTOM), as_player(owner))


table("pile", {"hand | hands": Zone.HAND, "scrap (pile | piles)": Zone.SCRAP})


@rule("owned", "{possessor} [whole | entire] {pile}")
def whole_pile(scope: Scope, owner: Things, zone: Zone) -> Things:
    return in_pile(scope, owner, zone)(Things(CARDS, plural=True, many=True))


@rule("qualifier", "[that be] (in | from) {possessor} [own] {pile}")
def in_pile(scope: Scope, owner: Things, zone: Zone) -> Narrowing:
    def narrow(things: Things) -> Things:
        if not things.kinds <= CARDS or things.source is not None:
            raise Refusal("This cannot be in a hand or a scrap pile.")
        return owned_by(things.but(zone=zone), as_player(owner))

    return narrow
