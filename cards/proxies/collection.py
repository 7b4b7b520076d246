"""The cards that somebody owns on paper."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from django.db import transaction
from django.db.models import QuerySet

from cards.arsenals.contents import Contents
from cards.catalog.faces.markup import plain_text
from cards.catalog.models import Card, CardQuerySet, Revision, Visitor
from cards.proxies.jobs import jobs_of, order_of
from cards.proxies.models import OWNED_LIMIT, OwnedCard, PrintJob, PrintLine
from cards.proxies.orders import Item
from fi_site.accounts.models import User
from fi_site.jobs.models import Job


def owned_by(visitor: Visitor) -> QuerySet[OwnedCard]:
    owner = visitor.pk if visitor else None
    return OwnedCard.objects.filter(owner=owner or 0).select_related("revision")


def holdings(visitor: Visitor) -> dict[int, OwnedCard]:
    return {owned.card_id: owned for owned in owned_by(visitor)}


def _wording(revision: Revision, language: str) -> tuple[object, ...]:
    """What matters at the table. New art, bold type or an engine text is no reason to print again."""
    words = plain_text(revision.text_in(language)).split()
    kind = (revision.type, revision.factions, revision.rarity, revision.glossary)
    numbers = (sorted(revision.cost), sorted(revision.income), revision.weapons, revision.durability)
    return revision.name_in(language), words, kind, numbers


def reads_as(owned: OwnedCard, revision: Revision) -> bool:
    return owned.revision_id == revision.pk or _wording(owned.revision, owned.language) == _wording(
        revision, owned.language
    )


def only_missing(items: Sequence[Item], held: Mapping[int, OwnedCard]) -> list[Item]:
    """Each owned copy is counted once, even when several players' lists need the card.

    Owned copies count against the list's, since an earlier job's count may have left them out already.
    """
    used: Counter[int] = Counter()
    missing = []
    for item in items:
        key = item.revision.card_id
        owned = held.get(key)
        needed = max(item.main + item.reserves, item.copies)
        spare = min(owned.copies - used[key], needed) if owned and reads_as(owned, item.revision) else 0
        used[key] += spare
        missing.append(replace(item, copies=min(item.copies, needed - spare)))
    return missing


def add_copies(owner: User, revision: Revision, language: str, copies: int) -> None:
    """Copies that read the same add up. Otherwise only those with the newer wording count."""
    owned, _ = OwnedCard.objects.get_or_create(
        owner=owner,
        card_id=revision.card_id,
        defaults={"revision": revision, "language": language, "copies": 0},
    )
    if reads_as(owned, revision):
        owned.copies = min(owned.copies + copies, OWNED_LIMIT)
    elif revision.pk > owned.revision_id:
        owned.revision, owned.language, owned.copies = revision, language, copies
    owned.save()


def _lock(owner: User) -> None:
    """Two additions at once would otherwise both start from the same count."""
    User.objects.select_for_update(no_key=True).get(pk=owner.pk)


@transaction.atomic
def mark_as_printed(owner: User, print_job: PrintJob) -> None:
    """A second click adds nothing."""
    _lock(owner)
    if PrintJob.objects.filter(pk=print_job.pk, marked=False).update(marked=True):
        order = order_of(print_job)
        for item in order.items:
            if item.copies:
                add_copies(owner, item.revision, order.options.language, item.copies)


@transaction.atomic
def add_list(owner: User, contents: Contents, language: str) -> None:
    _lock(owner)
    for line in contents:
        add_copies(owner, line.card.revision, language, line.main + line.reserves)


def outdated(visitor: Visitor) -> list[Item]:
    """The current wording of each owned card that has changed, in the copies owned."""
    held = owned_by(visitor).select_related("card__revision__card__release").order_by("card__name_key")
    return [
        Item(owned.card.revision, owned.copies, 0, owned.copies)
        for owned in held
        if not reads_as(owned, owned.card.revision)
    ]


def unprinted(visitor: Visitor, cards: CardQuerySet) -> list[int]:
    """Those that read otherwise than in the last file made of them, or have been in none."""
    finished = jobs_of(visitor).filter(job__status=Job.Status.DONE)
    lines = PrintLine.objects.filter(print_job__in=finished, revision__card__in=cards, copies__gt=0)
    printed = {owned.card_id: owned.revision for owned in owned_by(visitor).filter(card__in=cards)}
    printed |= {
        line.revision.card_id: line.revision for line in lines.select_related("revision").order_by("pk")
    }
    return [
        card.pk
        for card in cards.with_faces()
        if card.pk not in printed
        or any(_wording(printed[card.pk], each) != _wording(card.revision, each) for each in ("en", "fr"))
    ]


def set_count(owner: User, card: Card, copies: int, language: str) -> None:
    """Correcting a count says nothing about the wording, so outdated copies stay outdated."""
    if not copies:
        owned_by(owner).filter(card=card).delete()
        return
    OwnedCard.objects.update_or_create(
        owner=owner,
        card=card,
        defaults={"copies": copies},
        create_defaults={"copies": copies, "revision": card.revision, "language": language},
    )
