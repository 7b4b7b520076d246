"""Set-up, views, snapshots and effects by hand."""

import json
from dataclasses import replace
from random import Random

import pytest

from engine.abilities.selectors import Zone
from engine.game.copies.snapshot import StaleSnapshot
from engine.game.game import GOLDFISH, Setup
from engine.game.manual import ChangeDurability, ChangeResources, DrawCard, MoveCard
from engine.game.model.blueprint import Pile
from engine.game.model.decisions import STANDING_PASS, Ask, DeployCard, IllegalMove, RecycleCard, UseText
from engine.game.rules import Rules
from engine.protocol import Outcome
from tests.engine.scenario import Duel, action, reaction, ship, structure

OPENER = ship(name="Opener", income="T", weapons=10)
COSTLY = [ship(name=f"Hulk {number}", cost="TTTTT") for number in range(29)]


def order(game, seat):
    player = game.state.players[seat]
    return [piece.card.name for piece in player.hand + player.arsenal[::-1]]


def test_the_opening_hand_is_redrawn_until_it_holds_an_opener():
    def hands_with_an_opener(rules):
        setup = Setup([COSTLY, [OPENER, *COSTLY]], rules)
        return sum("Opener" in order(setup.start(seed, first=0), 1)[: rules.hand_size] for seed in range(30))

    assert hands_with_an_opener(Rules()) == 30
    assert hands_with_an_opener(Rules(redraw_without_opener=False)) < 15


def test_the_house_rules_of_the_set_up_are_settings():
    rules = Rules(base_durability=12, hand_size=7, first_player_draws=False)

    view = (
        Setup([COSTLY, COSTLY], Rules(**json.loads(json.dumps(rules.as_json())))).start(1, first=1).view(None)
    )

    assert [(side.base.durability, side.hand_size) for side in view.sides] == [(12, 7), (12, 7)]
    assert view.active == 1
    assert "The opening hand has 7 cards." in rules.describe()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Setup([COSTLY]), "2 to 8 players"),
        (lambda: Setup([COSTLY] * 9), "2 to 8 players"),
        (lambda: Setup([COSTLY] * 3, rivals=True), "equal teams"),
        (lambda: Setup([COSTLY] * 2).start(1, first=2), "no seat 2"),
        (lambda: Rules(hand_size=0), "hand size must be from 1 to 15"),
    ],
)
def test_an_impossible_set_up_is_refused(make, message):
    with pytest.raises(ValueError, match=message):
        make()


def test_the_first_player_is_drawn_from_the_seed():
    setup = Setup([COSTLY] * 3)

    assert {setup.start(seed).view(None).active for seed in range(20)} == {0, 1, 2}


def test_a_swapped_card_takes_its_predecessors_place_and_leaves_other_seats_alone():
    swapped = [replace(COSTLY[0], name="Newcomer"), *COSTLY[1:]]

    before, after = (Setup([cards, COSTLY]).start(7, first=0) for cards in (COSTLY, swapped))

    assert order(after, 0) == ["Newcomer" if name == "Hulk 0" else name for name in order(before, 0)]
    assert order(after, 1) == order(before, 1) != order(before, 0)


def test_the_goldfish_never_plays_draws_or_is_asked():
    game = Setup([[OPENER, *COSTLY], GOLDFISH]).start(3, first=0)
    game.choose(len(game.decision.options) - 1)

    while game.decision:
        assert game.decision.seat == 0
        game.choose(game.decision.options.index(STANDING_PASS))

    assert (game.outcome, game.view(0).sides[0].turns) == (Outcome((0,)), 4)
    assert game.events == []


