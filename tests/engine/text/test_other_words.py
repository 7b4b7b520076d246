"""Other designers' words for what the grammar has a plainer wording of."""

import pytest

from engine.text import compile_card, read_back
from engine.text.render.card import reads_back_exactly
from tests.engine.scenario import action, reaction, ship

SAME = {
    ship: {
        "Each turn, the first action you use costs [O] less": (
            "The first action you use each turn costs [O] less"
        ),
        "While you have ships in all four of your lanes, this ship has Repair 1": (
            "While all your ship slots are occupied, this ship has Repair 1"
        ),
        "Action Put a card from your hand under your arsenal and draw a fresh one": (
            "Action Put a card from your hand under your arsenal and draw a card"
        ),
        "Action Banish two cards from your scrap pile for the rest of the game to draw a card": (
            "Action Remove two cards in your scrap pile from the game in order to draw a card"
        ),
        "Action Pick up to two cards out of your scrap pile, remove them from the game": (
            "Action Choose up to two cards in your scrap pile, remove them from the game"
        ),
        "Action Your base suffers a durability loss matching this ship's weapons": (
            "Action Your base loses durability equal to this ship's weapons"
        ),
        "Reaction React to an opponent opting for a second card over deploying, predict": (
            "Reaction When an opponent chooses to draw a second card, predict"
        ),
        "This ship gains 1 weapon each time it destroys a ship": (
            "When this ship destroys a ship, this ship gains 1 weapon"
        ),
        "Ships damaged by this ship cannot regain durability this turn": (
            "When this ship causes a ship to lose durability, that ship cannot regain durability this turn"
        ),
        "Action Any player may pay [X] to destroy this ship": (
            "Action Any player may use this action, pay [X] then destroy this ship"
        ),
        "Your ships enter the grid with Plating 1": (
            "When one of your ships is deployed, that ship gains Plating 1"
        ),
        "Repairs to your base are doubled": (
            "If your base would regain durability, it regains twice as much instead"
        ),
        "Your second ship each turn costs [X] less": "The second ship you deploy each turn costs [X] less",
        "Opponents lose 1 durability whenever they recycle a card": (
            "When an opponent recycles a card, their base loses 1 durability"
        ),
        "Each of your ships has Plating 1 as long as it is undamaged": "Your undamaged ships have Plating 1",
        "This ship only attacks if you pay [X]": "This ship cannot attack unless you pay [X]",
        "You draw no card at the start of your turn": "Skip your draw each turn",
        "When this ship is destroyed by an attack, destroy the attacker": (
            "When this ship is destroyed by an attack, destroy the culprit"
        ),
        "The first time each opponent deploys a ship each turn, draw a card": (
            "When an opponent deploys their first ship each turn, draw a card"
        ),
        "Recycling a card gives you an extra [P]": "When you recycle a card, gain [P]",
        "Drawing a second card does not prevent you from deploying structures": (
            "You may deploy structures on turns when you drew a second card"
        ),
        "Bombard cannot cause your base to lose durability": "Your base is immune to Bombard",
        "You can only recycle once per turn": "You cannot recycle more than one card each turn",
        "Each turn, prevent the first 2 damage dealt to this ship": (
            "The first 2 durability this ship would lose each turn is prevented"
        ),
        "This ship's Bombard is equal to its cost": "This ship has Bombard equal to its cost",
        "Action Limit once per turn, draw a card": "Action Once per turn, draw a card",
        "When this ship dies, whichever ship destroyed it loses 4 durability": (
            "When this ship is destroyed, the ship that destroyed it loses 4 durability"
        ),
        "If an enemy ship destroys this ship, that ship goes down with it": (
            "When an enemy ship destroys this ship, destroy that ship"
        ),
        "End each of your turns by drawing a card": "At the end of your turn, draw a card",
        "Upon deployment, this ship lets you predict": "When this ship is deployed, you may predict",
        "Draw a card as soon as this ship is deployed": "When this ship is deployed, draw a card",
        "When this ship attacks, it permanently gains 1 weapon": (
            "When this ship attacks, it gains 1 weapon permanently"
        ),
        "This ship's weapons increase by 1 for each of your structures": (
            "This ship has 1 extra weapon for each of your structures"
        ),
        "Structures you deploy each make an enemy base lose 1 durability": (
            "When you deploy a structure, an enemy base loses 1 durability"
        ),
        "When damage would be dealt to this ship by an attack, prevent it": (
            "If this ship would lose durability from an attack, prevent it"
        ),
        "When this ship damages a base, deny the player that base belongs to": (
            "When this ship damages a base, deny that base's owner"
        ),
        "Action Give up a card from your hand to predict": "Action Discard a card to predict",
        "If this ship replaces a ship when deployed, draw a card": (
            "When this ship replaces a ship, draw a card"
        ),
    },
    action: {
        "Destroy all ships except Organic ones": "Destroy all non-Organic ships",
        "Each player may deploy a ship from their hand for free": (
            "For each player, that player may deploy a ship from their hand for free"
        ),
        "Two different ships lose 3 durability": "Two ships lose 3 durability",
        "The ship with the most durability loses half of it, rounded up": (
            "The ship with the most durability loses half of its durability, rounded up"
        ),
        "Each opponent's next ship costs [X] more": (
            "For each opponent, the next ship that opponent deploys costs [X] more"
        ),
        "Choose an opponent\nThey can deploy only one ship during their next turn": (
            "Choose an opponent\nDuring their next turn, they cannot deploy more than one ship per turn"
        ),
        "An opponent chooses: their base loses 4 durability, or you draw two cards": (
            "An opponent chooses one: their base loses 4 durability, or you draw two cards"
        ),
        "A ship loses 3 durability, as does its owner's base": (
            "A ship loses 3 durability, then its owner's base loses 3 durability"
        ),
        "You draw a card, and so does each opponent": "Draw a card, then each opponent draws a card",
        "You draw two cards and each opponent draws one": ("Draw two cards, then each opponent draws a card"),
        "Have each enemy ship returned to its owner's hand": ("Return each enemy ship to its owner's hand"),
        "Deal 2 damage to a ship and to a structure": "A ship and a structure lose 2 durability",
        "Top up your base by 2 durability": "Your base regains 2 durability",
        "Choose one - draw a card, or predict": "Choose one: draw a card; or predict",
        "Choose one - draw a card - predict": "Choose one: draw a card; or predict",
        "A ship has 1 extra weapon this turn for each of your structures": (
            "Until the end of the turn, a ship has 1 extra weapon for each of your structures"
        ),
        "Until your next turn, draw a card at the end of each opponent's turn": (
            "Until your next turn, at the end of each opponent's turn, draw a card"
        ),
        "Draw a card for each resource you have not spent": ("Draw a card for each resource you have left"),
        "Reveal your hand\nDiscard a ship from it": "Reveal your hand\nDiscard a ship among them",
        "Choose two ships\nExchange their durability, neither can go above its maximum": (
            "Choose two ships\nExchange the durability of those ships"
        ),
        "Choose two of your ships and switch them around": (
            "Choose two of your ships, then swap their places"
        ),
    },
    reaction: {
        "Use this reaction when an opponent uses an action\nStop it from resolving": (
            "React to an opponent using an action\nIt fails"
        ),
        "React to an opponent trying to deploy a ship\nStop that ship from being deployed": (
            "React to an opponent deploying a ship\nIt fails to deploy"
        ),
        "React to an opponent aiming an action at your base\nIt fails": (
            "React to an opponent targeting your base with an action\nIt fails"
        ),
        "React to losing one of your ships\nDraw a card": (
            "React to one of your ships being destroyed\nDraw a card"
        ),
        "React to an enemy action destroying one of your ships\nDraw a card": (
            "React to one of your ships being destroyed by an enemy action\nDraw a card"
        ),
        "React to an enemy action killing one of your ships\nDraw a card": (
            "React to one of your ships being destroyed by an enemy action\nDraw a card"
        ),
        "React to an enemy ship destroying a structure\nDestroy the ship that did it": (
            "React to an enemy ship destroying a structure\nDestroy that ship"
        ),
    },
}


