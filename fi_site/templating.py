import re

from django.template import Origin
from django.template.loaders import filesystem

LAYOUT = re.compile(r"(<pre\b.*?</pre>|<textarea\b.*?</textarea>)|\s*\n\s*(/?>)?", re.DOTALL)


def without_layout(source: str) -> str:
    """Drops the formatter's line breaks and indentation, which would be much of what a phone downloads."""
    source = LAYOUT.sub(lambda found: found[1] or found[2] or " ", source).strip()
    # Nor may the formatter's space at either end become part of a message.
    return source.replace("{% blocktranslate", "{% blocktranslate trimmed")


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        source = super().get_contents(origin)
        return without_layout(source) if origin.name.endswith(".html") else source
