"""eXtreme Gammon's and BGBlitz's files. Our own samples are packed here, record by record."""

import gzip
import struct
import zlib

import pytest

from parlour.backgammon.records import Identified
from parlour.backgammon.records.files import UnreadableMatch, read_binary, read_match, write_sgf
from parlour.backgammon.rules import START, Doubled, Owner, Played, Roll, Side, Situation
from parlour.club.work.child_calls import ChildCalls
from tests.support.backgammon.positions import SHORT_MATCH
from tests.support.outside import outside_file

pytestmark = pytest.mark.slow
CLEAN = read_match(SHORT_MATCH)


def record(kind, *fields):
    packed = bytearray(2560)
    packed[8] = kind
    for offset, form, *values in fields:
        struct.pack_into(f"<{form}", packed, offset, *values)
    return bytes(packed)


def counts(position):
    points = [position.mine[at] - position.opponents_on(at) for at in range(1, 25)]
    return [-position.theirs[25], *points, position.mine[25]]


def match_header(length=3, variation=0):
    names = (9, "41p", b"Player"), (50, "41p", b"Rival")
    return record(0, *names, (92, "ii?", length, variation, True))


def cube(side, position, doubled=0, take=-1, power=0):
    facts = (12, "iii", 1 - 2 * side, doubled, take), (32, "i", power)
    return record(2, *facts, (36, "26b", *counts(position)))


def move(side, before, dice, after):
    boards = (9, "52b", *counts(before), *counts(after))
    return record(3, boards, (64, "i", 1 - 2 * side), (100, "ii", *dice))


def records_of(match):
    """As a match that was never analysed."""
    yield match_header(match.length)
    for game in match.games:
        yield record(1, (12, "ii", *game.start.match.score))
        for index, (before, entry, _) in enumerate(game.history):
            board = before.seen_by(Side.FIRST)
            if isinstance(entry, Played):
                yield move(entry.side, board, before.roll.dice[:2], entry.play.result.turned())
            elif isinstance(entry, Doubled):
                yield cube(entry.side, board, 1, type(game.entries[index + 1]).__name__ == "Took")
        yield record(4, (24, "ii", 1 - 2 * game.winner, game.points))


def xg(*records):
    return b"RGMH".ljust(8232, b"\0") + zlib.compress(b"".join(records))


def refusal(content):
    with pytest.raises(UnreadableMatch) as error:
        read_match(content)
    return error.value


def test_an_xg_file_gives_the_same_match_as_its_text():
    assert read_match(xg(*records_of(CLEAN))) == CLEAN


def test_a_play_that_our_rules_refuse_is_named_by_its_move():
    first, game, _, *rest = records_of(CLEAN)
    found = read_match(xg(first, game, move(Side.FIRST, START, (3, 1), START), *rest))
    assert found.problems[0].say("en").startswith("Game 1, move 1: No legal play of 3-1 leaves")


def test_an_xgp_file_gives_its_position():
    game = record(1, (12, "ii", 1, 2))
    error = refusal(
        xg(match_header(7), game, cube(1, START, power=1), move(1, START, (6, 2), START))
    )
    expected = Situation(START, 2, Owner.THEM, jacoby=False, length=7, score=(2, 1))
    assert error.position == Identified(expected, Roll(6, 2))
    assert refusal(xg(match_header(7), game, cube(0, START, 1))).position.doubled


def test_another_game_is_refused():
    _, *games = records_of(CLEAN)
    assert "Hypergammon" in refusal(xg(match_header(variation=2), *games)).say("en")


def test_a_file_that_is_cut_short_or_would_fill_the_memory_is_refused():
    assert "damaged" in refusal(xg(*records_of(CLEAN))[:-40]).say("en")
    bomb = b'{"format":"BGF"}\n' + gzip.compress(b":)\n" + bytes(10 * 2**20)) * 60
    assert "damaged" in refusal(bomb).say("en")


def test_a_child_that_overruns_is_ended(monkeypatch):
    monkeypatch.setattr(read_binary, "UNPACKING", ChildCalls(most=1, seconds=0.001))
    assert "damaged" in refusal(xg(*records_of(CLEAN))).say("en")


def told(match):
    """The same whichever player a file names first."""
    return [
        (match.players[entry.side], entry.play.result if isinstance(entry, Played) else None)
        for game in match.games
        for entry in game.entries
        if isinstance(entry, Played | Doubled)
    ]


def scores(match):
    """The site's text counts a last game only up to the length of the match."""
    most = match.length or max(match.score)
    return {name: min(score, most) for name, score in zip(match.players, match.score, strict=True)}


@pytest.mark.parametrize("number", [1, 2, 3])
@pytest.mark.parametrize("extension", ["xg", "bgf"])
def test_an_outside_file_tells_the_same_match_as_its_text(number, extension):
    text, binary = (
        read_match(outside_file(f"backgammon/binary/match-{number}.{each}").read_bytes())
        for each in ("mat", extension)
    )
    assert (told(binary), binary.problems, binary.day) == (told(text), (), text.day)
    assert scores(binary) == scores(text)
    assert read_match(write_sgf(binary)).games == binary.games
