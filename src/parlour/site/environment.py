"""Checks what the host has set, so that a slip gets one clear line."""

import os
from collections.abc import Callable
from email.utils import parseaddr
from ipaddress import ip_network

from parlour.club.notices.delivery.smtp_url import read_smtp_url
from parlour.languages import LANGUAGES
from parlour.languages import terminal_gettext as _
from parlour.site.public_address import read_public_address
from parlour.site.storage.databases import postgresql
from parlour.terminal import Mistake

SWITCH = {
    **dict.fromkeys(["1", "yes", "true", "on"], True),
    **dict.fromkeys(["0", "no", "false", "off"], False),
}


def listed(name: str) -> list[str]:
    return _items(os.environ.get(name, ""))


def _items(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _is_sender(sender: str) -> bool:
    return "@" in parseaddr(sender)[1] and sender.isprintable()


_FORMS: dict[str, tuple[Callable[[str], object], str]] = {
    "PARLOUR_URL": (read_public_address, "https://club.example"),
    "PARLOUR_CLOSED": (lambda word: word.strip().lower() in SWITCH, "1 | 0"),
    "PARLOUR_PROXIES": (lambda text: list(map(ip_network, _items(text))), "10.0.0.2 10.1.0.0/16"),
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
