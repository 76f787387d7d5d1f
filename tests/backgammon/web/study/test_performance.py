import pytest

from parlour.backgammon.rules import Side
from parlour.backgammon.web.study.performance import performance_at
from parlour.club.models import Event
from tests.support.backgammon.seats import sit_together
from tests.support.due import do_due_work

pytestmark = pytest.mark.slow


def test_a_table_learns_both_prs_and_the_worst_mistake_once_they_are_known(player, rival):
    host, _friend = sit_together(player, rival)
    host.load_dice((3, 1))
    host.act("roll")
    host.act("play", "24/23 13/10")
    host.ask("resign")
    assert performance_at(host.table, Side.FIRST) is None
    do_due_work()
    mine, theirs = (performance_at(host.table, side) for side in Side)
    assert (float(mine.mine) > 90, mine.theirs) == (True, "")
    assert (mine.worst.done, mine.worst.best) == ("3-1 24/23 13/10", "8/5 6/5")
    assert (theirs.theirs, theirs.worst) == (mine.mine, None)
    assert Event.objects.filter(topic=f"backgammon/{host.id}", data__reviewed=True).exists()
