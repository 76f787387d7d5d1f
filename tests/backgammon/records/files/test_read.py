import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.backgammon.records.files import (
    LARGEST_FILE,
    UnreadableMatch,
    read_match,
    write_mat,
    write_sgf,
)
from parlour.backgammon.rules import Cube, Played, Side
from tests.support.backgammon.positions import SHORT_MATCH
from tests.support.outside import outside_file

CLEAN = read_match(SHORT_MATCH)
SGF = write_sgf(CLEAN)


def game(*rows, heading="0 point match", score=(0, 0)):
    """One game, each row a left and a right cell."""
    lines = [f"{number:3}) {left:34}{right}" for number, (left, right) in enumerate(rows, 1)]
    names = f" Player : {score[0]}{'':28}Rival : {score[1]}"
    return read_match("\n".join([heading, " Game 1", names, *lines]))


def said(record):
    return [problem.say("en") for problem in record.problems]


def plays(record):
    return [sum(isinstance(it, Played) for it in game.entries) for game in record.games]


def last_state(record):
    return record.games[-1].history[-1][2]


def refusal(content, name=""):
    with pytest.raises(UnreadableMatch) as error:
        read_match(content, name)
    return error.value.say("en")


def test_a_match_gives_its_players_games_and_score():
    assert (CLEAN.players, CLEAN.length, CLEAN.score) == (("Player", "Rival"), 3, (2, 1))
    assert (plays(CLEAN), CLEAN.problems) == ([3, 3], ())


@pytest.mark.slow
def test_every_outside_file_has_its_expected_players_games_and_score():
    folder = outside_file("backgammon/matches")
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        record = read_match((folder / name).read_bytes(), name)
        score = expected["score"] and list(record.score)
        found = [list(record.players), record.length, record.games_played, score]
        assert found == list(expected.values()), name
        assert not record.problems or expected["score"] is None, name
        for write in (write_mat, write_sgf):
            assert read_match(write(record)).games == record.games, name


@pytest.mark.parametrize("text", [SHORT_MATCH, SGF])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_encodings_and_line_ends_change_nothing(text, ending, encoding):
    record = read_match(text.replace("Rival", "Rivalé").replace("\n", ending).encode(encoding))
    assert (record.games, record.players) == (CLEAN.games, ("Player", "Rivalé"))


def test_a_korean_name_is_read_from_a_windows_file():
    assert read_match(SHORT_MATCH.replace("Rival", "상대").encode("cp949")).players[1] == "상대"


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: re.sub(r" {8,}", "\t\t\t", text),
        lambda text: re.sub(r"(?m)^", " " * 20, text),
        lambda text: re.sub(r"(?m)^", "> ", text),
        lambda text: f"Here is my match:\n```\n{text}```\nWins all round, I hope!",
        lambda text: text.replace("\n", "  \n\n"),
        lambda text: text.replace("Doubles =>", "DOUBLES ==>").replace("Drops", "Passes"),
        lambda text: text.replace("31: 24/23 13/10", "13: 13/10 24/23 ?? [0.212]"),
        lambda text: text.replace("24/13", "24/18 18/13").replace(" : ", ": "),
        lambda text: text.replace("      Wins 2", "  3)  Wins 2"),
        lambda text: text.replace("      Wins 2", f"  3){'':28}Losses 2"),
        lambda text: text.replace("      Wins 2", "  3) 00: ????\n  4)  Wins 2"),
        lambda text: text.replace("24/13", "24/13 0/0"),
        lambda text: text.replace("  2) 42", "\x1b[1;31m  2)\x1b[0m \x0042"),
        lambda text: re.sub(r"(: \d) +Rival", r"\1Rival", text),
        lambda text: re.sub(r"(: \d) +Rival", rf"\1{'':70}Rival", text),
        lambda text: f"Date: 12 Jan 2026 14:30\n+------+\n|  Club night  |\n+------+\n{text}",
    ],
)
def test_a_match_is_read_however_it_was_laid_out_or_pasted(retype):
    assert read_match(retype(SHORT_MATCH)) == CLEAN


def test_lost_columns_are_made_good_from_the_play_or_else_reported():
    record = read_match(re.sub(" +", " ", SHORT_MATCH))
    assert [it.entries for it in record.games] == [it.entries for it in CLEAN.games]
    assert said(record) == [
        "Game 2, line 13: The columns were lost, so the winner of this game is unknown."
    ]


