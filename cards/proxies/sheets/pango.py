"""WeasyPrint's native libraries: the system's, or a copy from conda-forge in the user's own folder."""

import asyncio
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout
from datetime import UTC, datetime
from functools import cache
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cffi import FFI
from django.conf import settings
from django.utils.translation import gettext
from filelock import FileLock
from PIL import ImageFile

from fi_site.cli import command_line
from fi_site.errors import Refused

# Pango by version, and what it depends on by date, give each system the same builds every time.
VERSION = "1.56.4"
PUBLISHED_BEFORE = datetime(2026, 11, 1, tzinfo=UTC)


def folder() -> Path:
    return Path(settings.LIBRARIES_DIR, f"pango-{VERSION}-{PUBLISHED_BEFORE:%Y%m%d}")


def is_fetched() -> bool:
    return (folder() / "complete").exists()


@cache
def load_weasyprint() -> Any:
    try:
        # WeasyPrint prints its own advice, which is to install Pango by hand.
        with _loading_from(folder()) if is_fetched() else nullcontext(), redirect_stdout(StringIO()):
            import weasyprint
    except OSError as error:
        raise Refused(
            gettext(
                "Printing needs the Pango library, which is missing here. To fetch it, the site's owner "
                "runs “{value}” and restarts Shipyard."
            ).format(value=command_line("setup_printing"))
        ) from error
    # Importing WeasyPrint switches this on, which would let broken images into the catalog.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    return weasyprint


@contextmanager
def _loading_from(prefix: Path) -> Iterator[None]:
    """WeasyPrint asks for libraries by bare names, and only Windows lets a running program add a folder."""
    if sys.platform == "win32":
        root = prefix / "Library"  # English: a folder
        libraries, suffix = root / "bin", ".dll"
        os.add_dll_directory(str(libraries))
        os.environ.setdefault("FONTCONFIG_PATH", str(root / "etc" / "fonts"))
    else:
        libraries, suffix = prefix / "lib", ""
    dlopen = FFI.dlopen
    FFI.dlopen = lambda ffi, name, flags=0: dlopen(ffi, str(libraries / f"{name}{suffix}"), flags)
    try:
        yield
    finally:
        FFI.dlopen = dlopen


def fetch(channel: str) -> None:
    """Each package is checked against the channel's SHA-256, and none of its scripts is run."""
    import rattler  # 25 MB of native code that nothing else needs.

    async def install(downloads: Path) -> None:
        packages = await rattler.solve(
            [channel],
            [f"pango =={VERSION}"],
            gateway=rattler.Gateway(cache_dir=downloads),
            virtual_packages=rattler.VirtualPackage.detect(),
            exclude_newer=PUBLISHED_BEFORE,
        )
        await rattler.install(packages, folder(), cache_dir=downloads, execute_link_scripts=False)

    folder().parent.mkdir(parents=True, exist_ok=True)
    with (
        FileLock(folder().parent / "fetching.lock"),
        TemporaryDirectory(dir=folder().parent, ignore_cleanup_errors=True) as downloads,
    ):
        shutil.rmtree(folder(), ignore_errors=True)
        try:
            asyncio.run(install(Path(downloads)))
        except Exception as error:  # Rattler's errors share no other base.
            cause = " ".join(str(error).split())
            raise Refused(
                gettext("Pango could not be fetched from {channel}. Are you online? ({cause})").format(
                    channel=channel, cause=cause
                )
            ) from error
        (folder() / "complete").touch()
