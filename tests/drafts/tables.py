"""A draft driven through its pages, as its players would."""

from django.test import Client

from cards.arsenals.contents import Line
from cards.arsenals.models import Kind, Origin
from cards.arsenals.storing import store_site_list
from cards.catalog import models as catalog
from cards.catalog.data import CardData
from cards.catalog.saving import save_cards, save_release
from drafts.events.state import State as EventState
from drafts.models import Draft
from drafts.state import State
from engine.cards import CardType, Faction, Rarity

SETTINGS = {
    "name": "Friday",
    "seat_count": 3,
    "rounds": 3,
    "packet_size": 10,
    "all_at_once": "True",
    "timer": 0,
}
NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")


def make_pool(size, copies=1, slug="pool"):
    """With one copy of each, a card's name on a page tells whose card it is."""
    release = save_release("Test fleet", catalog.Origin.TABLE)
    rows = []
    for number in range(size // copies):
        faction = list(Faction)[number % 5]
        stats = {"cost": faction.letter * (number % 3), "income": faction.letter, "weapons": 2 + number % 4}
        card = CardData(
            name=f"Hull {number:03}", type=CardType.SHIP, faction=faction, rarity=Rarity.STANDARD,
            durability=6, text="", **stats,
        )  # fmt: skip
        rows.append((release, card))
    lines = [Line(card, copies) for card in save_cards(rows).cards]
    return store_site_list(Origin.STARTER, f"Pool of {size}", lines, slug=slug, kind=Kind.POOL)


class Player(Client):
    def __init__(self, url):
        super().__init__(headers={"HX-Request": "true"})
        self.url = url

    def do(self, action, **data):
        return self.post(f"{self.url}{action}/", data)

    def at_event(self, action, **data):
        return self.post(f"/drafts/events/{self.url.split('/')[-2]}/{action}/", data)

    def see(self, path=""):
        return self.get(self.url + path)


class Table:
    def __init__(self, people=2, start=True, **settings):
        self.host = Player("")
        self.host.url = self.host.post("/drafts/new/", {**SETTINGS, "nickname": NAMES[0], **settings}).url
        self.pk = Draft.objects.latest("pk").pk
        self.players = [self.host, *(self.visitor() for _ in range(people - 1))]
        for player, name in zip(self.players[1:], NAMES[1:], strict=False):
            assert player.do("join", nickname=name).status_code == 200
        if start:
            assert self.host.do("start").status_code == 204

    def visitor(self):
        return Player(self.host.url)

    @property
    def state(self):
        return State.load(self.pk)

    def seat(self, position):
        return self.state.seats[position]

    @property
    def event(self):
        return EventState.load(self.state.draft.event_id)

    def player(self, position):
        return self.seat(position).player

    def choice(self, position, index=0):
        turn = self.state.packets.turn(position)
        return {"packet": turn.packet, "number": turn.number, "place": turn.places[index]}

    def pick(self, position, index=0):
        choice = self.choice(position, index)
        assert self.players[position].do("pick", **choice).status_code == 204
        return choice

    def taken(self, position):
        return self.state.packets.taken[position]

    def on_seat(self, position, action):
        return self.host.do(f"seats/{self.seat(position).pk}/{action}")

    def finish(self):
        """Bots pick the rest, and the players come back."""
        people = [seat for seat in self.state.seats if not seat.is_bot]
        for seat in people:
            assert self.host.do(f"seats/{seat.pk}/hand-to-bot").status_code == 204
        for seat in people:
            assert self.host.at_event(f"players/{self.player(seat.position).pk}/hand-back").status_code == 204
        return self

    def get_ready(self, *positions):
        for position in positions or range(len(self.players)):
            player = self.players[position]
            player.do("build")
            player.post(f"/drafts/suggest/{self.seat(position).arsenal.slug}/")
            assert player.do("ready").status_code == 200
        return self
