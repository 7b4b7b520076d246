"""The French catalogs: what belongs in them, and whether each translation can be used."""

import re
import tomllib
from io import BytesIO

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation import templatize

from tests.translations.sources import FUNCTIONS, ROOT, sources

FOLDER = ROOT / "fi_site/locale/fr/LC_MESSAGES"
DOMAINS = {"django": ("python", "template", "lesson"), "djangojs": ("javascript",)}
PLACEHOLDER = re.compile(r"%(?:\(\w+\))?s|%%|\{[^{}]*\}|</?\w[^<>]*>|\[[A-Z]\]")


def messages_of(kind, text):
    """Each message with its context. A message with a plural is a pair."""
    if kind == "lesson":
        steps = tomllib.loads(text)["steps"]
        return [(step[part], "lesson") for step in steps for part in ("title", "text") if part in step]
    if kind == "template":
        kind, text = "python", re.sub(r"(?m)^\s+", "", templatize(text))
    elif "gettext" not in text and "Refusal(" not in text:
        return []
    return [(message, context) for _, message, _, context in extract(kind, BytesIO(text.encode()), FUNCTIONS)]


def read(domain):
    with (FOLDER / f"{domain}.po").open("rb") as file:
        return read_po(file, locale="fr")


def updated(domain):
    """The messages of today's source, with the translations that they have."""
    old = read(domain)
    catalog = Catalog("fr", header_comment=old.header_comment, fuzzy=False)
    catalog.mime_headers = old.mime_headers
    for name, kind, text in sources():
        for message, context in messages_of(kind, text) if kind in DOMAINS[domain] else ():
            known = old.get(message, context)
            string = known.string if known and known.id == message else None
            catalog.add(message, string, [(name, None)], context=context).flags.clear()
    return catalog


def compiled(catalog):
    file = BytesIO()
    write_mo(file, catalog)
    return file.getvalue()


def save(domain, catalog):
    with (FOLDER / f"{domain}.po").open("wb") as file:
        write_po(file, catalog, width=0)
    (FOLDER / f"{domain}.mo").write_bytes(compiled(catalog))


def fault_of(message):
    pairs = (
        zip(message.id, message.string, strict=True)
        if message.pluralizable
        else [(message.id, message.string)]
    )
    for english, french in pairs:
        if not french:
            return "has no French"
        if sorted(PLACEHOLDER.findall(english)) != sorted(PLACEHOLDER.findall(french)):
            return "has other placeholders or tags in French"
    # French gives zero the singular, so "one card" would be wrong there.
    if message.pluralizable and len({frozenset(PLACEHOLDER.findall(each)) for each in message.id}) > 1:
        return "has other placeholders in the plural"
    return None
