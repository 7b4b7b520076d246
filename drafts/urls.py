from django.urls import include, path

from drafts import hosting, lobby
from drafts.events.views import paper
from drafts.views import afterwards, host, review, setup, table

app_name = "drafts"

_HOST_ACTIONS = {
    "add-bot": lobby.add_bot,
    "shuffle": lobby.shuffle_seats,
    "start": lobby.start,
    "pause": hosting.pause,
    "unpause": hosting.unpause,
    "cancel": hosting.cancel,
}
_SEAT_ACTIONS = {
    "remove": hosting.remove,
    "hand-to-bot": hosting.hand_to_bot,
    "hand-back": hosting.hand_back,
}

_draft = [
    path("", table.detail, name="detail"),
    path("events/", table.events, name="events"),
    path("settings/", setup.settings, name="settings"),
    path("match-settings/", setup.match_settings, name="match_settings"),
    path("join/", setup.join, name="join"),
    path("leave/", setup.leave, name="leave"),
    path("seat/<slug:secret>/", setup.resume, name="resume"),
    path("pick/", table.pick, name="pick"),
    path("select/", table.select, name="select"),
    path("sort/", table.sort, name="sort"),
    path("suggestion/", table.suggestion, name="suggestion"),
    path("back/", table.come_back, name="come_back"),
    path("build/", afterwards.build, name="build"),
    path("ready/", afterwards.ready, name="ready"),
    path("not-ready/", afterwards.not_ready, name="not_ready"),
    path("review/", review.review, name="review"),
    path("replay/", afterwards.replay, name="replay"),
    path("picks.csv", afterwards.picks_csv, name="csv"),
    path("pull-list/", paper.pull_list),
    path("seats/<int:seat_id>/", host.seat, name="seat"),
    path("seats/<int:seat_id>/reissue/", host.reissue, name="reissue"),
    *(path(f"{name}/", host.act, {"action": action}, name) for name, action in _HOST_ACTIONS.items()),
    *(
        path(f"seats/<int:seat_id>/{name}/", host.act, {"action": action}, name)
        for name, action in _SEAT_ACTIONS.items()
    ),
]

urlpatterns = [
    path("", setup.index, name="index"),
    path("new/", setup.new, name="new"),
    path("new/summary/", setup.summary, name="summary"),
    path("practice/", setup.practice, name="practice"),
    path("suggest/<slug:slug>/", afterwards.suggest, name="suggest"),
    path("banner/<slug:slug>/", afterwards.banner, name="banner"),
    path("<slug:token>/", include(_draft)),
]
