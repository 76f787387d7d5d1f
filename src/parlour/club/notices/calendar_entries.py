"""How a game gives the calendar feed its deadlines, with no import of the game from here."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime

from parlour.club.models import Person


@dataclass(frozen=True)
class Deadline:
    """`about` names it for good, so that a calendar moves the entry when `at` changes."""

    about: str
    at: datetime
    title: str
    link: str


Source = Callable[[Person], Iterable[Deadline]]
_SOURCES: list[Source] = []


def deadline_source(source: Source) -> Source:
    """Declare a source, in a module that the routes import. It runs in the reader's language."""
    _SOURCES.append(source)
    return source


def deadlines_of(person: Person) -> list[Deadline]:
    found = (deadline for source in _SOURCES for deadline in source(person))
    return sorted(found, key=lambda deadline: deadline.at)
