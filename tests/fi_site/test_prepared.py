from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db.models.functions import Length
from django.http import Http404
from django.utils import timezone

from cards.catalog.models import Release
from fi_site.accounts.models import User
from fi_site.prepared import Prepared

pytestmark = pytest.mark.django_db


def test_a_prepared_query_gives_what_django_gives_for_sets_of_any_size():
    def query(name, pks):
        return User.objects.filter(pk__in=pks, is_guest=True).exclude(username=name).order_by("-pk")

    def fields(users):
        return [(user.pk, user.username, user.is_guest, user.date_joined, user.last_seen) for user in users]

    pks = [User.objects.create(username=f"{n}' OR %s", is_guest=n != 2).pk for n in range(10)]
    prepared = Prepared(query)

    for size in range(11):
        arguments = "1' OR %s", set(pks[:size])
        assert fields(prepared.all(*arguments)) == fields(query(*arguments))


def test_its_rows_are_read_afresh_with_their_relations_and_annotations(django_assert_num_queries):
    releases = Release.objects.select_related("owner").annotate(letters=Length("name"))
    prepared = Prepared(lambda slug: releases.filter(slug=slug))
    with pytest.raises(Http404):
        prepared.get_or_404("mine")
    made = Release.objects.create(slug="mine", name="Mine", glossary={"a": "b"})
    assert prepared.first("mine").owner is None
    Release.objects.filter(slug="mine").update(owner=User.objects.create(username="maker"))

    with django_assert_num_queries(1):
        found = prepared.first("mine")
        assert (found.uuid, found.glossary, found.letters) == (made.uuid, {"a": "b"}, 4)
        assert found.owner.username == "maker"


def test_it_compares_times_to_the_moment():
    end = timezone.now()
    Session.objects.create(pk="key", expire_date=end)
    unexpired = Prepared(lambda now: Session.objects.filter(pk="key", expire_date__gt=now))

    assert unexpired.first(end - timedelta(microseconds=1))
    assert unexpired.first(end) is None
