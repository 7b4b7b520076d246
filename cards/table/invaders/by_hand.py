"""The forms with which players apply text that is not simulated."""

from functools import partial
from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext, gettext_lazy, pgettext

from cards.table.invaders.picture import ROWS
from cards.table.invaders.wording import Reader
from cards.table.models import Json
from engine.abilities.selectors import Zone
from engine.cards import LANES
from engine.game.manual import LARGEST_CHANGE
from engine.resources import NAMES
from engine.terms import resources_in_words, term

TITLES = {
    "durability": gettext_lazy("Change durability"),
    "resources": gettext_lazy("Change resources"),
    "draw": gettext_lazy("Draw a card"),
    "move": gettext_lazy("Move a card"),
}
ZONES = {
    Zone.IN_PLAY: gettext_lazy("An empty slot"),
    Zone.HAND: gettext_lazy("Hand"),
    Zone.SCRAP: gettext_lazy("Scrap pile"),
    Zone.TOP: gettext_lazy("Top of the arsenal"),
    Zone.BOTTOM: gettext_lazy("Bottom of the arsenal"),
    Zone.REMOVED: gettext_lazy("Removed"),
}
Choices = list[tuple[Any, Any]]


def form_for(what: str, reader: Reader, data: Any = None) -> forms.Form:
    """Its fields are those of the engine's change of that kind."""
    picture = reader.stored.picture
    seats = [seat.number for seat in reader.stored.players if picture[f"side-{seat.number}"]["alive"]]
    players = _menu(
        gettext("Player"), [(seat, capfirst(reader.player(seat))) for seat in seats], initial=reader.seat
    )
    form = forms.Form(data, auto_id=f"{what}-%s")
    match what:
        case "durability":
            form.fields.update(
                thing=_menu(
                    pgettext("durability of", "Of"), _bases(reader, seats) + _deployed(reader, seats)
                ),
                amount=_amount(-1),
            )
        case "resources":
            letter = forms.ChoiceField(
                label=gettext("Resource"), choices=[(key, term(name)) for key, name in NAMES.items()]
            )
            form.fields.update(seat=players, letter=letter, amount=_amount(1))
        case "draw":
            form.fields.update(seat=players)
        case "move":
            form.fields.update(
                card=_menu(gettext("Card"), _deployed(reader, seats) + _piles(reader, seats)),
                to=forms.ChoiceField(
                    label=pgettext("a card goes to", "To"), choices=ZONES.items(), initial=Zone.SCRAP
                ),
                lane=_menu(gettext("Lane, for a slot"), [(lane, lane + 1) for lane in range(LANES)]),
            )
    return form


def describe(proposal: Json, reader: Reader) -> str:
    """A proposed change as a sentence. A card that would stay hidden is named only to its holder."""
    details, picture = proposal["change"]["details"], reader.stored.picture
    seats = [seat.number for seat in reader.stored.players if picture[f"side-{seat.number}"]["alive"]]
    amount = details.get("amount", 0)
    match proposal["change"]["what"]:
        case "durability":
            thing = dict(_bases(reader, seats) + _deployed(reader, seats))[details["thing"]]
            message = (
                gettext("{thing} gains {amount} durability.")
                if amount > 0
                else gettext("{thing} loses {amount} durability.")
            )
            return message.format(thing=thing, amount=abs(amount))
        case "resources":
            gain = gettext("You gain {resources}."), gettext("{player} gains {resources}.")
            loss = gettext("You lose {resources}."), gettext("{player} loses {resources}.")
            resources = resources_in_words(details["letter"] * abs(amount))
            return reader.about(details["seat"], *(gain if amount > 0 else loss), resources=resources)
        case "draw":
            draw = gettext("You draw {card}."), gettext("{player} draws {card}.")
            return reader.about(details["seat"], *draw, card=gettext("a card"))
    cards = dict(_deployed(reader, seats) + _piles(reader, seats))
    card = cards.get(details["card"]) or _from_hand(proposal["seat"], details, reader)
    return {
        Zone.IN_PLAY: gettext("{card} goes into lane {lane}."),
        Zone.HAND: gettext("{card} goes to its owner’s hand."),
        Zone.SCRAP: gettext("{card} goes to its owner’s scrap pile."),
        Zone.TOP: gettext("{card} goes on top of its owner’s arsenal."),
        Zone.BOTTOM: gettext("{card} goes under its owner’s arsenal."),
        Zone.REMOVED: gettext("{card} goes out of the game."),
    }[details["to"]].format(card=card, lane=details["lane"] + 1)


def _from_hand(seat: int, details: Json, reader: Reader) -> str:
    card = next(card for card in reader.stored.picture[f"hand-{seat}"] if card["id"] == details["card"])
    name = gettext("A card") if details["to"] in (Zone.HAND, Zone.TOP, Zone.BOTTOM) else reader.name(card)
    where = reader.about(seat, gettext("in your hand"), gettext("in {player}’s hand"))
    return f"{name} ({where})"


def _menu(label: str, choices: Choices, initial: int | None = None) -> forms.Field:
    return forms.TypedChoiceField(label=label, choices=choices, coerce=int, initial=initial)


def _amount(initial: int) -> forms.Field:
    return forms.IntegerField(
        label=gettext("By (+ or −)"), min_value=-LARGEST_CHANGE, max_value=LARGEST_CHANGE, initial=initial
    )


def _bases(reader: Reader, seats: list[int]) -> Choices:
    bases = {reader.stored.picture[f"side-{seat}"]["base"]["id"]: seat for seat in seats}
    return [(base, capfirst(reader.name({"kind": "base", "seat": seat}))) for base, seat in bases.items()]


def _deployed(reader: Reader, seats: list[int]) -> Choices:
    return [
        (
            card["id"],
            gettext("{card} (lane {lane})").format(
                card=capfirst(reader.owned_name(card | {"seat": seat})), lane=lane + 1
            ),
        )
        for seat in seats
        for row in ROWS
        for lane, card in enumerate(reader.stored.picture[f"{row}-{seat}"])
        if card
    ]


def _piles(reader: Reader, seats: list[int]) -> Choices:
    picture = reader.stored.picture
    piles: dict[str, list[Json]] = {gettext("in your hand"): picture.get(f"hand-{reader.seat}", [])}
    for seat in seats:
        side, about = picture[f"side-{seat}"], partial(reader.about, seat)
        piles[about(gettext("in your scrap pile"), gettext("in {player}’s scrap pile"))] = side["scrap"]
        deployed = filter(None, [*picture[f"ships-{seat}"], *picture[f"structures-{seat}"]])
        piles[about(gettext("your add-on"), gettext("{player}’s add-on"))] = [
            each for card in deployed for each in card.get("add_ons", ())
        ]
        piles[about(gettext("yours, removed"), gettext("{player}’s, removed"))] = side["removed"]
    return [
        (card["id"], f"{reader.name(card)} ({where})") for where, cards in piles.items() for card in cards
    ]
