"""A whole card read back: what the engine plays, in words that compile to the same."""

from dataclasses import replace
from functools import lru_cache
from itertools import product

from engine.abilities.ability import Ability, Effects
from engine.abilities.compiled import CompiledCard, walk
from engine.abilities.control import OneOf, Provided
from engine.abilities.effects import Deploy
from engine.abilities.selectors import Players, WithStatus, Zone
from engine.abilities.statics import HasStatus, Static, While
from engine.abilities.triggers import Limit
from engine.cards import Card, CardType
from engine.text.compiler import compile_card
from engine.text.render import effects, references  # noqa: F401
from engine.text.render.conditions import condition
from engine.text.render.events import events
from engine.text.render.rules import keyword, rule
from engine.text.render.sameness import essence, with_known_roles
from engine.text.render.sentences import absorbing, sequence
from engine.text.render.things import ANY, things
from engine.text.render.writer import Style, Writer, icons, words

_AT_TURN_EDGES = {
    "when your turn begins": "at the start of your turn",
    "when your turn ends": "at the end of your turn",
}


def read_back(card: Card) -> list[str]:
    """The lines of what is simulated. Of the ways to refer to things, the plainest that is not misread."""
    return list(_read_back(replace(card, key=0))[0])


def reads_back_exactly(card: Card) -> bool:
    """Whether the reading compiles to the abilities that it was written from."""
    return _read_back(replace(card, key=0))[1]


@lru_cache(maxsize=4096)
def _read_back(card: Card) -> tuple[tuple[str, ...], bool]:
    compiled = compile_card(card)
    meant = essence(compiled, card.type)
    statuses = frozenset(node.status for node in walk(compiled) if isinstance(node, HasStatus | WithStatus))
    for fences, style in product((False, True), Style):
        lines = render(compiled, card.type, style, fences)
        again = compile_card(replace(card, name="", text="\n".join(lines), statuses=statuses, glossary=()))
        if not again.unsimulated and essence(again, card.type) == meant:
            return lines, True
    return lines, False


def render(card: CompiledCard, card_type: CardType, style: Style, fences: bool) -> tuple[str, ...]:
    def writer() -> Writer:
        return Writer(card_type, style, fences)

    lines = [f"attach this add-on to {things(writer(), card.hosts, ANY)}"] if card.hosts else []
    lines += [keyword(writer(), each) for each in card.keywords]
    rules = [_static(writer(), static) for static in card.statics]
    if card.alternative_cost:
        rules.append(
            f"instead of paying this {card_type}'s cost, you may"
            f" {sequence(writer(), card.alternative_cost, True)}"
        )
    if card.play and card.play.triggers:
        head, *rest = _ability(writer(), card.play)
        lines += [head, *rules, *rest]
    else:
        lines += rules + [
            line
            for ability in (*card.abilities, *filter(None, [card.play]))
            for line in _ability(writer(), ability)
        ]
    return tuple(line[0].upper() + line[1:] for line in lines)


def _static(w: Writer, static: Static | While) -> str:
    if isinstance(static, While):
        return f"as long as {condition(w, static.condition)}, {rule(w, static.rule)}"
    return str(rule(w, static))


def _ability(w: Writer, ability: Ability) -> list[str]:
    ability, w.for_anyone = with_known_roles(ability), ability.for_anyone
    w.in_hand = ability.zone is Zone.HAND
    limits = [str(limit) for limit in Limit if limit in ability.limits]
    if ability.is_permission:
        return [_permission(w, ability)]
    if ability.absorbs:
        said = absorbing(w, ability)
        return [f"as long as {condition(w, ability.condition)}, {said}" if ability.condition else said]
    is_card = not w.card_type.stays_in_play
    head = _trigger(w, ability) if ability.triggers else ""
    if ability.condition and not ability.triggers:
        limits.append(f"only if {condition(w, ability.condition)}")
    first, *later = _lines(w, ability.lines)
    if is_card:
        usage = f"use this {w.card_type} {', '.join(limits)}" if limits else ""
        return [*filter(None, [head, usage]), first, *later]
    prefix = w.style is Style.NUMBERED and ability.price
    label = ("Reaction:" if ability.triggers else "Action:") * ability.optional
    paying = ability.price and not prefix and f"pay {icons(ability.price)} then"
    opening = ", ".join(
        filter(
            None,
            ["any player may use this ability" * ability.for_anyone, head, *limits, words(paying, first)],
        )
    )
    return [
        words(prefix and icons(ability.price), label, opening),
        *(line if line[0].isupper() else f"then {line}" for line in later),
    ]


def _trigger(w: Writer, ability: Ability) -> str:
    said = f"{'when' if w.card_type.stays_in_play else 'react when'} {events(w, ability.triggers)}"
    said = _AT_TURN_EDGES.get(said, said)
    return f"{said} while {condition(w, ability.condition)}" if ability.condition else said


def _lines(w: Writer, lines: tuple[Effects, ...]) -> list[str]:
    """A choice that ends the text gets a line for each branch."""
    match lines[-1]:
        case (OneOf(branches, who=Players.YOU) as choice,) if (
            len(branches) > 2 and not w.card_type.stays_in_play
        ):
            opening = [*(sequence(w, line) for line in lines[:-1]), f"choose {choice.count} of the following"]
            return opening + [sequence(w, branch) for branch in branches]
    return [sequence(w, line) for line in lines]


def _permission(w: Writer, ability: Ability) -> str:
    place = {Zone.SCRAP: "from your scrap pile"}.get(ability.zone)
    limits = [str(limit) for limit in Limit if limit in ability.limits] or ["at any time"]
    first, *rest = ability.lines[0]
    price = f"{sequence(w, first.first, True)} in order to " if isinstance(first, Provided) else ""
    deploy = first.then[0] if isinstance(first, Provided) else first
    assert isinstance(deploy, Deploy)
    said = words(
        f"you may {price}deploy",
        things(w, deploy.what),
        place,
        effects.terms(w, deploy),
        ",",
        ", ".join(limits),
    )
    said = words(said, ability.condition and f", if {condition(w, ability.condition)}")
    return words(said, rest and f", then {sequence(w, tuple(rest))}")
