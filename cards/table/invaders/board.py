"""A picture of the table, laid out for one reader. Only that reader's hand is taken from it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from django.utils.translation import get_language, gettext

from cards.catalog.faces.icons import icon
from cards.catalog.faces.markup import text_html
from cards.catalog.models import Revision
from cards.table.invaders.hits import Hits
from cards.table.invaders.narrator import PLAIN_LOSSES
from cards.table.invaders.prompts import Control, distinct
from cards.table.invaders.quoting import quoted
from cards.table.invaders.wording import Reader
from cards.table.models import Json
from engine.abilities.reminders import explain, keyword_name
from engine.cards import LANES, CardType
from engine.game.model.keywords import UPKEEP
from engine.game.model.things import Piece
from engine.game.seats.view import View


class Lane(NamedTuple):
    """Two facing lanes, as one column of the board."""

    near: int
    near_lane: int
    far: int

    @property
    def far_lane(self) -> int:
        return LANES - 1 - self.near_lane


class Board:
    def __init__(
        self,
        picture: Json,
        reader: Reader,
        made: Hits,
        coming: Hits | None = None,
        controls: Sequence[Control] = (),
        view: View | None = None,
    ) -> None:
        """`made` are the last step's hits. A live table also shows those `coming`, with their arrows."""
        self.icons = {name: icon(name) for name in ("weapons", "durability")}
        self.made, self.coming = made, coming or Hits()
        self.attacks = (coming or made).attacks
        self.picture, self.reader, self.view = picture, reader, view
        self.marks = picture["marks"]
        self.near = reader.seat or 0
        count = len(reader.stored.players)
        self.order = [(self.near + offset) % count for offset in range(count)]
        self.spots: dict[str, list[Control]] = defaultdict(list)
        self.offers: dict[str, list[Control]] = defaultdict(list)
        for control in controls:
            if control.place:
                self.spots[control.place].append(control)
            elif control.card:
                self.offers[control.card].append(control)
        self.usable = {control.card for control in controls}
        self.cards: list[Json] = []
        """All that can be selected, each of which gets a panel."""

        self.fronts = self._fronts()
        self.hand = self._hand(picture.get(f"hand-{reader.seat}", []))
        self.players = [self._player(seat) for seat in self.order]
        self.chain = [self._link(link) for link in reversed(picture["turn"]["chain"])]
        self.ongoing = list(map(self._lasting, picture["turn"]["ongoing"]))
        self.played = [reader.face(card) for card in self.marks["played"][-1:]]

    def side(self, seat: int) -> Json:
        side: Json = self.picture[f"side-{seat}"]
        return side

    def _lanes(self) -> Iterator[Lane]:
        """Every column once, the reader's own first."""
        shown = set()
        living = [seat for seat in self.order if self.side(seat)["alive"]]
        # When a game ends, its losers' cards stay where they were.
        faced = {seat for one in living for seat in self.side(one)["facing"]}
        for near in (seat for seat in self.order if seat in living or seat in faced or not living):
            for number, far in enumerate(self.side(near)["facing"]):
                lane = Lane(near, number, far)
                if (near, number) not in shown:
                    shown |= {(near, number), (far, lane.far_lane)}
                    yield lane

    def _fronts(self) -> list[Json]:
        """The columns, grouped by the two players who meet there."""
        return [
            {
                "is_main": near == self.near,
                "near": self._label(near),
                "far": self._label(far),
                "lanes": [self._column(lane) for lane in lanes],
            }
            for (near, far), lanes in groupby(self._lanes(), lambda lane: (lane.near, lane.far))
        ]

    def _label(self, seat: int) -> Json:
        return {"name": self.reader.stored.players[seat].shown_name, "tone": self.reader.tone(seat)}

    def _column(self, lane: Lane) -> Json:
        far = [self._slot(row, lane.far, lane.far_lane) for row in ("structures", "ships")]
        near = [self._slot(row, lane.near, lane.near_lane) for row in ("ships", "structures")]
        ships = {slot["card"]["id"]: way for slot, way in ((far[1], "down"), (near[0], "up")) if slot["card"]}
        blows = [self._blow(way, attack) for ship, way in ships.items() if (attack := self.attacks.get(ship))]
        return {"far": far, "near": near, "blows": blows}

    def _blow(self, way: str, attack: Json) -> Json:
        to = {"ship": gettext("to ship"), "structure": gettext("to structure"), "base": gettext("to base")}
        words = (
            gettext("{ship} will hit {target} for {amount}")
            if self.view
            else gettext("{ship} hits {target} for {amount}")
        )
        ship, target = self.reader.name(attack["card"]), self.reader.name(attack["target"])
        return {
            "way": way,
            "loss": attack["loss"],
            "to": to[attack["target"]["kind"]],
            "words": words.format(ship=ship, target=target, amount=attack["loss"]),
        }

    def _slot(self, row: str, seat: int, lane: int) -> Json:
        place, card = f"{row}-{seat}-{lane}", self.picture[f"{row}-{seat}"][lane]
        wreck = next((wreck for wreck in self.marks["wrecks"] if wreck["place"] == place), None)
        return {
            "row": row,
            "kind": row[:-1],
            "tone": self.reader.tone(seat),
            "card": card and self._card(card),
            "wreck": wreck and {"face": self.reader.face(wreck), **self._changes(wreck["id"])},
            "spots": self.spots[place] + (self.spots[str(card["id"])] if card else []),
        }

    def _hand(self, cards: list[Json]) -> list[Json]:
        """Of several copies of a reaction the engine offers one, for which the others stand in."""
        offered = {card["key"]: self._card(card) for card in cards if str(card["id"]) in self.usable}
        shown = {card["id"]: card for card in self.cards}
        return [shown.get(card["id"]) or offered.get(card["key"]) or self._card(card) for card in cards]

    def _changes(self, thing: int) -> Json:
        coming = list(map(self._hit, self.coming.losses[thing]))
        is_doomed = any(loss["left"] <= 0 for loss in self.coming.losses[thing])
        forecast = (
            gettext("Will lose {losses}, and be destroyed") if is_doomed else gettext("Will lose {losses}")
        )
        return {
            "lost": list(map(self._hit, self.made.losses[thing])),
            "regained": self.made.regained[thing],
            "coming": coming,
            "is_doomed": is_doomed,
            "forecast": forecast.format(
                losses=", ".join(gettext("{amount} to {cause}").format(**hit) for hit in coming)
            ),
        }

    def _hit(self, loss: Json) -> Json:
        source = self.reader.name(loss["source"]) if loss["source"] else gettext("a change by hand")
        keyword = "" if loss["how"] in PLAIN_LOSSES else f" ({keyword_name(loss['how'])})"
        return {"amount": loss["amount"], "cause": source + keyword}

    def _card(self, card: Json) -> Json:
        revision, handle = self.reader.revision(card), str(card["id"])
        attack = self.made.attacks.get(card["id"])
        add_ons = [(self.reader.name(each), self._adds(each)) for each in card.get("add_ons", ())]
        keywords = card.get("keywords", ())
        shown = {
            **card,
            "traits": [
                *map(keyword_name, keywords),
                *(f"+ {name}" for name, _ in add_ons),
                *card.get("statuses", ()),
            ],
            **self._changes(card["id"]),
            "printed": revision,
            "name": self.reader.name(card),
            "label": _label_of(revision, card),
            "text": revision.rules_in(get_language()),
            "face": self.reader.face(card),
            "unsimulated": [self.reader.quote(card, line.text) for line in revision.unsimulated],
            "glossary": [*add_ons, *(explain(keyword) for keyword in keywords)],
            "usable": handle in self.usable,
            "offers": self.offers[handle],
            "spots": self.spots[handle],
            "why_not": self._why_not(card["id"]),
            "arrived": card["id"] in self.marks["arrived"],
            "attack": min(attack["order"], LANES) if attack else 0,
        }
        self.cards.append(shown)
        return shown

    def _adds(self, add_on: Json) -> str:
        """What an add-on does for its host."""
        revision = self.reader.revision(add_on)
        stats = {
            gettext("+{} weapons"): revision.weapons,
            gettext("+{} durability"): revision.durability,
            gettext("Extra income: {}"): "".join(f"[{letter}]" for letter in revision.income),
        }
        lines = [message.format(amount) for message, amount in stats.items() if amount]
        lines += [
            revision.rules_in(get_language()),
            *[gettext("Not simulated in full")] * bool(revision.unsimulated),
        ]
        return text_html("\n".join(filter(None, lines)))

    def _why_not(self, card: int) -> str | None:
        if self.view is None or self.view.seat is None:
            return None
        side = self.view.sides[self.view.seat]
        deployed = [piece for piece in (*side.ships, *side.structures) if piece and _has_action(piece)]
        piece = next((piece for piece in (*self.view.hand, *deployed) if piece.id == card), None)
        return self.view.why_not(piece) if piece else None

    def _player(self, seat: int) -> Json:
        side, player = self.side(seat), self.reader.stored.players[seat]
        recycling = distinct(self.offers[f"scrap-{seat}"])
        return {
            **side,
            **self._label(seat),
            **self._changes(side["base"]["id"]),
            "seat": seat,
            "is_me": self.reader.is_me(seat),
            "is_ally": seat != self.near and side["base"]["id"] == self.side(self.near)["base"]["id"],
            "is_active": seat == self.picture["turn"]["active"],
            "arsenal": player.arsenal_name if self._knows_arsenal(seat) else "",
            "durability": max(side["base"]["durability"], 0),
            "spots": self.spots[str(side["base"]["id"])] + self.spots[str(side["id"])],
            "scrap_title": self.reader.about(
                seat, gettext("Your scrap pile"), gettext("{player}’s scrap pile")
            ),
            "recycling": recycling,
            **{pile: [self.reader.face(card) for card in side[pile]] for pile in ("scrap", "removed")},
            "waiting": [
                {"name": self.reader.name(card), "face": self.reader.face(card)}
                for card in side["waiting"]
                if all(link["card"]["id"] != card["id"] for link in self.picture["turn"]["chain"])
            ],
        }

    def _knows_arsenal(self, seat: int) -> bool:
        """An arsenal may be private, so only whoever chose it is shown its name."""
        return seat == self.reader.seat or (self.reader.seat is not None and self.reader.stored.is_practice)

    def _lasting(self, effect: Json) -> Json:
        revisions = self.reader.stored.revisions.values()
        revision = next((each for each in revisions if each.name == effect["name"]), None)
        return {
            "name": revision.shown_name if revision else effect["name"],
            "text": quoted(revision, effect["text"]),
        }

    def _link(self, link: Json) -> Json:
        card = link["card"]
        text = self.reader.quote(card, link["text"])
        if link["text"] == UPKEEP.ability.text:
            text = "; ".join(self.reader.upkeep(self.picture, card["seat"]).values())
        return {
            **link,
            "text": text,
            "face": self.reader.face(card),
            "name": self.reader.owned_name(card),
            "tone": self.reader.tone(card["seat"]),
            "targets": [self.reader.owned_name(thing) for thing in link["targets"]],
        }


def _label_of(revision: Revision, card: Json) -> str:
    """Of a deployed card, for a screen reader."""
    if revision.type == CardType.SHIP:
        message = gettext("{name}, {weapons} weapons, {durability} durability")
    else:
        message = gettext("{name}, {durability} durability")
    return message.format(
        name=revision.shown_name, weapons=card.get("weapons"), durability=card.get("durability")
    )


def _has_action(piece: Piece) -> bool:
    return any(ability.optional and not ability.triggers for ability in piece.blueprint.text.abilities)
