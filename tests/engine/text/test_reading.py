"""What is ignored, what is refused, and how a refusal is reported."""

import pytest

from engine.text import compile_card
from tests.engine.scenario import action, reaction, ship, structure

PLAIN = (
    "Action Pay [O][O] then an enemy ship's owner draws two cards\nWhen you"
    " recycle a card, this ship regains 1 durability"
)


def meaning(card):
    compiled = compile_card(card)
    assert not compiled.unsimulated
    return compiled.keywords, compiled.statics, [(a.price, a.triggers, a.lines) for a in compiled.abilities]


@pytest.mark.parametrize(
    "variant",
    [
        PLAIN.upper(),
        PLAIN.replace("Action", "[A] <b>Action</b>:"),
        PLAIN.replace("Action ", "<b>Action</b><br>"),
        PLAIN.replace("\n", "<br />"),
        PLAIN.replace("\n", ".\r\n\r\n") + ".",
        PLAIN.replace("\n", ". "),
        PLAIN.replace("\n", " - "),
        PLAIN.replace("\n", " (one. Then - another (really))\n"),
        PLAIN + "\n<i>Draw a card.<br>Then run.</i>",
        PLAIN.replace("'", "’"),
        PLAIN.replace("'", "&#39;"),
        PLAIN.replace("two", "2").replace("1", "one"),
        PLAIN.replace("this ship", "this [S]"),
        PLAIN.replace("[O][O]", "2 Organic resources"),
        PLAIN.replace("[O][O]", "[2 organic resources]"),
        PLAIN.replace("recycle", "scrap").replace("regains", "regenerates"),
        PLAIN.replace("durability", "durabilty"),
    ],
)
def test_markup_and_older_wording_change_nothing(variant):
    assert meaning(ship(variant)) == meaning(ship(PLAIN))


def test_italics_that_are_never_closed_do_not_hide_the_rules_below():
    assert compile_card(ship("<i>So it goes\nSlow")).keywords


@pytest.mark.parametrize(
    ("card", "pointed_at"),
    [
        (action("Draw a card and sing"), "sing"),
        (action("<b>Draw</b> (softly) a crad"), "crad"),
        (action("A ship loses 2 durablty"), "durablty"),
        (action("Destroy a random ship"), "random"),
        (action("Destroy a flying ship"), "flying"),
        (action("Draw a card (unclosed"), "(unclosed"),
        (action("Draw 1000000 cards"), "1000000"),
        (ship("This ship is invincible"), "invincible"),
        (ship("Bombard"), "Bombard"),
        (ship("Slow 2"), "Slow"),
        # Nothing to refer to.
        (action("Its owner draws a card"), "Its"),
        (action("Destroy that ship"), "that"),
        (action("Deny them"), "them"),
        (action("Destroy another ship"), "another"),
        (action("Choose a structure\nThe chosen ship loses 1 durability"), "The chosen"),
        (action("If they do not pay, draw a card"), "they"),
        (action("Draw a card\nIf you do, predict"), "Draw"),
        (action("Draw a card for each ship destroyed by this action"), "destroyed"),
        (action("The action fails"), "The action"),
        (action("The enemy ship facing it loses 1 durability"), "it"),
        (ship("When this ship attacks, that ship loses 1 durability"), "that"),
        (reaction("React to a ship being deployed\nThe action fails"), "The action"),
        (reaction("React to an action\nThe ship fails to deploy"), "The ship"),
        # Effects on things that they cannot apply to.
        (action("Destroy a base"), "Destroy"),
        (action("A ship draws a card"), "draws"),
        (action("Your base has its weapons raised by 2 this turn"), "has"),
        (action("A card in your hand loses 2 durability"), "loses"),
        (action("Destroy a ship, it regains 2 durability"), "regains"),
        (action("Return an enemy ship to your hand"), "Return"),
        (action("Move an enemy ship to one of your empty slots"), "Move"),
        (action("Swap the positions of one of your ships and one of your structures"), "Swap"),
        (action("Deny yourself"), "Deny"),
        (action("Destroy this ship"), "this"),
        (action("Draw a card until the end of the current turn"), "Draw"),
        (structure("When attacking, draw a card"), "When"),
        (ship("When this ship is destroyed, this ship regains 3 durability"), "regains"),
        # More than one reading, or a part missing.
        (ship("When this ship attacks a ship, it loses 1 durability"), "loses"),
        (ship("When this ship attacks, the ship facing it loses durability equal to its weapons"), "its"),
        (structure("Action The ship in front of it loses 1 durability"), "loses"),
        (action("Destroy any ship that costs 2 or fewer resources"), "any"),
        (action("A ship cannot lose durability"), "A ship"),
        (action("Each time you recycle a card, draw a card"), "Each"),
        (action("Choose a ship"), "Choose"),
        (action("You may draw a card this turn"), "You may"),
        (action("Pay [T]\nDraw a card"), "Pay"),
        (action("Otherwise draw a card"), "Otherwise"),
        (ship("Draw a card"), "Draw"),
        (ship("Reaction Draw a card"), "Reaction"),
        (ship("When you deploy this ship"), "When"),
        (ship("One of your ships has plating 1"), "One"),
        (reaction("Draw a card"), "Draw"),
    ],
    ids=lambda value: getattr(value, "text", ""),
)
def test_a_line_is_refused_rather_than_guessed_at(card, pointed_at):
    compiled = compile_card(card)
    line = compiled.unsimulated[0]
    assert line.text[line.position :].startswith(pointed_at)
    assert line.reason
    assert (compiled.play, compiled.abilities, compiled.statics, compiled.keywords) == (None, (), (), ())


def test_an_action_with_one_strange_line_is_left_out_whole():
    compiled = compile_card(action("Draw a card\nHum a tune"))
    assert compiled.play is None
    assert [line.text for line in compiled.unsimulated] == ["Hum a tune"]
    assert compiled.left_out == ("Draw a card",)


def test_a_ship_keeps_the_abilities_that_do_not_depend_on_a_strange_line():
    compiled = compile_card(
        ship("Slow\nWhen you deploy this ship, predict\nThis ship hums\nAction Draw a card")
    )
    assert (len(compiled.keywords), len(compiled.abilities), compiled.left_out) == (1, 2, ())
    assert [line.text for line in compiled.unsimulated] == ["This ship hums"]


@pytest.mark.parametrize(
    "text",
    [
        "Action Destroy a ship\nThen hum a tune",
        "Action Destroy a ship\nIts owner hums at it",
        "Action Destroy a ship. Everyone hums",
        "When the moon rises, destroy a ship\nDraw a card",
    ],
)
def test_a_half_understood_ability_is_left_out_whole(text):
    compiled = compile_card(ship(text))
    assert compiled.abilities == ()
    assert len(compiled.unsimulated) == len(compiled.left_out) == 1