def test_a_card_is_played_under_an_id_that_nobody_saw_drawn():
    duel = Duel()
    drawn = duel.me.has_on_top(action("Your base regains 1 durability", name="Secret"))
    duel.me.draws_second_card()
    id_in_hand = drawn.id
    assert "Secret" not in str(duel.foe.view.events())
    assert (duel.foe.view.decision, duel.game.view(None).hand) == (None, ())

    duel.me.plays(drawn)

    play = duel.events("play")[0]
    assert play.seen_by(duel.me.seat).details["was"] == id_in_hand
    assert play.seen_by(duel.foe.seat).details.keys() == {"card", "price", "targets"}
    assert play.details["card"]["id"] != id_in_hand


def test_a_card_that_is_drawn_again_while_text_still_names_it_cannot_be_traced():
    duel = Duel(arsenal=0)
    duel.me.has(structure("Reaction React to destroying an enemy ship, your base loses 1 durability"))
    phoenix = duel.foe.has(ship("When this ship is destroyed, draw a card"))

    duel.me.plays(action("Destroy all enemy ships"))

    named = duel.decision.options[-1].cue.subject
    assert duel.foe.hand == [phoenix]
    assert (named.card, named.id) == (phoenix.card, 0)


def test_a_sample_does_not_depend_on_where_the_hidden_cards_were():
    def sampled(seed, swap_hidden_cards=False):
        game = Setup([COSTLY, COSTLY]).start(1, first=0)
        me, foe = game.state.players
        if swap_hidden_cards:
            me.arsenal.reverse()
            foe.hand[0], foe.arsenal[0] = foe.arsenal[0], foe.hand[0]
        sample = game.view(0).sample(Random(seed))
        assert order(sample, 0)[:6] == order(game, 0)[:6]
        return order(sample, 0), order(sample, 1)

    assert sampled(1) == sampled(1, swap_hidden_cards=True) != sampled(2)


def test_a_sample_keeps_what_its_seat_knows_of_its_own_arsenal():
    duel = Duel()
    played = duel.me.plays(action("Draw a card"))

    samples = [duel.me.view.sample(Random(seed)) for seed in range(5)]

    assert all(sample.state.players[0].arsenal[0].card is played.card for sample in samples)


def test_a_snapshot_keeps_lasting_effects_grants_and_spent_uses():
    duel = Duel()
    duel.me.has(ship(weapons=1))
    duel.me.has_scrapped(ship(income="T"))
    library = duel.me.has(structure("Action Once per turn, draw a card"))
    duel.me.uses(library)
    duel.me.plays(action("One of your ships has its weapons raised by 4 until the end of the current turn"))
    duel.me.plays(
        action(
            "Until the end of the current turn, each time you recycle a card, all "
            "enemy bases lose 2 durability"
        )
    )

    game = duel.setup.restore(json.loads(json.dumps(duel.game.snapshot())))
    assert not any(isinstance(option, UseText) for option in game.decision.options)
    game.choose(len(game.decision.options) - 1)
    game.choose(game.decision.options.index(STANDING_PASS))

    assert (game.view(0).sides[1].base.durability, duel.foe.base) == (23, 30)


def test_there_is_no_snapshot_in_a_chain_and_a_stale_one_is_refused():
    duel = Duel()
    duel.foe.holds(reaction("React to an action\nIt fails"))
    saved = duel.game.snapshot()

    duel.me.plays(action("Draw a card"))

    assert duel.game.snapshot() is None
    with pytest.raises(StaleSnapshot, match="other arsenals"):
        duel.setup.restore(saved)
    with pytest.raises(StaleSnapshot, match="another version"):
        duel.setup.restore(saved | {"version": 0})


def test_an_unplayable_card_says_why():
    duel = Duel()
    duel.me.resources = "T"
    dear, cheap = duel.me.holds(ship(cost="TTTX")), duel.me.holds(ship(cost="T"))
    answer = duel.me.holds(reaction("React to an action\nIt fails"))
    theirs = duel.foe.holds(ship())
    why_not = duel.me.view.why_not

    assert why_not(cheap) is None
    assert why_not(dear) == "You are short of 2 oil and 1 of any resource."
    assert why_not(answer) == "A reaction needs the event that it names."
    assert duel.foe.view.why_not(theirs) == "Ships and structures are deployed on your own turn."
    duel.me.draws_second_card()
    assert duel.me.view.why_not(cheap) == "You drew a second card instead of deploying this turn."


