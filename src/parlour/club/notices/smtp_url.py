"""Reads the host's PARLOUR_SMTP. The settings call this, before Django is up."""

from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from parlour.languages import catalogue, terminal_language
from parlour.terminal import Mistake

_PORTS = {"smtp": 587, "smtps": 465}
_THIS_MACHINE = {"localhost", "127.0.0.1", "::1"}


@dataclass(frozen=True)
class MailServer:
    host: str = ""
    port: int = 0
    user: str = ""
    password: str = ""
    starttls: bool = False
    tls: bool = False


def read_smtp_url(url: str) -> MailServer:
    if not url.strip():
        return MailServer()
    try:
        parts = urlsplit(url.strip())
        port = parts.port or _PORTS[parts.scheme]
    except (KeyError, ValueError):
        raise _unreadable() from None
    leftovers = parts.path.strip("/") or parts.fragment or parts.query not in {"", "tls=off"}
    if parts.scheme not in _PORTS or not parts.hostname or leftovers:
        raise _unreadable()
    tls = parts.scheme == "smtps" or port == _PORTS["smtps"]
    in_clear = bool(parts.query) or parts.hostname in _THIS_MACHINE
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    return MailServer(parts.hostname, port, user, password, not tls and not in_clear, tls)


def _unreadable() -> Mistake:
    # The address is not repeated, since it holds a password.
    _ = catalogue(terminal_language()).gettext
    return Mistake(
        _(
            "PARLOUR_SMTP must look like smtp://user:password@mail.example:587, "
            "with any / ? or # in the password percent-encoded."
        )
    )
