"""A decision in words, with a control for each of its options."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext, pgettext

from cards.catalog.faces.markup import text_html
from cards.table.invaders import questions
from cards.table.invaders.quoting import named
from cards.table.invaders.wording import Reader
from cards.table.models import Json
from engine.abilities.control import OneOf
from engine.game.model.decisions import (
    SECOND_DRAW,
    Ask,
    AttackWith,
    DeployCard,
    Pass,
    Question,
    RecycleCard,
    SecondDraw,
    UseText,
)
from engine.game.model.keywords import UPKEEP
from engine.game.model.log import ref
from engine.game.model.things import GRID, SHIP, Piece, Thing, card_of
from engine.game.seats.view import View
from engine.protocol import Decision
from engine.terms import resources_in_words


@dataclass
class Control:
    option: int
    label: str
    place: str = ""
    """Where on the board it lights up: a slot, or the id of a thing. With none it is a plain button."""
    card: str = ""
    """What must be selected for it to show."""
    target: int | None = None
    """The thing to choose if a target is asked for next."""
    text: str = ""
    occasion: str = ""
    resources: str = ""
    face: str = ""
    style: str = ""
    declines: bool = False
    note: str = ""
    """A word or two on the lit place."""
    copy_of: str = ""
    """Copies of a card give options that differ in nothing, and share one button."""

    @property
    def value(self) -> str:
        return str(self.option) if self.target is None else f"{self.option}:{self.target}"


@dataclass
class Prompt:
    kind: str
    title: str
    help: str
    source: str = ""
    text: str = ""
    face: str = ""
    controls: list[Control] = field(default_factory=list)

    @property
    def buttons(self) -> list[Control]:
        """Declining comes last."""
        plain = [control for control in self.controls if not control.place and not control.card]
        return sorted(distinct(plain), key=lambda control: (control.declines, control.style == "quiet"))

    def control_for(self, option: int) -> Control:
        """The one on show. With no attack to make, the two ways to pass share a button."""
        controls = [control for control in self.controls if control.option == option]
        wanted = (controls or [control for control in self.controls if control.declines])[0]
        return next(
            (other for other in self.controls if wanted.copy_of and other.copy_of == wanted.copy_of), wanted
        )


def distinct(controls: Iterable[Control]) -> list[Control]:
    firsts: dict[object, Control] = {}
    for control in controls:
        firsts.setdefault(control.copy_of or id(control), control)
    return list(firsts.values())


def prompt_for(view: View, decision: Decision, reader: Reader) -> Prompt:
    controls = _Controls(view, decision, reader)
    prompt = Prompt(decision.kind, questions.title(decision), questions.explanation(view, decision, reader))
    if isinstance(question := decision.subject, Question):
        prompt.source = reader.name(_ref(question.source)) if question.source else ""
        prompt.text = reader.quote(_ref(question.source), question.ability.text) if question.ability else ""
        if decision.kind in (Ask.BURY, Ask.SLOT):
            prompt.face = reader.face(_ref(question.about))
    for index, option in enumerate(decision.options):
        prompt.controls += controls.of(index, option)
    if decision.kind is Ask.TARGET and not (prompt.buttons or decision.subject.about):
        prompt.help = gettext("Pick one of the lit cards.")
    if len(occasions := {control.occasion for control in prompt.controls} - {""}) == 1:
        prompt.help = f"{occasions.pop()} {prompt.help}".strip()
        prompt.controls = [replace(control, occasion="") for control in prompt.controls]
    return prompt


def _ref(thing: Thing | None) -> Json:
    return ref(thing) or {}


def _slot(piece: Piece, lane: int) -> str:
    return f"{'ships' if piece.kind is SHIP else 'structures'}-{piece.owner}-{lane}"


def _note(target: Thing) -> str:
    """A base and its player light up in the same place."""
    if card_of(target):
        return ""
    return gettext("Player") if target.kind == "player" else gettext("Base")


class _Controls:
    def __init__(self, view: View, decision: Decision, reader: Reader) -> None:
        self.view, self.decision, self.reader = view, decision, reader
        self.kind = Ask(decision.kind)
        self.question: Question = decision.subject or Question(None)
        self.can_deploy = any(isinstance(option, DeployCard) for option in decision.options)

    def name(self, thing: Thing | None) -> str:
        return self.reader.name(_ref(thing))

    def of(self, index: int, option: Any) -> Iterator[Control]:
        match option:
            case Pass(standing=False) if self.kind is Ask.MAIN and not self.view.attackers():
                return
            case Pass():
                yield Control(index, self._pass_label(option), style=self._pass_style(option), declines=True)
            case SecondDraw():
                yield Control(
                    index, gettext("Draw a second card"), style="" if self.can_deploy else "primary"
                )
            case DeployCard():
                yield self._deployment(index, option.card, option.lane)
            case UseText():
                yield from self._uses(index, option)
            case AttackWith():
                yield Control(
                    index,
                    gettext("Attack with {card}").format(card=self.name(option.card)),
                    str(option.card.id),
                    note=pgettext("on a lit place", "Attack"),
                )
            case RecycleCard(card=card):
                pile = "" if self.kind is Ask.RECYCLE else f"scrap-{card.owner}"
                label = gettext("Recycle {card}").format(card=self.name(card))
                yield Control(
                    index, label, card=pile, resources=card.card.income, copy_of=f"recycle-{card.card.key}"
                )
            case Thing():
                yield from self._choices(index, option)
            case int() if self.kind is Ask.SLOT and isinstance(self.question.about, Piece):
                label = gettext("Put {about} here").format(about=self.name(self.question.about))
                yield Control(index, label, _slot(self.question.about, option))
            case _:
                paying = self.kind in (Ask.PAYMENT, Ask.RESOURCE)
                yield Control(index, self._plain_label(option), resources=option if paying else "")

    def _pass_label(self, option: Pass) -> str:
        if self.kind is Ask.MAIN and self.view.attackers():
            return gettext("Attack and end the turn") if option.standing else gettext("One ship at a time")
        if self.kind is Ask.MAIN:
            return gettext("End the turn")
        if self.kind is Ask.ATTACK:
            return gettext("Attack with the rest")
        if option.standing:
            return gettext("Don’t ask again this turn")
        return gettext("Don’t react") if self.kind is Ask.REACT else gettext("Continue")

    def _pass_style(self, option: Pass) -> str:
        if option.standing != (self.kind in (Ask.MAIN, Ask.ATTACK)):
            return "quiet"
        # Passing up both deploying and the second draw wastes the turn, so it is not the bright button.
        return "" if SECOND_DRAW in self.decision.options else "primary"

    def _deployment(self, index: int, card: Piece, lane: int) -> Control:
        side = self.view.sides[card.owner]
        label, note, replaced = (
            gettext("Deploy {card} in lane {lane}"),
            pgettext("on a lit place", "Deploy"),
            "",
        )
        if self.view.would_fail(card, lane):
            label, note = gettext("Deploy {card} in lane {lane}, where it would fail"), gettext("Would fail")
        elif occupant := (side.ships if card.kind is SHIP else side.structures)[lane]:
            label, note = gettext("Deploy {card} in lane {lane}, replacing {other}"), gettext("Replace")
            replaced = self.name(occupant)
        label = label.format(card=self.name(card), lane=lane + 1, other=replaced)
        return Control(index, label, _slot(card, lane), str(card.id), note=note)

    def _uses(self, index: int, option: UseText) -> Iterator[Control]:
        card, name = option.card, self.name(option.card)
        in_hand = card in self.view.hand
        verb = gettext("Play {card}") if in_hand else gettext("Use {card}")
        label = name if self.kind is Ask.ORDER else verb.format(card=name)
        if in_hand and self.view.would_fail(card):
            label = gettext("{move} (it would fail)").format(move=label)
        text = self.reader.quote(_ref(card), option.ability.text)
        control = Control(index, label, text=text, resources=option.price)
        if option.ability.text == UPKEEP.ability.text:
            keywords = self.reader.upkeep(self.reader.stored.picture, card.owner)
            control = replace(control, label=", ".join(keywords), text="; ".join(keywords.values()))
        if self.kind in (Ask.REACT, Ask.ORDER):
            yield replace(control, occasion=questions.occasion(option.cue, self.reader))
        elif not in_hand and card.pile is not GRID:
            yield control
        if in_hand or card.pile is GRID:
            yield replace(control, card=str(card.id), text="" if in_hand else control.text)
        uses = [other for other in self.decision.options if isinstance(other, UseText) and other.card is card]
        if len(uses) == 1 and self.kind is not Ask.ORDER:
            for thing in self.view.targets(option):
                aimed = gettext("{card} on {targets}").format(
                    card=label, targets=self.reader.owned_name(_ref(thing))
                )
                yield Control(index, aimed, str(thing.id), str(card.id), thing.id, note=_note(thing))

    def _choices(self, index: int, thing: Thing) -> Iterator[Control]:
        label, card = self.reader.owned_name(_ref(thing)), card_of(thing)
        yield Control(index, gettext("Choose {label}").format(label=label), str(thing.id), note=_note(thing))
        if card is None:
            yield Control(index, capfirst(label))
        elif card is not thing:
            yield Control(index, capfirst(label), face=self.reader.face(_ref(card)))
        elif card.pile is not GRID and card not in self.view.hand:
            name = self.name(card) if self.reader.is_me(card.owner) else capfirst(label)
            copy_of = f"{card.owner} {card.pile} {card.card.key}"
            yield Control(index, name, face=self.reader.face(_ref(card)), copy_of=copy_of)

    def _plain_label(self, option: Any) -> str:
        match self.kind:
            case Ask.TARGET:
                return gettext("Choose no more")
            case Ask.MAY if option and self.question.price:
                return gettext("Yes, pay {price}").format(price=resources_in_words(self.question.price))
            case Ask.MAY:
                return gettext("Yes") if option else gettext("No")
            case Ask.BURY:
                return gettext("Put it on the bottom") if option else gettext("Leave it on top")
            case Ask.PAYMENT | Ask.RESOURCE:
                return resources_in_words(option)
            case Ask.BRANCH if isinstance(choice := self.question.effect, OneOf):
                names = self.reader.modes(_ref(self.question.source), choice.labels)
                return text_html(capfirst(names[choice.labels.index(option)]))
            case Ask.BRANCH:
                return text_html(capfirst(named(str(option))))
        return str(option)
