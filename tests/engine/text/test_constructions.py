"""Sentence shapes that work for every verb, event and noun: nouns for events, passives, shifted words."""

import pytest

from engine.text import compile_card, read_back
from engine.text.render.card import reads_back_exactly
from tests.engine.scenario import action, reaction, ship, structure


def assert_same(card, plain):
    assert not compile_card(card).unsimulated
    assert read_back(card) == read_back(plain)
    assert reads_back_exactly(card)


NAMED_EVENTS = {
    "the destruction of another ship": "another ship is destroyed",
    "the destruction of an enemy ship by this ship": "this ship destroys an enemy ship",
    "this ship's replacement": "this ship is replaced",
    "the deployment of an enemy structure": "an enemy structure is deployed",
    "the use of an action by an opponent": "an opponent uses an action",
    "an opponent's recycling of a card": "an opponent recycles a card",
    "the loss of one of your structures": "one of your structures is destroyed",
    "a loss of durability of your base": "your base loses durability",
    "each attack made by this ship": "this ship attacks",
    "an opponent's choice to draw a second card": "an opponent chooses to draw a second card",
}


@pytest.mark.parametrize(("noun", "clause"), NAMED_EVENTS.items())
@pytest.mark.parametrize(
    "line", ["Upon {}, draw a card", "In the event of {}, draw a card", "{} draws you a card"]
)
def test_an_event_may_be_a_noun(line, noun, clause):
    assert_same(ship(line.format(noun)), ship(f"When {clause}, draw a card"))


@pytest.mark.parametrize(
    ("subject", "clause"),
    [
        ("Recycling a card", "you recycle a card"),
        ("Each action you use", "you use an action"),
        ("Every enemy ship destroyed", "an enemy ship is destroyed"),
        ("Losing this structure", "this structure is destroyed"),
    ],
)
@pytest.mark.parametrize(
    ("said", "effect"),
    [
        ("restores 2 durability to your base", "your base regains 2 durability"),
        ("costs your base 1 durability", "your base loses 1 durability"),
        ("earns you [P]", "gain [P]"),
        ("lets you predict", "you may predict"),
    ],
)
def test_an_event_may_be_what_does_it(subject, clause, said, effect):
    assert_same(structure(f"{subject} {said}"), structure(f"When {clause}, {effect}"))


@pytest.mark.parametrize(
    ("subject", "plain"),
    [
        ("Recycling a card", "When you recycle a card, each enemy ship loses"),
        ("Each action you use", "When you use an action, that action causes each enemy ship to lose"),
    ],
)
def test_an_event_may_cause_a_loss(subject, plain):
    assert_same(
        structure(f"{subject} causes each enemy ship to lose 1 durability"),
        structure(f"{plain} 1 durability"),
    )


@pytest.mark.parametrize(
    ("things", "participle", "order"),
    [
        ("a card in your hand", "discarded", "Discard {}"),
        ("a card in your scrap pile", "recycled", "Choose {}, then recycle it"),
        ("one of your ships", "moved to an empty slot", "Choose {}, then move it to an empty slot"),
        ("one of your ships", "sacrificed", "Destroy {}"),
        ("one of your ships", "mended for 3", "Restore 3 durability to {}"),
        ("an enemy ship", "dealt 3 damage", "Deal 3 damage to {}"),
        ("an enemy ship", "sent back to its owner's hand", "Return {} to its owner's hand"),
    ],
)
@pytest.mark.parametrize("line", ["{} is {}", "{} gets {}", "Have {} {}"])
def test_an_effect_may_be_passive(line, things, participle, order):
    assert_same(action(line.format(things, participle)), action(order.format(things)))


@pytest.mark.parametrize(
    ("plain", "verb", "third_person", "gerund", "participle"),
    [
        ("destroy", "dismantle", "dismantles", "dismantling", "dismantled"),
        ("destroy", "shoot down", "shoots down", "shooting down", "shot down"),
        ("deploy", "build", "builds", "building", "built"),
        ("deploy", "summon", "summons", "summoning", "summoned"),
    ],
)
def test_a_synonym_works_in_every_form(plain, verb, third_person, gerund, participle):
    line = "When {}, draw a card".format
    assert_same(ship(line(f"you {verb} a structure")), ship(line(f"you {plain} a structure")))
    assert_same(ship(line(f"an opponent {third_person} a ship")), ship(line(f"an opponent {plain}s a ship")))
    assert_same(ship(line(f"a structure is {participle}")), ship(line(f"a structure is {plain}ed")))
    assert_same(ship(f"{gerund} a structure draws you a card"), ship(line(f"you {plain} a structure")))


