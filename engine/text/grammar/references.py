"""Phrases that point at something: this card, pronouns, "that ship", "the destroyed structure"."""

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
    InLane,
    OfKind,
    Players,
    Zone,
)
from engine.abilities.triggers import Happening
from engine.cards import CardType
from engine.text.grammar.add_ons import attached
from engine.text.grammar.basics import rule, table
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, ENEMIES, ME, PLAYERS, USES, Side, Things
from engine.text.words import word_set

BENEFITS = ("regain", "gain", "regenerate", "recover")
_ACTS_ON = word_set("repair restore destroy cause make give return send put place move remove")
_AWAITING_A_FATE = ({"revealed"}, {"chosen"}, {"chosen", "revealed"}, {"recycled"})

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
    """On a card of another type, "this ship" is the ship that was just spoken of."""
    if scope.card_type is CardType.ADD_ON and noun.kinds <= DEPLOYED:
        return attached(scope, noun)
    spoken_of = scope.latest(lambda m: "implied" not in m.roles and not m.plural and m.kinds & noun.kinds)
    if noun.plural or not (spoken_of or scope.this.kinds <= noun.kinds):
        raise Refusal("This card is not of that type.")
    if not scope.this.kinds <= noun.kinds:
        return definite(scope, noun)
    if noun.kinds == CARDS and spoken_of and not spoken_of.in_play and spoken_of.roles in _AWAITING_A_FATE:
        raise Refusal("It is not clear which card is meant.")
    earlier = scope.latest(lambda mention: mention.source is THIS)
    return scope.this.but(gone=earlier.gone, zone=earlier.zone) if earlier else scope.this


@rule("head", "this same card")
def this_one(scope: Scope) -> Things:
    """On a structure, "when a ship is deployed, this one loses 2" may well mean the ship."""
    earlier = [token.word.removesuffix("s") for token in scope.tokens[: scope.span[0]]]
    nouns = {"ship", "structure"}.intersection(earlier)
    said_one = scope.words.lower() == "this one"
    if said_one and earlier[-1:] == [","] and nouns and scope.card_type not in nouns:
        raise Refusal("It is not clear which card is meant.")
    return scope.this


@rule("head", "itself")
def itself(scope: Scope) -> Things:
    return scope.subject


def is_it(mention: Things) -> bool:
    return mention.salient and not mention.plural and not mention.is_player


@rule("head", "it")
@rule("first_possessor", "its")
def it(scope: Scope) -> Things:
    if scope.word_at(0) == "owner" and scope.subject.plural and "their owner" in scope.line.lower():
        return they(scope)  # "Their owner's" was reworded.
    latest = scope.recall(is_it)
    if _may_be_a_card_that_left(scope, latest):
        raise Refusal("It is not clear which card is meant.")
    position = scope.span[0]
    if _is_object_of(scope, latest) and (other := _another_card(scope, latest)):
        if scope.tokens[position].word == "its":
            raise Refusal("It is not clear which card is meant.")
        latest = other
    if position and scope.tokens[position - 1].word in ("return", "put", "send", "place"):
        latest = _to_be_moved(scope, latest)
    asks_of_subject = (
        position > 2 and scope.tokens[position - 1].word == "if" and scope.tokens[position - 2].word != ","
    )
    following = scope.tokens[scope.span[1] : scope.span[1] + 1]
    harmed = latest.side is Side.ENEMY and latest.roles & {"damaged", "destroyed"}
    if harmed and following and following[0].word in BENEFITS:
        # Nobody mends the enemy that they have just hit, while a card of their own is in the picture.
        own = scope.latest(lambda m: is_it(m) and m.side is Side.MINE and not m.gone)
        return own if own and "unsaid" not in own.roles else latest
    if (
        latest.kinds == BASES
        and latest.side is Side.MINE
        and latest not in scope.subjects
        and not asks_of_subject
    ):
        # Your base, mentioned in passing, does not take "it" away from the card that the text is about.
        return scope.latest(lambda m: is_it(m) and m.source is not THIS and m.kinds <= CARDS) or latest
    return latest


def _is_object_of(scope: Scope, card: Things) -> bool:
    """In "this ship restores 2 durability to it", "it" is another card, or it would be "itself"."""
    position = scope.span[0]
    if position < 2 or scope.subject.source != card.source:
        return False
    first, verb, pronoun = scope.tokens[position - 2 : position + 1]
    if pronoun.word == "its":
        return verb.word in ("reduce", "lower") and scope.word_at(0) == "durability"
    if verb.word == "to":
        return first.word in ("durability", "damage")
    return verb.word in _ACTS_ON and verb.text.endswith("s")


def _another_card(scope: Scope, card: Things) -> Things | None:
    return scope.latest(lambda m: is_it(m) and m.source != card.source)


