"""Greedy's answer to each kind of decision."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from engine.bots.estimate.outlook import Outlook
from engine.bots.estimate.profiles import profile_of
from engine.bots.evaluation import weights as w
from engine.bots.greedy import answers, budget, deploying, racing, turns, using
from engine.bots.greedy.deploying import best_lane
from engine.bots.greedy.trials import trial_of
from engine.bots.trial.trying import PASS, STANDING_PASS, in_haste, shortlist
from engine.cards import Card
from engine.game.model.decisions import Ask, AttackWith
from engine.game.model.menu import Menu
from engine.game.model.state import Step
from engine.game.model.things import GRID, Piece
from engine.game.seats.view import Side, View
from engine.protocol import Decision

_MAIN = Ask.MAIN
_START, _COMBAT, _END = Step.START, Step.COMBAT, Step.END


class Greedy:
    """It uses no randomness, and needs no memory of earlier turns, so it can take over a seat at any time."""

    def __init__(self, catalog: Sequence[Card] | None = None, copies: int = w.FIRST_COPIES) -> None:
        """With a `catalog` it does not know the other lists. With no `copies`, it makes no trials."""
        self._catalog, self._copies = catalog, copies
        self._outlook: Outlook | None = None
        self._turn = 0
        self._steps: list[budget.Step] = []
        """The rest of the plan. It holds if `_last` has landed and left `_held` cards in hand."""
        self._last: Piece | None = None
        self._held = 0

    def choose(self, view: View, decision: Decision) -> int:
        outlook = self._outlook
        if outlook is None:
            outlook = self._outlook = Outlook(view, decision.seat, self._copies, self._catalog)
        elif view is not outlook.view:
            outlook.look_through(view, decision.seat)
        if decision.kind is _MAIN:
            return self._main(outlook, view, decision)  # type: ignore[arg-type]
        if view.turn != self._turn:
            self._forget(outlook)
        return _CHOOSERS.get(decision.kind, _answer)(outlook, decision)

    def _main(self, outlook: Outlook, view: View, decision: Menu) -> int:
        last, steps = self._last, self._steps
        self._last = None
        if (
            last is None
            or decision.may_draw
            or last.pile is not GRID
            or len(view.hand) != self._held
            or view.turn != self._turn
            or (steps and (not isinstance(steps[0], tuple) or steps[0][0] not in decision.cards))
        ):
            if not (decision.may_draw or decision.cards or decision.uses or decision.placements):
                return turns.closing(outlook, decision)
            self._forget(outlook)
            outlook.refresh()
            steps = self._steps = (racing.plan if outlook.is_race else turns.plan)(outlook, decision)
        if not steps:
            return turns.closing(outlook, decision)
        step = steps.pop(0)
        if not isinstance(step, tuple):
            return step
        piece, lane = step
        profile = profile_of(piece.blueprint)
        if decision.placements and piece not in decision.cards:
            return deploying.option_for(decision, piece, lane)
        if not (outlook.is_race or outlook.prey or profile.picks_its_lane):
            planned, lane = lane, best_lane(outlook, profile, lane)
            if steps and lane != planned:
                _hand_over(steps, piece, lane, planned)
        # The plan outlasts a deployment that opens no move. At a large table, a kill is only part of a turn.
        more_to_do = (profile.arrivals and decision.uses) or (outlook.prey and len(outlook.enemies) > 1)
        if profile.is_quiet and not more_to_do:
            self._last = piece
            self._held = len(view.hand) - 1
        return decision.deploying(piece, lane)

    def _forget(self, outlook: Outlook) -> None:
        self._turn = outlook.view.turn
        self._last = outlook.prey = None
        if outlook.aims or outlook.answers:
            outlook.aims, outlook.answers = {}, {}


def _hand_over(steps: list[budget.Step], piece: Piece, taken: int, freed: int) -> None:
    """A later card whose planned lane has been taken gets the one that was left, and so replaces nothing."""
    for place, later in enumerate(steps):
        if not isinstance(later, int) and later[1] == taken and later[0].kind is piece.kind:
            steps[place] = later[0], freed


def _answer(outlook: Outlook, decision: Decision) -> int:
    if (choice := answers.obvious(outlook, decision)) is not None:
        return choice
    outlook.refresh()
    source = decision.subject.source
    habits = profile_of(source.blueprint).lesson.habits if source else ()
    if not outlook.may_try or (habits and outlook.allowance < w.THOROUGH):
        return shortlist(decision, habits, profile_of)[0]
    return trial_of(outlook).answer(decision, habits)


def _react(outlook: Outlook, decision: Decision) -> int:
    return _best_use(outlook, enumerate(decision.options)) or PASS


def _attack(outlook: Outlook, decision: Decision) -> int:
    """Spread shot goes first, since what it destroys no longer blocks the others."""
    options = decision.options
    if type(options[-1]) is not AttackWith and (use := _best_use(outlook, enumerate(options))):
        return use
    for ship in outlook.me.ships:
        if ship is not None and ship.blueprint.traits.spread_shot and (first := AttackWith(ship)) in options:
            return options.index(first)
    return 0


def _best_use(outlook: Outlook, options: Iterable[tuple[int, Any]]) -> int | None:
    outlook.refresh()
    if not (moves := using.offers(outlook, options)):
        return None
    steps = budget.best(outlook, moves, outlook.view.funds(outlook.me.seat))[1]
    return steps[0] if steps and isinstance(steps[0], int) else None


def _window(outlook: Outlook, menu: Menu) -> int:
    """Most actions are best kept for one's own main phase. These are the exceptions."""
    view, me = outlook.view, outlook.me
    step, uses = view.step, enumerate(menu.uses, menu.first_use)
    if step is _COMBAT or step is _END:
        return _best_use(outlook, uses) or STANDING_PASS
    only_cards, at_their_start, defends = True, False, False
    for option in menu.uses:
        text = using.text_of(option)
        only_cards &= text.script.is_card
        at_their_start |= text.use.at_their_start
        defends |= text.use.defends
    outlook.refresh()
    if (active := view.active) == me.seat:
        if step is _START and not _would_lapse(view, me, only_cards):
            return STANDING_PASS
    elif step is _START and at_their_start:
        return _best_use(outlook, uses) or PASS
    elif active not in me.base.seats and (defends or outlook.in_danger()):
        return PASS
    elif only_cards:
        return STANDING_PASS
    return _best_use(outlook, uses) or STANDING_PASS


def _would_lapse(view: View, me: Side, only_cards: bool) -> bool:
    """Whether last turn's resources could pay for something that this turn's will not stretch to."""
    if not me.resources:
        return False
    return not only_cards or sum([piece.blueprint.size for piece in view.hand]) > len(me.income)


_CHOOSERS: dict[str, Callable[[Outlook, Any], int]] = {
    Ask.WINDOW: _window,
    Ask.ORDER: lambda outlook, decision: in_haste(decision),
    Ask.REACT: _react,
    Ask.ATTACK: _attack,
}
