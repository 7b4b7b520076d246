"""Updates the French catalogs from the source, and says what lacks French. `--check` writes nothing."""

import sys

from django.conf import settings

from tests.translations import catalogs
from tests.translations.sources import sources
from tests.translations.unmarked import unmarked


def faults(check):
    for name, kind, text in sources():
        yield from (
            f"{name}: {words!r} is not marked for translation" for words in unmarked(name, kind, text)
        )
    for domain in catalogs.DOMAINS:
        catalog = catalogs.updated(domain)
        if not check:
            catalogs.save(domain, catalog)
        elif catalogs.compiled(catalog) != (catalogs.FOLDER / f"{domain}.mo").read_bytes():
            yield f"{domain}.mo is out of date: run `make format`"
        for message in catalog:
            if message.id and (fault := catalogs.fault_of(message)):
                yield f"{message.locations[0][0]}: {message.id!r} {fault}"


if __name__ == "__main__":
    settings.configure()
    sys.exit("\n".join(faults("--check" in sys.argv)) or 0)
