import pytest

from parlour.backgammon.coach.diagram import draw
from parlour.backgammon.rules import BAR, Position
from tests.support.command import parlour


@pytest.mark.slow
def test_with_dice_it_draws_the_board_and_ranks_the_plays():
    shown = parlour("backgammon", "hint", "4HPwATDgc/ABMA", "3-1").stdout
    assert "X: 167 pips" in shown
    assert shown.index("1. 8/5 6/5") < shown.index("2. 24/23 13/10")


def test_without_dice_it_judges_the_cube_at_an_xgids_score():
    xgid = "-b----E-C---eE---c-e----B-:0:0:1:00:3:6:0:7:10"
    shown = parlour("backgammon", "hint", xgid, language="fr").stdout
    assert "Match en 7" in shown
    assert shown.endswith("Double, et passe.\n")


@pytest.mark.slow
def test_a_rollout_gives_the_best_three_plays_their_standard_errors():
    shown = parlour("backgammon", "hint", "4HPwATDgc/ABMA", "31", "--rollout", "2").stdout
    assert (shown.count("±"), "Rollout, 2 full trials. Too close to call" in shown) == (3, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["junk"], "not a position"),
        (["4HPwATDgc/ABMA", "71"], "not a roll"),
        (["4HPwATDgc/ABMA", "--rollout", "1000000"], "from 2 to 46656 trials"),
    ],
)
@pytest.mark.slow
def test_a_mistake_gets_one_line(arguments, cause):
    done = parlour("backgammon", "hint", *arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_the_diagram_shows_the_bar_and_counts_tall_stacks():
    assert draw(Position.of({BAR: 1, 6: 12}, {BAR: 2, 1: 1})) == [
        "+13-14-15-16-17-18-+---+19-20-21-22-23-24-+",
        "|                  | X |                O |",
        *["|                  |   |                  |"] * 5,
        "|                  |   |12                |",
        *["|                  |   | X                |"] * 2,
        *["|                  | O | X                |"] * 2,
        "+12-11-10--9--8--7-+---+-6--5--4--3--2--1-+",
    ]
