import random
import re
from dataclasses import replace

import pytest

from parlour.backgammon.records.files import (
    GameRecord,
    MatchRecord,
    read_match,
    write_mat,
    write_sgf,
)
from parlour.backgammon.rules import (
    BAR,
    Cube,
    Doubled,
    Game,
    Opened,
    Owner,
    Played,
    Position,
    Resigned,
    Roll,
    Rolled,
    Side,
    Situation,
    Took,
)
from tests.support.backgammon.gnubg_program import gnubg, needs_gnubg
from tests.support.backgammon.positions import random_game, random_match

FORMATS = {"mat": (write_mat, "import mat"), "sgf": (write_sgf, "load match")}
MATCHES = [(0, 0), (1, 0), (2, 1), (3, 3), (4, 7), (5, 11)]
SET_UP = Situation(Position.of({BAR: 1, 13: 4, 6: 9}, {8: 3, 2: 5}), 2, Owner.ME)


def story(record):
    """Files do not say who resigned, only who won."""
    return [
        (game.start, [it for it in game.entries if not isinstance(it, Resigned)], game.winner)
        for game in record.games
    ], record.score


def boards(record):
    return [
        ([it.play for it in game.entries if isinstance(it, Played)], game.winner, game.points)
        for game in record.games
    ]


def through_gnubg(record, name, folder):
    """What gnubg shows of our file, and the files that it writes of it."""
    write, load = FORMATS[name]
    ours, mat, sgf = folder / f"ours.{name}", folder / "theirs.mat", folder / "theirs.sgf"
    ours.write_text(write(record), "utf-8")
    shown = gnubg(f"{load} {ours}", "show score", f"export match mat {mat}", f"save match {sgf}")
    assert not re.search("WARNING|Unrecognised|[Ii]nvalid|[Ii]llegal", shown)
    return shown, read_match(mat.read_bytes()), read_match(sgf.read_bytes())


@pytest.mark.parametrize("write", [write_mat, write_sgf])
@pytest.mark.parametrize(("seed", "length"), MATCHES)
@pytest.mark.slow
def test_a_match_is_read_back_as_it_was_played(write, seed, length):
    record = random_match(seed, length)
    again = read_match(write(record))
    assert (story(again), again.problems) == (story(record), ())


@pytest.mark.parametrize("write", [write_mat, write_sgf])
@pytest.mark.parametrize("side", Side)
def test_a_game_from_a_set_up_position_is_read_back(write, side):
    game = random_game(Game.set_up(SET_UP, Roll(6, 2), side), random.Random(1))
    record = MatchRecord(("Player", "Rival"), (game,))
    assert story(read_match(write(record))) == story(record)


@pytest.mark.parametrize("name", ["<b>é한</b>", "a]b\\", "; Game 2", "1) 31", '"x"', "(;GM[1]"])
def test_a_name_stays_a_name(name):
    record = random_match(0, 1, (name, name + "!"))
    for write in (write_mat, write_sgf):
        again = read_match(write(record))
        assert (again.players, story(again)) == (record.players, story(record))


def test_a_colon_in_a_name_cannot_change_the_score():
    again = read_match(write_mat(random_match(0, 1, ("a : 9  b", "c\n Game 2"))))
    assert (again.players, len(again.games)) == (("a ： 9 b", "c Game 2"), 1)


def test_equal_opening_dice_leave_no_trace():
    record = random_match(0, 1)
    (game,) = record.games
    tied = replace(game, entries=(Opened(Roll(4, 4)), *game.entries))
    assert write_mat(replace(record, games=(tied,))) == write_mat(record)


@pytest.mark.slow
@needs_gnubg
@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize(("seed", "length"), MATCHES)
def test_gnubg_finds_the_same_games_and_score_and_we_read_its_exports(name, seed, length, tmp_path):
    record = random_match(seed, length)
    shown, *exports = through_gnubg(record, name, tmp_path)
    first, second = record.score
    assert re.search(
        rf"after {len(record.games)} games?\) is: Player {first}, Rival {second}", shown
    )
    for theirs in exports:
        assert (boards(theirs), theirs.problems) == (boards(record), ())


@needs_gnubg
@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("side", Side)
@pytest.mark.slow
def test_gnubg_follows_a_game_from_a_set_up_position(name, side, tmp_path):
    game = random_game(Game.set_up(SET_UP, Roll(6, 2), side), random.Random(1))
    record = MatchRecord(("Player", "Rival"), (game,))
    _, _, theirs = through_gnubg(record, name, tmp_path)
    assert (boards(theirs), theirs.problems) == (boards(record), ())
    assert theirs.games[0].entries[0].cube == game.entries[0].cube


@pytest.mark.parametrize("write", [write_mat, write_sgf])
def test_a_beaver_of_our_own_table_reads_back_with_its_cube(write):
    opening = [Opened(Roll(3, 1))]
    opening.append(Played(Side.FIRST, Game().replay(opening).plays[0]))
    actions = [*opening, Doubled(Side.SECOND), Took(Side.FIRST, beaver=True)]
    actions.append(Rolled(Side.SECOND, Roll(4, 2)))
    actions.append(Played(Side.SECOND, Game().replay(actions).plays[0]))
    record = read_match(
        write(MatchRecord(("Player", "Rival"), (GameRecord.played(Game(), actions),)))
    )
    assert (record.games[0].history[-1][2].cube, record.problems) == (Cube(4, Side.FIRST), ())