@pytest.mark.parametrize(
    ("kind", "text", "plain"), [(kind, *pair) for kind, pairs in SAME.items() for pair in pairs.items()]
)
def test_a_turn_of_phrase_is_played_as_its_plain_wording(kind, text, plain):
    assert not compile_card(kind(text)).unsimulated
    assert read_back(kind(text)) == read_back(kind(plain))
    assert reads_back_exactly(kind(text))


@pytest.mark.parametrize(
    ("line", "roundabout", "plain"),
    [
        (
            "{} on top of its owner's arsenal",
            "Take an enemy ship off the grid and lay it",
            "Put an enemy ship",
        ),
        ("When this ship {}, predict", "goes on the attack", "attacks"),
        (
            "When this ship destroys a ship, the excess {} that ship's owner's base",
            "carries on to",
            "is dealt to",
        ),
        ("{} two cards in your scrap pile from the game", "Banish", "Remove"),
        ("Each opponent {}", "picks up two cards from their arsenal", "draws two cards"),
        ("Draw as many cards as you have structures{}", " on the grid", ""),
        ("Pay up to 5 {0}resources, then draw a card for each {0}resource you paid", "additional ", ""),
        ("Destroy all ships that cost {}", "no resources", "0"),
        ("Your opponents cannot recycle {}cards this turn", "any more ", ""),
        (
            "This turn, you may {}",
            "pay for your cards with resources of any type",
            "spend resources as any type",
        ),
        (
            "An opponent chooses one, {} or you draw a card",
            "either they discard a card",
            "they discard a card,",
        ),
    ],
)
def test_a_roundabout_step_is_the_plain_one(line, roundabout, plain):
    kind = ship if line.startswith("When") else action

    assert not compile_card(kind(line.format(roundabout))).unsimulated
    assert read_back(kind(line.format(roundabout))) == read_back(kind(line.format(plain)))


@pytest.mark.parametrize(
    "card",
    [
        ship("When an opponent attempts to deploy a ship, draw a card"),
        ship("When an enemy ship attacks, this ship goes down with it"),
        ship("When this ship attacks, this ship lets you draw a card and your base loses 2 durability"),
        ship("Actions you use each cause ships to lose 1 more durability"),
        ship("Ships in this lane cannot attack"),
        action("Destroy a ship, and so does your opponent"),
        action("Draw a card, then discard one"),
        action("Each of your ships gets +1 weapons this turn for each other ship you control"),
        reaction("React to an enemy ship attacking\nThe attack hits whatever is now in that lane"),
        reaction("React to an action drawing a card\nPredict"),
    ],
    ids=lambda card: card.text,
)
def test_a_turn_of_phrase_is_refused_where_its_plain_wording_would_say_something_else(card):
    assert compile_card(card).unsimulated