SAME = {
    ship: {
        "Battlecry: Deal 2 to an enemy ship": "When this ship is deployed, an enemy ship loses 2 durability",
        "Whenever this takes damage, draw 2": "When this ship loses durability, draw two cards",
        "At the beginning of your end step, you gain 1 life": (
            "At the end of your turn, your base regains 1 durability"
        ),
        "Whenever you play a card, predict": (
            "When you deploy a ship or structure or when you use an action or reaction, predict"
        ),
        "Terran cards you cast cost [T] less to cast": "Your Terran cards cost [T] less",
        "Whenever an opponent loses a ship, gain [P]": "When an enemy ship is destroyed, gain [P]",
        "Whoever destroys this ship draws a card": "When a player destroys this ship, they draw a card",
        "Once you have deployed this ship, predict": "When you deploy this ship, predict",
        "Action Send a card from your hand to your scrap pile in exchange for [T]": (
            "Action Discard a card in order to gain [T]"
        ),
        "Reaction Should this ship be replaced, predict": "Reaction When this ship is replaced, predict",
        "Action You may, once per turn, pay [P] to predict": "Action Once per turn, pay [P] then predict",
        "Once per turn, you may pay [P] to predict": "Action Once per turn, pay [P] then predict",
        "Following this ship's attack, predict": "After this ship attacks, predict",
        "Right before this ship attacks, predict": "When this ship attacks, predict",
        "No action can target this ship": "This ship cannot be the target of actions",
        "You can only deploy this ship by discarding a card": (
            "When you deploy this ship, discard a card or it fails to deploy"
        ),
        "Action Return this ship to your hand, this costs [I]": (
            "Action Pay [I] then return this ship to your hand"
        ),
        "Action Once per turn, by discarding a card, you may predict": (
            "Action Once per turn, discard a card in order to predict"
        ),
        "Action Pay [X]: Predict. Once per turn": "Action Once per turn, pay [X] then predict",
        "When this ship is destroyed by an action or an enemy ship's attack, predict": (
            "When an action destroys this ship or when this ship is destroyed by an enemy attack, predict"
        ),
    },
    action: {
        "Return to your hand a ship from your scrap pile": "Return a ship from your scrap pile to your hand",
        "Deal to each enemy structure 2 durability loss": "Each enemy structure loses 2 durability",
        "Add to your available resources [X][X]": "Gain [X][X]",
        "Deal damage to a ship equal to the number of ships you have": (
            "A ship loses 1 durability for each of your ships"
        ),
        "Choose a ship to lose 4 durability": "A ship loses 4 durability",
        "Choose any structure, which loses 3 durability": "Choose a structure, it loses 3 durability",
        "Destroy the structure of your choice": "Destroy a structure",
        "Destroy a ship, provided it is damaged": "Destroy a ship if it is damaged",
        "Reduce by 3 the durability of every enemy ship": "Each enemy ship loses 3 durability",
        "Draw a card if you wish": "You may draw a card",
        "Every ship except yours has 2 durability taken away": "Each enemy ship loses 2 durability",
        "Remove 3 durability loss from one of your ships": "One of your ships regains 3 durability",
        "Remove 3 durability from one of your ships": "One of your ships loses 3 durability",
        "Prevent an enemy ship from attacking this turn": "An enemy ship cannot attack this turn",
        "Put a ship card from your hand onto the battlefield": "Deploy a ship from your hand for free",
    },
    reaction: {
        "Counter target action": "React to an action\nIt fails",
        "React to an action\nIt is cancelled": "React to an action\nIt fails",
        "React to an action\nIgnore it": "React to an action\nIt fails",
        "React to an action\nStop that action, it fails": "React to an action\nIt fails",
        "React to a ship attacking\nCancel it": "React to a ship attacking\nThe attack fails",
        "React to a ship being deployed\nCounter it": "React to a ship being deployed\nIt fails to deploy",
        "React to an action\nIt fails if its owner does not pay [X]": (
            "React to an action\nIt fails unless its owner pays [X]"
        ),
        "React to an opponent who draws a second card\nMake his base lose 3 durability": (
            "React to an opponent choosing to draw a second card\nTheir base loses 3 durability"
        ),
    },
}


