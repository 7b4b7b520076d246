"""Settings come from the environment; docs/hosting.md lists the variables. Importing this writes nothing."""

import os
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
import environ
from csp.constants import NONE, SELF
from django.utils.functional import lazy
from platformdirs import user_data_path

from fi_site.secret import stored_secret_key

django_stubs_ext.monkeypatch()
env = environ.Env()

PACKAGE_DIR = Path(__file__).parent
DATA_DIR = Path(env.str("SHIPYARD_DATA", "") or user_data_path("shipyard")).expanduser().absolute()
MEDIA_ROOT = DATA_DIR / "media"
CACHE_DIR = DATA_DIR / "cache"
LIBRARIES_DIR = Path(
    env.str("SHIPYARD_LIBRARIES", "") or user_data_path("shipyard-libraries", appauthor=False)
).absolute()

DEBUG = env.bool("SHIPYARD_DEBUG", False)
SECRET_KEY = env.str("SHIPYARD_SECRET_KEY", "") or lazy(stored_secret_key, str)(DATA_DIR)
SITE_URL = env.str("SHIPYARD_URL", "").rstrip("/")
LAN_URL = ""  # `serve` sets it when it listens on the network.
REDIS_URL = env.str("REDIS_URL", "")
WORKER_SLOTS = env.int("SHIPYARD_WORKER_SLOTS", min(os.cpu_count() or 1, 8))
OFFICIAL_API_URL = env.str("SHIPYARD_OFFICIAL_API", "https://futureinvaders.com/api/")
CREATE_RATE = env.str("SHIPYARD_CREATE_RATE", "60/m")
API_RATE = env.str("SHIPYARD_API_RATE", "600/m")
SIGN_IN_RATE = "10/5m"  # Wrong passwords for one name from one address.
ADDRESS_RATE = "200/5m"  # A whole club may share an address.
RATE_AFTER_IMPORT = env.bool("SHIPYARD_RATE_AFTER_IMPORT", True)
JOBS_PER_USER = 3
GUEST_DAYS = 365

INSTALLED_APPS = [
    "fi_site",
    "fi_site.accounts",
    "fi_site.jobs",
    "fi_site.receipts",
    "cards.catalog",
    "cards.arsenals",
    "cards.proxies",
    "cards.playtests",
    "cards.table",
    "drafts",
    "drafts.events",
    "cards.exchange",
    "cards.runestones",
    "cards.studio",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "ninja",
    "template_partials",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "fi_site.languages.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "fi_site.bodies.BodyLimitMiddleware",
    "fi_site.accounts.middleware.LastSeenMiddleware",
    "fi_site.accounts.middleware.SameVisitorMiddleware",
    "fi_site.errors.RefusalMiddleware",
    "fi_site.receipts.middleware.OnceMiddleware",
]

ROOT_URLCONF = "fi_site.urls"
FORM_RENDERER = "fi_site.forms.Renderer"
_loaders = ["fi_site.templating.Loader", "django.template.loaders.app_directories.Loader"]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [PACKAGE_DIR / "templates", PACKAGE_DIR.parent / "templates"],  # In a wheel; in a checkout.
        "OPTIONS": {
            "loaders": [
                ("template_partials.loader.Loader", [("django.template.loaders.cached.Loader", _loaders)])
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "fi_site.preferences.context",
                "fi_site.navigation.context",
            ],
            "builtins": [
                "template_partials.templatetags.partials",
                "django.templatetags.i18n",
                "django.templatetags.l10n",
                "django.templatetags.static",
                "fi_site.templatetags.words",
            ],
        },
    }
]

if env.str("DATABASE_URL", ""):
    DATABASES = {"default": env.db_url("DATABASE_URL") | {"CONN_HEALTH_CHECKS": True}}
    # Every request thread has its own connection: the pool bounds them.
    DATABASES["default"].setdefault("OPTIONS", {})["pool"] = {"min_size": 1, "max_size": 12, "timeout": 10}
else:
    DATABASES = {
        "default": {
            "ENGINE": "fi_site.sqlite",
            "NAME": DATA_DIR / "shipyard.sqlite3",
            "OPTIONS": {
                # A deferred transaction that later writes fails at once instead of waiting its turn.
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
                # A commit returns once it is on the disk. On a Mac, only `fullfsync` waits for that.
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
            },
        }
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

_local_cache = {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}
CACHES = {
    "default": _local_cache | {"OPTIONS": {"MAX_ENTRIES": 5000}},
    "rates": _local_cache | {"OPTIONS": {"MAX_ENTRIES": 50_000}, "LOCATION": "rates"},
}

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "accounts:sign_in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
SESSION_ENGINE = "fi_site.accounts.sessions"
SESSION_COOKIE_AGE = GUEST_DAYS * 24 * 60 * 60
# Cookies ignore ports, and a laptop may run other Django sites on localhost.
SESSION_COOKIE_NAME = "shipyard_session"
CSRF_COOKIE_NAME = "shipyard_csrf"
CSRF_FAILURE_VIEW = "fi_site.errors.stale_form"

SENDS_EMAIL = bool(env.str("EMAIL_URL", ""))
if SENDS_EMAIL:
    globals().update(env.email_url("EMAIL_URL"))
DEFAULT_FROM_EMAIL = env.str("SHIPYARD_EMAIL_FROM", f"shipyard@{urlsplit(SITE_URL).hostname or 'localhost'}")

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if SITE_URL:
    ALLOWED_HOSTS.append(urlsplit(SITE_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [SITE_URL]
if SITE_URL.startswith("https://"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # HSTS stops at this host: its subdomains may be other people's sites, and preloading requires them.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "object-src": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
# Room for a pasted 1 MB list once it is percent-encoded, and for a count per card of a 2,000-card job.
DATA_UPLOAD_MAX_MEMORY_SIZE = 4 * 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000

STORAGES = {
    "default": {"BACKEND": "fi_site.disk.DurableStorage"},
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}
STATIC_URL = "/static/"
SERVESTATIC_USE_FINDERS = True
SERVESTATIC_MAX_AGE = 0 if DEBUG else 600

TIME_ZONE = "UTC"
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("fr", "Français")]
LANGUAGE_COOKIE_NAME = "card_language"
LOCALE_PATHS = [PACKAGE_DIR / "locale"]  # So that its words come before those of Django's own apps.

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "filters": {
        "not_healthz": {
            "()": "django.utils.log.CallbackFilter",
            "callback": lambda record: not record.getMessage().endswith(": /healthz"),
        }
    },
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["not_healthz"]}
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
