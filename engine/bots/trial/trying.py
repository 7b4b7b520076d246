"""Tries a move on a copy of the game. It gains the position after it, less the position after passing."""

from collections.abc import Callable, Collection, Hashable
from typing import Any, NamedTuple

from engine.bots.evaluation import weights as w
from engine.bots.evaluation.position import Copy, Judge
from engine.bots.evaluation.worth import Worth
from engine.game.game import Game
from engine.game.model.blueprint import Blueprint
from engine.game.model.decisions import Ask, Question, RecycleCard, UseText
from engine.game.model.menu import Menu
from engine.game.model.things import ARSENAL, ASIDE, HAND, SCRAP, Piece, Thing
from engine.protocol import Decision

PASS, STANDING_PASS, DRAW = range(3)
"""Where these options are, in the decisions that offer them."""
MOST_RUNS = 6
"""The copies that one move's questions may take, after which the rest are answered in haste."""
MOST_STEPS = 150
LONGEST_WAIT = 3
"""The turns for which a copy is played on while an effect of the move lasts."""
_MOST_FOLLOW_UPS = 6
_MAIN, _ATTACK, _REACT, _ORDER = Ask.MAIN, Ask.ATTACK, Ask.REACT, Ask.ORDER
_ROUTINE = frozenset({Ask.PAYMENT, Ask.RECYCLE, Ask.BURY})

Answers = dict[Hashable, int]
"""By `signature`."""
Obvious = Callable[[Game, Decision], int | None]
"""The answer to a question that needs no trial."""
Prospect = Callable[[Game], float]
"""What the rest of the turn promises, asked as soon as the move has resolved."""


Habit = tuple[int, Hashable]
"""For one question of a text, a sort of answer that pays: a plain option, or whose thing of what kind."""
Taste = tuple[int, bool]
"""For one choice among one's own cards off the grid, whether it pays to pick a better one or a worse."""


class Move(NamedTuple):
    """How to try one."""

    source: Copy | None
    """The card whose questions are part of it."""
    ignored: tuple[Copy, ...] = ()
    """The cards whose own worth is left out."""
    prospect: Prospect | None = None
    waits: bool = True
    """It is judged once the turn is over, rather than as soon as it has resolved."""
    habits: Collection[Habit] = ()


class Result(NamedTuple):
    gain: float
    answers: Answers
    """Those that gained it."""
    habits: set[Habit]
    tastes: set[Taste]
    drew: bool
    """The hand is no smaller for it."""


class _Run(NamedTuple):
    result: Result
    choices: list[int]
    alternatives: list[tuple[list[int], int]]
    """For each choice, those worth trying, with 1 if an ally makes it and -1 if an enemy does."""

    def note(self, decision: Decision, choice: int, options: list[int], seat: int, sign: int) -> None:
        self.choices.append(choice)
        self.alternatives.append((options, sign))
        if decision.seat == seat and not isinstance(decision, Menu):
            self.result.answers.setdefault(signature(decision), choice)
        if decision.subject:
            self.result.habits.add(habit_of(decision, choice))


def habit_of(question: Decision, index: int) -> Habit:
    asker = question.subject.choice or question.subject.effect
    return id(asker), sort_of(question.options[index], question.seat)


def sort_of(option: Any, seat: int) -> Hashable:
    if isinstance(option, Thing):
        return option.owner == seat, option.kind, getattr(option, "pile", None)
    return _name(option)


def is_among_own_cards(question: Decision) -> bool:
    """Whether it must be answered with a card of the seat's own, all from one pile off the grid."""
    first = question.options[0]
    if type(first) is not Piece or first.pile not in (HAND, SCRAP, ARSENAL):
        return False
    return all(
        type(card) is Piece and card.owner == question.seat and card.pile is first.pile
        for card in question.options
    )


def copy_of(piece: Piece) -> Copy:
    return piece.owner, piece.position


