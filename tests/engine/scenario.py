"""Sets a table up card by card and plays it, so that a test reads like the ruling that it checks.

A scenario opens in the first seat's main phase, after the first round, with empty grids and hands. A move
stops at the first question that its choices do not answer; a choice that is never asked for is dropped.
"""

from functools import partial

from engine.abilities.ability import Ability
from engine.abilities.effects import Shuffle
from engine.cards import Card, CardType, Faction
from engine.game.changes import characteristics, zones
from engine.game.game import Game, Setup
from engine.game.model.blueprint import Parts, Pile, blueprint_of
from engine.game.model.context import Context, Standing
from engine.game.model.decisions import (
    PASS,
    SECOND_DRAW,
    STANDING_PASS,
    Ask,
    AttackWith,
    DeployCard,
    RecycleCard,
    UseText,
)
from engine.game.model.script import Script
from engine.game.model.state import Step
from engine.game.model.things import Piece
from engine.resources import in_order


def _card(kind, text, name, faction, **stats):
    return Card(name or kind.value.title(), kind, Faction(faction), text=text, **stats)


def ship(text="", *, weapons=0, durability=10, name="", faction="neutral", **stats):
    return _card(CardType.SHIP, text, name, faction, weapons=weapons, durability=durability, **stats)


def structure(text="", *, durability=5, name="", faction="neutral", **stats):
    return _card(CardType.STRUCTURE, text, name, faction, durability=durability, **stats)


def action(text, *, name="", faction="neutral", **stats):
    return _card(CardType.ACTION, text, name, faction, **stats)


def reaction(text, *, name="", faction="neutral", **stats):
    return _card(CardType.REACTION, text, name, faction, **stats)


FILLER = ship(name="Filler", cost="X" * 20)
_PAUSE = Script(Ability(((Shuffle(),),), text="Pause"), granted=True)
"""A move that is never made. Whoever has it is asked in every window, so that a scenario can stop there."""
_PASSABLE = (Ask.WINDOW, Ask.ATTACK, Ask.MAIN)


def _pause(seat, state):
    source = Piece(blueprint_of(FILLER), seat, 0)
    state.players[seat].powers.append((_PAUSE, Standing(Context(source, {}), Parts())))
    state.quiet = False


def _unpause(state):
    for player in state.players:
        player.powers[:] = [power for power in player.powers if power[0] is not _PAUSE]


class Table:
    def __init__(self, players=2, *, rivals=False, rules=None, arsenal=10, turn=None):
        self.setup = Setup([[FILLER] * arsenal for _ in range(players)], rules, rivals=rivals)
        self.state = self.setup.lay_out(seed=0, first=0, record=True)
        self.state.turn = turn or players + 1
        self.state.by_hand = True
        for player in self.state.players:
            player.arsenal += player.pieces
        self.state.active.drawn = 1
        self.seats = [Chair(self, player) for player in self.state.players]
        self.game = Game(self.setup, self.state, resumed=True)
        self._goal = None

    @property
    def decision(self):
        return self.game.decision

    @property
    def outcome(self):
        return self.game.outcome

    def events(self, kind):
        return [event for event in self.game.events if event.kind == kind]

    def rearranged(self):
        self.pass_until(lambda: self.decision.kind is Ask.MAIN)
        assert self.decision.kind is Ask.MAIN, "A table is arranged in a main phase."
        self.state.quiet = False
        characteristics.refresh(self.state)
        self.game = Game(self.setup, self.state, resumed=True)

    def pass_until(self, reached, kinds=_PASSABLE):
        while self.decision and not reached() and self.decision.kind in kinds:
            options = self.decision.options
            if self.decision.kind is Ask.ATTACK:
                self.game.choose(next(i for i, o in enumerate(options) if isinstance(o, AttackWith)))
            else:
                self.game.choose(options.index(PASS))

    def head_for(self, reached, pausing=None):
        """Pass until a moment is reached, going on after any questions on the way."""
        if pausing:
            self.game.alter(partial(_pause, pausing.seat))
        self._goal = reached, pausing
        self.go_on()

    def go_on(self):
        if self._goal:
            reached, pausing = self._goal
            self.pass_until(reached)
            if self.decision and reached():
                self._goal = None
                if pausing:
                    self.game.alter(_unpause)

    def answer(self, choices):
        for choice in choices:
            self.go_on()
            if self.decision and self.decision.kind not in _PASSABLE:
                wanted = choice.player.thing if isinstance(choice, Chair) else choice
                found = [i for i, option in enumerate(self.decision.options) if _is(option, wanted)]
                if found:
                    self.game.choose(found[0])
        self.go_on()


def _is(option, wanted):
    if isinstance(option, UseText | RecycleCard):
        return option.card is wanted
    return type(option) is type(wanted) and option == wanted


class Duel(Table):
    def __init__(self, **settings):
        super().__init__(2, **settings)
        self.me, self.foe = self.seats


