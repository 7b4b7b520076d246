import json
from io import BytesIO, StringIO

from django.core.management import call_command

from cards.catalog.models import Card, Origin
from cards.catalog.saving import save_release
from cards.exchange.download import download
from cards.exchange.importing import import_delivery
from cards.exchange.reading.files import read_card_file, read_card_path
from tests.official_site import SAMPLES

HEADER = "name,type,faction,rarity,cost,income,weapons,durability,text"
SLOOP = "Ember Sloop,Ship,Terran,Standard,TX,T,4,9,Bombard 1"


def read(content):
    if isinstance(content, dict):
        content = json.dumps(content)
    return read_card_file(BytesIO(content.encode() if isinstance(content, str) else content))


def import_table(*rows, header=HEADER, into=None):
    return import_delivery(read("\n".join([header, *rows])), into)


def import_sample(name):
    return import_delivery(read_card_path(SAMPLES / f"{name}.json"))


def import_from(url):
    return import_delivery(download(url, lambda progress, message: None))


def card_named(name):
    return Card.objects.with_faces().get(revision__name=name)


def own_release(user, name="Homebrew"):
    return save_release(name, Origin.CUSTOM, owner=user)


def run(*arguments):
    """A command's exit status and output."""
    output = StringIO()
    try:
        call_command(*map(str, arguments), stdout=output)
    except SystemExit as ending:
        return ending.code, output.getvalue()
    return 0, output.getvalue()
