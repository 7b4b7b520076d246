from engine.game.model.blueprint import Pile
from engine.game.model.decisions import Ask
from tests.engine.scenario import Duel, Table, action, reaction, ship, structure

CANCEL = reaction("React to an action or a reaction\nIt fails")
SHOT = action("An enemy ship of your choosing loses 4 durability")


def test_a_chain_resolves_last_in_first_out():
    duel = Duel()
    victim = duel.foe.has(ship())
    theirs, mine = duel.foe.holds(CANCEL), duel.me.holds(CANCEL)

    shot = duel.me.plays(SHOT)
    duel.foe.reacts(theirs)
    assert [link.source for link in duel.me.view.chain] == [shot, theirs]
    assert duel.me.view.chain[0].targets == [victim]
    duel.me.reacts(mine)

    assert victim.durability == 6
    assert duel.me.arsenal[-2:] == [mine, shot]
    assert duel.foe.arsenal[-1] is theirs


def test_no_action_can_be_used_while_another_is_unresolved():
    duel = Duel()
    duel.foe.holds(CANCEL)
    held = duel.foe.holds(action("Draw a card"))

    duel.me.plays(action("Draw a card"))

    assert duel.foe.is_asked
    assert duel.foe.view.why_not(held) == "It must wait until the chain has resolved."


def test_priority_starts_with_the_next_player_and_ends_with_the_active_one():
    table = Table(3)
    for chair in table.seats:
        chair.holds(CANCEL)

    table.seats[0].plays(action("Draw a card"))
    asked = []
    while table.decision.kind is Ask.REACT:
        asked.append(table.decision.seat)
        table.seats[asked[-1]].declines()

    assert asked == [1, 2, 0]


def test_once_a_reaction_card_answers_an_event_others_may_react_only_to_it():
    table = Table(3)
    me, second, third = table.seats
    to_actions = reaction("React to an action\nDraw a card")
    quick, late = second.holds(to_actions), third.holds(to_actions)

    me.plays(action("Draw a card"))
    second.reacts(quick)

    assert (table.decision.kind, third.hand, len(me.hand)) == (Ask.MAIN, [late], 1)


def test_a_reaction_ability_can_be_made_to_fail_but_an_unlabelled_trigger_cannot():
    duel = Duel()
    cancel = duel.foe.holds(CANCEL)

    duel.me.deploys(ship("When you deploy this ship, draw a card"))
    assert len(duel.me.hand) == 1
    scout = duel.me.deploys(ship("Reaction When you deploy this ship, draw a card"))
    duel.me.reacts(scout)
    duel.foe.reacts(cancel)

    assert len(duel.me.hand) == 1


def test_an_action_needs_its_compulsory_targets():
    duel = Duel()
    shot = duel.me.holds(SHOT)
    duel.foe.has(ship("This ship cannot be the target of actions"))

    assert duel.me.view.why_not(shot) == "It has no valid target."


def test_a_target_that_has_gone_is_skipped_and_the_rest_resolves():
    duel = Duel()
    victim, bystander = duel.foe.has(ship()), duel.foe.has(ship())
    escape = duel.foe.holds(reaction("React to an action\nReturn one of your ships to your hand"))

    duel.me.plays(action("An enemy ship of your choosing loses 4 durability\nDraw a card"), victim)
    duel.foe.reacts(escape, victim)

    assert (victim.pile, bystander.durability, len(duel.me.hand)) == (Pile.HAND, 10, 1)


def test_a_player_orders_their_own_simultaneous_triggers():
    duel = Duel()
    duel.me.has(structure("When you deploy a ship, that ship loses 3 durability"))
    mender = duel.me.has(structure("When you deploy a ship, your base loses 1 durability"))

    newcomer = duel.me.deploys(ship())
    assert duel.decision.kind is Ask.ORDER
    duel.me.chooses(mender)

    assert [event.details["thing"]["id"] for event in duel.events("loss")] == [duel.me.home.id, newcomer.id]


def test_a_cards_other_waiting_triggers_lapse_when_it_leaves():
    duel = Duel()
    duel.me.has(structure("When one of your ships is destroyed, draw two cards"))
    duel.me.has(ship("When this ship is destroyed, draw a card"))

    duel.me.plays(action("Destroy all ships and all structures"))

    assert len(duel.me.hand) == 1


def test_an_ability_that_would_do_nothing_is_not_offered():
    duel = Duel()
    dock = duel.me.has(structure("Action One of your ships regains 2 durability"))
    duel.me.has(ship())
    assert duel.me.view.why_not(dock) == "It would do nothing."

    duel.me.has(ship(), durability=3)

    assert duel.me.can_play(dock)


def test_a_reaction_that_harms_a_newcomer_waits_until_it_has_landed():
    duel = Duel()
    flak = duel.foe.holds(reaction("React to an enemy ship being deployed\nThat ship loses 4 durability"))

    newcomer = duel.me.deploys(ship("When you deploy this ship, draw a card"))
    assert len(duel.me.hand) == 1
    duel.foe.reacts(flak)

    assert newcomer.durability == 6
