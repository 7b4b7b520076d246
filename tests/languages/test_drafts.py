import pytest

from cards.arsenals.contents import contents_of
from cards.catalog.models import Card, Revision
from drafts.models import Seat
from tests.drafts.events.evenings import Evening, pages_of
from tests.drafts.tables import Table, make_pool

pytestmark = pytest.mark.django_db


def in_french(client):
    client.cookies["card_language"] = "fr"
    return client


def test_two_players_at_one_draft_each_read_their_own_language_and_its_card_names():
    make_pool(90, copies=90)
    Revision.objects.update(name_fr="Coque")
    table = Table()
    english, french = table.host, in_french(table.players[1])
    table.pick(0)
    choice = table.pick(1)

    for _ in range(2):
        assert "You took <b>Hull 000</b>" in english.see().text
        page = french.see().text
        assert "Vous avez pris <b>Coque</b>" in page
        assert not any(words in page for words in ("Hull", "Your pick", "packet<", " cards<"))
    assert french.do("pick", **choice | {"place": choice["place"] + 1}).text.endswith("reçu Coque.")


def test_an_event_and_its_standings_are_in_each_readers_language():
    evening = Evening(3)
    guest = evening.player("Cy")
    guest.change(name=guest.anonymous_name)
    french = in_french(evening.phone())

    assert "Round 1 of 3" in evening.host.see().text
    page = french.see().text
    assert "Ronde 1 sur 3" in page
    assert "Ancien joueur" in page
    assert ">Former player" not in page
    assert "Classement provisoire" in pages_of(french.see("standings.pdf").content)[0]
    assert "Rang,Joueur,Points" in french.see("standings.csv").text


def test_a_french_pull_list_follows_a_pool_printed_in_french():
    pool = make_pool(90, copies=18)
    for place, line in enumerate(reversed(contents_of(pool).lines)):
        Card.objects.filter(pk=line.card.pk).update(name_fr_key=f"coque {place}")
    host = in_french(Table(people=1).finish().get_ready().host)

    printed = [item.revision.name for item in host.get(f"/print/?arsenal={pool.slug}").context["order"].items]
    pulled = [pull.revision.name for pull in host.see("pull-list/?bots").context["tables"][0].pulls]

    assert pulled == printed == sorted(printed, reverse=True)


def test_the_host_reads_the_players_names_beside_their_controls():
    make_pool(90, copies=90)
    table = Table()

    page = table.host.see().text

    for seat in Seat.objects.exclude(user=None):
        assert f'link of {seat.name}">{seat.name}</a>' in page
