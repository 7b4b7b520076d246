from typing import Any

from django import forms

from cards.proxies.sheets.layout import MAX_OFFSET, Layout
from fi_site.errors import Refused


def choice(label: str, **options: str) -> forms.ChoiceField:
    """A row of buttons. The first is the default."""
    return forms.ChoiceField(
        label=label, choices=list(options.items()), initial=next(iter(options)), widget=forms.RadioSelect
    )


def _offset(label: str) -> forms.FloatField:
    widget = forms.NumberInput({"step": "0.1"})
    return forms.FloatField(
        label=label, min_value=-MAX_OFFSET, max_value=MAX_OFFSET, initial=0, required=False, widget=widget
    )


class LayoutForm(forms.Form):
    paper = choice("Paper", a4="A4", letter="Letter")
    spacing = choice("Gutters and bleed", edge="Edge to edge", gutter="1.5 mm bleed", bleed="3 mm bleed")
    marks = choice("Cut marks", corners="Corners", lines="Full lines", none="None")
    backs = choice("Backs", none="None", long="Long-edge duplex", short="Short-edge duplex")
    offset_x = _offset("Move backs right (mm)")
    offset_y = _offset("Move backs down (mm)")

    def layout(self) -> Layout:
        if not self.is_valid():
            name, errors = next(iter(self.errors.items()))
            raise Refused(f"{self[name].label}: {errors[0]}")
        chosen: dict[str, Any] = {name: self.cleaned_data[name] or 0 for name in LayoutForm.base_fields}
        return Layout(**chosen)