def _to_be_moved(scope: Scope, latest: Things) -> Things:
    """In "discard a card to return it to your hand", "it" is not the card that paid for the move."""
    earlier = scope.latest(lambda m: is_it(m) and m.source != latest.source and m.kinds <= CARDS)
    if earlier is None or latest.rival:
        return latest
    destroyed = "destroyed" in latest.roles and "destroyed" in scope.facts and "unsaid" not in earlier.roles
    bought = scope.tokens[scope.span[0] - 2].word == "to" or scope.offer
    if "discarded" in latest.roles or (destroyed and bought and latest.side is Side.MINE):
        return earlier
    sacrificed = destroyed and (latest.side is Side.MINE or (scope.offer and earlier.source is not THIS))
    if sacrificed or ("drawn" in latest.roles and earlier.gone):
        raise Refusal("It is not clear which card is meant.")
    return latest


def _may_be_a_card_that_left(scope: Scope, latest: Things) -> bool:
    """ "If it was Terran" is hardly asked of a card that is still there, when another has just gone."""
    before, _, verb, *_ = [token.text for token in scope.tokens[max(scope.span[0] - 1, 0) :]] + [""] * 3
    return (
        before in ("if", "unless")
        and verb in ("was", "had", "cost")
        and scope.word_at(1) not in ("destroyed", "not")
        and not (latest.gone or latest.rival)
        and (latest.in_play or latest.zone is Zone.HAND or scope.tokens[scope.span[0] - 2].word == "card")
        and scope.latest(lambda m: is_it(m) and m.gone and m.source not in (THIS, latest.source)) is not None
    )


@rule("head", "they | them [both | all] | both")
@rule("first_possessor", "their")
def they(scope: Scope) -> Things:
    """Several things, or one player, who may only have been implied by a card of theirs."""
    named = scope.latest(lambda m: m.salient and (m.plural or m.many or m.is_player))
    player = _that_player(scope)
    if named and not named.is_player:
        return named.but(rival=player, plural=True)
    both = "both" in scope.words.lower() or scope.word_at(0) in ("both", "each")
    if both and not (named and named.many):
        return scope.parties(DEPLOYED)
    hit = scope.word_at(0) in ("lose", "regain") and "durability" in (scope.word_at(1), scope.word_at(2))
    if hit and named is None and scope.latest(lambda mention: mention.is_one_of_two):
        raise Refusal("It is not clear which ones are meant.")
    if player is None:
        raise Refusal("There is nothing earlier for this to refer to.")
    return player.but(plural=True)


def _that_player(scope: Scope) -> Things | None:
    if player := scope.latest(lambda m: m.is_player and m.salient and m.side is not Side.MINE):
        # In "their base loses 1 for each card in their hand", each base goes by its own player.
        bases = scope.subject
        return bases.owners() if player.many and bases.many and bases.kinds == BASES else player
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
    if scope.tokens[scope.span[0] + 1].word == "opponent":
        scope.opponents |= {ACTOR}
    return Things(PLAYERS, ACTOR)


table("past_deed", {"destroyed": Happening.DESTROY, "used | played": Happening.USE})
table(
    "past_deed", {"deployed": Happening.DEPLOY, "attacked": Happening.ATTACK, "damaged | hit": Happening.LOSS}
)


@rule("head", "the {noun} that {past_deed} {simple}", "whichever {noun} {past_deed} {simple}")
def culprit(scope: Scope, noun: Things, happening: Happening, what: Things) -> Things:
    used = scope.latest(lambda m: m.source == CAUSE and m.salient and m.kinds <= USES)
    if happening is Happening.USE and noun.is_player and used:
        return used.owners()  # The event is what an action did, and not its use.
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
        "replaced | old": "replaced",
        "recycled": "recycled",
        "revealed": "revealed",
        "drawn": "drawn",
        "discarded": "discarded",
        "removed": "removed",
        "returned": "sent",
        "moved": "moved",
        "destroying": "destroying",
        "repaired": "repaired",
        "failed": "failed",
        "used": "used",
        "damaged": "damaged",
    },
)


@rule("head", "(the | that | those | these) {role} {modified}")
@rule("owned", "your {role} {modified}")
def in_role(scope: Scope, role: str, noun: Things) -> Things:
    if noun.is_player and role in ("attacking", "attacked"):
        return scope.recall(lambda m: role in m.roles).owners()
    roles = {role, "chosen"} if role == "targeted" else {role}
    # "Each player chooses a ship" has chosen several, though it named only one.
    several = noun.plural and scope.latest(lambda m: m.is_player and m.many)
    wanted = noun.but(plural=False) if several else noun
    return narrowed(scope.recall(lambda m: roles & m.roles and fits(m, wanted)), noun)


@rule("head", "the {modified} [that] [you | was] [just] {role} [{this_way}]")
def in_role_after(scope: Scope, noun: Things, role: str, _: None) -> Things:
    return in_role(scope, role, noun)


@rule("head", "the culprit | the (ship | card) that (dealt | caused) (it | the (damage | [durability] loss))")
def the_culprit(scope: Scope) -> Things:
    return scope.recall(lambda m: m.source == CAUSE).but(rival=None)