def signature(decision: Decision) -> Hashable:
    """The same for one question in a game and in its copy."""
    return decision.kind, id(getattr(decision.subject, "effect", None)), *map(_name, decision.options)


def _name(option: Any) -> Hashable:
    if isinstance(option, UseText):
        return id(option.ability)
    if isinstance(option, RecycleCard):
        return copy_of(option.card)
    if isinstance(option, Thing):
        return copy_of(option) if isinstance(option, Piece) else (option.kind, option.owner)
    return option  # type: ignore[no-any-return]


def in_haste(decision: Decision) -> int:
    """Make no move, and agree to whatever a text asks."""
    if decision.subject is not None:
        return 0 if decision.kind in _ROUTINE else decision.count - 1
    if decision.kind is _ORDER:
        return [option.ability.optional for option in decision.options].index(False)
    return PASS if decision.kind in (_REACT, _ATTACK) else STANDING_PASS


def shortlist(
    question: Decision, habits: Collection[Habit], worth_of: Callable[[Blueprint], Worth]
) -> list[int]:
    """The answers to try, likeliest first: of each sort, such as an enemy ship, the best and the worst.

    Things of other sorts than those that are known to pay are left out.
    """
    sorts: dict[Habit, list[int]] = {}
    options = question.options
    for index in reversed(range(question.count)):
        sorts.setdefault(habit_of(question, index), []).append(index)
    usual = [sort for sort in sorts if sort in habits]
    others = [sort for sort in sorts if sort not in habits and not (usual and type(sort[1]) is tuple)]
    best, worst = [], []
    for found in map(sorts.__getitem__, usual + others):
        if len(found) > 1 and type(options[found[0]]) is Piece:
            found.sort(key=lambda index: worth_of(options[index].blueprint).at(options[index].durability))
            worst.append(found[0])
        best.append(found[-1])
    return best + worst


