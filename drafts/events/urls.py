from django.urls import URLPattern, URLResolver, include, path

from drafts.events import clock, roster, rounds
from drafts.events.forms import EntryForm, PairingForm, RoundForm
from drafts.events.models import Kind
from drafts.events.views import leagues, organiser, paper, players, room

app_name = "events"

_ORGANISER_ACTIONS: dict[str, dict[str, object]] = {
    "enter": {"action": roster.enter, "form": EntryForm},
    "shuffle": {"action": roster.shuffle_seats},
    "reveal": {"action": roster.reveal},
    "pair-again": {"action": rounds.pair_again, "form": RoundForm},
    "pair-by-hand": {"action": rounds.pair_by_hand, "form": PairingForm},
    "start-clock": {"action": clock.start},
    "pause-clock": {"action": clock.pause},
    "extend-clock": {"action": clock.extend},
}

_player = [
    path("", players.detail, name="player"),
    path("rename/", players.rename, name="rename"),
    path("copy/", players.copy, name="copy"),
    path("drop/", players.act, {"action": roster.drop}, "drop"),
    path("hand-back/", players.act, {"action": roster.hand_back}, "hand-back"),
    path("bring-back/", organiser.act, {"action": roster.bring_back}, "bring-back"),
    path("hand-to-bot/", organiser.act, {"action": roster.hand_to_bot}, "hand-to-bot"),
    path("reissue/", organiser.reissue, name="reissue"),
]

_event: list[URLPattern | URLResolver] = [
    path("", room.detail, name="detail"),
    path("stream/", room.stream, name="stream"),
    path("screen/", room.screen, name="screen"),
    path("screen/stream/", room.stream, {"is_screen": True}, "screen_stream"),
    path("settings/", organiser.settings, name="settings"),
    path("delete/", organiser.delete, name="delete"),
    path("pairings/", organiser.begin, name="begin"),
    path("join/", players.join, name="join"),
    path("link/<slug:secret>/", players.resume, name="resume"),
    path("players/<int:player_id>/", include(_player)),
    path("matches/<int:match>/", room.companion, name="companion"),
    path("matches/<int:match>/result/", room.report, name="report"),
    path("matches/<int:match>/play/", room.play, name="play"),
    path("print/", paper.print_arsenals, name="print"),
    path("top-up/", paper.top_up, name="top_up"),
    path("pull-list/", paper.pull_list, name="pull_list"),
    path("standings.csv", paper.standings_csv, name="csv"),
    path("standings.pdf", paper.standings_pdf, name="pdf"),
    *(path(f"{name}/", organiser.act, how, name) for name, how in _ORGANISER_ACTIONS.items()),
]

urlpatterns = [
    path("events/new/paper/", organiser.new, {"kind": Kind.PAPER}, "new_paper"),
    path("events/new/prepared/", organiser.new, {"kind": Kind.PREPARED}, "new_prepared"),
    path("events/<slug:token>/", include(_event)),
    path("leagues/new/", leagues.new, name="new_league"),
    path("leagues/<slug:token>/", leagues.detail, name="league"),
    path("leagues/<slug:token>/add/", leagues.add, name="add_to_league"),
    path("leagues/<slug:token>/delete/", leagues.delete, name="delete_league"),
]
