"""The gate that every incoming card image passes."""

import hashlib
import os
import struct
from contextlib import suppress
from io import BytesIO

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.utils.translation import (
    gettext,
)
from PIL import Image, ImageCms, ImageOps

from fi_site.errors import Refused

FOLDER = "faces"
MAX_IMAGE_BYTES = 40 * 1024 * 1024
MAX_MEGAPIXELS = 65
LARGEST_FACE = (992, 1386)
"""63 × 88 mm at 400 dots per inch."""
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")


def store_image(data: bytes, *, whole_face: bool = True) -> str:
    """The name for a revision's `image` or `art`. A digest, so each is stored once, unguessably."""
    jpeg = normalise_image(data, whole_face=whole_face)
    name = f"{FOLDER}/{hashlib.sha256(jpeg).hexdigest()[:32]}.jpg"
    if not default_storage.exists(name):
        return default_storage.save(name, ContentFile(jpeg))
    os.utime(default_storage.path(name))  # It may be unused so far, and about to be swept up.
    return name


def read_image(name: str) -> bytes:
    with default_storage.open(name) as file:
        content: bytes = file.read()
    return content


def normalise_image(data: bytes, *, whole_face: bool = True) -> bytes:
    """An upright, opaque sRGB JPEG with no metadata, no larger than print needs."""
    if len(data) > MAX_IMAGE_BYTES:
        raise Refused(gettext("The image is larger than {limit} MB.").format(limit=MAX_IMAGE_BYTES // 2**20))
    try:
        image = _decode(data)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise _too_many_pixels() from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise Refused(gettext("The image is damaged, or is not a PNG, JPEG, GIF or WebP file.")) from error
    if whole_face and image.width > image.height:
        image = image.transpose(Image.Transpose.ROTATE_90)
    image.thumbnail(LARGEST_FACE)
    paper = Image.new("RGB", image.size, "white")
    paper.paste(image, mask=image)
    return encode_jpeg(paper, quality=90)


def _too_many_pixels() -> Refused:
    return Refused(gettext("The image has more than {limit} megapixels.").format(limit=MAX_MEGAPIXELS))


def _decode(data: bytes) -> Image.Image:
    image: Image.Image = Image.open(BytesIO(data), formats=_FORMATS)
    if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
        raise _too_many_pixels()
    image.draft("RGB", (max(LARGEST_FACE),) * 2)
    image.load()
    with suppress(SyntaxError, TypeError, ValueError, struct.error):  # Broken metadata spoils no picture.
        ImageOps.exif_transpose(image, in_place=True)
    profile = image.info.get("icc_profile")
    if image.mode == "I;16":
        # Converting would clip 16-bit greys to white.
        image = image.point(lambda value: value / 257).convert("L")
    is_grey = image.mode in ("1", "L", "LA")
    if image.mode != "CMYK":
        image = image.convert("RGBA")
    image.thumbnail((max(LARGEST_FACE),) * 2)
    return _in_srgb(image, profile, is_grey) if profile else image.convert("RGBA")


def _in_srgb(image: Image.Image, profile: bytes, is_grey: bool) -> Image.Image:
    """A profile that is broken, or is for other colours than the image's, is ignored, as browsers do."""
    colours = image if image.mode == "CMYK" else image.convert("L" if is_grey else "RGB")
    try:
        converted = ImageCms.profileToProfile(
            colours, BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode="RGB"
        )
    except ImageCms.PyCMSError:
        return image.convert("RGBA")
    assert converted is not None
    converted.putalpha(image.getchannel("A") if image.mode == "RGBA" else 255)
    return converted


def encode_jpeg(image: Image.Image, quality: int, subsampling: str = "4:4:4") -> bytes:
    """Full colour resolution unless told otherwise, since coloured lettering needs it."""
    encoded = BytesIO()
    image.save(encoded, "JPEG", quality=quality, subsampling=subsampling)
    return encoded.getvalue()
