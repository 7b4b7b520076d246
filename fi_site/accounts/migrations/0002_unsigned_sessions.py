import json
import zlib
from hashlib import sha256
from typing import Any

from django.core.signing import b64_decode
from django.db import migrations
from django.utils.crypto import salted_hmac

USER, PROOF = "_auth_user_id", "_auth_user_hash"
SALT = "django.contrib.auth.models.AbstractBaseUser.get_session_auth_hash"


def _read_signed(stored: str) -> Any:
    """Without checking the signature, so that guests survive a key that has changed already."""
    payload = stored.partition(":")[0]
    content = b64_decode(payload.removeprefix(".").encode())
    return json.loads(zlib.decompress(content) if payload.startswith(".") else content)


def unsign(apps: Any, schema_editor: Any) -> None:
    users = {str(user.pk): user for user in apps.get_model("accounts", "User").objects.all()}
    for session in apps.get_model("sessions", "Session").objects.all():
        # A backup holds them as JSON, and only those that were good.
        is_backed_up = session.session_data.startswith("{")
        data = json.loads(session.session_data) if is_backed_up else _read_signed(session.session_data)
        if user := users.get(data.get(USER)):
            is_good = (
                is_backed_up
                or user.is_guest
                or data.get(PROOF) == salted_hmac(SALT, user.password, algorithm="sha256").hexdigest()
            )
            data = data | {PROOF: sha256(user.password.encode()).hexdigest()} if is_good else {}
        session.session_data = json.dumps(data)
        session.save()


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial"), ("sessions", "0001_initial")]
    operations = [migrations.RunPython(unsign)]
