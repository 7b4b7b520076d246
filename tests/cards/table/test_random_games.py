"""Random games through the views: every option of every decision has a control, and no hand leaks."""

import re
from collections import Counter
from random import Random

from cards.table.invaders.questions import CUES
from cards.table.invaders.stops import Moment
from engine.abilities.triggers import Happening
from engine.game.model.decisions import Ask, Pass, RecycleCard
from engine.game.model.things import SCRAP, Piece
from engine.game.rules import Rules
from tests.cards.table.fleet import WEIGHTS, fleet
from tests.cards.table.seating import Table, controls


def meaning(decision, index):
    """Copies of a card in a pile share a button, as do the two ways to end a turn that has no attack."""
    option = decision.options[index]
    piece = option.card if isinstance(option, RecycleCard) else option
    if isinstance(piece, Piece) and piece.pile is SCRAP:
        return piece.owner, piece.card.name
    return "end" if decision.kind is Ask.MAIN and isinstance(option, Pass) else index


def play_at_random(table, random, asked):
    while decision := table.decision:
        seat = decision.seat
        offered = controls(table.on_screen(seat))
        assert {meaning(decision, int(value.split(":")[0])) for _, value in offered} == {
            meaning(decision, index) for index in range(len(decision.options))
        }
        assert all(label for label, _ in offered)
        asked[decision.kind] += 1
        moves = [value for _, value in offered]
        weights = [WEIGHTS.get(type(decision.options[int(value.split(":")[0])]), 4) for value in moves]
        response = table.post("move", seat, option=random.choices(moves, weights)[0])
        assert response.status_code == 200
        stored = table.stored
        assert not stored.notice
        assert_hands_are_hidden(stored, seat, response.text)


def assert_hands_are_hidden(stored, seat, page):
    handles = set(re.findall(r'data-(?:select|for)="(\d+)"', page))
    for other in stored.players:
        held = {str(card["id"]) for card in stored.picture[f"hand-{other.number}"]}
        assert bool(held & handles) == (other.number == seat and bool(held))


def test_every_kind_of_decision_has_a_control_for_each_option(ada, bob):
    cards, asked = fleet(), Counter()
    for seed in range(8):
        table = Table(
            (ada, cards), (bob, cards), seed=str(seed), rules=Rules(base_durability=12, max_turns=10)
        )
        table.post("stops", 1, moments=Moment.values)
        play_at_random(table, Random(seed), asked)
        assert table.stored.is_over
        if set(asked) == set(Ask):
            break
    assert set(asked) == set(Ask)


def test_a_game_of_three_goes_on_after_a_player_is_out(ada):
    cards = fleet()
    table = Table((ada, cards), ("greedy", cards), ("random", cards), rules=Rules(base_durability=5))
    play_at_random(table, Random(1), Counter())

    steps = table.stored.steps.all()
    falls = [step.number for step in steps for event in step.seen_by(None) if event.kind == "eliminated"]
    assert len(falls) == 2
    assert table.page(0, f"steps/{falls[0] - 1}/").count('class="lane"') == 6
    assert table.page(0, f"steps/{falls[0]}/").count('class="lane"') == 4


def test_every_event_that_can_be_answered_has_a_sentence():
    assert set(CUES) == set(Happening)
