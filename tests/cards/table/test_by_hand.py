import pytest

from tests.cards.table.seating import Table, skiffs, words


def take_30(table, seat=0):
    return table.post("by-hand", seat, what="durability", thing=table.side(1)["base"]["id"], amount=-30)


def test_unsimulated_text_is_marked_and_can_be_applied_by_hand(ada):
    table = Table((ada, skiffs("Oddity", text="Hum a shanty to the moon")), ("greedy", skiffs()))
    assert "Not simulated, so apply it by hand: “Hum" in words(table.page().replace("<q>", "“"))
    table.click("Deploy Oddity in lane 1")
    oddity = table.stored.picture["ships-0"][0]["id"]
    assert "Your Oddity (lane 1)" in table.page(path="by-hand/")

    table.post("by-hand", what="durability", thing=oddity, amount=-2)
    table.post("by-hand", what="resources", seat=0, letter="I", amount=2)
    table.post("by-hand", what="draw", seat=0)
    table.post("by-hand", what="move", card=oddity, to="scrap pile", lane=0)

    log = words(table.page(None))
    assert "Ada makes a change of durability by hand: Oddity loses 2 (4 left)." in log
    assert "Ada makes a change of resources by hand: Ada gains 2 tech." in log
    assert "Ada makes a draw by hand: Ada draws a card." in log
    assert "Ada makes a card move by hand: Oddity goes to Ada’s scrap pile." in log


def test_an_impossible_effect_by_hand_is_refused_and_changes_nothing(duel):
    hidden = duel.stored.picture["hand-1"][0]["id"]

    too_much = duel.post("by-hand", what="resources", seat=0, letter="T", amount=-1)
    theft = duel.post("by-hand", what="move", card=hidden, to="scrap pile", lane=0)
    stale = duel.post("by-hand", what="draw", seat=0, version=0)

    assert "There are not that many" in too_much.text
    assert (too_much.status_code, theft.status_code, stale.status_code) == (400, 400, 409)
    assert (duel.stored.last_step, duel.stored.proposal) == (0, None)


def test_against_a_person_a_change_waits_for_their_consent(duel):
    take_30(duel)

    assert duel.post("by-hand/answer", 0, agree=True).status_code == 403
    assert duel.side(1)["base"]["durability"] == 30
    assert "Ada asks for a change by hand Your base loses 30 durability." in words(duel.page(1))

    duel.post("by-hand/answer", 1, agree=True)
    assert duel.stored.winners == [0]


@pytest.mark.parametrize(("seat", "notice"), [(1, "Bob refused"), (0, "Ada withdrew")])
def test_a_change_can_be_refused_or_withdrawn(duel, seat, notice):
    take_30(duel)

    duel.post("by-hand/answer", seat)
    duel.post("by-hand/answer", 1, agree=True)

    assert f"{notice} the change by hand." in duel.page(0)
    assert duel.side(1)["base"]["durability"] == 30


def test_consent_to_one_change_is_not_consent_to_the_next(duel):
    duel.post("by-hand", what="draw", seat=0)
    shown = duel.version
    duel.post("by-hand/answer", 0)
    take_30(duel)

    duel.post("by-hand/answer", 1, agree=True, version=shown)

    assert duel.side(1)["base"]["durability"] == 30


def test_everybody_must_agree_and_a_move_ends_the_request(ada, bob, sign_in):
    cards = skiffs()
    table = Table((ada, cards), (bob, cards), (sign_in("cy"), cards))
    deploy = table.value_of("Deploy Skiff")
    take_30(table)
    table.post("by-hand/answer", 1, agree=True)
    assert "Waiting for Cy" in table.page(0)

    assert "the change by hand was not made" in table.post("move", option=deploy).text
    table.post("by-hand/answer", 2, agree=True)

    assert table.side(1)["alive"]


@pytest.mark.parametrize(("to", "named"), [("bottom of the arsenal", "A card"), ("scrap pile", "Skiff")])
def test_a_request_names_a_card_in_hand_only_if_it_would_be_shown(duel, to, named):
    duel.post("by-hand", what="move", card=duel.stored.picture["hand-0"][0]["id"], to=to, lane=0)

    for seat in (1, None):
        assert f"{named} (in Ada’s hand) goes" in words(duel.page(seat))
        assert ("Skiff" in duel.page(seat)) == (named == "Skiff")
