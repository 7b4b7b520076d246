"""An uploaded card file: stored, previewed in any encoding, and imported once."""

from django.core.files.storage import default_storage
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.utils.translation import gettext

from cards.catalog.files.text import ENCODINGS
from cards.catalog.models import Release
from cards.exchange.reading.limits import SIZE_LIMIT
from cards.exchange.tasks import UPLOADS, FileImport, FilePreview
from fi_site.accounts.models import User
from fi_site.errors import Refused
from fi_site.jobs import queue
from fi_site.jobs.models import Job
from fi_site.secret import unguessable


def start_preview(user: User, file: UploadedFile | None, into: Release | None = None) -> Job:
    """For one of the user's releases, or else for the site's."""
    if file is None:
        raise Refused(gettext("Choose a file first."))
    SIZE_LIMIT.check(file.size or 0)
    name = default_storage.save(f"{UPLOADS}/{unguessable()}", file)
    params = {"file": name, "title": file.name, "release": str(into.uuid) if into else None, "encoding": ""}
    try:
        return queue.start(FilePreview.name, params, user)
    except Refused:
        default_storage.delete(name)
        raise


def import_of(job: Job) -> Job | None:
    """The import of this job's file that is running or done, if any."""
    imports = Job.objects.filter(kind=FileImport.name, owner=job.owner_id, params__file=job.params["file"])
    return imports.filter(status__in=[Job.Status.ACTIVE, Job.Status.DONE]).first()


def preview_again(user: User, preview: Job, encoding: str) -> Job:
    if encoding not in ENCODINGS:
        raise Refused(gettext("Choose one of the encodings that are offered."))
    _check_is_kept(preview)
    return queue.start(FilePreview.name, preview.params | {"encoding": encoding}, user)


@transaction.atomic
def confirm(user: User, preview: Job) -> Job:
    """An upload is imported once, however often and from whichever of its previews it is confirmed."""
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    if started := import_of(preview):
        return started
    if not preview.is_done:
        raise Refused(gettext("This file has not been read."))
    _check_is_kept(preview)
    return queue.start(FileImport.name, preview.params | {"preview": preview.token}, user)


def _check_is_kept(preview: Job) -> None:
    if not default_storage.exists(preview.params["file"]):
        raise Refused(gettext("This file is no longer kept. Upload it again."))
