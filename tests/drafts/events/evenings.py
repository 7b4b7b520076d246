"""An event driven through its pages, as its organiser and players would."""

import pypdfium2

from drafts.events.models import Event
from drafts.events.state import State
from tests.drafts.tables import NAMES, Player

SETTINGS = {"name": "Tuesday", "packet_size": 10, "format": "prepared", "system": "automatic"}
SETTINGS |= {"best_of": 3, "cut": 0, "minutes": 50}


def pages_of(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


class Evening:
    def __init__(self, people=4, kind="paper", begin=True, host=None, **settings):
        self.host, self.settings = host or Player(""), SETTINGS | settings
        names = [*NAMES, *(f"Player {number}" for number in range(people))][:people]
        self.host.url = self.host.post(
            f"/drafts/events/new/{kind}/", {"names": "\n".join(names), **self.settings}
        ).url
        self.url, self.pk = self.host.url, Event.objects.latest("pk").pk
        if begin:
            assert self.host.do("pairings").status_code == 204

    @property
    def state(self):
        return State.load(self.pk)

    def phone(self, name=None):
        phone = Player(self.url)
        assert not name or phone.do("join", nickname=name).status_code == 200
        return phone

    def player(self, name):
        return next(player for player in self.state.players if player.name == name)

    def on(self, name, action):
        return self.host.do(f"players/{self.player(name).pk}/{action}")

    def match_of(self, name):
        return [match for match in self.state.matches if self.player(name) in match.players][-1]

    def report(self, match, score, by=None, **more):
        return (by or self.host).do(f"matches/{match.pk}/result", score=score, **more)

    def play_round(self):
        """The name that comes first in the alphabet wins."""
        for match in [match for match in self.state.current if match.is_open]:
            assert (
                self.report(match, "1-0" if match.first.name < match.second.name else "0-1").status_code
                == 204
            )

    def play_out(self):
        while not self.state.is_over:
            self.play_round()
        return self

    def pairs(self):
        return {frozenset(player.name for player in match.players) for match in self.state.current}

    def records(self):
        return {player.name: (row.wins, row.losses) for player, row in self.state.ranking()}
