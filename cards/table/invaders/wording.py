"""What one reader calls the players and the things on the table."""

from dataclasses import dataclass, field

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext

from cards.catalog.faces.html import face_html
from cards.catalog.models import Revision
from cards.table.invaders.quoting import mode_names, quoted
from cards.table.models import Json, StoredGame
from engine.abilities.reminders import keyword_name
from engine.game.model.keywords import UPKEEP
from engine.language import all_of, fill


@dataclass
class Reader:
    stored: StoredGame
    seat: int | None
    """Whose hand and secrets are shown; None for a spectator."""
    _faces: dict[int, SafeString] = field(default_factory=dict)

    def is_me(self, seat: int | None) -> bool:
        return seat is not None and seat == self.seat and self.stored.players[seat].is_person

    def player(self, seat: int) -> str:
        return gettext("you") if self.is_me(seat) else self.stored.players[seat].shown_name

    def about(self, seat: int, mine: str, theirs: str, **parts: object) -> str:
        """One message if the seat is the reader's, and otherwise another, which names its `{player}`."""
        return fill(mine if self.is_me(seat) else theirs, player=self.player(seat), **parts)

    def turn(self, seat: int, number: int) -> str:
        return self.about(
            seat, gettext("Your turn {number}"), gettext("{player}’s turn {number}"), number=number
        )

    def arsenal(self, seat: int) -> str:
        return self.about(seat, gettext("your arsenal"), gettext("{player}’s arsenal"))

    def revision(self, card: Json) -> Revision:
        return self.stored.revisions[card["key"]]

    def face(self, card: Json) -> SafeString:
        if card["key"] not in self._faces:
            self._faces[card["key"]] = face_html(self.revision(card), get_language())
        return self._faces[card["key"]]

    def quote(self, card: Json, text: str) -> str:
        return quoted(self.revision(card) if "key" in card else None, text)

    def modes(self, card: Json, modes: tuple[str, ...]) -> list[str]:
        return mode_names(self.revision(card) if "key" in card else None, modes)

    def name(self, thing: Json) -> str:
        """Of a card, a base or a player, as the engine's events refer to them."""
        if "key" in thing:
            return self.revision(thing).shown_name
        if thing["kind"] == "player":
            return self.player(thing["seat"])
        if self.stored.setup["rivals"]:
            team = range(thing["seat"] % 2, len(self.stored.players), 2)
            seat = next(filter(self.is_me, team), team[0])
            return self.about(seat, gettext("your team’s base"), gettext("{player}’s team’s base"))
        return self.about(thing["seat"], gettext("your base"), gettext("{player}’s base"))

    def owned_name(self, thing: Json) -> str:
        if "key" not in thing:
            return self.name(thing)
        return self.about(
            thing["seat"], gettext("your {card}"), gettext("{player}’s {card}"), card=self.name(thing)
        )

    def html(self, thing: Json) -> SafeString:
        """A card's name takes its owner's colour."""
        if "key" not in thing:
            return format_html("{}", self.name(thing))
        return format_html('<b class="tone-{}">{}</b>', self.tone(thing["seat"]), self.name(thing))

    def upkeep(self, picture: Json, seat: int) -> dict[str, str]:
        """The cards behind the start-of-turn keywords' trigger, by name, with those that each has."""
        found = {}
        for card in filter(None, picture[f"ships-{seat}"] + picture[f"structures-{seat}"]):
            keywords = [
                each for each in card["keywords"] if each.split()[0].capitalize() in UPKEEP.ability.text
            ]
            if keywords:
                found[self.name(card)] = ", ".join(map(keyword_name, keywords))
        return found

    def tone(self, seat: int) -> int:
        """Colours go round the table from the reader, so one's own is always the same."""
        return (seat - (self.seat or 0)) % len(self.stored.players)

    def result(self) -> str:
        winners = self.stored.winners
        if not winners:
            return gettext("The game is unfinished") if winners is None else gettext("The game is a draw")
        if len(winners) == 1:
            return self.about(winners[0], gettext("You win"), gettext("{player} wins"))
        if any(map(self.is_me, winners)):
            return gettext("Your team wins")
        return gettext("{players} win").format(players=all_of(map(self.player, winners)))
