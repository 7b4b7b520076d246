"""Where a face's pictures are served."""

from pathlib import PurePosixPath

from django.urls import reverse
from django.utils.crypto import salted_hmac

from cards.catalog.faces.art.painting import EDITION
from cards.catalog.faces.art.subjects import Subject

Picture = Subject | str
"""Something to draw, or the name of a stored image."""


def signature(subject: Subject) -> str:
    """Only pictures that a page has shown can be asked for, so nobody can set the site drawing at random."""
    return salted_hmac("faces.art", f"{EDITION}:{subject}").hexdigest()[:12]


def picture_url(picture: Picture, small: bool = False) -> str:
    if isinstance(picture, Subject):
        return reverse("faces:art", args=[*picture, signature(picture)])
    return reverse("faces:small_image" if small else "faces:image", args=[PurePosixPath(picture).stem])
