"""Files that are easily misread: missing games, other rules, several slips."""

import pytest

from parlour.backgammon.records.files import UnreadableMatch, read_match, write_sgf
from parlour.backgammon.rules import START, Roll
from tests.backgammon.records.files.test_read import game, plays, refusal, said
from tests.support.backgammon.positions import SHORT_MATCH
from tests.support.outside import outside_file

MONEY = SHORT_MATCH.replace("3 point match", "0 point match").replace("Wins 2 points", "")


def test_missing_games_count_in_the_score_and_are_noted():
    text = SHORT_MATCH.replace("3 point", "9 point").replace("Rival : 1", "Rival : 4")
    for record in (read_match(text), read_match(write_sgf(read_match(text)))):
        assert record.score == (2, 4)
        assert "games are missing before this one" in said(record)[0]


def test_scores_that_stay_at_nothing_are_added_up():
    record = read_match(SHORT_MATCH.replace("Rival : 1", "Rival : 0"))
    assert (record.score, said(record)) == ((2, 1), [])


@pytest.mark.parametrize(
    "line",
    [
        ";Game type: Backgammon +1",
        "# variant = Nackgammon",
        '[Variation "Hypergammon (3)"]',
        "Game: Plakoto",
        "3 point match (Nackgammon)",
    ],
)
def test_another_game_is_refused_however_it_is_named(line):
    assert "not standard backgammon" in refusal(f"{line}\n{SHORT_MATCH}")


@pytest.mark.parametrize("line", [";Game type: Backgammon", ";Game type: Money game", ";Game: 12"])
def test_backgammon_may_be_named(line):
    assert read_match(f"{line}\n{SHORT_MATCH}") == read_match(SHORT_MATCH)


@pytest.mark.parametrize(
    ("line", "jacoby"),
    [
        (";Jacobi rule: False", False),
        ("; Jacoby: off", False),
        ("Jacoby Rule = No", False),
        ('; [Jacoby "Off"]', False),
        (";Jacobi rule: True", True),
        ("", True),
    ],
)
def test_the_jacoby_rule_is_as_the_heading_says(line, jacoby):
    assert read_match(f"{line}\n{MONEY}").games[0].start.jacoby is jacoby


def test_every_slip_that_stood_is_reported_and_the_game_goes_on():
    rows = [("31: 8/4 6/4", "42: 8/4 6/5"), ("21: 4/2 4/3", "65: 24/14"), ("21: 13/10", "")]
    record = game(*rows)
    assert [(it.line, it.ends_game) for it in record.problems] == [(4, False)] * 2 + [(5, False)]
    assert plays(record) == [2]


def test_the_outside_odd_files_give_their_right_results():
    def read(name):
        return read_match(outside_file(f"backgammon/odd/{name}").read_bytes())

    missing, slips = read("games-missing.mat"), read("two-slips.mat")
    assert (missing.score, len(missing.problems)) == ((5, 3), 1)
    assert ([it.line for it in slips.problems], plays(slips)) == ([5, 8], [8])
    assert not read("jacobi-off.mat").games[0].start.jacoby
    with pytest.raises(UnreadableMatch, match="another game"):
        read("other-variant.mat")
    for name, length in (("gnubg-id-with-diagram.txt", 0), ("ogid.txt", 5)):
        with pytest.raises(UnreadableMatch) as error:
            read(name)
        found = error.value.position
        assert (found.situation.position, found.situation.length) == (START, length)
        assert found.roll in (Roll(3, 1), Roll(1, 3))
