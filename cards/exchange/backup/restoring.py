"""Replaces the site's data with a backup's. All that can fail is tried on a copy first."""

# English: the command line.

import shutil
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connections, transaction
from django.utils import timezone

from cards.catalog.models import Card
from cards.exchange.backup.archive import DATABASE, MEDIA, back_up, files_under, unpacked
from cards.exchange.backup.staging import bring_up_to_date, open_sqlite, staged
from cards.exchange.backup.tables import replace_rows
from fi_site.accounts.models import User
from fi_site.errors import Refused


def restore(path: Path) -> Path | None:
    """Returns a backup of what the site held before, unless it held nothing."""
    with unpacked(path) as folder:
        try:
            with staged(folder / DATABASE) as staging:
                bring_up_to_date(staging)
                staging.check_constraints()
            previous = _set_aside()
            _swap_in(folder)
        except (DatabaseError, ValueError, OSError) as error:
            cause = str(error).strip().partition("\n")[0]
            raise Refused(f"The backup could not be restored, and the site is as it was: {cause}") from error
    return previous


def _set_aside() -> Path | None:
    if not (User.objects.exists() or Card.objects.exists()):
        return None
    path = Path(settings.DATA_DIR, f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}.zip")
    back_up(path)
    return path


def _swap_in(folder: Path) -> None:
    """Files go first, so that no row ever lacks its own. Their names are digests or random, so none clash."""
    for file in files_under(folder / MEDIA):
        target = Path(settings.MEDIA_ROOT, file.relative_to(folder / MEDIA))
        target.parent.mkdir(parents=True, exist_ok=True)
        arriving = target.with_name(f".{target.name}.restoring")
        shutil.move(file, arriving)  # Shared media may be on another disk, where a move is not atomic.
        arriving.replace(target)
    with closing(open_sqlite(folder / DATABASE)) as staging, transaction.atomic():
        replace_rows(staging, connections[DEFAULT_DB_ALIAS])
