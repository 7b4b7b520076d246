"""What the table says of combat, turns and keywords."""

import re

from tests.cards.catalog.making import card
from tests.cards.table.seating import Table, controls, skiffs, words


def log(table, seat=0):
    return [words(line) for line in re.findall(r'<li class="is-.*?</li>', table.page(seat, "log/"), re.S)]


def test_every_hit_of_an_attack_is_shown_before_and_after(ada, bob):
    mortars = skiffs("Mortar", weapons=3, text="Bombard 2\nSpread shot 1")
    table = Table((ada, mortars), (bob, skiffs("Thorn", durability=9, text="Retaliate 1")))
    table.click("End the turn")
    table.click("Deploy Thorn in lane 4", seat=1)
    table.click("Attack and end", seat=1)

    before = table.click("Deploy Mortar in lane 1")
    after = table.click("Attack and end")

    assert "Mortar will hit Thorn for 3" in before
    assert set(re.findall(r'aria-label="Will lose ([^"]*)"', before)) == {
        "3 to Mortar, 1 to Mortar (Spread shot)",
        "2 to Mortar (Bombard)",
        "1 to Thorn (Retaliate), 1 to Thorn (Retaliate)",
    }
    assert sorted(re.findall(r'<b\s+class="bad"[^>]*>\s*−(\d)', after)) == ["1", "1", "1", "2", "3"]


def test_a_forecast_stops_before_anything_that_hidden_cards_decide(ada):
    scouts = skiffs("Scout", text="When this ship attacks, draw a card")
    assert not scouts[0].revision.unsimulated
    table = Table((ada, scouts), (None, None))
    table.click("End the turn")

    assert "Will lose" not in table.click("Deploy Scout in lane 1")


def test_the_log_keeps_to_what_a_player_cares_about_and_counts_each_player_s_turns(ada, bob):
    table = Table((ada, skiffs(durability=2)), (bob, skiffs("Raider")))
    for seat, label in [
        (0, "lane 1"),
        (0, "End the turn"),
        (1, "lane 4"),
        (1, "Attack and"),
        (0, "Draw a second"),
    ]:
        table.click(label, seat)

    assert log(table)[-6:] == [
        "Bob’s turn 1",
        "Bob deploys Raider.",
        "Raider hits Skiff for 2, and destroys it.",
        "Your turn 2",
        "You draw Skiff.",
        "You draw a second card: Skiff.",
    ]
    assert log(table, 1)[-2:] == ["Ada’s turn 2", "Ada draws a second card."]
    assert re.search(r'class="clock[^>]*>\s*<p>Your turn 2<', table.page())


def test_a_prompt_names_only_the_keywords_that_the_cards_have(ada):
    gnat = card("Gnat", income="T", text="Weaken 1\nAt the start of your turn, predict")
    table = Table((ada, [gnat] * 12), (None, None))
    table.click("Deploy Gnat in lane 1")

    page = table.click("End the turn")
    assert "Gnat Weaken 1" in dict(controls(page.replace("<small>", " ")))

    for shown in (page, table.click("Weaken 1")):
        assert "Regenerate" not in shown
