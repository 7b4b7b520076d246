"""The board as one seat sees it, and what a change to it would gain that seat."""

from collections.abc import Hashable, Sequence

from engine.bots.estimate.profiles import profile_of
from engine.bots.evaluation import weights as w
from engine.bots.evaluation.position import base_worth, last_point
from engine.bots.evaluation.weights import ENOUGH_INCOME, RAMP, WARY, WIN
from engine.bots.trial.trying import Answers, Trial
from engine.cards import Card
from engine.game.model.decisions import Cue
from engine.game.model.state import Step
from engine.game.model.things import GRID, SHIP, Base, Piece, Thing
from engine.game.seats.view import Blow, Side, View
from engine.resources import shortfall

LAST_LANE = 3
ALL_LANES = tuple(range(LAST_LANE + 1))
_OPPOSITES = ALL_LANES[::-1]


class Outlook:
    """Every gain counts this turn's remaining attacks as made."""

    def __init__(
        self, view: View, seat: int, allowance: int = 0, catalog: Sequence[Card] | None = None
    ) -> None:
        self.look_through(view, seat)
        self.allowance, self.copies = allowance, 0
        """The copies of the game that it may make at first, and those that it has made."""
        self.catalog = catalog
        """If set, the other seats' unseen cards are imagined from it."""
        self.answers: Answers = {}
        """Those that were best in this turn's trials."""
        self.refused: dict[Hashable, tuple[int, int]] = {}
        """For each text that was tried in vain at some step: how often, and the turn of its next trial."""
        self.prey: Base | None = None
        """A base to bring down this turn, whatever it costs."""
        self.aims: dict[int, Thing] = {}
        """The targets that were best when their text was last weighed, by the identity of the choice."""
        self.refresh()

    def look_through(self, view: View, seat: int) -> None:
        self.view = view
        self.me = view.sides[seat]
        self.facing = self.me.facing
        self.enemies = [side for side in view.sides if side.base is not self.me.base]
        """With those who are out of the game."""
        self.is_race = len(view.sides) == 2 and view.sides[seat - 1].is_goldfish
        """The only opponent is a goldfish, so only speed counts."""
        self.keenness = w.UNOPPOSED if self.is_race else w.PRESSING
        """What a point of an enemy base is worth, against one of our own."""
        self.is_crowded = len(view.sides) > 2
        self._face()

    def _face(self) -> None:
        sides = self.view.sides
        self.stakes = [-w.BYSTANDER] * len(sides)
        """By seat, what this seat gains when that one gains a point."""
        for seat in self.me.base.seats:
            self.stakes[seat] = 1.0
        for seat in self.facing:
            self.stakes[seat] = -1.0
        self.fronts = [*zip(map(sides.__getitem__, self.facing), _OPPOSITES)]  # noqa: B905
        """By lane, the side that it faces and its number there."""

    def refresh(self) -> None:
        """For a new decision: forget what was worked out from the board."""
        self.trial: Trial | None = None
        self.cue: Cue | None = None
        self.price = ""
        """What the text that is being weighed costs to use."""
        self._pending: dict[Thing, int] | None = None
        """What this turn's attacks will take from each thing: worked out on first use, with `_blows`."""
        self._threat = -1
        if self.is_crowded:  # Who faces whom changes as players fall.
            self._face()

    @property
    def may_try(self) -> bool:
        """Copies are slow, so a game allows only so many, and a few more in search of a lethal line."""
        more = w.COPIES_A_TURN * self.me.turns + (w.LETHAL_COPIES if self.prey else 0)
        return self.allowance > 0 and self.copies < self.allowance + more

    def hunt(self, prey: Base | None) -> None:
        self.prey, self.trial = prey, None
        self.answers.clear()

    # Attacks to come

    def _foresee(self) -> dict[Thing, int]:
        view = self.view
        self._own_turn = view.active == self.me.seat
        self._blows = view.blows()
        for link in view.chain:
            if not link.script and link.source.pile is GRID:
                self._blows += view.blows([link.source])
        pending = self._pending = {self.me.base: 0}
        for ship, target, loss in self._blows:
            pending[target] = pending.get(target, 0) + loss
            if ship.traits.bombard and isinstance(target, Piece):
                behind = self.behind(target)
                pending[behind] = pending.get(behind, 0) + ship.traits.bombard
        return pending

    def blow_of(self, ship: Piece) -> Blow | None:
        """None unless it is still to attack."""
        if not self._pending:
            self._foresee()
        for blow in self._blows:
            if blow[0] is ship:
                return blow
        return None

    def left(self, body: Piece | Base) -> int:
        """Its durability after this turn's attacks."""
        return body.durability - (self._pending or self._foresee()).get(body, 0)

    def behind(self, piece: Piece) -> Piece | Base:
        side = self.view.sides[piece.owner]
        return (side.structures[piece.lane] if piece.kind is SHIP else None) or side.base

    def threat(self) -> int:
        """What the enemy ships that nothing blocks would take from this seat's base."""
        if self._threat < 0:
            me, threat = self.me, 0
            for lane in ALL_LANES:
                if me.ships[lane] is None and me.structures[lane] is None:
                    side, opposite = self.fronts[lane]
                    if enemy := side.ships[opposite]:
                        threat += enemy.card.weapons
            self._threat = threat
        return self._threat

    def own_point(self, weapons: int) -> float:
        """What a point of this seat's base is worth under these weapons or, once it is low, under all."""
        left = self.me.base.durability
        return last_point(left - (weapons if left > WARY else self.threat()))

    def in_danger(self) -> bool:
        return self.me.base.durability <= w.IN_DANGER + self.threat()

    # Changes

    def change(self, body: Piece | Base, amount: int) -> float:
        """The gain if it ends this turn's attacks with `amount` more durability."""
        before = body.durability - (self._pending or self._foresee()).get(body, 0)
        after = before + amount
        if isinstance(body, Piece):
            profile = profile_of(body.blueprint)
            if before > 0 and after > 0:
                return self.stakes[body.owner] * profile.per_point * amount
            return self.stakes[body.owner] * (profile.at(after) - profile.at(before))
        if body is self.prey:
            return -w.RUSH * amount
        if body is self.me.base:
            weight, fallen, threat = 1.0, -5 * WIN, self.threat() if self._own_turn else 0
        else:
            weight, fallen, threat = self.stakes[body.owner] * self.keenness, WIN, 0
        gain = weight * base_worth(after - threat) if after > 0 else fallen
        return gain - (weight * base_worth(before - threat) if before > 0 else fallen)

    def harm(self, body: Piece | Base, loss: int) -> float:
        if loss >= body.durability and isinstance(body, Piece):
            return self.removal(body)
        return self.change(body, -loss)

    def removal(self, piece: Piece) -> float:
        """The gain if a deployed card is destroyed now."""
        profile = profile_of(piece.blueprint)
        left = piece.durability - (self._pending or self._foresee()).get(piece, 0)
        now = profile.presence + profile.per_point * left if left > 0 else profile.destroyed
        gain = self.stakes[piece.owner] * (profile.destroyed - now)
        for ship, target, loss in self._blows:
            if ship is piece:
                gain += self.change(target, loss)
            elif target is piece:
                gain += self.change(self.behind(piece), -ship.traits.weapons)
        if self.prey and self.behind(piece) is self.prey:
            gain += w.RUSH * self._reinforcement(piece)
        if self._own_turn and piece.kind is SHIP:
            me, lane = self.me, LAST_LANE - piece.lane
            if not (me.ships[lane] or me.structures[lane]) and self.facing[lane] == piece.owner:
                gain += self.change(me.base, piece.card.weapons) / 2
        return gain

    def _reinforcement(self, blocker: Piece) -> int:
        """The weapons of a ship in hand that would have an open lane only with this blocker gone."""
        view, me, lane = self.view, self.me, LAST_LANE - blocker.lane
        enemy = view.sides[blocker.owner]
        alone = not (enemy.ships[blocker.lane] and enemy.structures[blocker.lane])
        if me.ships[lane] or self.facing[lane] != blocker.owner or not alone:
            return 0
        if not (view.step is Step.MAIN and view.may_deploy and view.has_combat):
            return 0
        funds = view.funds(me.seat)
        ready = [
            piece.card.weapons
            for piece in view.hand
            if not (piece.blueprint.traits.slow or shortfall(self.price + view.cost(piece), funds))
        ]
        open_lanes = sum(
            seat == enemy.seat and not (ship or enemy.ships[LAST_LANE - k] or enemy.structures[LAST_LANE - k])
            for k, (seat, ship) in enumerate(zip(self.facing, me.ships, strict=True))
        )
        return max(sorted(ready, reverse=True)[open_lanes:], default=0)

    def rearming(self, ship: Piece, amount: int) -> float:
        """The gain if a ship has `amount` more weapons for this turn."""
        if (blow := self.blow_of(ship)) is None:
            return 0.0
        _, target, loss = blow
        new_loss = self.view.loss(target, ship.traits.weapons + amount, ship, by_weapons=True)
        return self.change(target, loss - new_loss)

    # Cards off the grid

    def drawing(self, side: Side, count: int) -> float:
        """To the player who draws."""
        spare = side.arsenal_size + len(side.scrap) - count
        if spare < 0:
            return -5 * WIN if side.turns else 0.0
        return count * (w.CARD if spare >= w.FEW_CARDS else -w.CARD)

    def appeal(self, piece: Piece) -> float:
        """How much better than an unknown card this one would be in its owner's hand."""
        side, profile = self.view.sides[piece.owner], profile_of(piece.blueprint)
        income, worth = side.income, profile.total
        if piece.blueprint.is_deployed:
            row = side.ships if profile.is_ship else side.structures
            if all(row):
                worth -= min([profile_of(card.blueprint).at(card.durability) for card in row if card])
            worth += profile.income * ramp(len(income))
        if piece.blueprint.cost not in income:
            worth *= 0.5 ** len(shortfall(piece.blueprint.cost, income))
        return worth - w.USUAL_APPEAL


def ramp(income: int) -> float:
    """What one more income is worth, beyond the usual, to a player who has this much."""
    return RAMP * (ENOUGH_INCOME - income) if income < ENOUGH_INCOME else 0.0
