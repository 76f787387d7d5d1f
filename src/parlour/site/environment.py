"""Checks what the host has set, so that a slip gets one clear line."""

import os
from collections.abc import Callable
from email.utils import parseaddr
from urllib.parse import urlsplit

from parlour.club.notices.smtp_url import read_smtp_url
from parlour.languages import LANGUAGES
from parlour.languages import terminal_gettext as _
from parlour.site.storage.databases import postgresql
from parlour.terminal import Mistake


def _is_site_address(address: str) -> bool:
    parts = urlsplit(address)
    on_the_web = parts.scheme in {"http", "https"} and bool(parts.hostname) and parts.port != 0
    return on_the_web and parts.path in {"", "/"}


def _is_sender(sender: str) -> bool:
    return "@" in parseaddr(sender)[1] and sender.isprintable()


_FORMS: dict[str, tuple[Callable[[str], object], str]] = {
    "PARLOUR_URL": (_is_site_address, "https://club.example"),
    "DATABASE_URL": (postgresql, "postgresql://user:password@localhost/parlour"),
    "PARLOUR_LIMIT_FACTOR": (lambda factor: float(factor) > 0, "2.5"),
    "PARLOUR_SMTP": (read_smtp_url, "smtp://user:password@mail.example:587"),
    "PARLOUR_MAIL_FROM": (_is_sender, "Parlour <club@mail.example>"),
    "PARLOUR_CHANNEL_LANGUAGE": (LANGUAGES.__contains__, " | ".join(LANGUAGES)),
}


def check_environment() -> None:
    for name, (is_right, example) in _FORMS.items():
        try:
            right = not os.environ.get(name) or is_right(os.environ[name])
        except ValueError:
            right = False
        if not right:
            # The value is not repeated, since it may hold a password.
            sentence = _("%(setting)s must look like %(example)s")
            raise Mistake(sentence % {"setting": name, "example": example})
