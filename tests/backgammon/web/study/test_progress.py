from datetime import date

import pytest

from parlour.backgammon.coach import summarise
from parlour.backgammon.rules import Side
from parlour.backgammon.web.study import progress
from parlour.backgammon.web.study.models import Review
from parlour.backgammon.web.study.performance import performance_at
from tests.support.backgammon.positions import SHORT_MATCH
from tests.support.backgammon.seats import sit, sit_together

pytestmark = pytest.mark.slow


def test_it_counts_ones_own_side_in_the_order_of_the_days_played(player, bring):
    today = bring()
    long_ago = bring('; [EventDate "2020.02.01"]\n' + SHORT_MATCH.replace("24/23 13/10", "8/5 6/5"))
    bring(SHORT_MATCH.replace("Player", "Someone"))
    first, second = progress.outings(player.person)
    assert (first.review, first.day, second.review) == (long_ago.pk, date(2020, 2, 1), today.pk)
    expected = summarise(today.findings.all(), Side.FIRST).rating
    assert progress.rating([second]) == pytest.approx(expected)
    assert progress.rating([first, second]) == pytest.approx(500 * (first.lost + second.lost) / 10)


def test_losses_are_shared_out_by_kind_of_decision(player, bring):
    bring()
    sources = progress.sources_of_loss(player.person)
    assert [(it["name"], it["decisions"]) for it in sources[:2]] == [("Cube", 2), ("Opening", 3)]
    assert sum(float(it["width"]) for it in sources) == pytest.approx(100, abs=0.2)
    assert len(sources) == 5


def test_each_friend_has_their_own_side_of_a_shared_review(player, rival):
    host, friend = sit_together(player, rival)
    host.load_dice((3, 1), (3, 1))
    host.act("roll")
    host.act("play", "24/23 13/10")
    friend.act("roll")
    friend.act("play", "8/5 6/5")
    host.act("resign")
    ratings = [progress.rating(progress.outings(it.person)) for it in (player, rival)]
    assert ratings == pytest.approx([106, 0], abs=10)


def test_helped_and_set_up_games_are_reviewed_but_do_not_count(player):
    helped, practice = sit(player), sit(player, position="4HPwATDgc/ABMA", dice=[3, 1])
    helped.load_dice((3, 1))
    helped.act("roll")
    helped.call("hint")
    for sitting in (helped, practice):
        sitting.act("play", "8/5 6/5")
        sitting.act("resign")
    assert [it.done > 0 for it in Review.objects.all()] == [True, True]
    assert progress.outings(player.person) == []
    assert "do not count" in player.get(Review.objects.first().get_absolute_url()).text
    listed = player.get("/backgammon/study").text
    assert [listed.count(f"Money game · {mark}") for mark in ("with help", "practice")] == [1, 1]


def test_a_partly_helped_match_has_one_pr_everywhere(player):
    sitting = sit(player, length=7)
    for play, helped in (("8/5 6/5", True), ("24/23 13/10", False)):
        sitting.load_dice((3, 1), (6, 5))
        sitting.act("roll")
        if helped:
            sitting.call("hint")
        sitting.act("play", play)
        sitting.act("resign")
    pr = performance_at(sitting.table, Side.FIRST).mine
    assert float(pr) > 90
    for page in (
        Review.objects.get().get_absolute_url(),
        "/backgammon/study",
        "/backgammon/progress",
    ):
        assert f"{pr}</" in player.get(page).text


def test_the_line_follows_the_last_ten_and_one_disaster_does_not_set_the_scale():
    steady = [progress.Outing("", date(2020, 1, 1), 0.8, 100)] * 70
    graph = progress.rating_graph([*steady, progress.Outing("", date(2020, 1, 2), 1, 1)])
    assert (len(graph["dots"]), graph["dots"][-1][1]) == (60, "100.0")
    assert graph["ticks"][-1] == (100, 12)
