"""Games that stand at a chosen moment. Each scene runs in a site's own process, through `playing.stage`."""

import json
from itertools import cycle
from random import Random

from django.conf import settings
from django.test import Client

from cards.arsenals.access import site_lists
from cards.arsenals.models import Kind
from cards.runestones.games import RunestonesRules
from cards.table.invaders import starting, stops
from cards.table.invaders.ruleset import FutureInvaders
from cards.table.models import Seat, StoredGame
from cards.table.storage import playing
from cards.table.storage.sitting import Sitting
from engine.game.rules import Rules
from engine.runestones import snapshot
from engine.runestones.state import Step
from fi_site.accounts.models import User
from fi_site.secret import unguessable
from tests.cards.catalog.making import card, own_release
from tests.cards.table.fleet import WEIGHTS, fleet
from tests.cards.table.seating import action
from tests.engine.runestones.scene import Scene

NAMES = ("Ada", "Bartholomew the Bold", "Cy", "Dee", "Eustace")


def run(scene):
    """Prints the scene's pages, and the cookie of the player whose they are."""
    user, client = User.objects.create_user(unguessable()), Client()
    client.force_login(user)
    pages = {name: stored.get_absolute_url() for name, stored in globals()[scene](user).items()}
    cookie = client.cookies[settings.SESSION_COOKIE_NAME]
    print(json.dumps([pages, {"name": cookie.key, "value": cookie.value}]))


def _laid(decks, seed):
    seats = [Seat(name=name, deck=deck, ready=False) for name, deck in zip(NAMES, decks, strict=False)]
    return starting.set_table(seats, seed=str(seed), setup=starting.settings(Rules(max_turns=16), first=0))


def _played(stored, choices):
    sitting = Sitting(StoredGame.objects.get(pk=stored.pk))
    sitting.deal()
    for option in choices:
        sitting.play(sitting.decision.seat, {"option": option})
    sitting.save()
    return sitting.stored


def questions(user):
    """For each kind of question, the one with most options in some random games of two and of four."""
    deck, largest = starting.deck("Fleet", [card.revision_id for card in fleet(user)] * 2), {}
    for seed, players in [*((seed, 2) for seed in range(8)), (0, 4)]:
        game, random, choices = FutureInvaders().open(_laid([deck] * players, seed), None), Random(seed), []
        while asked := game.decision:
            name = asked.kind if players == 2 else f"{asked.kind} of four"
            if (players == 2 or asked.kind in ("main", "target")) and asked.count >= largest.get(name, [0])[
                0
            ]:
                largest[name] = asked.count, players, seed, asked.seat, [*choices]
            weights = [WEIGHTS.get(type(option), 4) for option in asked.options]
            choices += random.choices(range(asked.count), weights)
            game.choose(choices[-1])
    games = {}
    for name, (_, players, seed, seat, choices) in largest.items():
        stored = _laid([deck] * players, seed)
        stored.seats.filter(number=seat).update(user=user, is_person=True)
        stops.keep(stored, stored.seats.get(number=seat), stops.Moment.values)
        games[name] = _played(stored, choices)
    return games


def five_bots(user):
    arsenals = cycle(site_lists(Kind.ARSENAL).order_by("name"))
    stored = _laid(map(starting.deck_of, arsenals), 1)
    stored.seats.update(bot="greedy")
    StoredGame.objects.filter(pk=stored.pk).update(
        event_url="/playtests/", title="Five at a table: typical game"
    )
    return {"replay": playing.deal(StoredGame.objects.get(pk=stored.pk)).stored}


def _runestones(user, scene, step):
    bots = [Seat(name=name, bot="carver") for name in NAMES[1 : len(scene.state.players)]]
    scene.state.step = step
    saved = {"version": 1, "step": -1, "snapshot": snapshot.save(scene.state), "moves": []}
    seats, setup = [Seat(name="Ada", user=user, is_person=True), *bots], {"every_chance": True}
    return playing.create(RunestonesRules, seats, status="playing", saved=saved, setup=setup)


def runestones(user):
    """A winning hand at the dispel step, and a table of four with every place taken."""
    winning, crowded = Scene(every_chance=True), Scene(4)
    winning.place(winning.me)
    winning.me.power = 23
    winning.give(winning.me, "Nightfall", "Ascend", "Moss", "Sunwell", "Windfall")
    for player in crowded.state.players * 3:
        crowded.place(player, "First Light", "Kindle", "Taproot")
    crowded.give(crowded.me, *["First Light", "Kindle", "Windfall"] * 3)
    return {
        "winning": _runestones(user, winning, Step.DISPEL),
        "crowded": _runestones(user, crowded, Step.DISPEL),
    }


def practice(user):
    """Free ships and actions, against a bot that can pay for nothing."""
    release = own_release(user)
    dart = card("Dart", release, income="T", weapons=15).revision_id
    zap = action("Zap", "A ship of your choosing loses 1 durability", in_release=release).revision_id
    hulk = card("Hulk", release, cost="TTT").revision_id
    seats = [
        Seat(name="Ada", user=user, is_person=True, deck=starting.deck("Darts", [dart] * 6 + [zap] * 4)),
        Seat(name="Bot", bot="greedy", deck=starting.deck("Hulks", [hulk] * 20)),
    ]
    return {"game": starting.set_table(seats, seed="1", setup=starting.settings(Rules(hand_size=7), first=0))}


def add_ons(user):
    release = own_release(user)
    dart = card("Dart", release, income="T").revision_id
    pod = card("Gun Pod", release, type="add-on", durability=0, text="The attached ship has plating 1")
    deck = starting.deck("Darts", [dart] * 4 + [pod.revision_id] * 3)
    seats = [
        Seat(name="Ada", user=user, is_person=True, deck=deck),
        Seat(name="Bot", bot="greedy", deck=deck),
    ]
    return {"game": starting.set_table(seats, seed="1", setup=starting.settings(Rules(hand_size=7), first=0))}
