"""Reads the host's PARLOUR_SMTP. The settings call this, before Django is up."""

from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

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
    """Raises ValueError. The connection is encrypted unless it stays here, or `?tls=off` says."""
    if not url.strip():
        return MailServer()
    parts = urlsplit(url.strip())
    leftovers = parts.path.strip("/") or parts.fragment or parts.query not in {"", "tls=off"}
    if parts.scheme not in _PORTS or not parts.hostname or leftovers:
        raise ValueError("not an SMTP address")
    port = parts.port or _PORTS[parts.scheme]
    tls = parts.scheme == "smtps" or port == _PORTS["smtps"]
    in_clear = bool(parts.query) or parts.hostname in _THIS_MACHINE
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    return MailServer(parts.hostname, port, user, password, not tls and not in_clear, tls)
