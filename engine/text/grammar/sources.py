"""Events that say how they came about, and those of cards that fail, move or leave."""

from engine.abilities.circumstances import Attacking, Threatening
from engine.abilities.selectors import (
    CARDS,
    THIS,
    Among,
    Comparison,
    KeywordName,
    Players,
    Stat,
    StatIs,
    Test,
    Zone,
)
from engine.abilities.triggers import Happening, Way
from engine.text.grammar.amounts import Bound
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.cards import Destination
from engine.text.grammar.conditions import refuse_durability_of_the_doomed
from engine.text.grammar.events import scrapped
from engine.text.grammar.nouns import Narrowing, owned_by
from engine.text.grammar.qualifiers import targeting
from engine.text.grammar.references import as_player
from engine.text.grammar.triggers import Event, Events, Source
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import ENEMIES, ME, USES, Side, Things


@rule("would", "would [otherwise] | be about to")
def would(scope: Scope) -> None:
    scope.would = True


@rule("source", "{description}")
def by_things(scope: Scope, by: Things) -> Source:
    return Source(by)


@rule("source", "[a | the | each | any | all] [{enemy}] attack", "[a] [{enemy}] (ship | ships) 's attack")
def by_attack(scope: Scope, enemy: Things | None) -> Source:
    if scope.words.lower() == "attacking":
        raise Refusal("It is not clear which attack is meant.")  # "By attacking" is by its own.
    return Source(enemy, Way.ATTACK)


table("enemy", {"enemy": ENEMIES})


@rule("source", "[one of] {possessor} attack", "[a] attack (from | by | of) {description}")
def by_its_attack(scope: Scope, by: Things) -> Source:
    return Source(by, Way.ATTACK)


@rule("source", "[{possessor}] {keyword_name}")
def by_keyword(scope: Scope, by: Things | None, name: KeywordName) -> Source:
    return Source(by, name)


table("source", {"[a] [card] (effect | effects)": Source(None, Way.EFFECT)})


@rule("one_event", "{undergoer} [be | get] {event_participles} (by | from | through | in) {source}")
def passive_by(scope: Scope, to: Things, verbs: tuple[Happening, ...], source: Source) -> Events:
    how = None if verbs == (Happening.ATTACK,) else source.how
    return tuple(Event(happening, to, source.by, passive=True, how=how) for happening in verbs)


@rule(
    "one_event",
    "{undergoer} (lose durability | take damage) (to | from | due to | because of | through | in) {source}",
)
def loses_to(scope: Scope, to: Things, source: Source) -> Events:
    return passive_by(scope, to, (Happening.LOSS,), source)


@rule("one_event", "(damage | [a] durability loss) [{would}] be dealt to {description} [by {source}]")
def is_dealt_to(scope: Scope, _: None, to: Things, source: Source | None) -> Events:
    return loses_to(scope, to, source or Source(None))


@rule(
    "one_event",
    "{undergoer} (regain | gain | recover) durability (from | due to | because of | through) {source}",
)
def regains_from(scope: Scope, to: Things, source: Source) -> Events:
    return passive_by(scope, to, (Happening.REGAIN,), source)


@rule(
    "one_event",
    "{source} [{would}] {harms} {description}",
    "{source} [{would}] {causes} {description} [to] lose durability",
)
def source_acts(scope: Scope, source: Source, _: None, happening: Happening, to: Things) -> Events:
    return (Event(happening, to, source.by, how=source.how),)


table(
    "harms",
    {
        "destroy": Happening.DESTROY,
        "damage | damages | damaging | (deal | cause) (damage | [a] durability loss) to": Happening.LOSS,
    },
)
table("causes", {"cause | make": Happening.LOSS})
table(
    "by_means",
    {
        "by attack [it] | with (a | its) attack | in (combat | a attack) | while attack | during (combat"
        " | a attack | its attack)": Way.ATTACK
    },
)
alias("by_means", "(with | using | through | by) [its] {keyword_name}")


