"""Random games through the views: every option of every decision has a control, and no hand leaks."""

import re
from collections import Counter
from random import Random

from cards.table.invaders.questions import CUES
from engine.abilities.triggers import Happening
from engine.game.model.decisions import Ask, DeployCard, Pass, RecycleCard, SecondDraw
from engine.game.rules import Rules
from tests.cards.catalog.making import card
from tests.cards.table.seating import Table, action, controls

SHIPS = {
    "Seer": "When you deploy this ship, predict",
    "Trader": "When you deploy this ship, choose any resource and add it to your available resources",
    "Gambler": "At the start of your turn, you may draw a card\nAt the start of your turn, predict",
    "Dancer": "When you deploy this ship, move this ship to an empty slot",
    "Envoy": "When you deploy this ship, either draw a card or your base regains 2 durability",
}
WEIGHTS = {Pass: 1, SecondDraw: 1, RecycleCard: 0.1, DeployCard: 2}
"""So that scrap piles and boards fill up, which the rarer questions need."""


def fleet():
    ships = [
        card(name, income="TIOP"[place % 4], weapons=3, durability=3, text=text)
        for place, (name, text) in enumerate(SHIPS.items())
    ]
    others = [
        card("Barge", cost="XX", income="X"),
        card("Tug", cost="X", income="T"),
        action("Zap", "A ship of your choosing loses 3 durability", cost="X"),
        action("Veto", "React to an action\nThe action fails", type="reaction"),
        action("Jettison", "Send the top 3 cards of your arsenal to your scrap pile"),
        action("Salvage", "Return a card from your scrap pile to your hand"),
    ]
    assert not [line for each in ships + others for line in each.revision.unsimulated]
    return (ships + others) * 2


def play_at_random(table, random, asked):
    while decision := table.decision:
        seat = decision.seat
        offered = controls(table.on_screen(seat))
        assert {int(value.split(":")[0]) for _, value in offered} == set(range(len(decision.options)))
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
