"""Hybrids, and keywords that a set defines."""

from dataclasses import replace

import pytest

from engine.cards import Faction
from engine.text import compile_card, read_back
from engine.text.glossary import with_reminders
from tests.engine.scenario import Duel, action, ship, structure

GLOSSARY = {
    "Salvo N": "When this ship attacks, the enemy base in front of it loses N durability",
    "Scavenge N": "Draw N cards",
    "Heavy salvo": "Salvo 5",
    "Gamble": "Roll a die",
    "Echo": "Echo, Echo",
}


@pytest.fixture
def duel():
    return Duel()


def of_the_set(card):
    return replace(card, glossary=tuple(GLOSSARY.items()))


def test_a_hybrid_is_of_both_its_factions(duel):
    hybrid = duel.me.has(replace(ship(faction="terran"), minor_faction=Faction.PIRATE))
    for faction, bonus in (("Terran", 1), ("Pirate", 2), ("Organic", 4)):
        duel.me.has(structure(f"Your {faction} ships have {bonus} extra weapons"))

    assert hybrid.traits.weapons == 3


@pytest.mark.parametrize(
    ("text", "lost"),
    [
        ("Salvo 2", 2),
        ("<b>Plating 1</b>, salvo 3 (a reminder)", 3),
        ("Heavy salvo", 5),
        ("Your ships have Salvo 4", 4),
    ],
)
def test_a_keyword_plays_as_its_reminder_text(duel, text, lost):
    duel.me.has(of_the_set(ship(text)), 0)
    duel.foe.has(ship(), 3)

    duel.me.attacks()

    assert duel.foe.base == 30 - lost


def test_a_keyword_may_be_a_step_of_an_ability():
    assert read_back(of_the_set(action("Predict, then scavenge 2"))) == ["Predict, then draw 2 cards"]


@pytest.mark.parametrize("text", ["Gamble", "Salvo", "Echo"])
def test_a_keyword_that_cannot_be_played_is_reported_as_it_is_printed(text):
    compiled = compile_card(of_the_set(ship(f"Plating 1\n{text}")))

    assert ([line.text for line in compiled.unsimulated], len(compiled.keywords)) == ([text], 1)


def test_a_face_gets_the_reminder_text_unless_it_has_one():
    assert with_reminders("Scavenge 2", GLOSSARY) == "Scavenge 2 <i>(Draw 2 cards)</i>"
    assert with_reminders("Scavenge 2 (draw two)", GLOSSARY) == "Scavenge 2 (draw two)"
