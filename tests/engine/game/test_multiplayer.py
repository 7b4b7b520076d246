from engine.game.model.blueprint import Pile
from engine.game.model.decisions import Ask
from engine.game.model.state import Step
from engine.game.rules import Rules
from engine.protocol import Outcome
from tests.engine.scenario import Table, action, reaction, ship, structure


def test_the_left_lanes_face_the_left_neighbour_and_the_right_lanes_the_right():
    table = Table(4)
    me, left, across, right = table.seats
    for lane, weapons in enumerate((1, 2, 4, 8)):
        me.has(ship(weapons=weapons), lane)
    blocker = left.has(ship(), lane=3)

    me.attacks()

    assert (blocker.durability, left.base, across.base, right.base) == (9, 28, 30, 18)


def test_when_play_passes_right_the_next_player_sits_on_the_right():
    assert Table(3, rules=Rules(play_passes_left=False)).seats[0].view.sides[0].facing == [2, 2, 1, 1]


def test_enemy_covers_every_opponent_and_facing_you_only_your_lanes():
    table = Table(4)
    me, left, across, _ = table.seats
    text = (
        "At the beginning of the turn of each player facing you, each of their "
        "ships facing you loses 1 durability"
    )
    me.has(structure(text))
    turned_away, facing, distant = left.has(ship(), lane=0), left.has(ship(), lane=3), across.has(ship())

    me.plays(action("All enemy ships lose 2 durability each"))
    across.waits_for(Step.MAIN)

    assert [each.durability for each in (turned_away, facing, distant)] == [8, 7, 8]


def test_an_eliminated_players_cards_leave_without_triggers_and_their_turn_is_skipped():
    table = Table(3)
    me, left, right = table.seats
    bomb = left.has(ship("When this ship is destroyed, all bases lose 5 durability each"), lane=0)
    left.base = 1
    me.has(ship(weapons=1), lane=0)

    me.ends_turn()

    assert (bomb.pile, me.base) == (Pile.REMOVED, 30)
    assert right.is_asked
    assert me.view.sides[0].facing == [2, 2, 2, 2]


def test_the_game_goes_on_when_the_active_player_is_eliminated():
    table = Table(3)
    me, left, _ = table.seats
    me.has(ship(weapons=9))

    me.plays(action("You lose the game"))

    assert (left.is_asked, left.base, table.outcome) == (True, 30, None)


def test_a_player_can_concede_in_the_middle_of_a_chain():
    table = Table(3)
    me, left, right = table.seats
    left.holds(reaction("React to an action\nIt fails"))
    me.plays(action("Draw a card"))

    table.game.concede(left.seat)
    assert (left.alive, len(me.hand), table.decision.kind) == (False, 1, Ask.MAIN)
    table.game.concede(me.seat)

    assert table.outcome == Outcome((right.seat,))


def test_rivals_share_a_base_of_thirty_each_and_face_only_the_player_opposite():
    table = Table(4, rivals=True)
    me, opposite, ally, far = table.seats
    me.has(ship(weapons=3), lane=0)
    me.has(ship(weapons=4), lane=3)
    blocker, bystander = opposite.has(ship(), lane=3), far.has(ship(), lane=0)

    me.attacks()

    assert (blocker.durability, bystander.durability) == (7, 10)
    assert (opposite.base, far.base, ally.base) == (56, 56, 60)


def test_in_rivals_an_ally_is_neither_yours_nor_an_enemy_and_a_shared_base_is_hit_once():
    table = Table(4, rivals=True)
    ships = [chair.has(ship()) for chair in table.seats]
    me, opposite = table.seats[:2]

    me.plays(
        action(
            "All enemy ships and all enemy bases lose 2 durability each\n"
            "All your ships lose 1 durability each"
        )
    )

    assert [each.durability for each in ships] == [9, 8, 10, 8]
    assert (me.base, opposite.base) == (60, 58)


def test_a_rival_can_protect_an_ally_and_the_team_wins_together():
    table = Table(4, rivals=True)
    me, opposite, ally, far = table.seats
    shield = far.holds(reaction("React to an action\nIt fails"))
    finisher = action("An enemy base of your choosing loses 60 durability")

    me.plays(finisher)
    far.reacts(shield)
    assert opposite.base == 60
    me.plays(finisher)

    assert table.outcome == Outcome((me.seat, ally.seat))


def test_a_team_plays_on_when_one_member_is_out():
    table = Table(4, rivals=True)
    me, opposite, _, far = table.seats
    me.has(ship(weapons=5))

    table.game.concede(opposite.seat)
    me.attacks()

    assert (table.outcome, far.base) == (None, 55)
