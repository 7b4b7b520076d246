"""Follows the site's own links, as its owner, to every kind of page that they lead to."""

from collections import Counter, deque
from urllib.parse import urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup
from django.urls import resolve

from fi_site.languages import ALWAYS_ENGLISH
from tests.drafts.events.evenings import SETTINGS
from tests.languages.leaks import leaks

EACH_KIND = 2
FILES = (".png", ".pdf", ".csv", ".zip", ".json", ".jpg", ".webp")


def things_to_read(owner, run_jobs):
    def made(path, **data):
        response = owner.post(path, data)
        assert response.status_code == 302, path
        return response.url

    event = made("/drafts/events/new/paper/", **SETTINGS, names="Ada, Bo, Cy")
    owner.post(f"{event}pairings/")
    pages = [
        event,
        made("/arsenals/starter-terran/copy/"),
        made("/play/new/", arsenal="starter-terran", mode="bot"),
        made("/play/new/", arsenal="starter-terran", mode="friend"),
        made("/runestones/simulations/", players=2, games=4),
    ]
    run_jobs()
    return pages


@pytest.mark.slow
def test_no_page_shows_english_to_a_reader_of_french(starter, owner, run_jobs):
    owner.cookies["card_language"] = "fr"
    waiting, seen, kinds, found = deque(["/", *things_to_read(owner, run_jobs)]), set(), Counter(), {}

    while waiting:
        path = urlsplit(address := waiting.popleft()).path
        if address in seen or path.startswith((*ALWAYS_ENGLISH, "/static/")) or path.endswith(FILES):
            continue
        seen.add(address)
        kinds[route := resolve(path).route] += 1
        if (kinds[route] > EACH_KIND and "?" in address) or kinds[route] > 3 * EACH_KIND:
            continue
        page = owner.get(address, follow=True)
        if "html" in page["Content-Type"]:
            found[address] = leaks(page.text)
            for tag in BeautifulSoup(page.text, "html.parser").select("a[href], [hx-get]"):
                link = urljoin(address, tag.get("href") or tag["hx-get"]).partition("#")[0]
                waiting += [link] * link.startswith("/")

    assert len(kinds) > 50
    assert {address: words for address, words in found.items() if words} == {}
