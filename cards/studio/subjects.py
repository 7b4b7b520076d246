"""What the studio works on: a pool, or a release, which counts as one copy of each of its cards."""

from dataclasses import dataclass
from functools import cached_property

from django.http import Http404

from cards.arsenals.contents import Contents, Line, contents_of
from cards.arsenals.models import Arsenal, Kind
from cards.catalog.models import Release, Visitor, readable_releases


@dataclass
class Subject:
    source: Arsenal | Release

    @property
    def pool(self) -> Arsenal | None:
        return self.source if isinstance(self.source, Arsenal) else None

    @property
    def release(self) -> Release | None:
        return self.source if isinstance(self.source, Release) else None

    @cached_property
    def contents(self) -> Contents:
        if isinstance(self.source, Arsenal):
            return contents_of(self.source)
        return Contents(Line(card, 1) for card in self.source.cards.filter(retired=False).with_faces())


def readable_subject(visitor: Visitor, slug: str) -> Subject:
    pools = Arsenal.objects.readable_by(visitor).exclude(kind=Kind.ARSENAL)
    source = pools.filter(slug=slug).first() or readable_releases(visitor).filter(slug=slug).first()
    if source is None:
        raise Http404
    return Subject(source)
