import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import translation

from cards.arsenals.contents import Line
from cards.arsenals.models import Arsenal
from cards.arsenals.storing import create_list
from cards.catalog.folding import fold
from cards.catalog.keywords import KEYWORDS
from cards.catalog.models import Card, Origin, Release
from cards.catalog.saving import save_release
from cards.catalog.search import french, search
from cards.catalog.search.examples import examples
from cards.exchange.models import LoadedStarter
from cards.exchange.seeding import load_starter_set
from engine.abilities.reminders import keyword_name
from engine.cards import Card as EngineCard
from engine.cards import CardType
from engine.text import compile_card
from tests.cards.arsenals.fleet import add_cards
from tests.languages.leaks import leaks

pytestmark = pytest.mark.django_db


@pytest.fixture
def reader(sign_in):
    client = sign_in()
    client.cookies["card_language"] = "fr"
    return client


def spaced(text):
    return " ".join(text.split())


def test_a_list_sorts_by_the_names_shown_and_its_problems_use_them(reader):
    knocker, zephyr = add_cards(
        {"name": "Doorknocker", "name_fr": "Heurtoir"}, {"name": "Zephyr", "name_fr": "Élan"}
    )
    arsenal = create_list(reader.user, "Flotte", [Line(knocker, 3), Line(zephyr, 1)])

    page = reader.get(f"/arsenals/{arsenal.slug}/list/").text

    assert "Heurtoir est en 3 exemplaires, et la limite est de 2 en Préparé. Retirez 1 exemplaire." in page
    assert "Doorknocker" not in page
    assert page.index("Élan") < page.index("Heurtoir")


def test_history_is_in_the_language_of_whoever_reads_it(starter, reader):
    address = reader.post("/arsenals/starter-terran/copy/").url
    reader.post(f"{address}details/", {"format": "standard"})
    assert "Annulé : Passage au format Standard seulement" in spaced(reader.post(f"{address}undo/").text)

    assert "Copie de « Barrage terrien »" in spaced(reader.get(f"{address}history/").text)
    reader.cookies["card_language"] = "en"
    page = reader.get(f"{address}history/").text
    assert "Copied from Terran Barrage" in page
    assert "Changed the format to Standard only" in page


def test_no_english_is_left_on_the_pages_of_cards_and_lists(starter, reader):
    own = reader.post("/arsenals/starter-terran/copy/").url
    card, release = Card.objects.filter(tags__key="removal").first(), Release.objects.get()
    pages = [
        *(own + part for part in ("", "analysis/", "odds/", "guide/", "build/", "compare/?version=1")),
        *("/arsenals/?scope=all", "/arsenals/import/", "/cards/?view=table&q=c:5", "/cards/syntax/"),
        *(card.get_absolute_url(), f"/studio/{release.slug}/workbench/", "/cards/releases/", "/import/"),
    ]

    assert {page: found for page in pages if (found := leaks(reader.get(page).text))} == {}


def test_each_french_example_finds_what_the_english_one_does(starter):
    def found():
        results = [search(None, {"q": query}) for queries, _ in examples() for query in queries]
        assert not any(each.error for each in results)
        return [each.count for each in results if "simul" not in each.text]

    english = found()
    with translation.override("fr"):
        assert found() == english
        assert ["-t:vaisseau", "t:action ou t:réaction"] in [queries for queries, _ in examples()]


@pytest.mark.parametrize(
    ("query", "meaning"),
    [
        ("vaisseaux pas chers", "qui sont des vaisseaux et coûtent au plus 2"),
        ("esquif est:gratuite", "qui a « esquif » dans le nom et est gratuite"),
        ("r:suprême ou motclé:tir-dispersé", "qui est suprême ou a le mot-clé Tir dispersé"),
        ("motcle:reparation", "qui a le mot-clé Réparation"),
        ("cote>1,5", "qui a plus de 1,5 de cote selon les bots"),
    ],
)
def test_a_search_is_read_back_in_agreement_with_its_count(query, meaning):
    add_cards({"name": "Ember Skiff", "name_fr": "Esquif de braise"}, {"name": "Iron Mule", "cost": "T"})

    with translation.override("fr"):
        assert spaced(search(None, {"q": query}).meaning) == meaning


