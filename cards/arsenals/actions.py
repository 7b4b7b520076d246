"""What the builder's buttons do."""

from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext

from cards.arsenals import editing, labels
from cards.arsenals.contents import Line, check_size, contents_of
from cards.arsenals.legality import legality_of, limit_of
from cards.arsenals.models import Arsenal, Version
from cards.arsenals.quick_add import complete
from cards.catalog.loading import cards_in_order
from cards.catalog.models import Card, Visitor
from cards.catalog.search import search
from engine.formats import Format
from fi_site.errors import Refused

_STEPS = {"add": (1, 0), "remove": (-1, 0), "add-reserve": (0, 1), "remove-reserve": (0, -1)}
_MOVES = {"to-reserves": 1, "to-main": -1}
CARD_ACTIONS = [*_STEPS, *_MOVES, "trim", "trim-reserves"]


def act_on_card(arsenal: Arsenal, action: str, uuid: UUID) -> Version | None:
    card = card_with(uuid)
    if action in _STEPS:
        return _add(arsenal, Line(card, *_STEPS[action]))
    if action in _MOVES:
        _check_has_reserves(arsenal)
        return editing.move(arsenal, card, _MOVES[action])
    return _trim(arsenal, card, in_reserves=action == "trim-reserves")


def add_typed(
    arsenal: Arsenal, visitor: Visitor, typed: str, chosen: UUID | None, to_reserves: bool
) -> Version | None:
    """Adds the card that was chosen from the completions, or else the first of them."""
    completion = complete(arsenal, visitor, typed)
    if chosen:
        card = card_with(chosen)
    elif completion.cards and not completion.is_guess:
        card = completion.cards[0]
    else:
        raise Refused(
            gettext("No card matches “{typed}”. Did you mean {name}?").format(
                typed=typed, name=completion.cards[0].shown_name
            )
            if completion.cards
            else gettext("No card matches “{typed}”.").format(typed=typed)
        )
    return _add(arsenal, Line(card, 0, completion.count) if to_reserves else Line(card, completion.count))


def searched_cards(arsenal: Arsenal, inside: bool) -> QuerySet[Card] | None:
    """What the search on a list's page looks through, if not the catalog."""
    source = arsenal.pk if inside else arsenal.limited_by_id
    return Card.objects.filter(entries__arsenal=source) if source else None


def add_results(arsenal: Arsenal, visitor: Visitor, q: str, inside: bool, copies: int) -> Version | None:
    """One copy more, or fewer, of every card that a search finds."""
    results = search(visitor, {"q": q}, within=searched_cards(arsenal, inside))
    if results.error:
        raise Refused(str(results.error))
    check_size(results.count)
    label = (labels.ADDED_EACH if copies > 0 else labels.REMOVED_EACH).format(count=results.count)
    return editing.apply_delta(arsenal, [Line(card, copies) for card in results.cards], label)


def card_with(uuid: UUID) -> Card:
    found = cards_in_order(Card.objects.filter(uuid=uuid).values_list("pk", flat=True))
    if not found:
        raise Refused(gettext("That card is no longer in the catalog."), status=404)
    return found[0]


def _add(arsenal: Arsenal, line: Line) -> Version | None:
    if line.reserves:
        _check_has_reserves(arsenal)
    if arsenal.limited_by_id is None:
        return editing.apply_delta(arsenal, [line])
    with editing.locked(arsenal):
        return editing.apply_delta(arsenal, [line, Line(line.card, 0, -_due_from_reserves(arsenal, line))])


def _due_from_reserves(arsenal: Arsenal, added: Line) -> int:
    """Once every drafted copy of a card is in use, one more in the main arsenal comes from the reserves."""
    picks = limit_of(arsenal) if added.main > 0 else None
    if picks is None:
        return 0
    held = contents_of(arsenal).line_for(added.card)
    unused = max(picks.line_for(added.card).main - held.main - held.reserves, 0)
    return max(added.main - unused, 0)


def _check_has_reserves(arsenal: Arsenal) -> None:
    if not arsenal.is_playable:
        raise Refused(gettext("A draft pool has no reserves."))


def _trim(arsenal: Arsenal, card: Card, in_reserves: bool) -> Version | None:
    """Removes the copies that are over the limit now, so a second click removes no more."""
    with editing.locked(arsenal):
        legality = legality_of(contents_of(arsenal), Format(arsenal.format), limit_of(arsenal))
        findings = legality.warnings if in_reserves else legality.problems
        excess = sum(finding.excess for finding in findings if card.to_engine() in finding.cards)
        return editing.apply_delta(arsenal, [Line(card, 0, -excess) if in_reserves else Line(card, -excess)])
