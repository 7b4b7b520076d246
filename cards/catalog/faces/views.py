from io import BytesIO

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_safe
from PIL import Image

from cards.catalog.faces.addresses import signature
from cards.catalog.faces.art.painting import ART_CACHE, art_jpeg
from cards.catalog.faces.art.subjects import Subject
from cards.catalog.faces.images import FOLDER, encode_jpeg, read_image

SCREEN_SIZE = (630, 880)


def _lasting(jpeg: bytes) -> HttpResponse:
    return HttpResponse(jpeg, "image/jpeg", headers={"Cache-Control": "public, max-age=31536000, immutable"})


def _stored(digest: str) -> bytes:
    try:
        return read_image(f"{FOLDER}/{digest}.jpg")
    except OSError as error:
        raise Http404 from error


@require_safe
def art(request: HttpRequest, faction: str, motif: str, seed: str, signed: str) -> HttpResponse:
    subject = Subject(faction, motif, seed)
    if not constant_time_compare(signed, signature(subject)):
        raise Http404
    return _lasting(art_jpeg(subject))


@require_safe
def image(request: HttpRequest, digest: str) -> HttpResponse:
    return _lasting(_stored(digest))


@require_safe
def small_image(request: HttpRequest, digest: str) -> HttpResponse:
    original = _stored(digest)

    def shrink() -> bytes:
        picture = Image.open(BytesIO(original))
        picture.thumbnail(SCREEN_SIZE)
        return encode_jpeg(picture, quality=82)

    return _lasting(ART_CACHE.get_or_make(f"small:{digest}", shrink))