@rule("events", "{one_event} {by_means}")
def by_means(scope: Scope, events: Events, how: Way | KeywordName) -> Events:
    if any(
        event.happening not in (Happening.LOSS, Happening.DESTROY, Happening.REGAIN, Happening.SEND)
        for event in events
    ):
        raise Refusal("This cannot come about that way.")
    if any(event.passive and _is_the_attacker(scope, event) for event in events):
        raise Refusal("It is not clear what event is meant.")
    return tuple(event._replace(how=how) for event in events)


def _is_the_attacker(scope: Scope, harm: Event) -> bool:
    """What comes to harm "while attacking" or "during its attack" is not harmed by an attack."""
    its_own = scope.says("its attack") or scope.words.lower().endswith(("attacking", "attacking it"))
    return scope.says("while attack") or (its_own and harm.by is None)


@rule("events", "{one_event} or [by | from] {source}")
def by_either(scope: Scope, events: Events, other: Source) -> Events:
    if not all(event.passive and (event.by or event.how) and not event.verbless for event in events):
        raise Refusal("It is not clear what event is meant.")
    return events + tuple(event._replace(by=other.by, how=other.how) for event in events)


@rule("events", "{one_event} {circumstance}")
def in_circumstance(scope: Scope, events: Events, test: Test) -> Events:
    if isinstance(test, Attacking) or not all(event.to for event in events):
        raise Refusal("It is not clear what this is said of.")
    if any(event.happening is Happening.DESTROY for event in events):
        refuse_durability_of_the_doomed(test)
    return tuple(event._replace(to=event.to and event.to.where(test)) for event in events)


@rule("one_event", "{undergoer} (hit | hits | hitting | strikes | striking | land a hit on) {description}")
def hits(scope: Scope, by: Things, to: Things) -> Events:
    return (Event(Happening.LOSS, to, by, how=Way.ATTACK),)


@rule("one_event", "{undergoer} (be | get) hit [by {description}]")
def is_hit(scope: Scope, to: Things, by: Things | None) -> Events:
    return (Event(Happening.LOSS, to, by, passive=True, how=Way.ATTACK),)


@rule("one_event", "{undergoer} be done attack [{description}]")
def has_attacked(scope: Scope, by: Things, to: Things | None) -> Events:
    return (Event(Happening.ATTACKED, to, by),)


@rule("one_event", "{undergoer} (survives | surviving | survive) a attack")
def survives_an_attack(scope: Scope, to: Things) -> Events:
    return (
        Event(Happening.ATTACKED, to.where(StatIs(Stat.DURABILITY, Comparison.AT_LEAST, 1)), passive=True),
    )


@rule("one_event", "{undergoer} regenerate")
def regenerates(scope: Scope, to: Things) -> Events:
    return (Event(Happening.REGAIN, to, passive=True, how=KeywordName.REGENERATE),)


@rule("one_event", "{description} (fail | be (made to fail | countered)) [to (deploy | work)]")
def fails(scope: Scope, to: Things) -> Events:
    """ "One of your cards" is also an action or a reaction, unless it fails to deploy."""
    if to.source is THIS:
        raise Refusal("A card's text does not work from where it then is.")
    if to.kinds == CARDS and to.zone is None and not scope.says("deploy"):
        to = to.but(zone=Zone.IN_PLAY)
    return (Event(Happening.FAIL, to, passive=True),)


@rule("one_event", "{doer} (make | cause) {description} [to] fail [to deploy]")
def makes_fail(scope: Scope, by: Things, to: Things) -> Events:
    return tuple(event._replace(by=by, passive=False) for event in fails(scope, to))


@rule("one_event", "{undergoer} (leave | leaves | leaving) (the grid | play)")
def leaves(scope: Scope, to: Things) -> Events:
    return (Event(Happening.LEAVE, to, passive=True),)


@rule(
    "one_event",
    "{undergoer} (move | (be | get) moved | change (lane | lanes | slot)) [to (another | a [new |"
    " different]) (slot | lane)]",
)
def moves(scope: Scope, to: Things) -> Events:
    return (Event(Happening.MOVE, to, passive=True),)


