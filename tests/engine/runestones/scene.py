"""A table set up by name, so that a test reads like the rule that it checks."""

from engine.runestones.card_set import BY_NAME
from engine.runestones.decisions import PASS
from engine.runestones.game import Runestones, deal
from engine.runestones.state import Step
from engine.runestones.stones import Parts, Stone

IDLE = "Cast-Off"
"""A Trigger that most scenes never set off."""


def cards(*names):
    return [BY_NAME[name] for name in names]


def parts(*names):
    return Parts(*cards(*names))


class Scene:
    """Empty hands, in the second round. Arrange it, `begin`, and then answer as the players would."""

    def __init__(self, players=2, every_chance=False):
        self.state = deal(players, "scene", every_chance)
        self.state.round = 2
        for player in self.state.players:
            player.hand.clear()
        self.me, self.foe, *self.others = self.state.players

    def give(self, player, *names):
        player.hand += cards(*names)

    def place(self, player, trigger=IDLE, action="Kindle", static="Clearing", power=3):
        self.state.stones_made += 1
        player.stones.append(
            Stone(self.state.stones_made, player.seat, parts(trigger, action, static), power)
        )
        return player.stones[-1]

    def begin(self, step=Step.BEGINNING):
        self.state.step = step
        self.game = Runestones(self.state, record=True)

    @property
    def asked(self):
        return self.game.decision.seat, self.game.decision.kind

    def offered(self, verb):
        return [option for option in self.game.decision.options if option.verb == verb]

    def answer(self, verb, **wanted):
        matching = [o for o in self.offered(verb) if all(getattr(o, k) == v for k, v in wanted.items())]
        self.game.choose(self.game.decision.options.index(matching[0]))

    def passes(self):
        self.game.choose(self.game.decision.options.index(PASS))

    def draws(self, *decks):
        for deck in decks:
            self.answer("draw", deck=deck)

    def creates(self, *names):
        self.answer("create", parts=parts(*names))

    def plays(self, name):
        self.answer("play", card=BY_NAME[name])

    def discards(self, name):
        self.answer("discard", card=BY_NAME[name])

    def happened(self, kind):
        return [(event.seat, event.details.get("card")) for event in self.game.events if event.kind == kind]
