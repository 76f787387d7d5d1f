"""Cuts text into words of the vocabulary. Korean is cut with or without its spaces."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from parlour.diplomacy.text.reader.lexicon import (
    ATOM,
    Meaning,
    abbreviated,
    beginnings,
    fold,
    lexicon,
)
from parlour.diplomacy.text.reader.vocabulary import Role

_UNKNOWN = (Meaning(Role.UNKNOWN),)
_PUNCTUATION = frozenset("'/()")
_PARTICLES = {
    Role.TO_PARTICLE,
    Role.FROM_PARTICLE,
    Role.SUBJECT_PARTICLE,
    Role.OBJECT_PARTICLE,
}

# The cut with the lowest cost wins: few words, none unknown, and no word across a space.
_WORD, _FILLER, _SPACE_INSIDE, _STRANGE = 10, 11, 2, 100


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    meanings: tuple[Meaning, ...]
    attached: bool = False
    """Whether it follows the last word with no space between."""
    roles: frozenset[Role] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "roles", frozenset(meaning.role for meaning in self.meanings))

    def can_be(self, *roles: Role) -> bool:
        return not self.roles.isdisjoint(roles)

    def value(self, role: Role) -> str:
        return next(meaning.value for meaning in self.meanings if meaning.role is role)


def cut_into_words(text: str) -> list[Word]:
    folded = fold(text)
    atoms = list(ATOM.finditer(folded))
    # For each atom: the cost of the rest from there, and the end and meanings of its word.
    best: dict[int, tuple[int, int, tuple[Meaning, ...]]] = {len(atoms): (0, 0, ())}
    for start in reversed(range(len(atoms))):
        best[start] = min(
            (cost + best[end][0], -end, meanings) for cost, end, meanings in _options(atoms, start)
        )
    words: list[Word] = []
    start = 0
    while start < len(atoms):
        end, meanings = -best[start][1], best[start][2]
        begins = atoms[start].start()
        if meanings:
            attached = begins > 0 and folded[begins - 1].isalpha()
            words.append(Word(folded[begins : atoms[end - 1].end()], meanings, attached))
        start = end
    return _with_whole_unknowns(words)


def _options(
    atoms: list[re.Match[str]], start: int
) -> Iterator[tuple[int, int, tuple[Meaning, ...]]]:
    first = atoms[start][0]
    if first in _PUNCTUATION:
        yield _WORD, start + 1, ()
    elif first.isdigit() and first != "1":
        yield _WORD, start + 1, (Meaning(Role.NUMBER, first),)
    elif (first,) not in lexicon():
        places = abbreviated(first)
        yield _FILLER if places else _STRANGE, start + 1, places or _UNKNOWN
    spelling: tuple[str, ...] = ()
    spaces = 0
    for end in range(start, len(atoms)):
        spelling += (atoms[end][0],)
        if spelling not in beginnings():
            return
        if end > start and atoms[end].start() > atoms[end - 1].end():
            if "'" in spelling:
                spaces += _STRANGE * (len(spelling) == 2)
            spaces += _SPACE_INSIDE * (not atoms[end][0].isascii())
        if meanings := lexicon().get(spelling):
            cost = _FILLER if meanings[0].role is Role.FILLER else _WORD
            yield cost + spaces, end + 1, meanings


def _with_whole_unknowns(words: list[Word]) -> list[Word]:
    """A misspelt Korean name falls apart into strange syllables and chance particles."""
    whole: list[Word] = []
    for word in words:
        text, attached = word.text, word.attached
        while word.meanings == _UNKNOWN and attached and whole and _is_fragment(whole[-1]):
            last = whole.pop()
            text, attached = last.text + text, last.attached
        whole.append(Word(text, word.meanings, attached))
    return whole


def _is_fragment(word: Word) -> bool:
    return word.can_be(Role.UNKNOWN, Role.FILLER, Role.COAST, Role.AND, Role.PLACE, *_PARTICLES)
