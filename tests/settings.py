import atexit
import os
import shutil
import tempfile

os.environ["SHIPYARD_DATA"] = tempfile.mkdtemp(prefix="shipyard-tests-")
atexit.register(shutil.rmtree, os.environ["SHIPYARD_DATA"], ignore_errors=True)
os.environ["DATABASE_URL"] = os.environ.get("SHIPYARD_TEST_DATABASE_URL", "")
os.environ["SHIPYARD_OFFICIAL_API"] = ""  # No test may reach the official site by default.
os.environ["SHIPYARD_RATE_AFTER_IMPORT"] = "0"
for name in ("REDIS_URL", "EMAIL_URL", "SHIPYARD_URL", "SHIPYARD_DEBUG", "SHIPYARD_SECRET_KEY"):
    os.environ.pop(name, None)

from fi_site.settings import *  # noqa: E402, F403
from fi_site.settings import DATA_DIR, DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if not os.environ["DATABASE_URL"]:
    # A file, as in real use: threads cannot share a database in memory.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "tests.sqlite3")}