@pytest.mark.parametrize(
    ("kind", "text", "plain"), [(kind, *pair) for kind, pairs in SAME.items() for pair in pairs.items()]
)
def test_another_construction_is_played_as_its_plain_wording(kind, text, plain):
    assert_same(kind(text), kind(plain))


@pytest.mark.parametrize(
    "card",
    [
        structure("When a ship is deployed by an opponent, this one loses 2 durability"),
        ship("When an enemy ship is deployed, this ship reduces its durability by 2"),
        ship("If this ship is destroyed while attacking, draw a card"),
        ship("Each attack by this ship deals 2 damage to the ship it attacks"),
        ship("Each ship you deploy repairs 2 durability"),
        ship("Destroying this ship draws you a card"),
        ship("Action Once per turn, return this ship to your hand in exchange for [T]"),
        ship("When this ship is blocked, draw a card"),
        ship("On recycle: draw a card"),
        ship("End of turn: draw a card"),
        ship("When you use this ship, draw a card"),
        action("Each ship you choose loses 2 durability"),
        action("Put a ship from your hand onto the grid"),
        action("Draw a card and your base loses 2 durability if you wish"),
        action("Draw up to five cards"),
        action("A ship is sacrificed"),
        action("This action can be used during an opponent's turn\nDraw a card"),
        action("Each ship and each structure an opponent of your choosing owns loses 1 durability"),
    ],
    ids=lambda card: card.text,
)
def test_a_construction_with_two_meanings_is_refused(card):
    assert compile_card(card).unsimulated


REPLACED = "When this ship {}, the enemy ship opposite loses 3 durability"
PRICED = "Action {} draw a card"


