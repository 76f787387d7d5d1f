"""What surrounds the orders on a sheet: comments, bullets, chat stamps, headings and titles."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.phase import Phase
from parlour.diplomacy.text.reader.lexicon import Meaning, lexicon, resembling
from parlour.diplomacy.text.reader.vocabulary import Role
from parlour.diplomacy.text.reader.words import Word, cut_into_words

_LINE_BREAK = re.compile(r"\r\n|[\n\r\x0b\x0c\x85\u2028\u2029]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_STRUCK_OUT = re.compile(r"~~[^~]{1,200}~~|(?<!\S)~[^~\s][^~]{0,200}~(?!\S)")
_COMMENT = re.compile(r"#|//")
_SEPARATOR = re.compile(r"([;,、|])")
_BULLET = re.compile(r"^[\W_]{0,8}(?:\d{1,4}(?:[.):]|\s|(?=[가-힣]{2}))|[a-z]\))")
_NUMBERED = re.compile(r"(?:^| )\d\d?[.)] ")
_TIME = r"[^\[\]]{0,30}\d:\d\d[^\[\]]{0,12}"
_CHAT_STAMP = re.compile(
    rf"\[(?P<kakao>[^\[\]]{{1,40}})\] ?\[{_TIME}\]"
    rf"|(?:\[{_TIME}\]|[\d./, -]{{6,20}}\d:\d\d(?: ?[AP]M)? -"
    r"|\d{4}[년.][\d월일. ]{4,12}(?:오[전후] ?)?\d\d?:\d\d,"
    r") ?(?:(?P<name>[^:]{1,40}):)?"
)
_PHASE_CODE = re.compile(r"\b([SFW])(19\d\d|0\d)[MRAB]?\b", re.IGNORECASE)
_SEASON_WORDS = {"S": "spring", "F": "fall", "W": "winter"}
_INITIALS = frozenset("acfhst")
_PHASE_VERBS = (Role.MOVE, Role.RETREAT, Role.BUILD, Role.DISBAND)
_LONGEST_PIECE = 600
_MOST_TITLE_WORDS = 20


@dataclass(frozen=True, slots=True)
class Piece:
    """What stands between two separators: as a rule, one order."""

    text: str
    words: tuple[Word, ...]
    after_comma: bool = False


def lines_in_pieces(text: str) -> Iterator[tuple[int, list[Piece]]]:
    for number, line in enumerate(_LINE_BREAK.split(_TERMINAL_COLOUR.sub("", text)), start=1):
        # Circled numbers would lose their circles, and run into the first word.
        line = unicodedata.normalize("NFKC", re.sub("[①-⒛❶-➓]", " ", line)).strip()
        line = _without_stamp(_STRUCK_OUT.sub("", _COMMENT.split(line, maxsplit=1)[0]))
        if _NUMBERED.match(line):  # a list whose line breaks a chat has dropped
            line = _NUMBERED.sub(";", line).removeprefix(";")
        parts = ["", *_SEPARATOR.split(line)]
        pieces = [
            Piece(part.strip(), words, separator in (",", "|"))
            for separator, part in zip(parts[::2], parts[1::2], strict=True)
            if (words := _words(_clipped(part)))
        ]
        whole = tuple(word for piece in pieces[:_MOST_TITLE_WORDS] for word in piece.words)
        if len(pieces) > 1 and ";" not in line and _is_title(whole):
            pieces = [Piece(line, whole)]
        if pieces:
            yield number, pieces


def _without_stamp(line: str) -> str:
    """Drop a chat's time and sender, but keep a sender that is a power as a heading."""
    stamp = _CHAT_STAMP.match(line)
    if not stamp:
        return line
    sender = stamp["kakao"] or stamp["name"] or ""
    words = cut_into_words(sender)
    if stamp["name"] and any(word.can_be(Role.ARMY, Role.FLEET) for word in words):
        return line[stamp.start("name") :]
    powers = [word.text for word in words if word.can_be(Role.POWER)]
    return (f"{powers[0]}; " if len(powers) == 1 else "") + line[stamp.end() :]


def _clipped(text: str) -> str:
    """What is far too long for an order is cut short, and ends so that it cannot pass for one."""
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_PIECE else f"{text[:_LONGEST_PIECE]} etc"


@lru_cache(maxsize=1024)
def _words(text: str) -> tuple[Word, ...]:
    text = _PHASE_CODE.sub(_phase_in_words, re.sub(r"^<([^<>]*)>", r"\1 ", text))
    text = re.sub(r"(?i)^(\W{0,3})eng(\W{0,3}$|\W?:(?= ?[af] ))", r"\1England\2", text)
    if not re.match(r"\W{0,8}(19|20)\d\d", text):
        text = _BULLET.sub("", text)
    words = cut_into_words(text)
    meaningful = any(word.text[0].isalnum() or word.can_be(Role.COAST) for word in words)
    if text.endswith(":"):
        words.append(Word(":", (Meaning(Role.TITLE),)))
    return tuple(words) if meaningful else ()


