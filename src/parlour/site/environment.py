"""Checks what the host has set, so that a slip gets one clear line."""

import os
from collections.abc import Callable
from urllib.parse import urlsplit

from parlour.languages import terminal_gettext as _
from parlour.site.storage.databases import postgresql
from parlour.terminal import Mistake


def _is_site_address(address: str) -> bool:
    parts = urlsplit(address)
    on_the_web = parts.scheme in {"http", "https"} and bool(parts.hostname) and parts.port != 0
    return on_the_web and parts.path in {"", "/"}


_FORMS: dict[str, tuple[Callable[[str], object], str]] = {
    "PARLOUR_URL": (_is_site_address, "https://club.example"),
    "DATABASE_URL": (postgresql, "postgresql://user:password@localhost/parlour"),
    "PARLOUR_LIMIT_FACTOR": (lambda factor: float(factor) > 0, "2.5"),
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
