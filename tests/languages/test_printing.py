import pytest
from django.core.management import call_command

from cards.arsenals.models import Arsenal
from tests.cards.proxies.making import arsenal_of, card
from tests.cards.proxies.test_shop import download, order
from tests.drafts.events.evenings import pages_of

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("reader", "printed", "words", "others"),
    [
        ("en", "fr", ["Braises", "Réserves", "à l’échelle"], ["Embers", "actual size", "player aid"]),
        ("fr", "en", ["Embers", "Reserves", "actual size"], ["Braises", "à l’échelle", "Aide de jeu"]),
    ],
)
def test_a_sheet_is_wholly_in_the_language_of_its_print(sign_in, run_jobs, reader, printed, words, others):
    player = sign_in()
    player.cookies["card_language"] = reader
    arsenal = arsenal_of(player.user)
    Arsenal.objects.update(name_fr="Braises")

    page = order(player, arsenal=arsenal.slug, language=printed, extras=["list"], style="ink")
    run_jobs()

    [sheet] = pages_of(download(player, page))
    assert [each for each in [*words, *others] if each.casefold() in sheet.casefold()] == words


def test_the_command_prints_in_french_and_speaks_english(tmp_path, capsys):
    card(name_fr="Esquif")
    (tmp_path / "list.txt").write_text("2 Ember Skiff")

    call_command("proxies", tmp_path / "list.txt", output=tmp_path / "out.pdf", language="fr", style="ink")

    assert "à l’échelle" in pages_of((tmp_path / "out.pdf").read_bytes())[0]
    assert "2 cards on 1 page" in capsys.readouterr().out


def test_the_preview_is_drawn_with_decimal_points_for_a_french_reader(client):
    client.cookies["card_language"] = "fr"

    page = client.get(f"/print/?card={card().uuid}").text

    assert 'viewBox="0 0 210.0 297.0"' in page
    assert "1 carte<" in page
