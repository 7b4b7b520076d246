from typing import Any

from django import forms
from django.utils.translation import gettext_lazy, pgettext_lazy
from django_stubs_ext import StrOrPromise

from cards.proxies.sheets.layout import MAX_OFFSET, Layout
from fi_site.forms import cleaned


def choice(label: StrOrPromise, **options: StrOrPromise) -> forms.ChoiceField:
    """A row of buttons. The first is the default."""
    return forms.ChoiceField(
        label=label, choices=list(options.items()), initial=next(iter(options)), widget=forms.RadioSelect
    )


def _offset(label: StrOrPromise) -> forms.FloatField:
    widget = forms.NumberInput({"step": "0.1"})
    return forms.FloatField(
        label=label, min_value=-MAX_OFFSET, max_value=MAX_OFFSET, initial=0, required=False, widget=widget
    )


class LayoutForm(forms.Form):
    paper = choice(gettext_lazy("Paper"), a4="A4", letter=gettext_lazy("Letter"))
    spacing = choice(
        gettext_lazy("Gutters and bleed"),
        edge=gettext_lazy("Edge to edge"),
        gutter=gettext_lazy("1.5 mm bleed"),
        bleed=gettext_lazy("3 mm bleed"),
    )
    marks = choice(
        gettext_lazy("Cut marks"),
        corners=gettext_lazy("Corners"),
        lines=gettext_lazy("Full lines"),
        none=pgettext_lazy("cut marks", "None"),
    )
    backs = choice(
        gettext_lazy("Backs"),
        none=pgettext_lazy("backs", "None"),
        long=gettext_lazy("Long-edge duplex"),
        short=gettext_lazy("Short-edge duplex"),
    )
    offset_x = _offset(gettext_lazy("Move backs right (mm)"))
    offset_y = _offset(gettext_lazy("Move backs down (mm)"))

    def layout(self) -> Layout:
        given = cleaned(self)
        chosen: dict[str, Any] = {name: given[name] or 0 for name in LayoutForm.base_fields}
        return Layout(**chosen)
