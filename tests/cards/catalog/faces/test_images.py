import os
import struct
import time
from io import BytesIO

import pytest
from django.core.files.storage import default_storage
from PIL import ExifTags, Image, ImageCms

from cards.catalog.faces.diskcache import DiskCache
from cards.catalog.faces.images import MAX_IMAGE_BYTES, normalise_image, store_image
from cards.catalog.faces.sweeping import delete_unused_images
from fi_site.errors import Refused
from tests.cards.proxies.making import card, image_file


def normalised(data, **options):
    return Image.open(BytesIO(normalise_image(data, **options)))


def age(path, days):
    os.utime(path, (time.time() - days * 86400,) * 2)


@pytest.mark.parametrize(
    ("data", "colour"),
    [
        (image_file((0, 255, 255, 0), mode="CMYK", kind="JPEG"), (255, 0, 0)),
        (image_file((0, 0, 0, 0), mode="RGBA"), (255, 255, 255)),
        (image_file(0, mode="P", kind="GIF", transparency=0), (255, 255, 255)),
        (image_file(0x8080, mode="I;16"), (128, 128, 128)),
    ],
    ids=["CMYK", "transparent", "palette", "16-bit"],
)
def test_an_image_becomes_an_rgb_jpeg_on_white(data, colour):
    image = normalised(data)

    assert (image.format, image.mode) == ("JPEG", "RGB")
    assert image.getpixel((5, 5)) == pytest.approx(colour, abs=3)


def exif_turned_with(tag, kind, value):
    entries = struct.pack("<HHII", ExifTags.Base.Orientation, 3, 1, 6) + struct.pack(
        "<HHI4s", tag, kind, 4, value
    )
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + entries + bytes(4)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(
    ("exif", "size"),
    [
        (b"Exif\0\0garbage!!!", (60, 40)),
        (exif_turned_with(ExifTags.Base.XResolution, 2, b"abc\0"), (40, 60)),
        (exif_turned_with(ExifTags.Base.ResolutionUnit, 2, b"abc\0"), (40, 60)),
    ],
    ids=["unreadable", "text for a fraction", "text for a number"],
)
def test_a_picture_with_broken_metadata_is_kept(kind, exif, size):
    assert normalised(image_file(size=(60, 40), kind=kind, exif=exif), whole_face=False).size == size


def profile_with_red_and_green_swapped():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return srgb.replace(b"rXYZ", b"####").replace(b"gXYZ", b"rXYZ").replace(b"####", b"gXYZ")


def profile_whose_inks_all_print_grey():
    """The smallest CMYK profile: one table, which gives mid grey unless there is black ink."""
    ramp, matrix = bytes(range(256)), struct.pack(">9i", *[65536, 0, 0, 0] * 2, 65536)
    table = (
        b"mft1"
        + bytes([0, 0, 0, 0, 4, 3, 2, 0])
        + matrix
        + ramp * 4
        + bytes([128, 128, 128, 0, 128, 128] * 8)
        + ramp * 3
    )
    header = struct.pack(">I4xI12s12x4s88x", 144 + len(table), 0x02100000, b"prtrCMYKLab ", b"acsp")
    return header + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table


@pytest.mark.parametrize(
    ("mode", "kind", "stored", "profile", "shown"),
    [
        ("CMYK", "JPEG", (215, 33, 255, 0), profile_whose_inks_all_print_grey, (119, 119, 119)),
        ("RGB", "JPEG", (255, 0, 0), profile_with_red_and_green_swapped, (0, 255, 0)),
        ("RGBA", "PNG", (255, 0, 0, 128), profile_with_red_and_green_swapped, (127, 255, 127)),
        ("RGB", "JPEG", (255, 0, 0), profile_whose_inks_all_print_grey, (255, 0, 0)),
        ("RGB", "PNG", (255, 0, 0), lambda: b"broken", (255, 0, 0)),
    ],
)
def test_colours_are_read_through_a_profile_that_fits_them(mode, kind, stored, profile, shown):
    image = normalised(image_file(stored, mode=mode, kind=kind, icc_profile=profile()))

    assert image.getpixel((5, 5)) == pytest.approx(shown, abs=3)
    assert "icc_profile" not in image.info


def test_a_phone_s_48_megapixel_photo_is_taken():
    assert normalised(image_file(90, (8064, 6048), "L", kind="JPEG"), whole_face=False).size == (992, 744)


def test_a_photo_is_turned_as_its_camera_says_and_loses_its_metadata():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6

    image = normalised(image_file(size=(60, 90), kind="JPEG", exif=exif), whole_face=False)

    assert image.size == (90, 60)
    assert not image.getexif()


def test_a_face_on_its_side_is_stood_up_and_a_large_one_is_reduced():
    assert normalised(image_file(size=(2200, 1575), kind="JPEG")).size == (992, 1386)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"<html>Not found</html>", "damaged"),
        (lambda: image_file(size=(600, 800))[:200], "damaged"),
        (lambda: image_file(kind="TIFF"), "not a PNG"),
        (lambda: image_file(0, (10000, 6501), "1"), "65 megapixels"),
        (lambda: bytes(MAX_IMAGE_BYTES + 1), "40 MB"),
    ],
)
def test_a_bad_image_is_refused_with_the_reason(make, message):
    with pytest.raises(Refused, match=message):
        normalise_image(make())


def test_old_images_that_no_card_uses_are_swept_up(db):
    used, unused, fresh = (store_image(image_file(colour)) for colour in ("teal", "olive", "navy"))
    card(art=used)
    for name in (used, unused):
        age(default_storage.path(name), days=2)

    delete_unused_images()

    assert [default_storage.exists(name) for name in (used, unused, fresh)] == [True, False, True]


def test_a_cache_drops_what_is_too_old_and_then_the_least_recently_used(settings, tmp_path):
    settings.CACHE_DIR = tmp_path
    cache = DiskCache("bounded", max_bytes=250, max_days=10)
    for key, days in (("ancient", 11), ("read", 3), ("unread", 2)):
        cache.put(key, bytes(1 if key == "ancient" else 100))
        age(cache.path(key), days)
    assert cache.get("ancient") is None
    cache.get("read")

    cache.put("new", bytes(100))

    assert [cache.get(key) is not None for key in ("read", "unread", "new")] == [True, False, True]
