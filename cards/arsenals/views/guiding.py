"""Building for a player, and an arsenal's guide and reserves plans."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from cards.arsenals import building
from cards.arsenals.access import ArsenalField, editable_arsenal, readable_arsenal
from cards.arsenals.actions import card_with
from cards.arsenals.contents import Contents, Line, contents_of
from cards.arsenals.forms import BuildForm
from cards.arsenals.models import Arsenal
from cards.arsenals.reserves import checked_plans, save_plan
from cards.arsenals.storing import create_list
from engine.formats import Format
from fi_site.accounts.guests import creator
from fi_site.errors import Refused
from fi_site.forms import cleaned

BUILT = gettext_lazy("Built. Undo takes it back.")


@require_http_methods(["GET", "POST"])
def build(request: HttpRequest, slug: str) -> HttpResponse:
    """Its dialog asks for the cards that can be locked each time it opens."""
    arsenal = editable_arsenal(request.user, slug)
    if request.method == "GET":
        context = {"held": contents_of(arsenal), "is_full": arsenal.size >= Format(arsenal.format).minimum}
        return render(request, "arsenals/builder/locks.html", context)
    building.build(arsenal, request.user, **cleaned(BuildForm(request.POST)))
    messages.success(request, BUILT)
    return redirect(f"{arsenal.get_absolute_url()}?built={arsenal.version}#analysis")


@require_POST
def build_around(request: HttpRequest, card: UUID) -> HttpResponse:
    found = card_with(card)
    lines = [Line(found, Format.PREPARED.copy_limit(found.to_engine()))]
    owner = creator(request)
    with transaction.atomic():
        arsenal = create_list(owner, gettext("Around {name}").format(name=found.shown_name), lines)
        building.build(arsenal, owner, (), keep=True)
    messages.success(request, BUILT)
    return redirect(f"{arsenal.get_absolute_url()}#analysis")


@require_GET
def guide(request: HttpRequest, slug: str) -> HttpResponse:
    """The guide as readers see it, and the reserves plans."""
    arsenal = readable_arsenal(request.user, slug)
    held = contents_of(arsenal)
    context = {"arsenal": arsenal, "held": held, "plans": checked_plans(arsenal, held, request.user)}
    return render(
        request, "arsenals/panels/guide.html", context | {"editable": arsenal.is_editable_by(request.user)}
    )


class PlanForm(forms.Form):
    opponent = ArsenalField(label=gettext_lazy("Against"))

    def __init__(self, request: HttpRequest, arsenal: Arsenal, held: Contents) -> None:
        against = request.GET.get("against", "")
        super().__init__(request.POST or None)
        if isinstance(menu := self.fields["opponent"], ArsenalField):
            menu.offer(request.user, against)
            unplanned = menu.lists.keys() - {
                arsenal.slug,
                *arsenal.plans.values_list("opponent__slug", flat=True),
            }
            self.initial["opponent"] = against or next((slug for slug in menu.lists if slug in unplanned), "")
        plan = arsenal.plans.filter(opponent__slug=against).first() if against.isprintable() else None
        for line in held.in_shown_order:
            swapped = plan.swaps.get(str(line.card.uuid), 0) if plan else 0
            for way, most, now in (("out", line.main, -swapped), ("in", line.reserves, swapped)):
                if most:
                    self.fields[f"{way}-{line.card.uuid}"] = forms.TypedChoiceField(
                        label=line.card.shown_name,
                        choices=[(n, n or "–") for n in range(most + 1)],
                        coerce=int,
                        required=False,
                        initial=max(now, 0),
                    )

    def sides(self) -> list[tuple[str, list[forms.BoundField]]]:
        ways = ((gettext("Bring in"), "in-"), (gettext("Take out"), "out-"))
        return [(title, [field for field in self if field.name.startswith(way)]) for title, way in ways]

    def swaps(self, held: Contents) -> dict[UUID, int]:
        data = self.cleaned_data
        return {
            card.uuid: (data.get(f"in-{card.uuid}") or 0) - (data.get(f"out-{card.uuid}") or 0)
            for card in held.cards
        }


@require_http_methods(["GET", "POST"])
def plan(request: HttpRequest, slug: str) -> HttpResponse:
    arsenal = editable_arsenal(request.user, slug)
    held = contents_of(arsenal)
    form = PlanForm(request, arsenal, held)
    if form.is_valid():
        try:
            save_plan(
                arsenal,
                held,
                form.cleaned_data["opponent"],
                {} if "delete" in request.POST else form.swaps(held),
            )
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            return redirect(f"{arsenal.get_absolute_url()}#plan")
    return render(request, "arsenals/plan.html", {"arsenal": arsenal, "form": form, "held": held})
