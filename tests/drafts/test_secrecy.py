"""Every card of this pool is different, so any trace of one gives its owner away."""

import re

import pytest

from cards.catalog.faces.html import face_html
from drafts import fragments
from drafts.access import Viewer
from tests.drafts.tables import Table, make_pool

PAGES = (
    "",
    "events/?title",
    "suggestion/",
    "replay/",
    "replay/?seat=1",
    "replay/?seat=2",
    "picks.csv",
    "pull-list/",
)


@pytest.fixture
def table(db):
    make_pool(90)
    return Table(suggestions=True)


def traces(revision):
    picture = re.search(r'src="([^"]+)"', face_html(revision)).group(1)
    return revision.name, revision.card.slug, str(revision.card.uuid), picture


def places_in(state, text):
    return {
        place for place, card in enumerate(state.deal.revisions) if any(each in text for each in traces(card))
    }


def all_shown(table, client, seat=None):
    viewer = Viewer(seat.secret if seat else None, client is table.host, "en")
    events = fragments.render(table.state, viewer).values()
    return "".join([*events, *(client.see(page).text for page in PAGES)])


def test_while_picking_a_player_gets_their_packet_and_picks_and_a_spectator_nothing(table):
    for position in (0, 0, 1):
        table.pick(position)
    state = table.state

    for position, player in enumerate(table.players):
        turn = state.packets.turn(position)
        shown = all_shown(table, player, state.seats[position])
        assert places_in(state, shown) == {*state.packets.taken[position], *(turn.places if turn else ())}
        assert [seat for seat in state.seats if seat.secret in shown] == [state.seats[position]]
    assert not places_in(state, all_shown(table, table.visitor()))


def test_afterwards_others_picks_stay_hidden_even_from_the_host_until_revealed(table):
    state = table.finish().get_ready(1).state
    own = set(state.packets.taken[0])
    first_packet = set(range(10))

    assert places_in(state, all_shown(table, table.host, state.seats[0])) == own | first_packet
    assert not places_in(state, all_shown(table, table.visitor()))
    for arsenal in (state.seats[1].arsenal, state.seats[1].pick_list):
        assert table.host.get(arsenal.get_absolute_url()).status_code == 404

    table.host.at_event("reveal")

    assert len(places_in(state, all_shown(table, table.visitor()))) == 90


def test_picks_cannot_be_revealed_before_the_end(table):
    assert table.host.at_event("reveal").status_code == 404


def test_a_removed_players_page_stream_and_link_show_no_more_cards(table):
    seat = table.seat(1)

    table.on_seat(1, "remove")

    assert not places_in(table.state, all_shown(table, table.players[1], seat))
    assert table.players[1].post(seat.get_absolute_url()).status_code == 404
    assert table.seat(1).is_bot
