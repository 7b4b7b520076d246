"""What one reader calls the players and the things on the table."""

from dataclasses import dataclass, field

from django.utils.html import format_html
from django.utils.safestring import SafeString

from cards.catalog.faces.html import face_html
from cards.catalog.models import Revision
from cards.table.models import Json, StoredGame

UPKEEP = "Weaken, Regenerate and Repair"
"""The text of the one trigger that stands for all of a player's start-of-turn keywords."""


@dataclass
class Reader:
    stored: StoredGame
    seat: int | None
    """Whose hand and secrets are shown; None for a spectator."""
    language: str = "en"
    _faces: dict[int, SafeString] = field(default_factory=dict)

    def is_me(self, seat: int | None) -> bool:
        return seat is not None and seat == self.seat and self.stored.players[seat].is_person

    def player(self, seat: int) -> str:
        return "you" if self.is_me(seat) else self.stored.players[seat].name

    def whose(self, seat: int) -> str:
        return "your" if self.is_me(seat) else f"{self.player(seat)}’s"

    def does(self, seat: int, verb: str) -> str:
        """ "You draw", or "Ada draws"."""
        return f"You {verb}" if self.is_me(seat) else f"{self.player(seat)} {verb}s"

    def revision(self, card: Json) -> Revision:
        return self.stored.revisions[card["key"]]

    def face(self, card: Json) -> SafeString:
        if card["key"] not in self._faces:
            self._faces[card["key"]] = face_html(self.revision(card), self.language)
        return self._faces[card["key"]]

    def name(self, thing: Json) -> str:
        """Of a card, a base or a player, as the engine's events refer to them."""
        if "key" in thing:
            return self.revision(thing).name_in(self.language)
        if thing["kind"] == "player":
            return self.player(thing["seat"])
        if self.stored.setup["rivals"]:
            team = range(thing["seat"] % 2, len(self.stored.players), 2)
            return "your team’s base" if any(map(self.is_me, team)) else f"{self.whose(team[0])} team’s base"
        return f"{self.whose(thing['seat'])} base"

    def owned_name(self, thing: Json) -> str:
        return f"{self.whose(thing['seat'])} {self.name(thing)}" if "key" in thing else self.name(thing)

    def html(self, thing: Json) -> SafeString:
        """A card's name takes its owner's colour."""
        if "key" not in thing:
            return format_html("{}", self.name(thing))
        return format_html('<b class="tone-{}">{}</b>', self.tone(thing["seat"]), self.name(thing))

    def upkeep(self, picture: Json, seat: int) -> dict[str, str]:
        """The cards behind an `UPKEEP` trigger, by name, with those of its keywords that each has."""
        found = {}
        for card in filter(None, picture[f"ships-{seat}"] + picture[f"structures-{seat}"]):
            terms = [term for term in map(str.capitalize, card["keywords"]) if term.split()[0] in UPKEEP]
            if terms:
                found[self.name(card)] = ", ".join(terms)
        return found

    def tone(self, seat: int) -> int:
        """Colours go round the table from the reader, so one's own is always the same."""
        return (seat - (self.seat or 0)) % len(self.stored.players)

    def result(self) -> str:
        winners = self.stored.winners
        if not winners:
            return "The game is unfinished" if winners is None else "The game is a draw"
        if len(winners) == 1:
            return self.does(winners[0], "win")
        return (
            "Your team wins"
            if any(map(self.is_me, winners))
            else " and ".join(map(self.player, winners)) + " win"
        )
