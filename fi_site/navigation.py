from django.http import HttpRequest

SECTIONS = {
    "/cards/": "Cards",
    "/arsenals/": "Arsenals",
    "/drafts/": "Drafts",
    "/print/": "Print",
    "/playtests/": "Playtests",
    "/play/": "Play",
}


def context(request: HttpRequest) -> dict[str, object]:
    return {"sections": SECTIONS.items(), "section": next(filter(request.path.startswith, SECTIONS), None)}