@pytest.mark.parametrize(
    ("kind", "line", "plain", "others"),
    [
        (ship, REPLACED, "is replaced", ["makes way for a new one", "steps aside for its successor"]),
        (
            ship,
            REPLACED,
            "is replaced by another ship",
            ["gives up its slot to another ship", "is pushed out by another ship"],
        ),
        (
            ship,
            PRICED,
            "Pay [I] and have your base lose 1 durability to",
            [
                "Give up [I] and 1 of your base's durability to",
                "Spend 1 of your base's durability and [I] to",
                "At a price of [I] and 1 durability from your base,",
            ],
        ),
        (ship, PRICED, "Pay [I] and discard a card to", ["Pay [I] and a card from your hand to"]),
        (ship, PRICED, "Pay [I] and destroy this ship to", ["Give up [I] and this ship to"]),
        (ship, PRICED, "Pay [I] to", ["Cough up [I] to", "Shell out [I] to"]),
        (ship, PRICED, "Destroy this ship and", ["Give up this ship, it is destroyed and"]),
        (
            ship,
            "Action {}",
            "Gain [O], then destroy this ship",
            ["Harvest [O] from this ship, destroying it"],
        ),
        (ship, "Action {}", "Destroy this ship to gain [O]", ["Cash in this ship for [O]"]),
        (
            ship,
            "{}",
            "To deploy this ship, destroy one of your structures",
            [
                "To deploy this ship, give up one of your structures, which is destroyed",
                "Deploying this ship costs you one of your structures",
            ],
        ),
        (ship, "When an opponent {} a ship, predict", "deploys", ["places", "sends out", "brings in"]),
        (ship, "When this ship {}, predict", "is deployed", ["shows up", "takes the field"]),
        (ship, "When this ship {}, predict", "is destroyed", ["goes up in flames", "is blown apart"]),
        (ship, "When this ship {} a base, predict", "hits", ["lands a hit on", "scores a hit against"]),
        (ship, "When this ship {} a base, predict", "damages", ["hurts", "chips away at"]),
        (ship, "When this ship {} a base, predict", "attacks", ["goes after"]),
        (ship, "When this ship attacks, {} predict", "", ["take a moment to", "go ahead and"]),
        (ship, "When this ship attacks, {} predict", "you may", ["feel free to"]),
        (
            ship,
            "{} 1 durability off each enemy structure",
            "When this ship attacks, knock",
            ["Each attack by this ship also knocks"],
        ),
        (
            ship,
            "{}",
            "At the end of your turn, your base loses 1 durability",
            [
                "Your turn closes with your base losing 1 durability",
                "Last thing on your turn, your base drops by 1 durability",
            ],
        ),
        (ship, "{}", "At the start of your turn, predict", ["Your turn opens with you predicting"]),
        (
            ship,
            "{}",
            "Each player draws 2 cards instead of one at the start of their turn",
            [
                "All players draw two cards rather than one at the start of their turns",
                "At the start of their turn, every player draws 2 cards instead of the usual one",
            ],
        ),
        (
            reaction,
            "React to an opponent deploying a ship\n{}",
            "It fails to deploy",
            ["That ship never arrives", "It does not enter play, treat it as having failed to deploy"],
        ),
        (
            reaction,
            "React to an action\n{}",
            "It fails",
            ["It misfires", "Call it off", "Nothing comes of it"],
        ),
        (
            reaction,
            "React to {}",
            "an enemy ship being deployed\nIt loses 3 durability",
            ["a new enemy ship being built\nIt starts out by losing 3 durability"],
        ),
        (
            reaction,
            "React to one of your ships being destroyed\n{}",
            "Return it to your hand",
            ["Instead of scrapping it, put it back among the cards in your hand"],
        ),
        (
            action,
            "{}",
            "All ships lose 3 durability",
            [
                "Hit all ships for 3 durability each",
                "Every ship, no matter whose, is damaged for 3",
                "All ships are 3 durability worse off",
            ],
        ),
        (action, "Your base {}", "regains 2 durability", ["climbs by 2 durability"]),
        (action, "Your ships are {}", "fully repaired", ["as good as new", "made whole again"]),
        (action, "{}", "Destroy a ship", ["Reduce a ship to scrap", "Do away with a ship"]),
        (
            action,
            "{}",
            "Draw 2 cards",
            ["Help yourself to two cards", "Your hand grows by two cards from your arsenal"],
        ),
        (action, "{}", "Gain [P]", ["You are [P] richer", "Rake in [P]"]),
        (action, "Gain a resource of {}", "any type", ["whichever type you need"]),
        (action, "Pick two of your ships and {}", "swap their places", ["exchange their slots"]),
        (
            action,
            "{}",
            "Move a ship to an empty adjacent slot",
            ["Nudge a ship one slot sideways", "Push a ship one lane left or right, if that slot is vacant"],
        ),
        (action, "{} to its owner's hand", "Return a ship", ["Whisk a ship back", "Chase a ship"]),
        (
            action,
            "{} to your hand",
            "Return a ship from your scrap pile",
            ["Bring a ship back from your scrap pile"],
        ),
        (action, "{} of its owner's arsenal", "Put a ship on top", ["Make a ship the top card"]),
    ],
)
def test_a_livelier_wording_means_the_same(kind, line, plain, others):
    for other in others:
        card = kind(line.format(other))

        assert not compile_card(card).unsimulated, other
        assert read_back(card) == read_back(kind(line.format(plain))), other
        assert reads_back_exactly(card), other


def test_what_is_opposite_a_replaced_ship_is_opposite_its_replacement():
    assert read_back(ship(REPLACED.format("is replaced by another ship"))) == [
        "When another ship replaces this ship, the enemy ship facing this ship loses 3 durability"
    ]


@pytest.mark.parametrize(
    "card",
    [
        ship("When a ship replaces another ship, the enemy ship opposite loses 2 durability"),
        ship("When the turn draws to a close, draw a card"),
        ship("Prevent the first 2 damage each to your ships each turn"),
        ship("Each attack by this ship deals 2 damage to the attacked ship"),
        ship("Action Pay [I] and 1 durability to draw a card"),
        action("Push an enemy ship one lane to the left"),
        action("Send in a ship"),
        reaction("React to recycling a card\nInstead of scrapping it, put it in your hand"),
        reaction("React to an enemy ship attacking\nIt never arrives"),
    ],
    ids=lambda card: card.text,
)
def test_a_livelier_wording_is_refused_where_it_leaves_a_doubt(card):
    assert compile_card(card).unsimulated
