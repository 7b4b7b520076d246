"""At a large table, "their next turn" is a different turn for each player."""

import json

import pytest

from engine.game.copies import snapshot
from engine.game.copies.clone import clone
from tests.engine.scenario import Table, action, ship


@pytest.mark.parametrize(
    "rule",
    [
        "Each enemy ship has 3 fewer weapons until the end of its",
        "Enemy ships cannot attack until the end of their",
    ],
)
def test_a_rule_lasts_for_each_card_until_its_own_owners_turn_ends(rule):
    me, *others = seats = Table(3).seats
    for other in others:
        other.has(ship(weapons=3))
    me.plays(action(f"{rule} owner's next turn"))

    def round_of_turns():
        for seat in seats:
            seat.ends_turn()
        return sum(30 - seat.base for seat in seats)

    assert [round_of_turns(), round_of_turns()] == [0, 6]


def test_a_ban_during_their_next_turn_leaves_the_others_free_and_is_kept_in_copies():
    me, first, second = Table(3).seats
    cards = [other.holds(action("Draw a card")) for other in (first, second)]
    me.plays(action("Each opponent cannot use actions during their next turn"))
    me.ends_turn()
    assert not first.can_play(cards[0])
    loaded = me.table.setup.lay_out(seed=0, first=0, record=False)
    snapshot.load(loaded, json.loads(json.dumps(snapshot.save(me.table.state))))
    twin = clone(me.table.state)

    second.plays(cards[1])

    assert cards[1] not in second.hand
    for state in (loaded, twin):
        assert [standing.owner for standing in state.timed] == [1, 2]


def test_what_is_put_off_comes_to_each_in_their_own_turn():
    me, *others = seats = Table(3).seats
    for other in others:
        other.has(ship())
    me.plays(action("Destroy each enemy ship at the end of its owner's next turn"))
    standing = []
    for seat in seats:
        seat.ends_turn()
        standing.append([any(other.ships) for other in others])

    assert standing == [[True, True], [False, True], [False, False]]


def test_a_rule_for_all_enemy_ships_covers_one_who_has_none_yet():
    me, foe = Table().seats
    me.plays(action("Enemy ships cannot attack until the end of their owner's next turn"))
    me.ends_turn()
    foe.deploys(ship(weapons=7))

    foe.ends_turn()

    assert me.base == 30
