import pytest

from engine.game.model.decisions import Ask
from engine.resources import discounted, shortfall, ways_to_pay, with_stand_in
from engine.terms import resources_in_words
from tests.engine.scenario import Duel, action, reaction, ship, structure


@pytest.mark.parametrize(
    ("cost", "available", "missing"),
    [
        ("", "", ""),
        ("TT", "TX", "T"),
        ("TX", "TO", ""),
        ("TXX", "T", "XX"),
        ("TX", "O", "T"),
        ("XX", "IP", ""),
    ],
)
def test_a_faction_letter_needs_its_resource_and_x_takes_any(cost, available, missing):
    assert shortfall(cost, available) == missing


def test_credits_are_spent_first_and_only_different_payments_are_listed():
    assert ways_to_pay("TX", "TTOX") == ("TX",)
    assert ways_to_pay("TX", "TTTO") == ("TT", "TO")
    assert ways_to_pay("T", "X") == ()


def test_discounts_and_stand_ins():
    assert [discounted(cost, "I") for cost in ("II", "TX", "T")] == ["I", "T", "T"]
    assert with_stand_in("TTX", "P") == ("PPX", "TPX", "TTX")


def test_resources_in_words():
    assert [resources_in_words(letters) for letters in ("", "XTT", "TIXX")] == [
        "nothing",
        "2 oil and 1 credit",
        "1 oil, 1 tech and 2 credits",
    ]


def test_payment_is_asked_only_when_there_is_a_real_choice():
    duel = Duel()
    duel.me.resources = "TTOX"

    duel.me.deploys(ship(cost="X"))
    assert duel.me.resources == "TTO"
    duel.me.deploys(ship(cost="X"))
    assert (duel.decision.kind, duel.decision.options) == (Ask.PAYMENT, ["T", "O"])
    duel.me.chooses("O")

    assert duel.me.resources == "TT"


def test_credits_can_be_kept_back_when_spending_is_rewarded():
    duel = Duel()
    hulk = duel.me.has(
        ship("Each time you spend one Invader resource, this ship gains 2 durability"), durability=1
    )
    duel.me.resources = "IX"

    duel.me.deploys(ship(cost="X"), "I")

    assert (hulk.durability, duel.me.resources) == (3, "X")


def test_only_what_is_needed_is_recycled_and_the_change_is_kept():
    duel = Duel()
    useless = duel.me.has_scrapped(ship(income="O"))
    duel.me.has_scrapped(ship(income="TT"))
    duel.me.resources = "T"

    duel.me.deploys(ship(cost="TT"))

    assert (duel.me.scrap, duel.me.resources) == ([useless], "T")


def test_the_player_picks_among_different_cards_to_recycle():
    duel = Duel()
    kept, given = (
        duel.me.has_scrapped(ship(income="T", name="A")),
        duel.me.has_scrapped(ship(income="T", name="B")),
    )

    duel.me.deploys(ship(cost="T"))
    assert duel.decision.kind is Ask.RECYCLE
    duel.me.chooses(given)

    assert duel.me.scrap == [kept]


def test_a_player_who_cannot_gain_resources_cannot_recycle_to_pay():
    duel = Duel()
    duel.foe.has(ship(income="T"))
    duel.foe.has_scrapped(ship(income="T"))
    cruiser = duel.foe.holds(ship(cost="T"))
    blockade = duel.me.holds(
        action(
            "Use this action only at the beginning of an opponent's turn\n"
            "That opponent cannot gain any resources this turn"
        )
    )

    duel.pass_until(lambda: duel.me.can_play(blockade))
    duel.me.plays(blockade)

    assert (duel.foe.is_asked, duel.foe.resources) == (True, "")
    assert not duel.foe.can_play(cruiser)


def test_an_opponents_price_can_be_matched_with_a_stand_in():
    duel = Duel()
    duel.me.resources, duel.foe.resources = "TT", "TP"
    counter = duel.foe.holds(
        reaction(
            "React to an action\n"
            "Pay the price your opponent paid for the action, except you may use [P] "
            "to pay for any other resource\n"
            "If you can afford to pay its price, the action fails"
        )
    )

    duel.me.plays(action("Draw a card", cost="TT"))
    duel.foe.reacts(counter)

    assert (duel.foe.resources, duel.me.hand) == ("", [])


@pytest.mark.parametrize(("held", "trades"), [("T", False), ("TT", True)])
def test_resources_that_are_traded_must_all_be_there(held, trades):
    duel = Duel()
    changer = duel.me.has(structure("Action Turn [X][X] into one resource of any type"))
    duel.me.resources = held

    assert duel.me.can_play(changer) == trades
