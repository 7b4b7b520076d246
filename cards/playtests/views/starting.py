from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language, gettext_lazy

from cards.arsenals.access import ArsenalField, readable_arsenal
from cards.catalog.models import Card, name_order
from cards.playtests.forms import FORMS
from cards.playtests.models import Kind, Report
from cards.playtests.naming import ListNames
from cards.playtests.reports import start_report
from fi_site.accounts.guests import creator, current_user

QUESTIONS = {
    Kind.GOLDFISH: (
        gettext_lazy("How fast and smooth is it?"),
        gettext_lazy("Plays against an opponent that does nothing."),
    ),
    Kind.MATCHUP: (
        gettext_lazy("What does it beat?"),
        gettext_lazy("Plays duels against other arsenals, or a table of up to eight."),
    ),
    Kind.SWAP: (
        gettext_lazy("Is this change better?"),
        gettext_lazy("Plays two versions from the same shuffles, and compares them."),
    ),
    Kind.VARIANTS: (
        gettext_lazy("Which version is best?"),
        gettext_lazy("Plays several arsenals against the same opponents and shuffles."),
    ),
    Kind.TUNE: (
        gettext_lazy("What should I change?"),
        gettext_lazy("Searches for legal swaps that win more, then checks them."),
    ),
}


def index(request: HttpRequest) -> HttpResponse:
    reports = Report.objects.filter(owner=request.user.pk or 0).select_related("job").order_by("-pk")
    page = Paginator(reports.defer("job__result"), 30).get_page(request.GET.get("page"))
    names = ListNames()
    rows = [(report, names.title(report.job.params)) for report in page]
    return render(
        request, "playtests/index.html", {"questions": QUESTIONS.items(), "page": page, "rows": rows}
    )


def new(request: HttpRequest) -> HttpResponse:
    user = current_user(request)
    if (name := request.GET.get("kind", Kind.GOLDFISH)) not in FORMS:
        raise Http404
    kind = Kind(name)
    menu = ArsenalField()
    menu.offer(user, request.GET.get("arsenal"))
    first_with_cards = next((slug for slug, arsenal in menu.lists.items() if arsenal.size), "")
    arsenal = readable_arsenal(user, request.GET.get("arsenal") or first_with_cards)
    form = FORMS[kind](request.POST or None, arsenal, user)
    if form.is_valid():
        plan = form.plan()
        return redirect(start_report(creator(request), arsenal, plan, form.choices()))
    if "opponents" in request.GET:
        form.initial["opponents"] = request.GET.getlist("opponents")
    mine = Report.objects.filter(owner=request.user.pk or 0, kind=kind)
    if earlier := mine.filter(token=request.GET.get("like")).first():
        form.initial = {**form.initial, **earlier.choices}
    if matchup := Report.objects.filter(owner=request.user.pk or 0, token=request.GET.get("against")).first():
        form.initial["opponents"] = matchup.choices.get("opponents", [])
    known = Card.objects.searchable_by(user).order_by(name_order())
    names = [
        (get_language() == "fr" and french) or english
        for english, french in known.values_list("revision__name", "revision__name_fr")
    ]
    context = {"kind": kind, "kinds": Kind, "question": QUESTIONS[kind], "menu": menu.choices, "names": names}
    return render(request, "playtests/new.html", context | {"arsenal": arsenal, "form": form})
