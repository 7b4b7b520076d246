from cards.table.invaders.stops import Moment
from tests.cards.table.seating import Table, action, skiffs, words


def flares():
    return [action("Flare", "An enemy base of your choosing loses 1 durability")] * 12


def asked_of_bob(table):
    """Ada deploys two ships in her second turn and attacks. Gives the steps in which Bob was waited for."""
    asked = []
    for seat, label in [
        (0, "End the turn"),
        (1, "End the turn"),
        (0, "lane 1"),
        (0, "lane 2"),
        (0, "Attack and"),
        (1, ""),
    ]:
        while table.decision.kind == "window":
            turn = table.stored.picture["turn"]
            asked += [turn["step"]] * (turn["number"] > 2)
            table.click("Continue", seat=1)
        if label:
            table.click(label, seat)
    return asked


def test_by_default_an_action_in_hand_never_holds_up_a_friend_s_turn(ada, bob):
    assert asked_of_bob(Table((ada, skiffs()), (bob, flares()))) == []


def test_nothing_that_a_friend_is_sent_tells_whether_an_action_is_held(ada, bob):
    ships, pages = skiffs(), []
    for held in (flares(), skiffs("Hulk", cost="TTT")):
        table = Table((ada, ships), (bob, held))
        asked_of_bob(table)
        pages.append(table.on_screen(0).replace(table.stored.token, ""))

    assert pages[0] == pages[1]


def test_stops_are_set_once_and_hold_in_later_games(ada, bob):
    cards = skiffs(), flares()
    Table((ada, cards[0]), (bob, cards[1])).post("stops", 1, moments=[Moment.FIRST_ATTACK, Moment.THEIR_END])

    later = Table((ada, cards[0]), (bob, cards[1]))
    assert asked_of_bob(later) == ["combat", "end"]

    later.post(
        "stops", 1, moments=[Moment.THEIR_START, Moment.THEIR_MOVES, Moment.EVERY_ATTACK, Moment.OWN_START]
    )
    last = Table((ada, cards[0]), (bob, cards[1]))
    assert asked_of_bob(last) == ["start", "main", "main", "main", "combat", "combat", "start"]


def test_against_a_bot_the_table_stops_once_before_its_attacks(ada):
    table = Table((ada, flares()), ("greedy", skiffs()))

    assert "a ship is about to attack" in table.click("End the turn")
    assert words(table.click("Continue")).count("Skiff hits your base for 2") >= 4
    assert table.decision.kind == "main"


def test_undo_goes_back_across_the_passes_that_were_made_unasked(ada):
    table = Table((ada, flares()), ("greedy", skiffs()))
    table.click("End the turn")
    before = table.stored
    table.click("Continue")

    table.post("undo")

    assert (table.stored.picture, table.stored.last_step) == (before.picture, before.last_step)
    assert table.decision.kind == "window"


def test_a_player_can_ask_not_to_be_asked_again_this_turn(ada, bob):
    table = Table((ada, skiffs()), (bob, flares()))
    table.post("stops", 1, moments=[Moment.THEIR_MOVES])
    table.click("Deploy Skiff in lane 1")

    table.click("Don’t ask again this turn", seat=1)
    table.click("Deploy Skiff in lane 2")

    assert table.decision.seat == 0
