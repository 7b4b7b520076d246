from cards.catalog.files.text import SizeLimit
from fi_site.errors import Refused

SIZE_LIMIT = SizeLimit("A card file", megabytes=50, unpacked_megabytes=60)
CARD_LIMIT = 20_000
LINE_LIMIT = 1_100_000
"""A spreadsheet may save all of its million empty rows."""


def check_card_count(count: int) -> None:
    if count > CARD_LIMIT:
        raise Refused(f"A card file is limited to {CARD_LIMIT:,} cards.")
