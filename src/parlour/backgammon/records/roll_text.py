"""Dice as players write them: `31`, `3-1`, `3 1`."""

import re
import unicodedata
from dataclasses import dataclass

from parlour.backgammon.rules import Roll


@dataclass(eq=False)
class UnreadableRoll(ValueError):
    text: str


def parse_roll(text: str) -> Roll:
    dice = re.fullmatch(
        r"([1-6])[-–,/:x ]{0,3}([1-6])", unicodedata.normalize("NFKC", text).strip()
    )
    if not dice:
        raise UnreadableRoll(text)
    return Roll(int(dice[1]), int(dice[2]))