@rule("head", "the ship [that be] attack (it | this (ship | structure) | your base | you)")
@rule("head", "the attacker | the ship [that] (make | made) (the | that | this) attack")
@rule("owned", "its attacker")
def attacker(scope: Scope) -> Things:
    return scope.recall(lambda m: "attacking" in m.roles).but(rival=None)


@rule("head", "the {modified} [that] (it | this ship) (attack | attacked | be attack)")
def attacked(scope: Scope, noun: Things) -> Things:
    return in_role(scope, "attacked", noun)


@rule("head", "the {modified} ([that] replace | that replaced) (it | this (ship | structure))")
def replacement(scope: Scope, noun: Things) -> Things:
    scope.answering(Happening.REPLACE)
    return in_role(scope, "deployed", noun)


@rule("head", "(the | that) target")
def the_target(scope: Scope) -> Things:
    return scope.recall(lambda m: m.roles & {"targeted", "attacked", "chosen"} and m.in_play).but(rival=None)


@rule("head", "(the | that | those | these) [same] {nominal}")
def definite(scope: Scope, noun: Things) -> Things:
    if noun.extreme:
        return noun.but(many=noun.plural, count=None if noun.plural else 1)
    if isinstance(noun.source, Facing | Behind | Ahead | Adjacent | InLane) or noun.gone:
        return noun.but(many=noun.plural)
    if noun.chooser and not (noun.owner and noun.kinds == BASES):
        return _yet_to_be_chosen(scope, noun)
    if noun.count or noun.tests or noun.other:
        if noun.plural or (noun.kinds in (BASES, PLAYERS) and noun.tests):
            return noun.but(many=True)
        raise Refusal("It is not clear which one is meant.")
    if noun.is_player:
        return _definite_player(scope, noun)
    said = [m for m in scope.mentions if m.source is not THIS and fits(m, noun)]
    if noun.kinds == BASES:  # Your own is "your base" while another is in the picture.
        said = [m for m in said if m.side is not Side.MINE and m.kinds == BASES] or said
    ranked = (
        [m for m in said if m.salient and (noun.plural or not m.plural)]
        or [m for m in said if m.salient]
        or [m for m in said if "implied" not in m.roles]
    )
    earlier = ranked[-1] if ranked else None
    if earlier is None and scope.tokens[scope.span[0]].word == "the":
        if noun.kinds == BASES and noun.side is Side.ENEMY and not noun.plural:
            opponent = your_opponent(scope)
            return opponent.but(count=None).bases().but(count=opponent.count)
        if noun.plural and (noun.zone or noun.side is Side.ENEMY):
            return noun.but(many=True)
    if earlier is None:
        raise Refusal("There is nothing earlier for this to refer to.")
    return _or_another(scope, earlier, noun)


def _definite_player(scope: Scope, noun: Things) -> Things:
    player = _that_player(scope)
    if player is None and noun.side is Side.ENEMY and scope.tokens[scope.span[0]].word == "the":
        return your_opponent(scope)
    if player is None:
        raise Refusal("There is nothing earlier for this to refer to.")
    if noun.side is Side.ENEMY and player.side is Side.ANY:
        scope.opponents |= {player.selector}
    return player


def _yet_to_be_chosen(scope: Scope, noun: Things) -> Things:
    """ "The ship of your choice"."""
    if noun.plural or scope.tokens[scope.span[0]].word != "the":
        raise Refusal("It is not clear which ones are meant.")
    return noun.but(count=1, many=False)


def _or_another(scope: Scope, earlier: Things, noun: Things) -> Things:
    """ "That ship", with the other ship that the verb may show it to be."""
    if (
        (other := earlier.rival)
        and other.source is not THIS
        and other.kinds <= noun.kinds
        and fits(other, noun)
    ):
        # The event named two such cards. The verb decides, and one that cannot means the other player's.
        if earlier.side is Side.MINE and other.side is not Side.MINE:
            earlier, other = other, earlier
        return narrowed(earlier, noun).but(rival=narrowed(other, noun))
    if earlier.gone or not earlier.in_play:
        # What only a card in play can do is said of the latest one that still is.
        live = scope.latest(
            lambda m: m.source is not THIS and m.salient and m.in_play and not m.gone and fits(m, noun)
        )
        return narrowed(earlier, noun).but(rival=live)
    return narrowed(earlier, noun)


def fits(mention: Things, noun: Things) -> bool:
    opposed = {mention.side, noun.side} == {Side.MINE, Side.ENEMY}
    return bool(mention.kinds & noun.kinds) and not opposed and (mention.many or not noun.plural)


def narrowed(mention: Things, noun: Things) -> Things:
    mention = mention.but(rival=None).where(*noun.tests)
    if mention.kinds <= noun.kinds:
        return mention
    return mention.but(kinds=mention.kinds & noun.kinds).where(OfKind(noun.kinds))
