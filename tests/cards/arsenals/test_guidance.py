"""Building for a player, variants, guides and reserves plans."""

import re

import pytest

from cards.arsenals.access import ArsenalField
from cards.arsenals.contents import Contents, Line, contents_of
from cards.arsenals.guides import guide_html
from cards.arsenals.legality import legality_of
from cards.arsenals.models import Arsenal
from cards.arsenals.storing import copy_list, create_list
from cards.catalog.models import Card
from cards.playtests.models import Report
from cards.playtests.plans import playtest_of
from engine.formats import Format
from tests.drafts.events.evenings import pages_of

pytestmark = pytest.mark.usefixtures("starter")


def card(name):
    return Card.objects.with_faces().get(revision__name=name)


@pytest.fixture
def player(sign_in):
    return sign_in()


@pytest.fixture
def mine(player, starter):
    return copy_list(Arsenal.objects.get(slug="starter-terran"), player.user)


def test_building_completes_a_list_and_undo_takes_it_back(player):
    arsenal = create_list(player.user, "Half", [Line(card("Aurora Lancer"), 2)])

    player.post(f"/arsenals/{arsenal.slug}/build/", {"keep": "on"})
    built = contents_of(arsenal)
    assert legality_of(built, Format.PREPARED).legal
    assert built.line_for(card("Aurora Lancer")).main == 2
    assert "Free tech to start on" in player.get(f"/arsenals/{arsenal.slug}/analysis/").text

    player.post(f"/arsenals/{arsenal.slug}/undo/")
    assert contents_of(arsenal).main_size == 2


def test_building_replaces_only_cards_that_were_unlocked(player, mine):
    held = contents_of(mine)
    worst, unseen, *locked = sorted(
        (line.card for line in held if line.main), key=lambda each: each.ratings.get().value
    )
    assert str(worst.uuid) in player.get(f"/arsenals/{mine.slug}/build/").text
    keys = [each.uuid for each in locked]

    player.post(
        f"/arsenals/{mine.slug}/build/", {"keep": "on", "offered": [worst.uuid, *keys], "locked": keys}
    )

    built = contents_of(mine)
    assert (built.main_size, built.line_for(worst).main) == (30, 0)
    assert all(built.line_for(each).main >= held.line_for(each).main for each in (unseen, *locked))


def test_a_full_arsenal_is_offered_no_card_that_loses_games(player, mine):
    adds = player.get(f"/arsenals/{mine.slug}/analysis/").context["counsel"].adds

    assert adds
    assert all(row.card.ratings.get().value >= 0 for row in adds)


def test_building_keeps_within_a_limiting_pool(player):
    pool = Arsenal.objects.get(slug="starter-200")
    arsenal = create_list(player.user, "Sealed", limited_by=pool)

    player.post(f"/arsenals/{arsenal.slug}/build/", {"factions": "pirate"})

    assert legality_of(contents_of(arsenal), Format.ARCHITECT, contents_of(pool)).legal


def test_building_refuses_to_keep_cards_that_break_the_format(player):
    arsenal = create_list(player.user, "Greedy", [Line(card("Cinder Dart"), 3)])

    player.post(f"/arsenals/{arsenal.slug}/build/", {"keep": "on"})

    assert contents_of(arsenal).main_size == 3


def test_a_list_of_the_worst_rated_cards_gets_a_warning_and_cuts(player):
    worst = Card.objects.with_faces().filter(revision__faction="terran").order_by("ratings__value")[:15]
    arsenal = create_list(player.user, "Weak", [Line(each, 2) for each in worst])

    page = player.get(f"/arsenals/{arsenal.slug}/analysis/").text

    assert "lose more than they should" in page
    assert f"Cut {worst[0].name}" in page


def test_a_copy_names_its_parent_only_to_those_who_may_find_it(player, mine, sign_in):
    Arsenal.objects.filter(pk=mine.pk).update(visibility="link")
    other = sign_in("other")
    theirs = copy_list(mine, other.user)

    assert "/arsenals/starter-terran/" in player.get(mine.get_absolute_url()).text
    assert theirs.parent == mine
    assert mine.slug not in other.get(theirs.get_absolute_url()).text


