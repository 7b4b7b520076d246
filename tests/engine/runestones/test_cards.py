import pytest

from engine.protocol import Outcome
from engine.runestones.card_set import BY_NAME, CARDS
from engine.runestones.cards import Boon, Deck, Do, Goal, Kind, When
from engine.runestones.state import Step
from engine.runestones.stones import assemblies
from tests.engine.runestones.scene import Scene, cards, parts

RED, GREEN, ADVANCED = Deck


def firing(action, static="Clearing", players=2):
    """A scene whose `stone` resolves when it begins at the end step."""
    scene = Scene(players)
    scene.stone = scene.place(scene.me, "Nightfall", action, static)
    return scene


def test_the_set_has_sixty_cards_that_use_every_rule():
    assert len(BY_NAME) == len(CARDS) == 60
    assert {card.rule for card in CARDS} == {*When, *Do, *Goal, *Boon}


def test_every_part_fits_into_some_runestone():
    assert {card for stone in assemblies(CARDS) for card in stone} == {
        c for c in CARDS if c.kind != Kind.EFFECT
    }


def test_every_hostile_card_costs_more_than_any_friendly_basic_card():
    friendly = [card.cost for card in CARDS if not card.hostile and not card.advanced]
    assert min(card.cost for card in CARDS if card.hostile) > max(friendly)


def test_a_cards_text_is_made_from_its_rule():
    assert [card.text for card in cards("Envious Eye", "Send the Ravens", "Henge", "Moss")] == [
        "When a rival draws an advanced card…",
        "Draw 2 basic cards.",
        "You may have 1 more runestone. Charge 1.",
        "Charge 1.",
    ]


@pytest.mark.parametrize("short_by", [0, 1])
@pytest.mark.parametrize(
    "action", ["Dragon’s Hoard", "Brimming Cup", "The Last Saga", "Close the Circle", "Perfect Chord"]
)
def test_a_winning_action_wins_only_once_its_number_is_reached(action, short_by):
    scene = firing(action, "Lichen")
    number = BY_NAME[action].amount - short_by
    match BY_NAME[action].rule:
        case Goal.HOARD:
            scene.me.power = number
        case Goal.BRIM:
            scene.stone.power = number
        case Goal.LIBRARY:
            scene.give(scene.me, *["Moss"] * number)
        case Goal.CIRCLE:
            for _ in range(number - 1):
                scene.place(scene.me)
        case Goal.HARMONY:
            scene.place(scene.me, "Cast-Off", "Kindle", "Taproot")
            scene.place(scene.me, "Cast-Off", "Kindle", "Taproot" if short_by else "Lichen")
    scene.begin(Step.END)

    assert scene.game.outcome == (None if short_by else Outcome((0,)))


def test_an_echo_does_the_action_twice():
    scene = firing("Stoke", "Echoing Cave")
    scene.begin(Step.END)

    assert scene.me.power == 9


def test_statics_lower_prices_but_not_below_one():
    scene = Scene()
    for static in ("Mason’s Mark", "Hedge Lore", "Old Path", "Old Path", "Well of Wisdom"):
        scene.place(scene.me, static=static)
    holdings = scene.me.holdings

    assert holdings.stone_price(parts("First Light", "Kindle", "Taproot")) == 3
    assert [holdings.effect_price(card) for card in cards("Hush", "Windfall")] == [3, 1]
    assert (holdings.advanced_price, scene.state.draws) == (1, 3)


def test_each_card_of_a_draw_comes_from_a_basic_deck_of_the_players_choice():
    scene = firing("Send the Ravens")
    scene.begin(Step.END)

    assert [option.deck for option in scene.offered("draw")] == [RED, GREEN]
    scene.draws(GREEN, RED)

    assert [card.deck for card in scene.me.hand] == [GREEN, RED]


def test_delving_draws_an_advanced_card_for_nothing():
    scene = firing("Delve")
    scene.begin(Step.END)

    assert ([card.deck for card in scene.me.hand], scene.me.power) == ([ADVANCED], 5)


def test_seeking_keeps_one_of_the_top_three_and_buries_the_others():
    scene = firing("Scry")
    scene.state.decks[ADVANCED] = cards("Tithe", "Henge", "Ascend", "Solstice")
    scene.begin(Step.END)

    scene.answer("take", card=BY_NAME["Ascend"])

    assert (scene.me.hand, scene.state.decks[ADVANCED]) == (
        cards("Ascend"),
        cards("Henge", "Solstice", "Tithe"),
    )


@pytest.mark.parametrize(("verb", "power", "held"), [("discard", 7, 0), ("pass", 5, 1)])
def test_an_offering_pays_only_for_a_discard(verb, power, held):
    scene = firing("Burnt Offering")
    scene.give(scene.me, "Moss")
    scene.begin(Step.END)

    scene.answer(verb)

    assert (scene.me.power, len(scene.me.hand)) == (power, held)


def test_unearthing_takes_the_top_of_a_discard_pile():
    scene = firing("Unearth")
    scene.state.discards[GREEN] = cards("Moss", "Hush")
    scene.begin(Step.END)

    assert (scene.me.hand, scene.state.discards[GREEN]) == (cards("Hush"), cards("Moss"))


@pytest.mark.parametrize(
    ("action", "on_stones", "unspent"), [("Deepen the Groove", [3, 5], 5), ("Draw Off", [3, 1], 7)]
)
def test_power_moves_onto_or_off_the_chosen_runestone(action, on_stones, unspent):
    scene = firing(action)
    chosen = scene.place(scene.me)
    scene.begin(Step.END)

    scene.answer("choose", stone=chosen.number)

    assert ([stone.power for stone in scene.me.stones], scene.me.power) == (on_stones, unspent)


def test_a_ley_line_charges_all_of_its_owners_runestones():
    scene = firing("Ley Line")
    mine, theirs = scene.place(scene.me), scene.place(scene.foe)
    scene.begin(Step.END)

    assert (scene.stone.power, mine.power, theirs.power) == (4, 4, 3)


def test_stealing_takes_no_more_than_the_chosen_rival_has():
    scene = Scene(3)
    scene.others[0].power = 3
    scene.give(scene.me, "Tithe")
    scene.begin(Step.DRAW)

    scene.plays("Tithe")
    scene.answer("choose", seat=2)

    assert [player.power for player in scene.state.players] == [4, 5, 0]


def test_a_raided_rival_chooses_what_to_discard():
    scene = firing("Night Terrors")
    scene.give(scene.foe, "Moss", "Ascend")
    scene.begin(Step.END)

    assert scene.asked == (1, "resolve")
    scene.discards("Moss")

    assert scene.foe.hand == cards("Ascend")


def test_a_leech_returns_a_runestones_power_to_the_pool():
    scene = Scene()
    stone = scene.place(scene.foe, power=6)
    scene.give(scene.me, "Leech")
    scene.begin(Step.DRAW)

    scene.plays("Leech")

    assert (stone.power, scene.me.power, scene.state.pool) == (2, 1, 48)
