"""A visitor's choices. They live in cookies that the page sets, so that choosing makes no account."""

from typing import Literal

from django.http import HttpRequest

Language = Literal["en", "fr"]


def card_language(request: HttpRequest) -> Language:
    return "fr" if request.COOKIES.get("card_language") == "fr" else "en"


def context(request: HttpRequest) -> dict[str, str]:
    theme = "light" if request.COOKIES.get("theme") == "light" else "dark"
    return {"card_language": card_language(request), "theme": theme}