def _phase_in_words(code: re.Match[str]) -> str:
    return f"{_SEASON_WORDS[code[1].upper()]} 19{code[2][-2:]}"


def _is_year(word: Word) -> bool:
    return word.can_be(Role.NUMBER) and bool(re.fullmatch(r"(19|20)\d\d", word.text))


def split_heading(words: Sequence[Word]) -> tuple[Sequence[Word], Sequence[Word]]:
    """Part a title or heading from the order that may follow it, as in "France: A Par H"."""
    if _is_title(words):
        return words, ()
    end = 0
    for index, word in enumerate(words):
        if word.can_be(Role.POWER, Role.TITLE, Role.SEASON) or _is_year(word):
            end = index + 1
        elif not word.can_be(Role.FILLER, Role.TO, Role.FROM, Role.SUBJECT_PARTICLE):
            break
    return words[:end], words[end:]


def is_bare_verb(words: Sequence[Word]) -> bool:
    """Such as "Builds": a heading if orders follow it."""
    return all(word.can_be(*_PHASE_VERBS, Role.AND) and len(word.text) > 1 for word in words)


def _is_title(words: Sequence[Word]) -> bool:
    """A title has a power, a date or a word such as "orders", and nothing like an order."""
    if is_bare_verb(words):
        return True
    dated = any(map(_is_year, words))
    cued = dated or any(word.can_be(Role.POWER, Role.TITLE, Role.SEASON) for word in words)
    if not cued or len(words) >= _MOST_TITLE_WORDS or _reads_like_an_order(words):
        return False
    places, near_places = sum(map(_is_a_place, words)), sum(map(_resembles_a_place, words))
    # One word that is merely like a place is a player's name, unless it is given something to do.
    named = dated or any(word.can_be(Role.POWER) for word in words)
    busy = any(word.can_be(*_PHASE_VERBS, Role.ARMY, Role.FLEET) for word in words)
    if near_places > 1 or busy or not named:
        places += near_places
    if places == 1 and dated:  # "Paris club, spring 1901"
        return any(word.can_be(Role.UNKNOWN) for word in words) and not any(
            word.can_be(*_PHASE_VERBS, Role.ARMY, Role.TO) for word in words
        )
    return places == 0


def _reads_like_an_order(words: Sequence[Word]) -> bool:
    telling = (Role.ARMY, Role.FLEET, Role.HOLD, Role.SUPPORT, Role.CONVOY, Role.WAIVE)
    if any(word.can_be(*telling) and word.text not in _INITIALS for word in words):
        return True
    return any(
        first.can_be(Role.UNKNOWN) and link.can_be(Role.TO) and last.can_be(Role.UNKNOWN)
        for first, link, last in zip(words, words[1:], words[2:], strict=False)
    ) and not any(map(_is_year, words))


def _is_a_place(word: Word) -> bool:
    """Named outright: not by its first letters, nor by one syllable of a longer word."""
    if not word.can_be(Role.PLACE) or (word.attached and len(word.text) == 1):
        return False
    return (word.text,) in lexicon() or not (word.text.isalpha() and word.text.isascii())


def _resembles_a_place(word: Word) -> bool:
    if word.can_be(Role.UNKNOWN):
        return any(meaning.role is Role.PLACE for meaning in resembling(word.text, 0.8))
    return word.can_be(Role.PLACE) and not _is_a_place(word)


def power_named(heading: Sequence[Word]) -> Power | None:
    """The one power that a heading names, even with a slip in its spelling."""
    meanings = [meaning for word in heading for meaning in word.meanings]
    if heading[0].can_be(Role.UNKNOWN):
        meanings += resembling(heading[0].text, 0.85)[:1]
    powers = {Power(meaning.value) for meaning in meanings if meaning.role is Role.POWER}
    return powers.pop() if len(powers) == 1 else None


def names_another_phase(heading: Sequence[Word], phase: Phase) -> bool:
    seasons = {word.value(Role.SEASON) for word in heading if word.can_be(Role.SEASON)}
    years = {int(word.text) for word in heading if _is_year(word) and word.text < "20"}
    # Many clubs count the builds as part of the fall.
    same_season = {phase.season.value, "F" if phase.season == "W" else phase.season.value}
    return bool(seasons and not seasons & same_season) or bool(years and phase.year not in years)
