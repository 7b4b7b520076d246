from typing import Any

from django import forms
from django.db.models import Count, Q
from django.utils.text import format_lazy
from django.utils.translation import (
    gettext,
    gettext_lazy,
)

from cards.arsenals.contents import Contents, Line
from cards.catalog.models import Release, Visibility, Visitor, readable_releases, releases_open_to
from cards.studio.subjects import Subject
from engine.draft.plan import SEATS, USUAL_PICKS
from engine.draft.pools import generate_pool
from fi_site.errors import Refused

USUAL_SEATS = 4
_SIZE = gettext_lazy("{seats} seats: {cards} cards")


class ReleaseField(forms.ModelChoiceField[Release]):
    def label_from_instance(self, obj: Release) -> str:
        return obj.shown_name


class GeneratorForm(forms.Form):
    release = ReleaseField(
        Release.objects.none(), label=gettext_lazy("Release"), to_field_name="slug", empty_label=None
    )
    seats = forms.TypedChoiceField(
        label=gettext_lazy("Size"),
        choices=[(seats, format_lazy(_SIZE, seats=seats, cards=seats * USUAL_PICKS)) for seats in SEATS],
        coerce=int,
        initial=USUAL_SEATS,
    )

    def __init__(self, visitor: Visitor, data: Any = None) -> None:
        super().__init__(data, auto_id="generator-%s")
        releases = readable_releases(visitor)
        if not self.is_bound:  # A menu must not give away the sets that are shared by link.
            releases = releases.filter(Q(pk__in=releases_open_to(visitor)) | Q(visibility=Visibility.PUBLIC))
        sized = releases.annotate(size=Count("cards", filter=Q(cards__retired=False))).filter(size__gt=0)
        self.fields["release"].queryset = sized.order_by("-size", "name")  # type: ignore[attr-defined]


def generated(release: Release, seats: int) -> Contents:
    cards = {card.to_engine(): card for card in Subject(release).contents.cards}
    if not cards:
        raise Refused(gettext("{release} has no cards yet.").format(release=release.shown_name))
    pool = generate_pool(list(cards), seats * USUAL_PICKS)
    return Contents(Line(cards[card], copies) for card, copies in pool.items())
