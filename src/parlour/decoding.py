"""Text from bytes, as editors and chat programs save it."""

from math import inf
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

_UNMARKED_UTF_16 = ["utf_16_le", "utf_16_be"]
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp949", "cp1252", *_UNMARKED_UTF_16]
# Lower refuses French that is rich in accents. Higher takes more damaged UTF-8 for Windows-1252.
_MOST_CHAOS = 0.16
_PADDING = "\0\x1a"


def decode(content: bytes) -> str | None:
    """None for what is not text."""
    from charset_normalizer import from_bytes  # commands that read no file start sooner

    # The library's own choice goes by how tidy a reading looks, and "Égée" looks tidier in CP949.
    readings = from_bytes(content, cp_isolation=_ENCODINGS, threshold=inf)
    best = min(filter(_is_text, readings), key=_doubt, default=None)
    return None if best is None else str(best).rstrip(_PADDING)


def _is_text(reading: "CharsetMatch") -> bool:
    if "\0" in str(reading).rstrip(_PADDING):  # which no database stores
        return False
    if reading.encoding in _UNMARKED_UTF_16 and not _count_ascii(reading):  # any bytes read so
        return False
    return reading.encoding == "utf_8" or reading.bom or reading.chaos < _MOST_CHAOS


def _doubt(reading: "CharsetMatch") -> tuple[bool, float, int]:
    return reading.encoding != "utf_8", reading.chaos, -_count_ascii(reading)


def _count_ascii(reading: "CharsetMatch") -> int:
    return len(str(reading).rstrip(_PADDING).encode("ascii", "ignore"))