def test_menus_tell_namesakes_apart_and_leave_out_the_archived(player, mine):
    twin, third = (copy_list(mine.parent, player.user) for _ in range(2))
    player.post(f"/arsenals/{third.slug}/file/", {"tags": "Léague, league; old", "archived": "on"})
    menu = ArsenalField()
    menu.offer(player.user)

    yours = dict(dict(menu.choices)["Yours"])
    assert yours.keys() == {mine.slug, twin.slug}
    assert len(set(yours.values())) == 2
    assert Arsenal.objects.get(pk=third.pk).tags == ["Léague", "old"]
    assert third.slug in player.get("/arsenals/?scope=archived&q=league&order=name").text


def test_a_guide_is_markdown_with_cards_and_resources_and_nothing_that_runs():
    notes = "# Plan\n**Keep** [[cinder dart]] and [[Nobody]] for [T]. <script>x</script> <data>0</data>\n"
    html = guide_html(notes + "[a](javascript:x) ![b](http://example.com/b.png) `[[Short Fuse]]`", Contents())

    assert "<h3>Plan</h3>" in html
    assert html.count("data-zoom") == 1
    assert card("Cinder Dart").get_absolute_url() in html
    assert "Nobody" in html
    assert "[T]" not in html
    assert not any(part in html for part in ("<script", 'href="javascript', 'src="http://example.com'))


def test_a_reserves_plan_is_checked_shown_and_played(player, mine, run_jobs):
    held = contents_of(mine)
    out, into = (
        next(line.card for line in held if line.main),
        next(line.card for line in held if not line.main),
    )
    url, swaps = f"/arsenals/{mine.slug}/plan/", {"opponent": "starter-pirate", f"out-{out.uuid}": 1}

    assert "needs at least 30" in player.post(url, swaps).text
    player.post(url, swaps | {f"in-{into.uuid}": 1})
    printed = pages_of(player.get(f"/print/arsenals/{mine.slug}/plans.pdf").content)[0]
    assert all(each in printed for each in ("Against Pirate", f"1 {out.name}", f"+1 {into.name}"))

    asked = {"games": 8, "bot": "greedy", "seating": "gauntlet", "use_plans": "on"}
    opponents = {"opponents": ["starter-organic", "starter-pirate"]}
    player.post(f"/playtests/new/?kind=matchup&arsenal={mine.slug}", asked | opponents)
    run_jobs()
    report = Report.objects.get()
    matchup = playtest_of(report.job.params)
    assert [into.to_engine() in matchup.deal(n).entrants[0].cards for n in (0, 2)] == [False, True]
    assert player.get(report.get_absolute_url()).text.count("Watch a game against") == 2
    assert report.get_absolute_url() in player.get(f"/playtests/latest/{mine.slug}/").text


def test_variants_play_the_same_shuffles(player, mine, run_jobs):
    player.post(f"/arsenals/{mine.slug}/name-version/", {"version": 1, "name": "As it came"})
    player.post(f"/arsenals/{mine.slug}/details/", {"name": "Renamed"})
    asked = {"games": 12, "bot": "greedy", "opponents": ["starter-pirate", "starter-organic"]}
    player.post(f"/playtests/new/?kind=variants&arsenal={mine.slug}", asked | {"variants": "version:1"})
    run_jobs()
    address = Report.objects.get().get_absolute_url()

    first, named = player.get(f"{address}download/").json()["variants"]
    assert named["name"] == "As it came"
    assert named["against"] == first["against"]
    assert "not clearly different" in player.get(address).text
    assert "Renamed and As it came win most" in player.get(address).text


def test_the_bars_of_variants_share_one_axis(player, mine, run_jobs):
    asked = {"games": 8, "bot": "greedy", "seed": 1, "opponents": ["starter-pirate"]}
    others = {"variants": ["starter-terran", "starter-pirate", "starter-organic"]}
    address = player.post(f"/playtests/new/?kind=variants&arsenal={mine.slug}", asked | others).url
    run_jobs()

    page, variants = player.get(address).text, player.get(f"{address}download/").json()["variants"]

    bars = re.findall(r'class="range" x1="(.*?)%" x2="(.*?)%"', page)
    widths = [each["difference"]["high"] - each["difference"]["low"] for each in variants[1:]]
    scales = [(float(high) - float(low)) / width for (low, high), width in zip(bars, widths, strict=True)]
    assert scales == pytest.approx([scales[0]] * 3, rel=0.01)
    assert page.count("<summary>Pirate Ambush</summary>") == 1
