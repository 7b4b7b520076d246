"""Games with chosen cards and a fixed seed, played through the HTTP views."""

import html
import re

from django.test import Client

from cards.table.invaders import starting
from cards.table.models import Seat, StoredGame
from cards.table.storage import playing
from engine.game.rules import Rules
from tests.cards.catalog.making import card

CONTROL = re.compile(r'<button ([^>]*name="option" value="([\d:]+)"[^>]*)>(.*?)</button>', re.S)
HTMX = {"HX-Request": "true"}


def words(markup):
    """What a page says, without the faces that it keeps for enlarging."""
    markup = re.sub(r"<template><div class=\"face\".*?</template>", "", markup, flags=re.S)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", markup.replace("</li>", " "))).split())


def controls(markup):
    """Each control's label, with its value."""
    found = []
    for attributes, value, inside in CONTROL.findall(markup):
        label = re.search(r'aria-label="([^"]*)"', attributes)
        found.append((html.unescape(label[1]) if label else words(inside), value))
    return found


def skiffs(name="Skiff", copies=12, **content):
    return [card(name, **{"income": "T"} | content)] * copies


def action(name, text, type="action", **content):
    return card(name, type=type, text=text, weapons=0, durability=0, **content)


class Table:
    """A player is a signed-in client, the name of a bot, or None for the goldfish."""

    def __init__(self, *players, seed="1", rules=None, rivals=False, reserves=(), **fields):
        self.clients = [player for player, _ in players]
        seats = [_seat(player, cards, reserves) for player, cards in players]
        setup = starting.settings(rules or Rules(), rivals=rivals, first=0)
        self.pk = starting.set_table(seats, seed=seed, setup=setup, **fields).pk
        self.url = self.stored.get_absolute_url()
        self._answers = {}

    @property
    def stored(self):
        return StoredGame.objects.get(pk=self.pk)

    @property
    def version(self):
        return StoredGame.objects.values_list("version", flat=True).get(pk=self.pk)

    @property
    def decision(self):
        return playing.take_up(self.stored).decision

    def side(self, seat):
        return self.stored.picture[f"side-{seat}"]

    def page(self, seat=0, path=""):
        """Seat None is a spectator."""
        response = (Client() if seat is None else self.clients[seat]).get(self.url + path)
        assert response.status_code == 200
        return response.text

    def post(self, path, seat=0, /, **data):
        response = self.clients[seat].post(
            f"{self.url}{path}/", {"version": self.version} | data, headers=HTMX
        )
        self._answers[seat] = response.text
        return response

    def on_screen(self, seat=0):
        """The answer to the seat's last move, as in a browser, or a fresh page if the game has moved on."""
        answer = self._answers.get(seat, "")
        return answer if f'data-version="{self.version}"' in answer else self.page(seat)

    def value_of(self, label, seat=0):
        offered = controls(self.on_screen(seat))
        return next((value for text, value in offered if label in text), None) or _missing(label, offered)

    def click(self, label, seat=0):
        response = self.post("move", seat, option=self.value_of(label, seat))
        assert response.status_code == 200, response.text
        return response.text


def _missing(label, offered):
    raise AssertionError(f"No control says {label!r}: {offered}")


def _seat(player, cards, reserves):
    if player is None:
        return Seat(name="Goldfish")
    deck = starting.deck("Test fleet", [c.revision_id for c in cards], [c.revision_id for c in reserves])
    if isinstance(player, str):
        return Seat(name=player.capitalize(), bot=player, deck=deck)
    return Seat(name=player.user.username.capitalize(), is_person=True, user=player.user, deck=deck)
