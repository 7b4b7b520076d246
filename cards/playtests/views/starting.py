from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from cards.arsenals.access import ArsenalField, readable_arsenal
from cards.catalog.models import Card
from cards.playtests.forms import FORMS
from cards.playtests.models import Kind, Report
from cards.playtests.reports import start_report
from fi_site.accounts.guests import creator, current_user

QUESTIONS = {
    Kind.GOLDFISH: ("How fast and smooth is it?", "Plays against an opponent that does nothing."),
    Kind.MATCHUP: ("What does it beat?", "Plays duels against other arsenals, or a table of up to eight."),
    Kind.SWAP: ("Is this change better?", "Plays two versions from the same shuffles, and compares them."),
    Kind.VARIANTS: (
        "Which version is best?",
        "Plays several arsenals against the same opponents and shuffles.",
    ),
    Kind.TUNE: ("What should I change?", "Searches for legal swaps that win more, then checks them."),
}


def index(request: HttpRequest) -> HttpResponse:
    reports = Report.objects.filter(owner=request.user.pk or 0).select_related("job").order_by("-pk")
    page = Paginator(reports.defer("job__params", "job__result"), 30).get_page(request.GET.get("page"))
    return render(request, "playtests/index.html", {"questions": QUESTIONS.items(), "page": page})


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
    names = Card.objects.searchable_by(user).order_by("name_key").values_list("revision__name", flat=True)
    context = {"kind": kind, "kinds": Kind, "question": QUESTIONS[kind], "menu": menu.choices, "names": names}
    return render(request, "playtests/new.html", context | {"arsenal": arsenal, "form": form})
