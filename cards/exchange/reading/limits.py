from fi_site.errors import Refused

MEGABYTE = 1024 * 1024
BYTE_LIMIT = 50 * MEGABYTE
CARD_LIMIT = 20_000


def check_card_count(count: int) -> None:
    if count > CARD_LIMIT:
        raise Refused(f"A card file is limited to {CARD_LIMIT:,} cards.")


def check_file_size(size: int) -> None:
    if size > BYTE_LIMIT:
        raise Refused(f"A card file is limited to {BYTE_LIMIT // MEGABYTE} MB.")
