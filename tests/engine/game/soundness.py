"""Plays a random game from a seed, and checks what must hold of every game."""

import json
from contextlib import suppress
from functools import cache, lru_cache
from random import Random

from engine.abilities.selectors import Zone
from engine.game import manual
from engine.game.changes import characteristics
from engine.game.flow import legality
from engine.game.flow.windows import at_will
from engine.game.game import GOLDFISH, Setup
from engine.game.model.decisions import Ask, Cue, DeployCard, IllegalMove, Pass, Question, SecondDraw
from engine.game.model.log import ref
from engine.game.model.menu import Menu
from engine.game.model.things import GRID, HIDDEN, Thing
from engine.game.model.traits import Traits
from engine.game.queries import prices, restrictions
from engine.game.rules import Rules
from engine.resources import LETTERS, in_order
from tests.engine.card_tables import add_ons, expansion, phrasebook, starter_cards
from tests.engine.game.random_text import Inventor


@cache
def _printed_cards(letters):
    cards = [*phrasebook().values(), *starter_cards().values(), *expansion().values()]
    cards = [card for card in cards if set(card.cost + card.income) <= set(letters)]
    return cards, [card for card in cards if card.is_opener]


@lru_cache(maxsize=100)
def _invention(number):
    return Inventor(Random(number)).blueprint(number)


def random_setup(random, inventions=()):
    """Arsenals of our own cards, half of which give way to `inventions` if there are any."""
    seats = random.choices(range(2, 9), (70, 12, 12, 1, 2, 1, 2))[0]
    rules = Rules(
        base_durability=random.choice((8, 15, 30)),
        hand_size=random.choice((3, 5, 7)),
        first_player_draws=random.random() < 0.8,
        play_passes_left=random.random() < 0.8,
        max_turns=20 if inventions else random.choice((40, 40, 40, 200)),
    )
    arsenals = [_random_arsenal(random) for _ in range(seats)]
    if random.random() < 0.1:
        arsenals[-1] = GOLDFISH
    setup = Setup(
        arsenals, rules, rivals=seats % 2 == 0 and random.random() < 0.3, by_hand=random.random() < 0.2
    )
    if inventions:
        for blueprints in filter(None, setup.blueprints):
            blueprints[::2] = [random.choice(inventions) for _ in blueprints[::2]]
        setup.recalls = setup.recalls.union(*(invention.recalls for invention in inventions))
    return setup


