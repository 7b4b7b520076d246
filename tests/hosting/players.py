"""What people do on a running site, over plain HTTP."""

import json
import re
from contextlib import contextmanager

from tests.programs import wait_until


class Simulation:
    def __init__(self, visitor, games, seed=7):
        self.visitor = visitor
        form = {"games": games, "bot": "greedy", "seed": seed}
        report = visitor.post("/playtests/new/?arsenal=starter-organic", data=form)
        self.path, self.first_page = report.url.path, report.text

    def figures(self):
        return self.visitor.get(f"{self.path}download/").json()

    def finished(self):
        return wait_until(
            lambda: (figures := self.figures())["complete"] and figures, "the report", seconds=120
        )


def start_draft(host, friend):
    """Gives the path of a draft for these two."""
    form = {
        "name": "Test",
        "nickname": "Host",
        "seat_count": 2,
        "packet_size": 10,
        "all_at_once": "True",
        "timer": 0,
    }
    path = host.post("/drafts/new/", data=form).url.path
    friend.post(f"{path}join/", data={"nickname": "Friend"}).raise_for_status()
    host.post(f"{path}start/").raise_for_status()
    return path


def choice_in(html):
    """The form that takes the card dealt last, of the packet on a draft's page."""
    fields = re.findall(r'<input [^>]*name="(packet|number|place)" value="(\d+)"', html)
    return dict(sorted(fields, key=lambda field: int(field[1])))


def pick(visitor, path):
    choice = choice_in(visitor.get(path).text)
    visitor.post(f"{path}pick/", data=choice).raise_for_status()
    return int(choice["number"])


@contextmanager
def live_page(visitor, path):
    """Gives a function that waits until the page's stream shows the packet of a given pick."""
    with visitor.stream("GET", f"{path}events/") as stream:
        updates = (json.loads(line[6:]) for line in stream.iter_lines() if line.startswith("data: "))

        def wait_for_pick(number):
            wait_until(
                lambda: choice_in(next(updates).get("stage", "")).get("number") == str(number), "a packet"
            )

        yield wait_for_pick


def start_printing(visitor, arsenal="starter-terran"):
    """Gives the path of the print job."""
    layout = {"paper": "a4", "spacing": "edge", "marks": "corners", "backs": "none"}
    order = layout | {"amount": "listed", "output": "pdf", "style": "typeset", "language": "en"}
    return visitor.post("/print/start/", data=order | {"arsenal": arsenal}).url.path


def printed(visitor, path):
    """The job's file, once its page offers one."""

    def link():
        page = visitor.get(path).text
        assert 'class="notice bad"' not in page, page
        return re.search(rf'href="({path}[^"]*(?:file|download)[^"]*)"', page)

    return visitor.get(wait_until(link, "the PDF", seconds=180)[1]).content
