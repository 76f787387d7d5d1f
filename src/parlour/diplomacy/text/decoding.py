"""Text from bytes, as editors and chat programs save it."""

import codecs
import re

from parlour.diplomacy.text.errors import BadInput
from parlour.languages import gettext_noop

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|avi|mif)|II\*\0|MM\0\*"
    rb"|BM....\0\0\0\0|\s*(<\?xml[^>]*>\s*)?<svg\b",
    re.DOTALL,
)
_DOCUMENT = re.compile(rb"%PDF-|PK\x03\x04|\xd0\xcf\x11\xe0|\{\\rtf")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_HANGUL = re.compile("[가-힣]")


def refuse_other_files(head: bytes) -> None:
    """Raise BadInput if a file begins as a picture or a word processor's document does."""
    if _PICTURE.match(head[:200]):
        raise BadInput(gettext_noop("This is a picture, not text. Type or paste the orders."))
    if _DOCUMENT.match(head):
        raise BadInput(
            gettext_noop("This is a PDF or an office document. Save it as plain text (.txt).")
        )


def decode_text(content: bytes) -> str:
    """Reads UTF-8, UTF-16, CP949 and Windows-1252. Raises BadInput for what is not text."""
    refuse_other_files(content)
    text = _decoded(content).rstrip("\0\x1a")
    if _CONTROL.search(text):
        raise BadInput(gettext_noop("This file is not text. Save it as plain text (.txt)."))
    return text


def _decoded(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding, errors="replace")
    if b"\0" in content.rstrip(b"\0") and len(content) % 2 == 0:
        # Without a mark, the right byte order is the one that gives spaces and Latin letters.
        readings = [content.decode(order, errors="replace") for order in ("utf-16le", "utf-16be")]
        likeliest = max(readings, key=lambda text: sum(map(str.isascii, text)))
        if "\ufffd" not in likeliest:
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
