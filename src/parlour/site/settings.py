"""Django's settings. What a host may choose comes from the environment."""

import hashlib
import os
import secrets
from pathlib import Path
from urllib.parse import urlsplit

from csp.constants import NONE, SELF

from parlour import languages
from parlour.club.notices.delivery.smtp_url import read_smtp_url
from parlour.site.environment import SWITCH, listed
from parlour.site.public_address import read_public_address
from parlour.site.storage import data_folder, databases

DATA_FOLDER = data_folder.data_folder()
# The real key is in the database, and replaces this one as the club opens.
SECRET_KEY = secrets.token_urlsafe(50)
DEBUG = False

# The address that links sent outside the club begin with. `serve` fills it in where it is unset.
PUBLIC_URL = read_public_address(os.environ.get("PARLOUR_URL") or "http://localhost:8000")
_public = urlsplit(PUBLIC_URL)
_is_secure = _public.scheme == "https"
ALLOWED_HOSTS = [
    ".localhost",
    "127.0.0.1",
    "[::1]",
    _public.netloc.removesuffix(f":{_public.port}"),
    *listed("PARLOUR_HOSTS"),
]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
# uvicorn takes the scheme and the visitor's address from these, and from no other.
TRUSTED_PROXIES = ["127.0.0.1", "::1", "::ffff:127.0.0.1", *listed("PARLOUR_PROXIES")]

CLUB_IS_CLOSED = SWITCH[os.environ.get("PARLOUR_CLOSED", "").strip().lower() or "0"]
LIMIT_FACTOR = float(os.environ.get("PARLOUR_LIMIT_FACTOR") or 1)

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "parlour.site",
    "parlour.club",
    "parlour.club.accounts",
    "parlour.club.identity",
    "parlour.club.notices",
    "parlour.club.results",
    "parlour.club.moderation",
    "allauth",
    "allauth.account",
    "parlour.backgammon.web",
    "parlour.backgammon.web.study",
    "parlour.backgammon.web.analysis",
    "parlour.diplomacy.web",
    "parlour.diplomacy.web.sandbox",
    "parlour.diplomacy.web.learn",
    "parlour.diplomacy.web.play",
    "parlour.diplomacy.web.talks",
    "parlour.diplomacy.web.bots",
    "parlour.league",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "parlour.site.server.compression.CompressText",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "parlour.club.visits.receipts.count_once",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "parlour.site.errors.Refusals",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "parlour.club.accounts.departures.sweep_after_change",
    "parlour.club.visits.last_visit.remember_visit",
    "parlour.league.members.presence.note_presence",
]

ROOT_URLCONF = "parlour.site.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "parlour.club.identity.context.club",
            ],
        },
    }
]

_database_url = os.environ.get("DATABASE_URL")
DATABASES = {
    "default": databases.postgresql(_database_url)
    if _database_url
    else databases.sqlite(DATA_FOLDER / data_folder.DATABASE)
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
# Each process's own memory, with room for an entry for each open page.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 10_000},
    }
}

AUTH_USER_MODEL = "club.Person"
AUTHENTICATION_BACKENDS = ["parlour.club.accounts.backend.Backend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
ACCOUNT_ADAPTER = "parlour.club.accounts.adapter.ClubAdapter"
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*"]
ACCOUNT_USER_MODEL_EMAIL_FIELD = None
ACCOUNT_PRESERVE_USERNAME_CASING = False
ACCOUNT_SESSION_REMEMBER = True
# A guest counts as signed in, and must still reach the page that signs in.
ACCOUNT_AUTHENTICATED_LOGIN_REDIRECTS = False
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
# allauth counts in each process's memory; the club's own limits are shared by all of them.
ACCOUNT_RATE_LIMITS = False

_LONGEST_COOKIE = 400 * 24 * 3600  # browsers keep none longer
SESSION_ENGINE = "parlour.club.visits.sessions"
SESSION_COOKIE_NAME = "parlour_session"
SESSION_COOKIE_AGE = _LONGEST_COOKIE
CSRF_COOKIE_NAME = "parlour_csrf"
CSRF_FAILURE_VIEW = "parlour.site.errors.forged"
LANGUAGE_COOKIE_NAME = "parlour_language"
LANGUAGE_COOKIE_AGE = _LONGEST_COOKIE
LANGUAGE_COOKIE_SAMESITE = "Lax"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = _is_secure
SECURE_SSL_REDIRECT = _is_secure
SECURE_SSL_HOST = _public.netloc
SECURE_REDIRECT_EXEMPT = ["^healthz$"]
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _is_secure else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = _is_secure
# Asking browsers to preload HSTS binds the whole domain for years: it is not ours to ask.
SILENCED_SYSTEM_CHECKS = ["security.W021"]
# Browsers complain of this header on plain HTTP, which is how a club on a home network runs.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _is_secure else None

_smtp = read_smtp_url(os.environ.get("PARLOUR_SMTP", ""))
EMAIL_HOST, EMAIL_PORT = _smtp.host, _smtp.port
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _smtp.user, _smtp.password
EMAIL_USE_TLS, EMAIL_USE_SSL = _smtp.starttls, _smtp.tls
EMAIL_TIMEOUT = 20
_sender = _smtp.user if "@" in _smtp.user else f"parlour@{_public.hostname}"
DEFAULT_FROM_EMAIL = os.environ.get("PARLOUR_MAIL_FROM") or f"Parlour <{_sender}>"
# No variable sets this: only tests have a push receiver of their own.
PUSH_TO_LOOPBACK = False
# Apprise's addresses for the club's channel, and its language if not that of each game's creator.
CHANNEL_URLS = os.environ.get("PARLOUR_CHANNEL", "").split()
CHANNEL_LANGUAGE = os.environ.get("PARLOUR_CHANNEL_LANGUAGE", "")

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}
DATA_UPLOAD_MAX_MEMORY_SIZE = 1_000_000

LANGUAGE_CODE = languages.DEFAULT_LANGUAGE
LANGUAGES = list(languages.LANGUAGES.items())
LOCALE_PATHS = list(languages.locale_folders())
TIME_ZONE = "UTC"


def _static_fingerprint() -> str:
    digest = hashlib.sha256()
    for path in sorted(Path(__file__).parent.parent.glob("**/static/**/*.*")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:10]


# The folder's name changes with its contents. Browsers can then keep every file for good, and
# modules import each other by relative address with no build step.
STATIC_URL = f"/static/{_static_fingerprint()}/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 365 * 24 * 3600

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "filters": {
        "no_secrets": {"()": "parlour.site.server.logs.RouteForAddress"},
        "brief": {"()": "parlour.site.server.logs.CauseForTraceback"},
    },
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "formatter": "line",
            "filters": ["no_secrets", "brief"],
        }
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "parlour": {"level": "INFO"},
        # Refusals are routine.
        "django": {"handlers": [], "level": "ERROR"},
        "django.security": {"level": "CRITICAL"},
        # It would repeat a channel's address, which holds a key.
        "apprise": {"level": "CRITICAL"},
    },
}