@pytest.mark.parametrize("blocked", ["66:", "66: Cannot Move", "66: can't move", "66: ????"])
def test_a_blocked_roll_has_many_spellings(blocked):
    rows = [("21: 24/23 13/11", "55: 8/3(2) 6/1*(2)"), (blocked, "21: 13/10")]
    assert (plays(game(*rows)), said(game(*rows))) == ([4], [])


def test_a_roll_with_no_play_before_a_resignation_is_kept_unplayed():
    record = game(("31: 8/5 6/5", "42: ????"), ("Wins 1 point", ""))
    assert (plays(record), record.score, said(record)) == ([1], (1, 0), [])
    assert record.games[0].unplayed_roll.side is Side.SECOND


def test_a_play_that_a_resignation_cut_short_is_no_fault_but_one_that_the_file_cut_is():
    record = game(("31: 8/5 6/5", "42: 8/4"), ("Wins 1 point", ""))
    assert (plays(record), record.score, said(record)) == ([1], (1, 0), [])
    assert "More of the roll" in said(game(("31: 8/5 6/5", "42: 8/4")))[0]


def test_a_win_with_no_points_written_is_worth_the_cube():
    record = game(("31: 8/5 6/5", "Doubles => 2"), ("Takes", "Wins the game"))
    assert (record.score, said(record)) == ((0, 2), [])


def test_a_play_marked_illegal_is_reported_and_the_game_goes_on_from_the_board_given():
    board = "0;-2;0;0;0;0;5;0;3;0;0;0;-5;5;0;0;0;-2;0;-4;0;-2;0;0;2;0"
    marked = f"31: Illegal play (0;0;1;0;0;Rival;Player;0;0;0;1;0;{board};4;2;) "
    record = game((marked, "42: 8/4 6/4"), ("21: 4/2 4/3", ""))
    assert said(record) == ["Game 1, line 4: The file marks the play of 3-1 as illegal."]
    assert plays(record) == [2]
    assert game(("31: Illegal play", "42: 8/4 6/4")).problems[0].ends_game


def test_an_unfinished_game_has_no_winner():
    record = game(("31: 8/5 6/5", "42: 8/4 6/4"))
    assert (record.games[0].winner, record.score, record.games_played) == (None, (0, 0), 1)


def test_a_game_given_up_before_any_roll_scores_but_was_not_played():
    record = game(("Losses 5 point", "Wins 5 point and the match"), heading="5 point match")
    assert (record.score, record.games_played, said(record)) == ((0, 5), 0, [])


def test_impossible_points_are_reported_and_cut_down():
    record = game(("31: 8/5 6/5", "Wins 4016 point"), heading="5 point match")
    assert record.score == (0, 3)
    assert "line 4: This game cannot be worth 4016 points" in said(record)[0]


@pytest.mark.parametrize("answer", [[("Beavers => 4", "")], [("Doubles => 4", "Takes")]])
def test_a_beaver_doubles_again_and_keeps_the_cube(answer):
    record = game(("31: 8/5 6/5", "Doubles => 2"), *answer, ("", "42: 8/4 6/4"))
    assert (last_state(record).cube, plays(record), said(record)) == (Cube(4, Side.FIRST), [2], [])


def test_a_dead_cube_that_another_site_let_turn_is_accepted():
    rows = [("", "31: 8/5 6/5"), ("Doubles => 2", "Takes")]
    record = game(*rows, heading="3 point match", score=(2, 2))
    assert (last_state(record).cube.value, said(record)) == (2, [])


def test_the_crawford_game_is_found_unless_the_file_turns_it_off():
    third = " Game 3\n Player : 2          Rival : 1\n  1) 31: 8/5 6/5\n"
    assert read_match(SHORT_MATCH + third).games[2].start.match.crawford
    assert not read_match(f'; [Crawford "Off"]\n{SHORT_MATCH}{third}').games[2].start.match.crawford


def test_an_illegal_play_is_reported_and_the_other_games_stand():
    record = read_match(SHORT_MATCH.replace("13/7 8/7", "13/12 8/2"))
    assert said(record) == [
        "Game 1, line 5: “13/12 8/2” is not a legal play of 6-1. Your opponent holds the 12-point. "
        "The game is reviewed up to there."
    ]
    assert (plays(record), record.score, record.games_played) == ([1, 3], (2, 1), 2)