class Trial:
    """The moves of one decision. Nobody makes another move, and each answers what suits them best."""

    def __init__(self, copy: Callable[[], Game], judge: Judge, obvious: Obvious) -> None:
        self._copy, self._judge, self._obvious = copy, judge, obvious
        self._passing: dict[int, Game] = {}
        """By turn, the game at that main phase if no move is made."""

    def of(self, index: int, move: Move) -> Result:
        """The option at `index`, with the best answers to the questions of its text."""
        best, runs, at = self._run([index], move), 1, 1
        while at < len(best.choices) and runs < MOST_RUNS:
            tried, (options, sign) = [best], best.alternatives[at]
            for option in options[1 : MOST_RUNS - runs + 1]:
                tried.append(self._run([*best.choices[:at], option], move))
            gains = [sign * run.result.gain for run in tried]
            best, runs, at = tried[gains.index(max(gains))], runs + len(tried) - 1, at + 1
        return best.result

    def arrival(self, index: int, piece: Piece, occupant: Piece | None, move: Move) -> Result:
        """What a deployment gains besides the card's place on the grid. Failing to deploy loses much."""

        def landed(game: Game) -> float:
            failed = game.state.players[piece.owner].pieces[piece.position].pile is ARSENAL
            return -w.WIN / 10 if failed else move.prospect(game) if move.prospect else 0.0

        ignored = tuple(copy_of(card) for card in (piece, occupant) if card)
        return self.of(index, move._replace(ignored=ignored, prospect=landed, waits=False))

    def answer(self, decision: Decision, habits: Collection[Habit] = ()) -> int:
        """The best option of a question."""
        source, options = (
            decision.subject.source,
            shortlist(decision, habits, self._judge.worth_of)[:MOST_RUNS],
        )
        move = Move(source and copy_of(source), habits=habits)
        return (
            options[0] if len(options) == 1 else max(options, key=lambda o: self._run([o], move).result.gain)
        )

    def _run(self, start: list[int], move: Move) -> _Run:
        game, seat, source = self._copy(), self._judge.seat, move.source
        state, run = game.state, _Run(Result(0.0, {}, set(), set(), False), start[:1], [([], 1)])
        turn, hand = state.turn, len(state.players[seat].hand)
        gain = 0.0 if move.waits else -self._judge.score(game, move.ignored)
        resolved = drew = False
        game.choose(start[0])
        for _ in range(MOST_STEPS):
            if (decision := game.decision) is None:
                break
            offer = (
                _offer(game, source) if state.turn == turn and len(run.choices) <= _MOST_FOLLOW_UPS else None
            )
            if not (resolved or offer) and game.at_rest:
                resolved, drew = True, len(state.players[seat].hand) >= hand
                gain += move.prospect(game) if move.prospect else 0.0
                if not move.waits:
                    break
            waited = state.turn - turn if decision.kind is _MAIN else 0
            if waited and (waited >= LONGEST_WAIT or not _lasts(game, source)):
                break
            if decision.subject and decision.seat == seat and _shows_a_hidden_card(decision):
                gain += w.PEEK
            choice = self._obvious(game, decision) if decision.subject else None
            if choice is None and (offer or _asked_by(decision, source)):
                options = [offer, PASS] if offer else shortlist(decision, move.habits, self._judge.worth_of)
                choice = start[len(run.choices)] if len(run.choices) < len(start) else options[0]
                sign = 1 if decision.seat in state.players[seat].base.seats else -1
                run.note(decision, choice, options, seat, sign)
                if decision.subject and is_among_own_cards(decision):
                    run.result.tastes.update(self._tastes(decision, choice))
            game.choose(in_haste(decision) if choice is None else choice)
        if move.waits:
            gain -= self._after_passing(max(state.turn, turn + 1), move.ignored)
        gain += self._judge.score(game, move.ignored)
        return run._replace(result=run.result._replace(gain=gain, drew=drew))

    def _tastes(self, question: Decision, choice: int) -> set[Taste]:
        worths = [self._judge.worth_of(card.blueprint).held for card in question.options]
        picked = worths[choice]
        return {(id(question.subject.choice), picked > other) for other in worths if other != picked}

    def _after_passing(self, turn: int, ignored: tuple[Copy, ...]) -> float:
        if turn not in self._passing:
            game = self._passing[turn] = self._copy()
            for _ in range(MOST_STEPS):
                decision = game.decision
                if decision is None or (decision.kind is _MAIN and game.state.turn >= turn):
                    break
                choice = self._obvious(game, decision) if decision.subject else None
                game.choose(in_haste(decision) if choice is None else choice)
        return self._judge.score(self._passing[turn], ignored)


def _asked_by(decision: Decision, source: Copy | None) -> bool:
    question = decision.subject
    return (
        isinstance(question, Question)
        and decision.kind not in _ROUTINE
        and question.source is not None
        and copy_of(question.source) == source
    )


def _offer(game: Game, source: Copy | None) -> int | None:
    """A move that follows from the one being tried: its card's own reaction, or what its action allows."""
    decision = game.decision
    if source is None or decision is None or decision.seat != source[0]:
        return None
    if decision.kind is _REACT:
        for index, option in enumerate(decision.options[2:], 2):
            if option.card.position == source[1] and option.card.blueprint.is_deployed:
                return index
    elif isinstance(decision, Menu):
        lasts = decision.scrap and any(copy_of(s.context.source) == source for s in game.state.timed)
        if lasts and game.view(decision.seat).heeds_recycling:
            return decision.recycling(decision.scrap[0])
        for index, use in enumerate(decision.uses, decision.first_use):
            if copy_of(use.card) == source and use.card.pile is ASIDE:
                return index
    return None


def _lasts(game: Game, source: Copy | None) -> bool:
    state = game.state
    return bool(state.extra_turns or state.skipped_turns) or any(
        copy_of(standing.context.source) == source for standing in state.timed
    )


def _shows_a_hidden_card(decision: Decision) -> bool:
    last = decision.options[-1] if decision.kind is Ask.TARGET else None
    return decision.kind is Ask.BURY or (isinstance(last, Piece) and last.pile is ARSENAL)
