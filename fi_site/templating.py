import re

from django.template import Origin
from django.template.loaders import filesystem

LAYOUT = re.compile(r"(<pre\b.*?</pre>|<textarea\b.*?</textarea>)|\s*\n\s*(/?>)?", re.DOTALL)


class Loader(filesystem.Loader):
    """Drops the formatter's line breaks and indentation, which would be much of what a phone downloads."""

    def get_contents(self, origin: Origin) -> str:
        source = super().get_contents(origin)
        if not origin.name.endswith(".html"):
            return source
        return LAYOUT.sub(lambda found: found[1] or found[2] or " ", source).strip()
