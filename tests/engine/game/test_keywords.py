from engine.game.model.blueprint import Pile
from engine.game.model.decisions import Ask
from engine.game.model.state import Step
from tests.engine.scenario import Duel, action, ship, structure


def test_a_slow_ship_attacks_only_from_its_second_turn():
    duel = Duel()
    duel.me.deploys(ship("Slow", weapons=5))
    duel.me.deploys(ship(weapons=1))

    duel.me.ends_turn()
    assert duel.foe.base == 29
    duel.foe.ends_turn()
    duel.me.attacks()

    assert duel.foe.base == 23


def test_bombard_hits_the_structure_behind_a_ship_and_the_base_behind_a_structure():
    duel = Duel()
    for lane in range(3):
        duel.me.has(ship("Bombard 2", weapons=1), lane)
    duel.foe.has(ship(), lane=3)
    sheltered = duel.foe.has(structure(), lane=3)
    exposed = duel.foe.has(structure(), lane=2)

    duel.me.attacks()

    assert (sheltered.durability, exposed.durability) == (3, 4)
    assert duel.foe.base == 30 - 2 - 1


def test_spread_shot_follows_the_main_hit_and_spares_structures():
    duel = Duel()
    duel.me.has(ship("Spread shot 2", weapons=3), lane=0)
    facing, aside = duel.foe.has(ship(), lane=3), duel.foe.has(ship(), lane=0)
    depot = duel.foe.has(structure(), lane=1)

    duel.me.attacks()

    assert (facing.durability, aside.durability, depot.durability) == (5, 8, 5)
    assert duel.events("loss")[0].details["how"] == "attack"


def test_weaken_wears_down_the_facing_ship_at_its_owners_turn_start():
    duel = Duel()
    facing, aside = duel.me.has(ship(), lane=0), duel.me.has(ship(), lane=1)
    duel.foe.has(structure("Weaken 2"), lane=3)

    duel.me.ends_turn()

    assert (facing.durability, aside.durability) == (8, 10)


def test_retaliate_answers_even_a_lethal_hit_and_never_sets_off_retaliate():
    duel = Duel()
    attacker = duel.me.has(ship("Retaliate 5", weapons=4), lane=0)
    survivor = duel.foe.has(ship("Retaliate 1"), lane=2)
    second = duel.me.has(ship("Retaliate 5", weapons=4), lane=1)
    victim = duel.foe.has(ship("Retaliate 2", durability=4), lane=3)

    duel.me.attacks()

    assert victim.pile is not Pile.GRID
    assert (attacker.durability, second.durability, survivor.durability) == (8, 9, 6)


def test_retaliate_ignores_actions_and_a_loss_of_nothing():
    duel = Duel()
    attacker = duel.me.has(ship(weapons=1), lane=0)
    duel.foe.has(ship("Retaliate 2\nPlating 1"), lane=3)

    duel.me.plays(action("All enemy ships lose 3 durability each"))
    duel.me.attacks()

    assert attacker.durability == 10


def test_plating_shrinks_each_loss_unless_it_cannot_be_prevented():
    duel = Duel()
    duel.me.has(ship(weapons=1), lane=0)
    duel.me.has(ship(weapons=5), lane=1)
    duel.me.has(ship("Durability losses caused by this ship cannot be prevented", weapons=5), lane=2)
    plated = [duel.foe.has(ship("Plating 2"), lane) for lane in (3, 2, 1)]

    duel.me.attacks()

    assert [each.durability for each in plated] == [10, 7, 5]


def test_regenerate_and_repair_stop_at_printed_durability():
    duel = Duel()
    moss = duel.foe.has(ship("Regenerate 3"), durability=2)
    tug = duel.foe.has(ship("Repair 2"), durability=2)
    scratched = duel.foe.has(ship(), durability=9)
    depot = duel.foe.has(structure(), durability=1)

    duel.me.ends_turn()

    assert [each.durability for each in (moss, tug, scratched, depot)] == [7, 2, 10, 1]


def test_an_opponents_start_of_turn_trigger_comes_before_regenerate():
    duel = Duel()
    text = (
        "At the beginning of the turn of each player facing you, each of their "
        "ships facing you loses 1 durability"
    )
    duel.me.has(structure(text))
    moss = duel.foe.has(ship("Regenerate 3"), durability=1)

    duel.me.ends_turn()

    assert moss.pile is not Pile.GRID


def test_a_player_orders_keywords_among_their_own_start_of_turn_triggers():
    duel = Duel()
    moss = duel.foe.has(ship("Regenerate 3"))
    acid = duel.foe.has(
        structure("At the start of each of your turns, each of your ships loses 2 durability")
    )

    duel.foe.waits_for(Step.MAIN)
    assert duel.decision.kind is Ask.ORDER
    duel.foe.chooses(acid)

    assert moss.durability == 10


def test_cheap_repairs_may_put_a_destroyed_card_on_top_of_the_arsenal():
    duel = Duel()
    kept, dropped = (duel.foe.has(ship("Cheap repairs", income="I")) for _ in range(2))

    duel.me.plays(action("Destroy all enemy ships"))
    duel.foe.chooses(True, False)

    assert duel.foe.arsenal[0] is kept
    assert duel.foe.scrap == [dropped]


def test_predict_shows_the_top_card_and_may_bury_it():
    duel = Duel()
    top = duel.me.has_on_top(ship())

    duel.me.plays(action("Predict"))
    assert duel.decision.subject.about is top
    duel.me.chooses(True)

    assert duel.me.arsenal[-2] is top


def test_deny_does_the_same_to_an_opponent_who_does_not_see_the_card():
    duel = Duel()
    top = duel.foe.has_on_top(ship(name="Flagship"))

    duel.me.plays(action("Deny an opponent of your choosing"), True)

    assert duel.foe.arsenal[-1] is top
    assert "Flagship" in str(duel.me.view.events())
    assert "Flagship" not in str(duel.foe.view.events())


def test_granted_keywords_add_to_printed_ones():
    duel = Duel()
    duel.me.has(ship(weapons=5), lane=0)
    plated = duel.foe.has(ship("Plating 1"), lane=3)
    duel.foe.has(structure("Your ships have plating 2"))

    duel.me.attacks()

    assert plated.durability == 8
