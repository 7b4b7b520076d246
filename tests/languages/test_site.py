import pytest
from babel.messages import Message

from tests.languages.leaks import leaks
from tests.translations.catalogs import fault_of
from tests.translations.unmarked import unmarked

FRENCH = {"Accept-Language": "fr-CA,fr;q=0.9,en;q=0.5"}


def test_the_site_follows_the_browser_until_a_language_is_chosen(client, db):
    assert "Apprendre à jouer" in client.get("/", headers=FRENCH).text
    assert "Learn to play" in client.get("/", headers={"Accept-Language": "de"}).text

    client.cookies["card_language"] = "en"

    assert "Learn to play" in client.get("/", headers=FRENCH).text


def test_programs_get_english_whatever_their_language(client, db):
    assert "Nothing is here" in client.get("/api/nothing/here", headers=FRENCH).text
    assert "Il n’y a rien ici" in client.get("/nothing/here", headers=FRENCH).text


def test_scripts_get_their_words(client):
    assert "Tout est enregistr" in client.get("/words/fr.js").text
    assert "Tout est enregistr" not in client.get("/words/en.js", headers=FRENCH).text


def test_an_email_is_in_the_language_that_it_was_asked_in(client, sign_in, settings, mailoutbox):
    settings.SENDS_EMAIL = True
    sign_in("ada", email="ada@example.com")

    client.post("/account/forgot/", {"email": "ada@example.com"}, headers=FRENCH)

    assert mailoutbox[0].subject == "Réinitialisez votre mot de passe Shipyard"
    assert "«\xa0ada\xa0»" in mailoutbox[0].body


def test_english_and_french_numbers_are_noticed():
    assert leaks('<p title="Your hand">Une carte</p><rect x="0,5"/><code>the end</code>') == [
        "Your hand",
        "0,5",
    ]


@pytest.mark.parametrize(
    ("kind", "source"),
    [
        ("python", 'raise Refused("That is too much.")'),
        ("python", 'say(gettext(f"{count} cards"))'),
        ("javascript", 'toast("That is saved.");'),
        ("template", "<p>Hello</p>"),
        ("template", '<input placeholder="Search">'),
        ("template", '{{ legal|yesno:"Legal,Not legal" }}'),
    ],
)
def test_words_that_are_not_marked_are_found(kind, source):
    assert unmarked("cards/new", kind, source)


@pytest.mark.parametrize("french", ["", "{nombre} cartes", "<b>{count}</b> cartes"])
def test_a_missing_or_broken_translation_is_found(french):
    assert fault_of(Message("{count} cards", french))
    assert not fault_of(Message("{count} cards", "{count} cartes"))
