"""The engine's words and numbers in the reader's language: English, until a program gives it a translator."""

import re
from collections.abc import Iterable
from gettext import NullTranslations
from typing import Protocol


class Translator(Protocol):
    """The module `django.utils.translation` is one."""

    def get_language(self) -> str | None: ...

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...

    def pgettext(self, context: str, message: str, /) -> str: ...


class English(NullTranslations):
    def get_language(self) -> str:
        return "en"


_translator: Translator = English()
_FRENCH_NUMBERS = str.maketrans({",": "\N{NO-BREAK SPACE}", ".": ",", "%": "\N{NO-BREAK SPACE}%"})


def translate_with(translator: Translator) -> None:
    global _translator
    _translator = translator


def language() -> str:
    return _translator.get_language() or "en"


def in_language(english: str, french: str | None) -> str:
    """For a name or text that is written in both, of which the French may be missing."""
    return (language() == "fr" and french) or english


def gettext(message: str) -> str:
    return _translator.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translator.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _translator.pgettext(context, message)


def gettext_noop(message: str) -> str:
    """Marks a message that is kept in English, and given to `gettext` when it is shown."""
    return message


def ngettext_noop(singular: str, plural: str) -> tuple[str, str]:
    return singular, plural


def number(value: float, spec: str = ",", unit: str = "") -> str:
    """As `format` writes it, with the reader's separators."""
    written = format(value, spec) + unit
    return written.translate(_FRENCH_NUMBERS) if language() == "fr" else written


def all_of(words: Iterable[str]) -> str:
    return _joined(gettext("{most} and {last}"), words)


def one_of(words: Iterable[str]) -> str:
    return _joined(gettext("{most} or {last}"), words)


def _joined(pattern: str, words: Iterable[str]) -> str:
    *most, last = list(words) or [""]
    return pattern.format(most=", ".join(most), last=last) if most else last


def elided(message: str, **names: object) -> str:
    """French says "d’Ada" and not "de Ada". Takes a translated message that is yet to be filled in."""
    for key, name in names.items():
        if re.match(r"(<[^>]*>)*[aeiouàâéèêîôû]", str(name), re.IGNORECASE):
            message = re.sub(rf"\b([dD])e (?=\{{{key}\}})", r"\1’", message)
    return message


def fill(message: str, **parts: object) -> str:
    return elided(message, **parts).format(**parts)
