"""The arsenals of an event: handing them in, and who may see them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache

from django.db.models import Sum
from django.utils.translation import gettext

from cards.arsenals.contents import Contents, Line, contents_of
from cards.arsenals.legality import legality_of
from cards.arsenals.models import NAME_LIMIT, Arsenal
from cards.arsenals.storing import create_list
from cards.catalog.loading import cards_by_key
from cards.catalog.models import Revision
from cards.catalog.ratings import strengths_for
from drafts.events.models import Event, Holding, Kind, Player
from drafts.events.state import State, changing
from engine.bots.drafter import build_arsenal
from engine.formats import Format
from fi_site.accounts.models import User
from fi_site.errors import Refused

MAIN_FACTION_SHARE = 0.15


def hand_in(event: Event, player_id: int, contents: Contents, by_host: bool) -> None:
    """Pins the cards as they read now. Nobody knows the picks of a paper draft, so any cards pass."""
    with changing(event) as state:
        player, format = state.player(player_id), Format(state.event.format)
        if player.holdings.filter(picked__gt=0).exists():
            raise Refused(gettext("A drafted arsenal is handed in from its builder."))
        if player.ready and is_locked(state) and not by_host:
            raise Refused(gettext("The lists are locked now. Ask the organiser to change yours."), status=409)
        require_legal(contents, format, contents if format is Format.ARCHITECT else None)
        player.holdings.all().delete()
        Holding.objects.bulk_create(
            Holding(player=player, revision=line.card.revision, main=line.main, reserves=line.reserves)
            for line in contents
        )
        player.change(ready=True)


def require_legal(contents: Contents, format: Format, picks: Contents | None) -> None:
    if problems := legality_of(contents, format, picks).problems:
        raise Refused(" ".join(problem.message for problem in problems[:3]))


def is_locked(state: State) -> bool:
    return bool(state.matches) or state.event.revealed


def are_hidden_from_host(state: State) -> bool:
    """A draft's host may print them before the reveal, unless that would show them their own opponents'."""
    if state.event.revealed or state.event.kind != Kind.DRAFT:
        return not state.event.revealed
    own = state.holders.get(state.event.host_id or 0)
    return own is not None and any(player.is_person and player != own for player in state.players)


def holdings_of(player: Player) -> list[Holding]:
    """In one order for every reader, since bots build from it and games are dealt from it."""
    holdings = player.holdings.select_related("revision__card__release")
    return sorted(holdings, key=lambda holding: (holding.revision.card.name_key, holding.revision.card.uuid))


def printing_order(revision: Revision) -> tuple[str, object]:
    return revision.card.shown_key, revision.card.uuid


def arsenal_of(player: Player) -> Counter[Revision]:
    """What a player has handed in, or else what their bot builds."""
    if player.ready:
        return +Counter({holding.revision: holding.main for holding in holdings_of(player)})
    if not player.is_bot:
        raise Refused(gettext("{player} has not handed in an arsenal.").format(player=player), status=409)
    return _built_by_bot(player, player.secret).copy()


@lru_cache(maxsize=500)
def _built_by_bot(player: Player, secret: str) -> Counter[Revision]:
    """Picks never change. The secret tells a player from one who had their key before a restore."""
    holdings = {holding.revision.to_engine(): holding for holding in holdings_of(player)}
    built = Counter(
        build_arsenal(
            [card for card, holding in holdings.items() for _ in range(holding.picked)],
            strengths_for(holdings),
        )
    )
    return Counter({holding.revision: built[card] for card, holding in holdings.items() if built[card]})


def main_factions(copies: Iterable[tuple[str, int]]) -> list[str]:
    """Those that are more than a splash, the largest first."""
    counts: Counter[str] = Counter()
    for faction, count in copies:
        counts[faction] += count
    return [each for each, count in counts.most_common() if count >= MAIN_FACTION_SHARE * counts.total()]


def public_factions(state: State) -> dict[int, list[str]]:
    """By player. A draft shows them once it is paired; a prepared list gives nothing away until revealed."""
    if not state.event.revealed and (state.event.kind == Kind.PREPARED or not state.matches):
        return {}
    copies = defaultdict(list)
    handed_in = Holding.objects.filter(player__event=state.event, player__ready=True, main__gt=0)
    for pk, faction, count in handed_in.values_list("player", "revision__faction").annotate(Sum("main")):
        copies[pk].append((faction, count))
    for player in state.entrants:
        if player.is_bot and not player.ready:
            copies[player.pk] = [(revision.faction, count) for revision, count in arsenal_of(player).items()]
    return {pk: main_factions(sorted(each)) for pk, each in copies.items()}


def copy_for(user: User, player: Player) -> Arsenal:
    """A list of the user's own, which the builder, the table and playtests then offer like any other."""
    arsenal = arsenal_of(player)
    cards = cards_by_key(revision.card_id for revision in arsenal)
    contents = Contents(Line(cards[revision.card_id], copies) for revision, copies in arsenal.items())
    name = gettext("{player} at {event}").format(player=player, event=player.event)[:NAME_LIMIT]
    earlier = (
        each for each in Arsenal.objects.filter(owner=user, name=name) if contents_of(each) == contents
    )
    return next(earlier, None) or create_list(user, name, contents)
