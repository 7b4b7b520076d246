from django.utils.translation import gettext, gettext_noop

from cards.catalog.files.text import SizeLimit
from engine.language import number
from fi_site.errors import Refused

SIZE_LIMIT = SizeLimit(
    gettext_noop("A card file is limited to {megabytes} MB."), megabytes=50, unpacked_megabytes=60
)
CARD_LIMIT = 20_000
LINE_LIMIT = 1_100_000
"""A spreadsheet may save all of its million empty rows."""


def check_card_count(count: int) -> None:
    if count > CARD_LIMIT:
        raise Refused(gettext("A card file is limited to {limit} cards.").format(limit=number(CARD_LIMIT)))
