from dataclasses import asdict, replace
from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from cards.proxies import collection
from cards.proxies.models import CARD_LIMIT, OWNED_LIMIT, OwnedCard
from cards.proxies.orders import Item, Options, Order
from cards.proxies.sheets.forms import LayoutForm, choice
from cards.proxies.sources import Source
from engine.language import number
from fi_site.errors import Refused


class OrderForm(LayoutForm):
    amount = choice(gettext_lazy("Copies"), listed="")
    only_missing = forms.BooleanField(
        label=gettext_lazy("Only what I lack, or what has changed"), required=False
    )
    output = choice(
        pgettext_lazy("output", "Make"),
        pdf=gettext_lazy("PDF to print"),
        png="PNG",
        tabletop="Tabletop Simulator",
    )
    style = choice(
        gettext_lazy("Style"),
        official=gettext_lazy("Official image"),
        typeset=gettext_lazy("Typeset with art"),
        ink=gettext_lazy("Ink saver"),
    )
    language = choice(gettext_lazy("Language"), en=gettext_lazy("English"), fr=gettext_lazy("French"))
    extras = forms.MultipleChoiceField(
        label=gettext_lazy("Extras"),
        choices=[
            ("reference", gettext_lazy("Rules and keywords")),
            ("trackers", gettext_lazy("Trackers")),
            ("list", gettext_lazy("The list")),
        ],
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )

    def __init__(self, data: Any, source: Source, held: dict[int, OwnedCard]) -> None:
        super().__init__(data)
        self.source, self.held = source, held
        self.fields["amount"] = choice(gettext("Copies"), **source.amounts)
        labels = dict.fromkeys(item.label for item in source.items)
        self._groups = {label: index for index, label in enumerate(labels)}

    @staticmethod
    def data_for(options: Options) -> dict[str, Any]:
        values = asdict(options)
        return {"amount": "listed", **values.pop("layout"), **values}

    @property
    def basis(self) -> str:
        """What the counts were worked out from. Typed counts hold until that changes."""
        return f"{self.cleaned_data['amount']}-{self.cleaned_data['only_missing']}"

    @property
    def recounted(self) -> bool:
        return bool(self.data.get("basis", self.basis) != self.basis)

    def count_name(self, item: Item) -> str:
        return f"copies-{self._groups[item.label]}-{item.revision.card.uuid.hex}"

    def order(self) -> Order:
        layout, chosen = self.layout(), self.cleaned_data
        items = self.source.counted(chosen["amount"])
        if chosen["only_missing"]:
            items = collection.only_missing(items, self.held)
        if not self.recounted:
            items = [self._as_typed(item) for item in items]
        extras = tuple(chosen["extras"]) if chosen["output"] == "pdf" else ()
        options = Options(chosen["output"], chosen["style"], chosen["language"], extras, layout)
        return Order(self.source.title, items, options)

    def _as_typed(self, item: Item) -> Item:
        typed = self.data.get(self.count_name(item))
        return (
            item
            if typed is None
            else replace(item, copies=read_count(typed, item.revision.shown_name, CARD_LIMIT))
        )


def read_count(typed: str, name: str, limit: int = OWNED_LIMIT) -> int:
    try:
        return forms.IntegerField(min_value=0, max_value=limit, required=False).clean(typed) or 0
    except forms.ValidationError:
        raise Refused(
            gettext("The count for {name} must be a whole number from 0 to {limit}.").format(
                name=name, limit=number(limit)
            )
        ) from None