def test_a_view_shows_what_each_ship_would_hit_and_what_an_action_could_target():
    duel = Duel()
    first, second = duel.me.has(ship(weapons=3), lane=0), duel.me.has(ship(weapons=2), lane=1)
    blocker = duel.foe.has(ship("Plating 1"), lane=3)
    duel.me.holds(action("An enemy ship or base of your choosing loses 1 durability"))

    assert duel.me.view.blows() == [(first, blocker, 2), (second, duel.foe.home, 2)]
    assert duel.me.view.targets(duel.decision.options[-1]) == [blocker, duel.foe.home]


def test_only_people_can_play_a_card_that_is_not_simulated():
    mystery = [action("Frobnicate the moon")] * 10

    for_bots, for_people = (
        Setup([mystery, GOLDFISH], by_hand=by_hand).start(1, 0) for by_hand in (False, True)
    )

    assert for_bots.view(0).why_not(for_bots.view(0).hand[0]) == "Its text is not simulated."
    assert isinstance(for_people.decision.options[-1], UseText)


def test_effects_applied_by_hand_change_the_game_set_off_triggers_and_are_logged():
    duel = Duel()
    victim = duel.foe.has(ship("When this ship is destroyed, draw a card", income="P"))
    cruiser = duel.me.holds(ship(cost="TT"))

    duel.game.apply(0, ChangeDurability(victim.id, -10))
    assert (victim.pile, len(duel.foe.hand)) == (Pile.SCRAP, 1)
    duel.game.apply(0, ChangeResources(0, "T", 2))
    assert duel.me.can_play(cruiser)
    duel.game.apply(0, DrawCard(0))
    duel.game.apply(1, MoveCard(victim.id, Zone.IN_PLAY, lane=2))

    assert (len(duel.me.hand), duel.foe.ships[2], victim.durability) == (2, victim, 10)
    assert [e.details["what"] for e in duel.events("manual")] == ["durability", "resources", "draw", "move"]


def test_an_impossible_effect_by_hand_is_refused_and_changes_nothing():
    duel = Duel()
    mine = duel.me.has(ship(), lane=0)
    held, hidden = duel.me.holds(ship()), duel.foe.holds(reaction("React to an action\nIt fails"))
    before = duel.game.snapshot()

    for change in (
        ChangeDurability(held.id, 1),
        ChangeDurability(mine.id, 1000),
        ChangeResources(0, "T", -1),
        ChangeResources(0, "TI", 1),
        DrawCard(5),
        MoveCard(hidden.id, Zone.SCRAP),
        MoveCard(held.id, Zone.IN_PLAY, lane=0),
    ):
        with pytest.raises(IllegalMove):
            duel.game.apply(0, change)
    assert (duel.game.snapshot(), duel.game.events) == (before, [])

    duel.me.plays(action("Draw a card"))
    assert duel.decision.kind is Ask.REACT
    with pytest.raises(IllegalMove, match="nothing is resolving"):
        duel.game.apply(0, DrawCard(0))


def test_a_menu_finds_the_index_of_each_of_its_options():
    duel = Duel()
    duel.me.holds(ship())
    second = duel.me.holds(structure())
    bolt = duel.me.holds(action("An enemy base loses 1 durability"))
    wreck = duel.me.has_scrapped(ship(income="T"))
    menu = duel.decision

    assert menu.count == len(menu.options) == 3 + 2 * 4 + 1 + 1
    assert menu.options[menu.deploying(second, 2)] == DeployCard(second, 2)
    assert menu.options[menu.first_use].card is bolt
    assert menu.options[menu.recycling(wreck)] == RecycleCard(wreck)
