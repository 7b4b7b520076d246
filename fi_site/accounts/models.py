from hashlib import sha256

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy, gettext_noop

from fi_site.secret import unguessable

GUEST = gettext_noop("Guest")


class User(AbstractUser):
    """A guest is a user too, with a made-up username and no password, known only by a session."""

    is_guest = models.BooleanField(default=False)
    nickname = models.CharField(max_length=30, blank=True)
    last_seen = models.DateField(default=timezone.localdate)

    def __str__(self) -> str:
        return self.display_name

    def get_session_auth_hash(self) -> str:
        """A new password ends a user's sessions. A new secret key must not: a guest has no other way in."""
        return sha256(self.password.encode()).hexdigest()

    @property
    def display_name(self) -> str:
        return self.seat_name if self.has_name else gettext(GUEST)

    @property
    def seat_name(self) -> str:
        """What a game or a draft stores, which is the same for readers of both languages."""
        return self.nickname or (GUEST if self.is_guest else self.username)

    @property
    def has_name(self) -> bool:
        return bool(self.nickname) or not self.is_guest


class SiteSettings(models.Model):
    """One row of what the owner can change."""

    sign_up_open = models.BooleanField(gettext_lazy("Anyone may create an account"), default=True)
    owner_token = models.CharField(max_length=32, blank=True, default=unguessable, editable=False)

    class Meta:
        verbose_name_plural = "site settings"  # English: for the admin.

    def __str__(self) -> str:
        return "Site settings"

    @classmethod
    def load(cls) -> "SiteSettings":
        return cls.objects.get_or_create(pk=1)[0]
