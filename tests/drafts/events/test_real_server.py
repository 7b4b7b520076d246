import csv
import io
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier
from zipfile import ZipFile

import pytest

from tests.drafts.events.evenings import SETTINGS
from tests.hosting.released import ACCOUNT, RELEASED
from tests.site import Site


def standings(visitor, event):
    rows = csv.DictReader(io.StringIO(visitor.get(f"{event}standings.csv").content.decode("utf-8-sig")))
    return {row["Player"]: int(row["Points"]) for row in rows}


def open_matches(visitor, page):
    """Where to report each."""
    forms = re.findall(r'hx-post="([^"]+/result/)"(.*?)</form>', visitor.get(page).text, re.S)
    return list(dict.fromkeys(address for address, form in forms if "correcting" not in form))


def test_two_reports_at_once_give_one_result_and_a_killed_server_keeps_them_all(own_site):
    site = own_site.start(wait_for_worker=False)
    host, names = site.visitor(), [f"Player {number}" for number in range(8)]
    event = host.post("/drafts/events/new/paper/", data=SETTINGS | {"names": ",".join(names)}).url.path
    host.post(f"{event}pairings/")
    phones = {name: site.visitor() for name in names}
    for name, phone in phones.items():
        phone.post(f"{event}join/", data={"nickname": name})
    tables = {name: open_matches(phone, event)[0] for name, phone in phones.items()}
    first_named = re.findall(r'aria-label="Result of (.+?) against', host.get(event).text)
    together = Barrier(len(names))

    def claim_the_win(name):
        together.wait()
        return (
            phones[name]
            .post(tables[name], data={"score": "2-0" if name in first_named else "0-2"})
            .status_code
        )

    with ThreadPoolExecutor(len(names)) as threads:
        answers = dict(zip(names, threads.map(claim_the_win, names), strict=True))
    site.kill()
    site.start(wait_for_worker=False)

    assert sorted(answers.values()) == [204] * 4 + [409] * 4
    assert standings(host, event) == {name: 3 * (status == 204) for name, status in answers.items()}
    assert len(open_matches(host, event)) == 4
    assert "Traceback" not in site.log


def finish_the_released_draft(database, rounds_played):
    """Rows as 0.1 wrote them: a player and three bots in a round robin, in which the lower seat wins."""
    [(draft, token)] = database.execute("SELECT id, token FROM drafts_draft")
    seats = [pk for (pk,) in database.execute("SELECT id FROM drafts_seat ORDER BY position")]
    database.execute("DELETE FROM drafts_pick")
    for place in range(200):
        packet, gone = divmod(place, 10)
        seat = seats[(packet + gone) % 4]
        database.execute(
            "INSERT INTO drafts_pick (draft_id, seat_id, number, place, how, in_arsenal) "
            "SELECT ?, ?, count(*) + 1, ?, 'player', count(*) < 33 FROM drafts_pick WHERE seat_id = ?",
            (draft, seat, place, seat),
        )
    database.execute("UPDATE drafts_draft SET status = 'done'")
    database.execute("UPDATE drafts_seat SET ready = user_id IS NOT NULL")
    schedule = [[(0, 3), (1, 2)], [(0, 1), (2, 3)], [(0, 2), (1, 3)]]
    for number, pairs in enumerate(schedule[: rounds_played + 1], 1):
        for first, second in pairs:
            score = (None, None) if number > rounds_played and first == 0 else (2, 1)
            database.execute(
                "INSERT INTO drafts_match (draft_id, round, first_id, second_id, first_wins, second_wins) "
                "VALUES (?, ?, ?, ?, ?, ?)",
                (draft, number, seats[first], seats[second], *score),
            )
    database.commit()
    [(secret,)] = database.execute("SELECT secret FROM drafts_seat WHERE position = 0")
    return token, secret


@pytest.mark.parametrize(("rounds_played", "points"), [(1, [3, 3, 3, 0]), (3, [9, 6, 3, 0])])
def test_a_tournament_stored_by_the_first_release_goes_on_at_its_old_addresses(
    tmp_path, rounds_played, points
):
    ZipFile(RELEASED / "0.1" / "data-folder.zip").extractall(tmp_path)
    with closing(sqlite3.connect(tmp_path / "shipyard.sqlite3")) as database:
        token, secret = finish_the_released_draft(database, rounds_played)
    draft, event = f"/drafts/{token}/", f"/drafts/events/{token}/"

    with Site(tmp_path) as site:
        host, phone = site.start(wait_for_worker=False).visitor(ACCOUNT), site.visitor()

        assert list(standings(host, event).values()) == points
        assert "Handed in with 33 cards" in phone.post(f"{draft}seat/{secret}/").text
        assert {host.get(draft + page).status_code for page in ("replay/", "picks.csv", "pull-list/")} == {
            200
        }
        assert phone.post(f"{draft}build/").url.path.startswith("/arsenals/")
        for _ in range(3 - rounds_played):
            assert phone.post(open_matches(phone, draft)[0], data={"score": "2-0"}).status_code == 204
        assert max(standings(host, event).values()) == 9
        assert ("Round 3 of 3" if rounds_played < 3 else "Final standings") in host.get(draft).text
