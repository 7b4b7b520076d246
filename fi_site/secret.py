import secrets
from functools import cache
from pathlib import Path

from filelock import FileLock


def unguessable() -> str:
    """For links that are their own password. Never starts with a dash, so it is safe as an argument."""
    return secrets.token_hex(12)


@cache
def stored_secret_key(folder: Path) -> str:
    """The site's signing key, made on first use."""
    path = folder / "secret-key"
    with FileLock(folder / "secret-key.lock"):
        if not path.exists() or not path.stat().st_size:
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text().strip()
