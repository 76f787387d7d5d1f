"""The club's languages, and their catalogues for code that runs without Django."""

import gettext
import os
from functools import cache
from pathlib import Path

LANGUAGES = {"en": "English", "fr": "Français", "ko": "한국어"}
DEFAULT_LANGUAGE = "en"
DOMAIN = "django"

_PACKAGE = Path(__file__).parent


@cache
def locale_folders() -> tuple[Path, ...]:
    """Each part of the package keeps its translations in a `locale` folder beside its code."""
    patterns = ("locale", "*/locale", "*/*/locale", "*/*/*/locale")
    return tuple(sorted(folder for pattern in patterns for folder in _PACKAGE.glob(pattern)))


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    """Every message in one language: `_ = catalogue("fr").gettext`."""
    merged = gettext.NullTranslations()
    for folder in locale_folders():
        merged.add_fallback(gettext.translation(DOMAIN, folder, [language], fallback=True))
    return merged


def gettext_noop(message: str) -> str:
    """Mark a message for the catalogues, to be translated when its reader is known."""
    return message


def terminal_language() -> str:
    """The first of the club's languages that the shell's locale asks for."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    wanted = [name[:2].lower() for name in (*os.environ.get("LANGUAGE", "").split(":"), locale)]
    return next((code for code in wanted if code in LANGUAGES), DEFAULT_LANGUAGE)


def terminal_gettext(message: str) -> str:
    """A message in the shell's language. Import it as `_`, so that its messages are extracted."""
    return catalogue(terminal_language()).gettext(message)
