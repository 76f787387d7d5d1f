from parlour.backgammon.rules import (
    Match,
    Side,
)

FIRST, SECOND = Side


def test_the_crawford_game_comes_once():
    crawford = Match(5, (2, 1)).after(FIRST, 2)
    assert crawford == Match(5, (4, 1), crawford=True)
    assert crawford.after(SECOND, 1) == Match(5, (4, 2))
    assert crawford.after(SECOND, 1).after(SECOND, 2) == Match(5, (4, 4))
    assert (crawford.winner, crawford.after(FIRST, 2).winner) == (None, FIRST)
