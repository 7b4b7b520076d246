"""What gives away a page that is not wholly in French."""

import re

from bs4 import BeautifulSoup

ENGLISH = re.compile(
    r"\b(the|and|your?|with|is|are|of|to|this|for|not|cards?|games?|ships?|wins?|turn|weapons|durability"
    r"|True|False|None)\b",
    re.I,
)
DECIMAL_COMMA = re.compile(r"-?\d+,\d+%?")
READ_ATTRIBUTES = ("alt", "aria-label", "hx-confirm", "placeholder", "title")


def leaks(markup):
    """Its English, and its numbers for machines that were written as for French readers."""
    page = BeautifulSoup(markup.replace("template>", "div>"), "html.parser")
    for exempt in page.select("body [lang=en], [translate=no], code, kbd, pre, textarea"):
        exempt.extract()
    attributes = [(name, str(value)) for tag in page.find_all() for name, value in tag.attrs.items()]
    words = [*page.stripped_strings, *(value for name, value in attributes if name in READ_ATTRIBUTES)]
    numbers = [value for name, value in attributes if name not in READ_ATTRIBUTES]
    return [*filter(ENGLISH.search, words), *filter(DECIMAL_COMMA.fullmatch, numbers)]
