from django.http import HttpRequest
from django.utils.translation import pgettext_lazy

SECTIONS = {
    "/cards/": pgettext_lazy("menu", "Cards"),
    "/arsenals/": pgettext_lazy("menu", "Arsenals"),
    "/drafts/": pgettext_lazy("menu", "Drafts"),
    "/print/": pgettext_lazy("menu", "Print"),
    "/playtests/": pgettext_lazy("menu", "Playtests"),
    "/play/": pgettext_lazy("menu", "Play"),
}


def context(request: HttpRequest) -> dict[str, object]:
    return {"sections": SECTIONS.items(), "section": next(filter(request.path.startswith, SECTIONS), None)}
