import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from cards.arsenals.lists.reading import read_list
from cards.catalog.models import Card, Tag
from cards.catalog.saving import revise
from tests.cards.catalog.making import card


@pytest.mark.django_db
def test_keys_stored_by_the_first_release_are_folded_again():
    boat = revise(card("Old Boat"), name="Łódź Pilot’s ガード")
    Card.objects.update(name_key="łodz pilot's カート", name_fr_key="łodz pilot's カート")
    boat.former_names.all().delete()
    Tag.objects.create(name="Pilot’s", key="pilot's").cards.add(boat)
    Tag.objects.create(name="Pilots", key="pilots")
    loader = MigrationExecutor(connection).loader
    step = ("catalog", "0003_fold_again")

    for operation in loader.get_migration(*step).operations:
        operation.code(loader.project_state(step).apps, None)

    assert read_list("lodz pilots ガード\nOld Boat").complete().line_for(boat).main == 2
    assert Tag.objects.get(cards=boat, key="pilots") == Tag.objects.get()
