"""Tidies what players type, and refuses what is empty or too long."""

import re
import unicodedata

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from parlour.club.refusals import Refusal

# Controls that a database or a terminal would obey, and marks that turn nearby text backwards.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufeff\u202a-\u202e\u2066-\u2069]")


def tidy(typed: str, longest: int) -> str:
    lines = unicodedata.normalize("NFC", typed).splitlines()
    text = _UNPRINTABLE.sub("", "\n".join(lines)).strip()
    if len(text) > longest:
        message = _("This has %(length)s characters, and the most allowed is %(most)s.")
        counts = {"length": len(text), "most": longest}
        shown = {name: number_format(count, force_grouping=True) for name, count in counts.items()}
        raise Refusal("too_long", message % shown)
    return text


def one_line(typed: str, longest: int, *, empty: str) -> str:
    text = tidy(" ".join(typed.split()), longest)
    if is_blank(text):
        raise Refusal("empty", empty)
    return text


def is_blank(text: str) -> bool:
    return all(letter.isspace() or unicodedata.category(letter) == "Cf" for letter in text)