class Chair:
    """One player. As a choice it stands for the player, and `home` for their base."""

    def __init__(self, table, player):
        self.table = table
        self.player = player
        self.seat = player.seat
        self.home = player.base
        self.hand, self.scrap, self.removed = player.hand, player.scrap, player.removed
        self.ships, self.structures = player.ships, player.structures

    # Arranging

    def _add(self, card, pile, lane=-1):
        blueprint = blueprint_of(card)
        assert not blueprint.text.unsimulated, blueprint.text.unsimulated
        piece = Piece(blueprint, self.seat, len(self.player.pieces))
        self.table.setup.blueprints[self.seat].append(blueprint)
        self.table.setup.recalls |= blueprint.recalls
        self.table.state.recall(blueprint.recalls)
        self.player.pieces.append(piece)
        self.player.arsenal.append(piece)
        if pile is Pile.GRID:
            row = self.player.row_of(piece)
            piece.lane = row.index(None) if lane is None else lane
            assert row[piece.lane] is None
        zones.move(self.table.state, piece, pile, on_top=True)
        piece.deployed_on = 0
        self.table.rearranged()
        return piece

    def has(self, card, lane=None, *, durability=None):
        """A card that was deployed on an earlier turn, by default in the first empty lane."""
        piece = self._add(card, Pile.GRID, lane)
        piece.durability = durability or piece.durability
        self.table.rearranged()
        return piece

    def holds(self, card):
        return self._add(card, Pile.HAND)

    def has_scrapped(self, card):
        return self._add(card, Pile.SCRAP)

    def has_on_top(self, card):
        return self._add(card, Pile.ARSENAL)

    @property
    def base(self):
        return self.home.durability

    @base.setter
    def base(self, durability):
        self.home.durability = durability
        self.table.rearranged()

    @property
    def resources(self):
        return self.player.resources

    @resources.setter
    def resources(self, letters):
        self.player.resources = in_order(letters)
        self.table.rearranged()

    # Looking

    @property
    def arsenal(self):
        """From the top down."""
        return self.player.arsenal[::-1]

    @property
    def alive(self):
        return self.player.alive

    @property
    def view(self):
        return self.table.game.view(self.seat)

    @property
    def is_asked(self):
        return self.table.decision is not None and self.table.decision.seat == self.seat

    def can_play(self, piece):
        """Whether the pending decision offers this card, or one of its abilities."""
        options = self.table.decision.options if self.is_asked else ()
        return any(isinstance(option, DeployCard | UseText) and option.card is piece for option in options)

    # Moves

    def _move(self, wanted, choices):
        table = self.table

        def offered():
            return [i for i, option in enumerate(table.decision.options) if self.is_asked and wanted(option)]

        table.pass_until(offered, (Ask.WINDOW, Ask.REACT))
        assert table.decision, "The game is over."
        assert offered(), f"That move is not offered: {table.decision}"
        table.game.choose(offered()[0])
        table.answer(choices)

    def _in_hand(self, card):
        return self.holds(card) if isinstance(card, Card) else card

    def deploys(self, card, *choices, lane=None):
        piece = self._in_hand(card)
        lane = self.player.row_of(piece).index(None) if lane is None else lane
        self._move(lambda option: option == DeployCard(piece, lane), choices)
        return piece

    def plays(self, card, *choices):
        """Play an action, or answer the pending event with a reaction, or pick the next trigger."""
        piece = self._in_hand(card)
        if self.table.decision.kind is Ask.MAIN and not self.is_asked:
            self.table.head_for(lambda: self.is_asked)
        self._move(lambda option: isinstance(option, UseText) and option.card is piece, choices)
        return piece

    uses = reacts = plays

    def uses_ability(self, piece, number, *choices):
        """For a card with several: `number` counts its abilities from 0."""
        ability = piece.blueprint.text.abilities[number]
        self._move(lambda o: isinstance(o, UseText) and o.card is piece and o.ability is ability, choices)

    def recycles(self, piece, *choices):
        self._move(lambda option: isinstance(option, RecycleCard) and option.card is piece, choices)

    def draws_second_card(self, *choices):
        self._move(lambda option: option is SECOND_DRAW, choices)

    def chooses(self, *choices):
        """Answer with things, a player, True or False, a lane, resource letters or a branch's words."""
        assert self.is_asked, f"The question is {self.table.decision}"
        before = self.table.decision
        self.table.answer(choices)
        assert self.table.decision is not before, f"That is not offered: {before}"

    def declines(self, *, for_the_turn=False):
        assert self.is_asked, f"The question is {self.table.decision}"
        self.table.game.choose(self.table.decision.options.index(STANDING_PASS) if for_the_turn else 0)
        self.table.go_on()

    def attacks_with(self, piece, *choices):
        """One attack, of at least two that are to come."""
        self.table.pass_until(lambda: self.table.decision.kind is Ask.ATTACK)
        self._move(lambda option: isinstance(option, AttackWith) and option.card is piece, choices)

    def attacks(self, *choices):
        """Attack with every ship from the left, and stop just before the turn ends."""
        self.waits_for(Step.END, *choices)

    def waits_for(self, step, *choices):
        """Everyone passes until this player is asked at that step, in this turn or a later one."""
        table = self.table
        table.head_for(
            lambda: self.is_asked and table.state.step is step and table.decision.kind in _PASSABLE,
            self.player,
        )
        table.answer(choices)

    def ends_turn(self, *choices):
        """Everyone passes until the next player's main phase."""
        table, turn = self.table, self.table.state.turn
        assert table.state.active is self.player
        table.head_for(lambda: table.state.turn > turn and table.decision.kind is Ask.MAIN)
        table.answer(choices)
