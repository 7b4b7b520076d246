"""The forms with which players apply text that is not simulated."""

from typing import Any

from django import forms
from django.utils.text import capfirst

from cards.table.invaders.log import PLACES
from cards.table.invaders.picture import ROWS
from cards.table.invaders.wording import Reader
from cards.table.models import Json
from engine.abilities.selectors import Zone
from engine.cards import LANES
from engine.game.manual import LARGEST_CHANGE
from engine.resources import NAMES
from engine.terms import resources_in_words

TITLES = {
    "durability": "Change durability",
    "resources": "Change resources",
    "draw": "Draw a card",
    "move": "Move a card",
}
Choices = list[tuple[Any, Any]]


def form_for(what: str, reader: Reader, data: Any = None) -> forms.Form:
    """Its fields are those of the engine's change of that kind."""
    picture = reader.stored.picture
    seats = [seat.number for seat in reader.stored.players if picture[f"side-{seat.number}"]["alive"]]
    players = _menu("Player", [(seat, capfirst(reader.player(seat))) for seat in seats], initial=reader.seat)
    form = forms.Form(data, auto_id=f"{what}-%s")
    match what:
        case "durability":
            form.fields.update(
                thing=_menu("Of", _bases(reader, seats) + _deployed(reader, seats)), amount=_amount(-1)
            )
        case "resources":
            letter = forms.ChoiceField(label="Resource", choices=NAMES.items())
            form.fields.update(seat=players, letter=letter, amount=_amount(1))
        case "draw":
            form.fields.update(seat=players)
        case "move":
            zones = [(zone, "An empty slot" if zone is Zone.IN_PLAY else capfirst(zone)) for zone in Zone]
            form.fields.update(
                card=_menu("Card", _deployed(reader, seats) + _piles(reader, seats)),
                to=forms.ChoiceField(label="To", choices=zones, initial=Zone.SCRAP),
                lane=_menu("Lane, for a slot", [(lane, lane + 1) for lane in range(LANES)]),
            )
    return form


def describe(proposal: Json, reader: Reader) -> str:
    """A proposed change as a sentence. A card that would stay hidden is named only to its holder."""
    details, picture = proposal["change"]["details"], reader.stored.picture
    seats = [seat.number for seat in reader.stored.players if picture[f"side-{seat.number}"]["alive"]]
    amount = details.get("amount", 0)
    verb = "gain" if amount > 0 else "lose"
    match proposal["change"]["what"]:
        case "durability":
            thing = dict(_bases(reader, seats) + _deployed(reader, seats))[details["thing"]]
            return f"{thing} {verb}s {abs(amount)} durability."
        case "resources":
            return (
                f"{reader.does(details['seat'], verb)} {resources_in_words(details['letter'] * abs(amount))}."
            )
        case "draw":
            return f"{reader.does(details['seat'], 'draw')} a card."
    cards = dict(_deployed(reader, seats) + _piles(reader, seats))
    card = cards.get(details["card"]) or _from_hand(proposal["seat"], details, reader)
    place = (
        PLACES[details["to"]].format("its owner’s")
        if details["to"] in PLACES
        else f"into lane {details['lane'] + 1}"
    )
    return f"{card} goes {place}."


def _from_hand(seat: int, details: Json, reader: Reader) -> str:
    card = next(card for card in reader.stored.picture[f"hand-{seat}"] if card["id"] == details["card"])
    name = "A card" if details["to"] in (Zone.HAND, Zone.TOP, Zone.BOTTOM) else reader.name(card)
    return f"{name} (in {reader.whose(seat)} hand)"


def _menu(label: str, choices: Choices, initial: int | None = None) -> forms.Field:
    return forms.TypedChoiceField(label=label, choices=choices, coerce=int, initial=initial)


def _amount(initial: int) -> forms.Field:
    return forms.IntegerField(
        label="By (+ or −)", min_value=-LARGEST_CHANGE, max_value=LARGEST_CHANGE, initial=initial
    )


def _bases(reader: Reader, seats: list[int]) -> Choices:
    bases = {reader.stored.picture[f"side-{seat}"]["base"]["id"]: seat for seat in seats}
    return [(base, capfirst(reader.name({"kind": "base", "seat": seat}))) for base, seat in bases.items()]


def _deployed(reader: Reader, seats: list[int]) -> Choices:
    return [
        (card["id"], f"{capfirst(reader.whose(seat))} {reader.name(card)} (lane {lane + 1})")
        for seat in seats
        for row in ROWS
        for lane, card in enumerate(reader.stored.picture[f"{row}-{seat}"])
        if card
    ]


def _piles(reader: Reader, seats: list[int]) -> Choices:
    picture = reader.stored.picture
    piles: dict[str, list[Json]] = {"in your hand": picture.get(f"hand-{reader.seat}", [])}
    for seat in seats:
        piles[f"in {reader.whose(seat)} scrap pile"] = picture[f"side-{seat}"]["scrap"]
        deployed = filter(None, [*picture[f"ships-{seat}"], *picture[f"structures-{seat}"]])
        piles[f"{reader.whose(seat)} add-on"] = [
            each for card in deployed for each in card.get("add_ons", ())
        ]
        piles[f"{reader.whose(seat)}, removed"] = picture[f"side-{seat}"]["removed"]
    return [
        (card["id"], f"{reader.name(card)} ({where})") for where, cards in piles.items() for card in cards
    ]