def test_an_illegal_play_that_stood_is_reported_and_its_game_goes_on():
    record = game(("31: 8/4 6/4", "42: 8/4 6/4"), ("21: 4/2 4/3", ""))
    assert (plays(record), [it.ends_game for it in record.problems]) == ([2], [False])


def test_a_slip_of_the_pen_is_reported_once_and_nothing_is_built_on_it():
    record = game(("31: 8/4 6/4", "42: 8/4 6/4"), ("21: 5/3 5/4", ""))
    assert (plays(record), [(it.line, it.ends_game) for it in record.problems]) == (
        [0],
        [(4, True)],
    )


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("42: 8/4 6/4   ", "72: 8/4 6/4   ", "line 6: “72” is not a roll."),
        ("42: 8/4 6/4   ", "42: 8/4 six   ", "line 6: “six” cannot be read."),
        ("42: 8/4 6/4   ", "42:           ", "line 6: The roll 4-2 is not blocked"),
        ("42: 8/4 6/4   ", "              ", "line 6: It is the other side’s turn."),
        ("Drops", "Flees", "line 7: “Flees” cannot be read."),
        ("Rival : 1", "Rival : 3", "Game 2, line 9: This score is impossible"),
        (" 3 point match", "", "No line gives the match length"),
        ("Wins 2 points", "Wins 2 points\n 5 point match", "line 14: Another match starts here."),
    ],
)
def test_each_kind_of_bad_line_is_named(old, new, cause):
    record = read_match(SHORT_MATCH.replace(old, new))
    (sentence,) = said(record)
    assert cause in sentence
    assert all(record.problems[0].say(language) != sentence for language in ("fr", "ko"))


def test_sgf_reports_an_illegal_play_by_its_line_too():
    (sentence,) = said(read_match(SGF.replace("W[42hdfd]", "W[42mlfd]")))
    assert sentence.startswith("Game 1, line 4: “13/12 6/4” is not a legal play of 4-2.")


def test_sgf_comments_and_side_variations_are_passed_over():
    noisy = SGF.replace(";W[42hdfd]", "C[a \\] ( ;W[11\\] )](;W[42hdfd]A[0][E 0.1]", 1)
    assert read_match(noisy.replace("[drop])", "[drop])(;W[42mimk]))")) == CLEAN


def test_sgf_that_was_cut_short_is_read_as_far_as_it_goes():
    record = read_match(SGF[:-6])
    assert plays(record) == [3, 2]
    assert "stops in the middle" in said(record)[0]


def test_what_is_no_match_is_told_what_it_is():
    assert "damaged" in refusal(b"RGMH\x01\0\0\0" + bytes(range(256)))
    assert "damaged" in refusal(b"\x78\x9c\x01\x02", "final.XG")
    assert "over 1 MB" in refusal(b" " * (LARGEST_FILE + 1))
    assert "not a match file" in refusal(b"PK\x03\x04\x14\0\x08\0\x08")
    assert "empty" in refusal("\ufeff \r\n")
    assert "No game" in refusal("Dear diary")
    assert "single position" in refusal("4HPwATDgc/ABMA")
    assert "GM[1]" in refusal("(;FF[4]GM[1];B[pd])")
    assert "NackGammon" in refusal('; [Variation "NackGammon"]\n' + SHORT_MATCH)
    assert "99 points" in refusal(SHORT_MATCH.replace("3 point m", "99 point m"))


@given(st.sampled_from([SHORT_MATCH, SGF]), st.data())
@pytest.mark.slow
def test_a_damaged_file_is_read_or_refused_and_what_is_read_can_be_written(text, data):
    pieces = ["", "9", "0", ":", "/", ")", "]", "(", ";", "\n", " Takes ", "Doubles", "25/0", "z"]
    for _ in range(3):
        start, length = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 9))
        text = text[:start] + data.draw(st.sampled_from(pieces)) + text[start + length :]
    try:
        record = read_match(text)
    except UnreadableMatch:
        return
    assert all(problem.say("fr") for problem in record.problems)
    assert (
        write_mat(record).count(" Game ") == write_sgf(record).count("GM[6]") == len(record.games)
    )
