"""Getting into an event, and each player's own page."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_POST

from cards.arsenals.access import choosable_lists
from drafts.events import lists, roster
from drafts.events.access import Visit, visit
from drafts.events.forms import ListForm, NicknameForm
from drafts.events.models import Event, Player
from drafts.events.views.answers import done, go_to
from engine.language import fill
from fi_site.accounts.guests import creator
from fi_site.errors import Refused
from fi_site.forms import cleaned

DEAD_LINK = gettext_lazy("This link no longer works: its player was removed, or was given a new one.")


@require_POST
def join(request: HttpRequest, token: str) -> HttpResponse:
    event, name = visit(request, token).event, cleaned(NicknameForm(request.POST))["nickname"]
    roster.join(event, creator(request), name)
    return go_to(request, event.get_absolute_url())


def resume(request: HttpRequest, token: str, secret: str) -> HttpResponse:
    """Only a POST takes the place, since chat apps open links to preview them."""
    state, me, _ = visit(request, token)
    player = state.event.players.filter(secret=secret).first()
    if player is None:
        raise Refused(str(DEAD_LINK), status=404)
    if request.method == "POST":
        roster.resume(player, creator(request))
    elif me != player:
        return render(request, "drafts/resume.html", {"title": state.event.name, "name": player.name})
    return redirect(state.event)


def detail(request: HttpRequest, token: str, player_id: int) -> HttpResponse:
    """Posting to it hands in a list."""
    found = visit(request, token)
    player = found.state.player(player_id)
    form = ListForm(request.user, request.POST or None)
    if request.method == "POST" and _handed_in(found, found.acting_for(player_id), form):
        messages.success(
            request, fill(gettext("{player}’s list is legal, and has been handed in."), player=player)
        )
        return redirect(found.event)
    is_theirs = player == found.me and not (player.ready and lists.is_locked(found.state))
    is_drafted = player.holdings.filter(picked__gt=0).exists()
    is_shown = found.may_open(player)
    context = {
        "event": found.event,
        "player": player,
        "is_host": found.is_host,
        "is_me": player == found.me,
        "form": form if (is_theirs or found.is_host or form.is_bound) and not is_drafted else None,
        "matches": [match for match in found.state.matches if player in match.players],
        "main": list(lists.arsenal_of(player).items()) if is_shown else [],
        "reserves": [
            (each.revision, each.reserves) for each in lists.holdings_of(player) if is_shown and each.reserves
        ],
        "own_arsenals": choosable_lists(request.user) if is_shown else None,
    }
    return render(request, "drafts/events/player.html", context)


def _handed_in(found: Visit, player: Player, form: ListForm) -> bool:
    if form.is_valid():
        try:
            lists.hand_in(found.event, player.pk, form.contents(), found.is_host)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    return form.is_valid()


@require_POST
def act(
    request: HttpRequest, token: str, player_id: int, action: Callable[[Event, int], None]
) -> HttpResponse:
    """What players may do for themselves, and the organiser for anybody."""
    found = visit(request, token)
    action(found.event, found.acting_for(player_id).pk)
    return go_to(request, found.event.get_absolute_url()) if "leave" in request.POST else done()


@require_POST
def rename(request: HttpRequest, token: str, player_id: int) -> HttpResponse:
    found = visit(request, token)
    roster.rename(
        found.event, found.acting_for(player_id).pk, cleaned(NicknameForm(request.POST))["nickname"]
    )
    return go_to(request, found.event.get_absolute_url())


@require_POST
def copy(request: HttpRequest, token: str, player_id: int) -> HttpResponse:
    """With an `arsenal`, it goes on to a playtest of that against the copy."""
    found = visit(request, token)
    player = found.state.player(player_id)
    if not found.may_open(player):
        raise Refused(gettext("The organiser has not revealed the arsenals."), status=403)
    arsenal = lists.copy_for(creator(request), player)
    if "playtest" not in request.POST:
        return redirect(arsenal)
    query = {"arsenal": request.POST.get("arsenal", ""), "kind": "matchup", "opponents": arsenal.slug}
    return redirect(f"{reverse('playtests:new')}?{urlencode(query)}")
