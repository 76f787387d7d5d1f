"""Dice that anyone can check once the game is over, and that nobody can steer before."""

import hashlib
import hmac
from collections.abc import Iterator
from dataclasses import dataclass, field

from parlour.backgammon.rules.roll import Roll

# The largest multiple of six that a byte holds: bytes from here up would favour the low faces.
_FAIR_BYTES = 252


def commitment(secret: str) -> str:
    """What is shown before the game, to prove afterwards that the secret did not change."""
    return hashlib.sha256(secret.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Dice:
    secret: str = field(repr=False)
    seeds: tuple[str, ...] = ()
    """What the players added, in the order they sat down."""

    def roll(self, number: int) -> Roll:
        """Rolls count from 1, and each opening throw is one."""
        message = ":".join((*self.seeds, str(number)))
        faces = _faces(hmac.digest(self.secret.encode(), message.encode(), "sha256"))
        return Roll(next(faces), next(faces))


def _faces(digest: bytes) -> Iterator[int]:
    while True:
        yield from (byte % 6 + 1 for byte in digest if byte < _FAIR_BYTES)
        digest = hashlib.sha256(digest).digest()
