"""A visitor's choices. They live in cookies that the page sets, so that choosing makes no account."""

from django.http import HttpRequest


def context(request: HttpRequest) -> dict[str, str]:
    return {"theme": "light" if request.COOKIES.get("theme") == "light" else "dark"}
