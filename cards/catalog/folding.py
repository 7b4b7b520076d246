"""Names and text reduced to what people mean by them, so that any database compares them alike."""

import html
import re
import unicodedata

_PLAIN = str.maketrans(
    dict.fromkeys("’‘ʼ`´′", "'")
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("‐‑‒–—−", "-")
    | {"œ": "oe", "æ": "ae", "þ": "th"}
    | dict(zip("øłđðħŧı", "olddhti", strict=True))
)
_INVISIBLE = {"Cf", "Cc", "Cs"}  # English: Unicode's categories
# The marks that people leave out: accents, Hebrew and Arabic vowels, and variation selectors. Others make
# another letter, as in ガ, й and ї, or in Thai and Hindi.
_ACCENT = re.compile(
    r"(?!(?<=[иу])\u0306|(?<=і)\u0308)[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff"
    r"\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u065f\u0670\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
_LINE_BREAK = re.compile(r"<br\s*/?>|\n", re.IGNORECASE)
_STYLE = re.compile(r"</?[bi]>", re.IGNORECASE)


def fold(text: str) -> str:
    """What finds a text: `plain`, and without apostrophes."""
    text = plain(text)
    return " ".join(text.replace("'", "").split()) if "'" in text else text


def plain(text: str) -> str:
    """What tells two names apart: not letter case, accents, typographic punctuation or spacing."""
    text = " ".join(text.casefold().split())
    if text.isascii() and text.isprintable():
        return text
    letters = unicodedata.normalize("NFKD", text.translate(_PLAIN)).casefold().translate(_PLAIN)
    visible = "".join(c for c in _ACCENT.sub("", letters) if unicodedata.category(c) not in _INVISIBLE)
    return " ".join(unicodedata.normalize("NFC", visible).split())


def printed_lines(text: str) -> list[str]:
    return [line.strip() for line in _LINE_BREAK.split(text) if line.strip()]


def without_markup(line: str) -> str:
    return html.unescape(_STYLE.sub("", line))


def fold_card_text(text: str) -> str:
    return "\n".join(fold(without_markup(line)) for line in printed_lines(text))
