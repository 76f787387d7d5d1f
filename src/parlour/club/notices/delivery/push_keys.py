"""The key with which the club signs its pushes, made when it is first needed."""

import base64
from typing import TYPE_CHECKING

from parlour.club.keys import club_key

if TYPE_CHECKING:
    from py_vapid import Vapid


def signing_key() -> "Vapid":
    from py_vapid import Vapid

    def make() -> str:
        fresh = Vapid()
        fresh.generate_keys()
        return str(fresh.private_pem().decode())

    return Vapid.from_pem(club_key("push", make).encode())


def public_key() -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    point = signing_key().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")
