from io import BytesIO

from PIL import Image

from cards.arsenals.contents import Line
from cards.arsenals.storing import create_list
from cards.catalog.data import CardData
from cards.catalog.models import Origin
from cards.catalog.saving import save_cards, save_release
from cards.proxies.documents import write_sheets
from cards.proxies.orders import Item, Options, Order
from engine.cards import CardType, Faction, Rarity


def card(name="Ember Skiff", origin=Origin.TABLE, owner=None, **fields):
    usual = {"type": CardType.SHIP, "faction": Faction.TERRAN, "rarity": Rarity.STANDARD, "text": "Slow"}
    numbers = {"cost": "T", "income": "T", "weapons": 2, "durability": 6}
    release = save_release("Proofs", origin, owner=owner)
    return save_cards([(release, CardData(name=name, **usual | numbers | fields))]).cards[0]


def arsenal_of(user):
    """Two skiffs and a rare, with a third skiff in reserve."""
    lines = [Line(card(), 2, 1), Line(card("Iron Duke", rarity=Rarity.PINNACLE), 1)]
    return create_list(user, "Embers", lines)


def order_of(cards, **options):
    return Order("Proofs", [Item(each.revision, 1, 0, 1) for each in cards], Options(**options))


def pdf_of(order):
    pdf = BytesIO()
    write_sheets(pdf, order)
    return pdf.getvalue()


def image_file(colour="red", size=(63, 88), mode="RGB", kind="PNG", **options):
    file = BytesIO()
    Image.new(mode, size, colour).save(file, kind, **options)
    return file.getvalue()