@rule("one_event", "{undergoer} ((be | get) (returned | sent | put | placed) | return | go) {destination}")
def is_sent(scope: Scope, to: Things, destination: Destination) -> Events:
    if destination[0] is Zone.SCRAP:
        return (Event(Happening.SCRAP, to, passive=True),)
    return (Event(Happening.SEND, to, passive=True, zone=destination[0]),)


@rule("one_event", "{doer} (return | send | put | place) {description} {destination}")
def sends(scope: Scope, by: Things, to: Things, destination: Destination) -> Events:
    return tuple(event._replace(by=by, passive=False) for event in is_sent(scope, to, destination))


@rule("one_event", "{undergoer} (be | get) removed from the game")
def is_removed(scope: Scope, to: Things) -> Events:
    return is_sent(scope, to, (Zone.REMOVED, None))


@rule("one_event", "{doer} remove {description} from the game")
def removes(scope: Scope, by: Things, to: Things) -> Events:
    return sends(scope, by, to, (Zone.REMOVED, None))


@rule("one_event", "{description} (be | get) recycled from {possessor} scrap pile")
def is_recycled_from(scope: Scope, to: Things, owner: Things) -> Events:
    return (Event(Happening.RECYCLE, to, as_player(owner), passive=True),)


@rule(
    "one_event",
    "{description} (be | get) deployed (in place of | over | on top of) {description}",
    "{description} take {possessor} (place | slot)",
)
def is_deployed_over(scope: Scope, new: Things, old: Things) -> Events:
    return (Event(Happening.REPLACE, old, new),)


@rule("one_event", "{doer} deploy {description} (in place of | over | on top of) {description}")
def deploys_over(scope: Scope, by: Things, new: Things, old: Things) -> Events:
    return is_deployed_over(scope, owned_by(new, as_player(by).any_one()), old)


@rule(
    "one_event",
    "{description} (be | get) targeted by {description}",
    "{description} become the target of {description}",
)
def is_targeted(scope: Scope, to: Things, use: Things) -> Events:
    return (Event(Happening.USE, targeting(scope, to)(use), passive=True, about_target=True),)


@rule("one_event", "{doer} target {description} [with {description}]")
def targets(scope: Scope, by: Things, to: Things, use: Things | None) -> Events:
    if not by.is_player:
        raise Refusal("Only a player can do this.")
    return (Event(Happening.USE, targeting(scope, to)(use or Things(USES)), by),)


@rule("one_event", "{doer} (aim | aims | aiming) {description} at {description}")
def aims(scope: Scope, by: Things, use: Things, to: Things) -> Events:
    return targets(scope, by, to, use)


@rule(
    "one_event",
    "{doer} {event_verbs} (their | your | a | the) {ordinal} {nominal} ({this_turn} | {each_turn} | (of"
    " | in) (the | a | their) turn)",
)
def for_the_nth_time(
    scope: Scope, by: Things, verbs: tuple[Happening, ...], nth: int, to: Things, *_: object
) -> Events:
    if scope.says("your turn", "your turns"):
        raise Refusal("It is not clear whose turn is meant.")  # Reworded, it is a limit on the ability.
    if scope.says("their turn", "their turns"):
        by = whose_turn_it_is(by)
    return tuple(Event(happening, to, by, nth=nth) for happening in verbs)


def whose_turn_it_is(players: Things) -> Things:
    players.player()
    return players.where(Among(Players.ACTIVE))


table("qualifier", {"whose turn it be": whose_turn_it_is})


@rule("one_event", "{possessor} {ordinal} attack ({this_turn} | {each_turn}) [begins | end]")
def nth_attack(scope: Scope, by: Things, nth: int, *_: object) -> Events:
    over = scope.tokens[scope.span[1] - 1].word == "end"
    return (Event(Happening.ATTACKED if over else Happening.ATTACK, None, by, nth=nth),)


