"""The club's public address, from the way that a host writes it to the way that browsers do."""

from urllib.parse import urlsplit

_USUAL_PORTS = {"http": 80, "https": 443}


def read_public_address(typed: str) -> str:
    """Raises ValueError for anything but the address of a whole site."""
    parts = urlsplit(typed.strip())
    if parts.scheme not in _USUAL_PORTS or not parts.hostname or parts.port == 0:
        raise ValueError("not an address on the web")
    if parts.path.strip("/") or parts.query or parts.username or " " in parts.hostname:
        raise ValueError("more than a site's address")
    name = parts.hostname.encode("idna").decode()
    host = f"[{name}]" if ":" in name else name
    port = "" if parts.port in {None, _USUAL_PORTS[parts.scheme]} else f":{parts.port}"
    return f"{parts.scheme}://{host}{port}"
