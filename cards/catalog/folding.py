"""Names and text reduced to what people mean by them, so that any database compares them alike."""

import html
import re
import unicodedata

_PLAIN = str.maketrans(
    dict.fromkeys("’‘ʼ`´′", "'")
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("‐‑‒–—−", "-")
    | {"œ": "oe", "æ": "ae", "ø": "o"}
)
_INVISIBLE = {"Mn", "Cf", "Cc", "Cs"}
_LINE_BREAK = re.compile(r"<br\s*/?>|\n", re.IGNORECASE)
_STYLE = re.compile(r"</?[bi]>", re.IGNORECASE)


def fold(text: str) -> str:
    """Without letter case, accents, typographic punctuation or uneven spacing."""
    text = " ".join(text.casefold().split())
    if text.isascii() and text.isprintable():
        return text
    letters = unicodedata.normalize("NFKD", text.translate(_PLAIN)).casefold()
    return " ".join("".join(c for c in letters if unicodedata.category(c) not in _INVISIBLE).split())


def printed_lines(text: str) -> list[str]:
    return [line.strip() for line in _LINE_BREAK.split(text) if line.strip()]


def without_markup(line: str) -> str:
    return html.unescape(_STYLE.sub("", line))


def fold_card_text(text: str) -> str:
    return "\n".join(fold(without_markup(line)) for line in printed_lines(text))
