"""Where a loss comes from, and how far it is passed on."""

from tests.engine.scenario import Duel, action, ship, structure


def test_a_ship_can_be_immune_to_actions_and_abilities_but_not_to_attacks():
    duel = Duel()
    hull = duel.foe.has(ship("This ship cannot lose durability from actions or reactions"), lane=3)
    gunner = duel.me.has(ship("Action Once per turn, all enemy ships lose 2 durability", weapons=1), lane=0)
    duel.me.plays(action("All enemy ships lose 4 durability"))
    duel.me.uses(gunner)
    duel.me.attacks()
    assert hull.durability == 9


def test_a_loss_that_is_passed_behind_follows_a_lethal_hit_and_does_not_repeat():
    duel = Duel()
    text = (
        "When this ship causes a ship or structure to lose durability,"
        " the structure or base behind it loses 2 durability"
    )
    duel.me.has(ship(text, weapons=10), lane=0)
    duel.foe.has(ship(), lane=3)
    depot = duel.foe.has(structure(), lane=3)
    duel.me.attacks()
    assert (depot.durability, duel.foe.base) == (3, 30)
