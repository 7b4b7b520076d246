"""What is given up for an effect must be given up before the effect happens."""

import pytest

from tests.engine.scenario import Duel, action, ship, structure

ABILITIES = [
    "Action Sacrifice a ship: Add [O][O]",
    "Action Give up a ship: collect [O][O]",
    "Action Sacrifice a ship, discard a card: Add [O][O]",
    "Action Destroy one of your ships, and in return gain [O][O]",
]


@pytest.mark.parametrize("text", ABILITIES)
def test_an_ability_gives_its_effect_for_its_price(text):
    duel = Duel()
    altar = duel.me.has(structure(text))
    duel.me.has(ship())
    duel.me.holds(ship(cost="TT"))
    duel.me.uses(altar)
    assert (duel.me.resources, any(duel.me.player.ships)) == ("OO", False)


@pytest.mark.parametrize("text", ABILITIES)
def test_an_ability_cannot_be_used_with_nothing_to_give_up(text):
    duel = Duel()
    altar = duel.me.has(structure(text))
    duel.me.holds(ship(cost="TT"))
    assert not duel.me.can_play(altar)


def test_a_colon_on_an_action_card_only_joins_two_steps():
    duel = Duel()
    duel.me.plays(action("Destroy all enemy ships: draw a card"))
    assert len(duel.me.hand) == 1


@pytest.mark.parametrize("words", ["for", "in exchange for"])
def test_a_resource_that_something_is_given_up_for_is_earned(words):
    duel = Duel()
    mine = duel.me.has(ship(f"Action Once per turn, have this ship lose 2 durability {words} [O]"))
    duel.me.uses(mine)
    assert (duel.me.resources, mine.durability) == ("O", 8)


@pytest.mark.parametrize(
    "text",
    [
        "Let one of your structures take 2 durability loss, and in return get [T][T]",
        "One of your structures loses 2 durability, and you gain [T][T] in exchange",
    ],
)
@pytest.mark.parametrize(("guard", "gained"), [("", "TT"), ("This structure cannot lose durability", "")])
def test_what_comes_in_return_for_durability_needs_the_loss(text, guard, gained):
    duel = Duel()
    duel.me.has(structure("This structure cannot lose durability"))
    payer = duel.me.has(structure(guard))
    card = duel.me.holds(action(text))
    if duel.me.can_play(card):
        duel.me.plays(card, payer)
    assert duel.me.resources == gained