def test_a_chip_writes_french_and_knows_either_spelling():
    with translation.override("fr"):
        chips = {chip.label: chip for row in search(None, {"q": "t:ship"}).chip_rows for chip in row.chips}

    assert (chips["Vaisseau"].active, chips["Vaisseau"].query) == (True, "")
    assert chips["Riposte"].query == "t:ship motclé:riposte"


def test_keywords_are_searched_by_the_names_that_cards_show():
    with translation.override("fr"):
        for keyword in KEYWORDS:
            assert french.spellings(keyword.replace(" ", "-"))[1] == fold(keyword_name(keyword)).replace(
                " ", "-"
            )


def test_a_card_is_compiled_once_and_each_reader_is_told_why_it_is_not_simulated():
    card = EngineCard("Odd", CardType.ACTION, text="Otherwise, draw a card")

    with translation.override("fr"):
        [line] = compile_card(card).unsimulated
        assert spaced(line.shown_reason) == "Aucun « if » ne précède ce « otherwise »."
    assert line.reason == line.shown_reason == "There is no “if” before this “otherwise”."


def test_an_older_site_gains_the_starter_set_s_french_but_for_what_its_owner_reworded(starter):
    loaded = LoadedStarter.objects.get()
    lines = loaded.files["lists.toml"].splitlines()
    loaded.digest, loaded.files["lists.toml"] = "", "\n".join(line for line in lines if "_fr =" not in line)
    loaded.save()
    Release.objects.update(name_fr="")
    Arsenal.objects.update(name_fr="", notes_fr="")
    Arsenal.objects.filter(slug="starter-terran").update(name="Club deck")

    load_starter_set()

    terran, pirate = (Arsenal.objects.get(slug=f"starter-{faction}") for faction in ("terran", "pirate"))
    with translation.override("fr"):
        assert (terran.shown_name, pirate.shown_name) == ("Club deck", "Embuscade pirate")
        assert terran.shown_notes.startswith("Occupez")
        assert Release.objects.get().shown_name == "Set d’initiation Shipyard"


def test_the_french_example_of_a_card_table_imports(reader, run_jobs):
    release = save_release("Essai", Origin.CUSTOM, owner=reader.user)
    address = f"/import/releases/{release.slug}/"
    table = reader.get(address).text.split('tabindex="0">')[1].split("</pre>")[0]
    file = SimpleUploadedFile("cartes.csv", f"{table}\nRaté,Navire,,,,,,,".encode())

    preview = reader.post(address, {"file": file}).url
    run_jobs()

    page = spaced(reader.get(preview).text)
    assert "<strong>2</strong> cartes à ajouter" in page
    assert "Ligne 4 : « Navire » ne convient pas comme type. Écrivez au choix : vaisseau," in page


def test_an_import_names_cards_in_the_language_of_whoever_started_it(reader, run_jobs):
    release = save_release("Essai", Origin.CUSTOM, owner=reader.user)
    rows = [
        "name,name_fr,type,faction,rarity,cost,income,weapons,durability,text",
        "Leaky Tub,Baquet percé,Boat,,,,,1,1,",
        "Paper Wall,Mur de papier,Structure,,,,,,0,",
        "Doorknocker,Heurtoir,Ship,,,,,1,1,",
        "Doorknocker,Heurtoir,Ship,,,,,2,2,",
        "Untranslated,,Boat,,,,,1,1,",
    ]
    file = SimpleUploadedFile("cartes.csv", "\n".join(rows).encode())

    preview = reader.post(f"/import/releases/{release.slug}/", {"file": file}).url
    run_jobs()

    page = spaced(reader.get(preview).text)
    for name in ("Baquet percé", "Heurtoir", "Untranslated"):
        assert f'<th scope="row">{name}</th>' in page
    assert [name for name in ("Leaky Tub", "Paper Wall", "Doorknocker") if name in page] == []
