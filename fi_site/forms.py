from typing import Any

from django.forms import BaseForm
from django.forms.renderers import TemplatesSetting
from django.utils.translation import gettext

from fi_site.errors import Refused


class Renderer(TemplatesSetting):
    form_template_name = "site/form.html"
    field_template_name = "site/field.html"


def cleaned(form: BaseForm) -> dict[str, Any]:
    """For forms that a page's own controls fill in, where there is no field to show an error beside."""
    for name, errors in form.errors.items():
        raise Refused(
            gettext("{field}: {error}").format(field=form[name].label, error=errors[0])
            if name in form.fields
            else str(errors[0])
        )
    return form.cleaned_data
