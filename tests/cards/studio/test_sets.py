import pytest

from cards.arsenals.models import Arsenal
from cards.catalog.saving import revise
from tests.cards.catalog.making import card, own_release

LAYOUT = {"paper": "a4", "spacing": "edge", "marks": "corners", "backs": "none"}
ORDER = LAYOUT | {"amount": "listed", "output": "pdf", "style": "ink", "language": "en"}


@pytest.fixture
def designer(sign_in):
    client = sign_in("designer")
    client.set = own_release(client.user, "Far Rim")
    client.skiff, client.mule = (card(name, client.set, income="T") for name in ("Skiff", "Mule"))
    return client


@pytest.mark.parametrize(
    ("visibility", "opens", "is_listed"),
    [("private", False, False), ("link", True, False), ("public", True, True)],
)
def test_a_set_is_private_shared_or_public(designer, client, visibility, opens, is_listed):
    slug, page = designer.set.slug, designer.set.get_absolute_url()
    assert client.get(page).status_code == 404

    designer.post(f"{page}rename/", {"name": "Far Rim", "visibility": visibility})

    paths = [
        page,
        f"/studio/{slug}/workbench/",
        f"/print/?release={slug}",
        f"/import/releases/{slug}/cards.csv",
    ]
    assert [client.get(path).status_code for path in paths] == [200 if opens else 404] * 4
    assert (client.post("/studio/draft/", {"release": slug, "seats": 2}).status_code == 302) is opens
    assert (slug in client.get("/cards/releases/").text) is is_listed
    pool = client.post("/arsenals/new/", {"kind": "pool"}).url.split("/")[2]
    assert (slug in client.get(f"/studio/{pool}/workbench/").text) is is_listed
    assert client.get(f"/studio/{slug}/table/").status_code == 404


def test_a_row_saves_its_own_cells_and_leaves_the_rest_as_another_tab_made_it(designer):
    revise(designer.skiff, text="Slow", name_fr="Esquif")

    designer.post(f"/studio/{designer.set.slug}/table/{designer.skiff.slug}/save/", {"cost": "t t"})

    designer.skiff.refresh_from_db()
    revision = designer.skiff.revision
    assert (revision.cost, revision.text, revision.name_fr, revision.weapons) == ("TT", "Slow", "Esquif", 2)


def test_a_wrong_row_says_why_and_is_not_saved(designer):
    answer = designer.post(f"/studio/{designer.set.slug}/table/{designer.skiff.slug}/save/", {"name": "mule"})

    assert "already has a card with this name" in answer.text
    assert designer.skiff.revisions.count() == 1


def test_a_set_is_drafted_through_a_pool_of_the_right_size(designer):
    form = designer.post("/studio/draft/", {"release": designer.set.slug, "seats": 3}, follow=True).context[
        "form"
    ]

    assert (form["pool"].value(), form["seat_count"].value()) == (Arsenal.objects.get(size=150).slug, "3")


def test_only_what_has_changed_is_printed_again(designer, run_jobs):
    designer.post("/print/start/", ORDER | {"release": designer.set.slug})
    run_jobs()
    assert "Nothing in Far Rim has changed" in designer.get(f"/print/?revised={designer.set.slug}").text

    revise(designer.skiff, weapons=3)
    revise(designer.mule, engine_text="Slow")
    card("Newcomer", designer.set)

    order = designer.get(f"/print/?revised={designer.set.slug}").context["order"]
    assert {item.revision.name for item in order.items} == {"Skiff", "Newcomer"}
