"""Text from bytes, as editors and chat programs save it."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_HANGUL = re.compile("[가-힣]")


def decode(content: bytes) -> str:
    """Reads UTF-8, UTF-16, UTF-32, CP949 and Windows-1252, and never fails."""
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding, errors="replace")
    if b"\0" in content.rstrip(b"\0") and len(content) % 2 == 0:
        # Without a mark, the right byte order is the one that gives spaces and Latin letters.
        readings = [content.decode(order, errors="replace") for order in ("utf-16le", "utf-16be")]
        likeliest = max(readings, key=lambda text: sum(map(str.isascii, text)))
        # Other text with a stray NUL in it would come out as a run of Chinese characters.
        familiar = sum(map(str.isascii, likeliest)) + len(_HANGUL.findall(likeliest))
        if "\ufffd" not in likeliest and familiar > len(likeliest) / 2:
            return likeliest
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        return _legacy(content)


def _legacy(content: bytes) -> str:
    """An accent and the letter after it can pass for a CP949 syllable, but only for a rare one,
    outside the common set in which both bytes are high."""
    korean = content.decode("cp949", errors="replace")
    syllables = _HANGUL.findall(korean)
    common = sum(min(syllable.encode("cp949")) > 0xA0 for syllable in syllables)
    if common > len(syllables) - common + korean.count("\ufffd"):
        return korean
    if not syllables and "\ufffd" not in korean and re.search("[→⇒]", korean):
        return korean
    return content.decode("cp1252", errors="replace")