table(
    "which_draw",
    {
        "at the beginning of (your | their | a) turn | for (the | your | their) turn": Way.TURN_DRAW,
        "(outside [of] | other than (at | during)) (the beginning of (your | their | a) turn | (your |"
        " their) (normal | usual | regular) draw)": Way.EXTRA_DRAW,
    },
)


@rule("one_event", "{doer} draw (a | your | their) card {which_draw}")
def draws_then(scope: Scope, by: Things, how: Way) -> Events:
    if scope.says("their turn" if by.side is Side.MINE else "your turn"):
        raise Refusal("It is not clear whose turn is meant.")
    return (Event(Happening.DRAW, Things(CARDS), by, how=how),)


@rule("one_event", "{doer} draw a (extra | additional) card")
def draws_extra(scope: Scope, by: Things) -> Events:
    return draws_then(scope, by, Way.EXTRA_DRAW)


@rule(
    "one_event",
    "{doer} (deny [{description}] | predict) and (put | send | place) (their | that | the | a | your)"
    " [top] card (on the bottom [of {whose} arsenal] | under {whose} arsenal)",
)
def buries(scope: Scope, by: Things, whom: Things | None, *_: object) -> Events:
    denying = "deny" in (token.word for token in scope.tokens[slice(*scope.span)])
    return (Event(Happening.DENY if denying else Happening.PREDICT, whom, by, how=Way.BURYING),)


@rule(
    "qualifier",
    "that would (cause | make) {description} [to] lose durability",
    "that would damage {description}",
)
def threatening(scope: Scope, victims: Things) -> Narrowing:
    test = Threatening(scope.locate(victims).durable(Side.MINE).selector)

    def narrow(things: Things) -> Things:
        if not things.kinds <= USES:
            raise Refusal("This is said only of an action or a reaction.")
        return things.where(test)

    return narrow


@rule(
    "one_event",
    "{undergoer} (lose | take) {bound} (durability | damage) [at once | (in | from) a single (hit | loss"
    " | source)]",
    "{undergoer} (lose | take) {durability_or_more} [at once | (in | from) a single (hit | loss | source)]",
)
def loses_so_much(scope: Scope, to: Things, bound: Bound) -> Events:
    comparison, least = bound
    if comparison not in (Comparison.AT_LEAST, Comparison.MORE) or not isinstance(least, int):
        raise Refusal("Say how much is lost at least.")
    return (Event(Happening.LOSS, to, passive=True, least=least + (comparison is Comparison.MORE)),)


@rule("durability_or_more", "{number} (durability | damage) {or_beyond}")
def durability_or_more(scope: Scope, number: int, comparison: Comparison) -> Bound:
    return comparison, number


table("combat_edge", {"beginning": Happening.COMBAT_START, "end": Happening.COMBAT_END})
alias("whose_combat", "[each of] {possessor} (combat | combats)", "the combat of {description}")
table("whose_combat", {"combat [on your turn]": ME})


@rule("turn_event", "at the {combat_edge} of {whose_combat}")
@rule("one_event", "the {combat_edge} of {whose_combat}")
def combat_edge(scope: Scope, happening: Happening, player: Things) -> Events:
    return (Event(happening, None, player),)


@rule("one_event", "{whose_combat} (begins | starts | beginning | starting)")
@rule("turn_event", "before {whose_combat}")
def combat_begins(scope: Scope, player: Things) -> Events:
    return combat_edge(scope, Happening.COMBAT_START, player)


@rule("one_event", "{whose_combat} (end | ending)")
@rule("turn_event", "after {whose_combat}")
def combat_ends(scope: Scope, player: Things) -> Events:
    return combat_edge(scope, Happening.COMBAT_END, player)


@rule("one_event", "{doer} (end | ending) (their | your) turn")
def ends_their_turn(scope: Scope, player: Things) -> Events:
    scope.own_player(player)
    return (Event(Happening.TURN_END, None, player),)


@rule(
    "one_event",
    "{description} {would} (go | be (sent | put | placed)) (to | into | in) {possessor} scrap pile",
)
def would_be_scrapped(scope: Scope, card: Things, _: None, owner: Things) -> Events:
    return scrapped(scope, card, owner)
