"""A correction to how WeasyPrint embeds the system's fonts, which set the letters that ours lack.

It knows a font by its description. But "DejaVu Sans Oblique" describes two files: the oblique one, and the
upright one slanted for a script that the first lacks. It would look the glyphs of one up in the other.
"""

from functools import cache
from typing import Any


@cache
def tell_font_files_apart() -> None:
    """Call it once WeasyPrint has loaded."""
    from weasyprint.pdf import stream
    from weasyprint.text.ffi import ffi, harfbuzz, pango
    from weasyprint.text.fonts import get_pango_font_hb_face, get_pango_font_key

    def key_with_file(font: Any) -> tuple[int, Any, float]:
        _, description, size = get_pango_font_key(font)
        file = ffi.gc(harfbuzz.hb_face_reference_blob(get_pango_font_hb_face(font)), harfbuzz.hb_blob_destroy)
        family = ffi.string(pango.pango_font_description_get_family(description))
        pango.pango_font_description_set_family(
            description, b"%s-%x" % (family, harfbuzz.hb_blob_get_length(file))
        )
        return pango.pango_font_description_hash(description), description, size

    stream.get_pango_font_key = key_with_file