def _random_arsenal(random):
    """Mostly of one faction and with some income, or hardly a card would be played."""
    cards, openers = _printed_cards(random.choice(LETTERS) + "X" if random.random() < 0.8 else LETTERS)
    size = random.choice((4, 12, 20, 30))
    if random.random() < 0.25:
        cards = [*random.sample(cards, 2 * len(add_ons())), *add_ons()]
    return random.choices(openers, k=size // 4) + random.choices(cards, k=size - size // 4)


def random_move(game, random, interfere):
    """An answer or, rarely, a concession or an effect by hand. Gives a function that makes it in any game."""
    state, options = game.state, game.decision.options
    seat = random.randrange(len(state.players))
    if interfere and random.random() < 0.002:
        return lambda game: game.concede(seat)
    if interfere and state.by_hand and random.random() < 0.05:
        some_id = random.randint(1, state.last_id)
        change = random.choice(
            (
                manual.ChangeDurability(some_id, random.randint(-9, 4)),
                manual.ChangeResources(seat, random.choice(LETTERS), random.randint(-2, 3)),
                manual.DrawCard(seat),
                manual.MoveCard(some_id, random.choice(list(Zone)), random.randrange(4)),
            )
        )
        return lambda game: _try_by_hand(game, seat, change)
    weights = [0.4 if isinstance(option, Pass | SecondDraw) else 1 for option in options]
    index = random.choices(range(len(options)), weights)[0]
    return lambda game: game.choose(index)


def _try_by_hand(game, seat, change):
    with suppress(IllegalMove):
        game.apply(seat, change)


def check_game(seed, invented=False, stride=1):
    """Play one game through; then play it again, and again from a snapshot.

    The table is inspected after every `stride` moves, and at the end.
    """
    random = Random(seed)
    # Neighbouring seeds share most of their inventions, which take longer to make than a game does to play.
    numbers = random.sample(range(seed // 2, seed // 2 + 40), 10) if invented else ()
    setup = random_setup(random, [_invention(number) for number in numbers])
    game = setup.start(seed, record=True)
    moves, saves, clones = [], [], []
    watcher = LeakWatcher(game)
    while game.decision:
        check_decision(game.decision)
        check_menu(game.state, game.decision)
        check_quiet(game.state)
        check_characteristics(game.state)
        if random.random() < 0.01:
            clones.append((len(moves), game.clone()))
            check_sample(game, random)
        if len(moves) % stride == 0:
            check_cards(game.state)
            watcher.look()
        if game.decision.kind is Ask.MAIN and random.random() < 0.1 / (1 + 8 * len(saves)):
            saves.append((len(moves), len(game.events), json.dumps(game.snapshot())))
            check_sample(game, random)
        moves.append(random_move(game, random, interfere=True))
        moves[-1](game)
    check_cards(game.state, over=True)
    watcher.look()
    assert game.outcome is not None
    json.dumps(game.events[::stride])

    unrecorded = _replay(setup.start(seed), moves)
    assert (unrecorded.outcome, _board(unrecorded)) == (game.outcome, _board(game))
    for made, twin in clones[-2:]:
        _replay(twin, moves[made:])
        assert (twin.outcome, _board(twin)) == (game.outcome, _board(game))
    if saves:
        made, logged, saved = random.choice(saves)
        restored = _replay(setup.restore(json.loads(saved), record=True), moves[made:])
        assert restored.events == game.events[logged:]
    return game


def _replay(game, moves):
    for move in moves:
        move(game)
    return game


def _board(game):
    return [
        (player.base.durability, player.resources, [(c.pile, c.lane, c.durability) for c in player.pieces])
        for player in game.state.players
    ]


def check_decision(decision):
    assert len(decision.options) >= 2
    assert isinstance(decision.subject, Question) != (
        decision.kind in (Ask.MAIN, Ask.WINDOW, Ask.ATTACK, Ask.REACT, Ask.ORDER)
    )


def check_cards(state, over=False):
    """Every card is in exactly one place and knows it, and only text that should work is at work."""
    working = []
    for player in state.players:
        placed = player.deployed()
        for piece in placed:
            assert (piece.pile, player.row_of(piece)[piece.lane]) == (GRID, piece)
            assert piece.durability > 0
        for pile, cards in player.piles.items():
            assert {piece.pile for piece in cards} <= {pile}
            placed += cards
        assert len(placed) == len(player.pieces)
        assert set(placed) == set(player.pieces)
        assert all(piece.host.pile is GRID and piece.lane == piece.host.lane for piece in player.attached)
        assert all(piece.card.income for piece in player.scrap)
        assert player.resources == in_order(player.resources)
        for total, cards in ((player.income, player.deployed()), (player.salvage, player.scrap)):
            assert sorted(total) == sorted("".join(piece.traits.income for piece in cards))
        if player.alive:
            working += [piece for piece in placed if piece.pile in piece.blueprint.parts]
    at_work = [standing.context.source for standing in state.standing if standing.timed is None]
    # The last losers' cards are left on the table, to be looked at.
    assert over or (len(at_work), set(at_work)) == (len(working), set(working))
    assert list(state.texts) == at_work


def check_characteristics(state):
    """What each card holds is what a fresh computation gives."""

    def held():
        return [
            (piece, [getattr(piece.traits, name) for name in Traits.__slots__]) for piece in state.altered
        ], state.shown

    kept, quiet = held(), state.quiet
    characteristics.refresh(state)
    state.quiet = quiet
    assert held() == kept


def check_menu(state, menu):
    """Its quick tests offer just the moves that the rules allow when each is asked about in full."""
    if not isinstance(menu, Menu):
        return
    player = state.players[menu.seat]
    funds = prices.funds(state, player)
    deployments = {
        (piece, lane)
        for piece in (player.hand if menu.kind is Ask.MAIN and state.may_deploy else ())
        if piece.blueprint.is_deployed
        for lane in restrictions.open_lanes(state, piece)
        if not prices.lacking(state, player, prices.cost(state, piece, lane), funds)
    }
    assert {(o.card, o.lane) for o in menu.options if isinstance(o, DeployCard)} == deployments
    uses = [
        (standing.context.source.position, script.ability)
        for script, standing in player.powers
        if not standing.muted
        and legality.can_answer(state, script, legality.reading(state, script, standing, menu.seat))
    ]
    assert [(option.card.position, option.ability) for option in menu.uses] == uses


def check_quiet(state):
    """Windows are skipped only while nobody else has a move."""
    if state.quiet:
        assert not any(at_will(state, other) for other in state.active.onlookers if not other.passing)


def check_sample(game, random):
    """A copy with the hidden cards dealt again is sound, and looks just the same from that seat."""
    seat = game.decision.seat
    sample = game.view(seat).sample(random)
    check_cards(sample.state)
    assert (sample.decision.seat, sample.decision.kind) == (seat, game.decision.kind)
    assert seen_from(sample.view(seat)) == seen_from(game.view(seat))
    for _ in range(10):
        if sample.decision:
            sample.choose(random.randrange(sample.decision.count))


def seen_from(view):
    def show(cards):
        return [card and (ref(card), card.durability) for card in cards]

    return [show(view.hand), show(link.source for link in view.chain)] + [
        [
            *(show(cards) for cards in (side.ships, side.structures, side.scrap, side.removed, side.waiting)),
            (side.base.durability, side.resources, side.hand_size, side.arsenal_size),
        ]
        for side in view.sides
    ]


class LeakWatcher:
    """The id that a card gets when it is drawn is its owner's secret, so nobody else may ever be shown it."""

    def __init__(self, game):
        self.game = game
        self.spectator = game.view(None)
        self.read = 0
        self.owners = {}

    def look(self):
        events = self.game.events[self.read :]
        self.read += len(events)
        self.owners |= {e.secret["card"]["id"]: e.seat for e in events if e.kind == "draw"}
        assert all(not event.seen_by(None).details for event in events if event.kind == "draw")
        for side in self.spectator.sides:
            for card in filter(
                None, (*side.ships, *side.structures, *side.scrap, *side.removed, *side.waiting)
            ):
                assert card.pile not in HIDDEN
                assert card.id not in self.owners
        assert self.owners.keys().isdisjoint(_ids([event.seen_by(None).details for event in events]))
        if decision := self.game.decision:
            shown = _ids([decision.options, decision.subject])
            assert all(self.owners.get(id, decision.seat) == decision.seat for id in shown)


def _ids(value):
    if isinstance(value, Thing):
        yield value.id
    elif isinstance(value, dict):
        yield from [value["id"]] if "id" in value else _ids(list(value.values()))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _ids(item)
    elif isinstance(value, Question):
        yield from _ids([value.source, value.about, value.cue])
    elif isinstance(value, Cue):
        yield from _ids([value.subject, value.cause])
    elif hasattr(value, "card"):
        yield from _ids([value.card, getattr(value, "cue", None)])
