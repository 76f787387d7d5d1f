from datetime import timedelta

import pytest
from django.utils import timezone

from parlour.backgammon.web.study.models import Drill
from tests.support.backgammon.positions import SHORT_MATCH


@pytest.fixture
def drills(bring):
    """The player's two mistakes: the 3-1, then the pass."""
    bring()
    return list(Drill.objects.order_by("finding__number"))


def answer(client, drill, given, answers=0):
    data = {"given": given, "answers": answers}
    return client.post(
        f"/backgammon/drills/{drill.pk}/answer", data, HTTP_ACCEPT="application/json"
    )


def wait_of(drill):
    drill.refresh_from_db()
    return drill.due - timezone.now()


@pytest.mark.slow
def test_only_ones_own_real_mistakes_become_drills_and_each_only_once(drills, bring):
    bring(SHORT_MATCH.replace("Rival", "Other"))
    assert [it.finding.number for it in drills] == [0, 6]
    assert Drill.objects.count() == 2


@pytest.mark.slow
def test_the_drills_follow_the_side_that_was_claimed(player, drills):
    address = drills[0].finding.review.get_absolute_url()
    player.post(f"{address}/side", {"side": 1})
    assert [it.finding.number for it in Drill.objects.all()] == [5]
    player.post(f"{address}/side", {"side": ""})
    assert not Drill.objects.exists()


def test_changing_sides_puts_a_drill_away_with_its_history(player, drills):
    answer(player, drills[0], "8/5 6/5")
    address = drills[0].finding.review.get_absolute_url()
    player.post(f"{address}/side", {"side": 1})
    assert answer(player, drills[0], "8/5 6/5", answers=1).status_code == 404
    player.post(f"{address}/side", {"side": 0})
    assert answer(player, drills[0], "8/5 6/5", answers=1).json()["solved"]


def test_a_mistake_keeps_its_drill_while_any_review_holds_it(player, drills, bring):
    answer(player, drills[0], "8/5 6/5")
    other = bring(SHORT_MATCH.replace("Rival", "Other"))
    player.post(f"{drills[0].finding.review.get_absolute_url()}/delete")
    kept = Drill.objects.order_by("finding__number").values_list("finding__review", "answers")
    assert list(kept) == [(other.pk, 1), (other.pk, 0)]


@pytest.mark.slow
def test_a_reviews_button_opens_its_own_drills_and_then_leads_back(player, drills, bring):
    review = bring("1 point match\n Game 1\n Player : 0      Rival : 0\n 1) 21: 8/5")
    link = f"/backgammon/drills?review={review.pk}"
    assert f'href="{link}">Drill 1 mistake' in player.get(review.get_absolute_url()).text
    page = player.get(link).text
    assert ("best play of 2-1" in page, "1 drill left" in page, link in page) == (True,) * 3
    answer(player, Drill.objects.get(finding__review=review), "13/11 6/5")
    assert player.get(link).url == review.get_absolute_url()


def test_a_wrong_beaver_is_asked_again_with_all_three_answers(player, drills):
    finding = drills[1].finding
    finding.stored["verdict"] |= {"choice": "beaver", "equities": [0.4, 0.3, 1]}
    finding.save()
    assert "Take, pass or beaver?" in player.get("/backgammon/drills").text
    shown = answer(player, drills[1], "take").json()
    assert (shown["solved"], "Beaver" in shown["html"]) == (True, True)


def test_the_page_asks_the_costliest_and_does_not_give_the_answer_away(player, drills):
    assert "Take or pass?" in player.get("/backgammon/drills").text
    answer(player, drills[1], "take")
    page = player.get("/backgammon/drills").text
    assert "Find the best play of 3-1." in page
    assert not any(word in page for word in ("8/5", "equity", "24/23"))


def test_each_success_puts_a_drill_off_for_longer(player, drills, monkeypatch):
    assert answer(player, drills[0], "6/5 8/5").json()["solved"]
    first = wait_of(drills[0])
    later = drills[0].due
    monkeypatch.setattr(timezone, "now", lambda: later)
    answer(player, drills[0], "8/5 6/5", answers=1)
    assert wait_of(drills[0]) > first > timedelta(hours=23)


@pytest.mark.parametrize("given", ["24/23 13/10", "6/2", ""])
@pytest.mark.slow
def test_a_miss_shows_the_best_play_and_comes_back_soon(player, drills, given):
    shown = answer(player, drills[0], given).json()
    assert (shown["solved"], "8/5 6/5" in shown["html"]) == (False, True)
    assert wait_of(drills[0]) <= timedelta(minutes=10)


def test_a_play_about_as_good_as_the_best_solves_it(player, bring):
    bring("1 point match\n Game 1\n Player : 0      Rival : 0\n 1) 21: 8/5")
    drill = Drill.objects.get()
    assert answer(player, drill, "13/11 6/5").json()["solved"]
    assert answer(player, drill, "13/11 24/23", answers=1).json()["solved"]


@pytest.mark.slow
def test_a_bad_or_repeated_answer_changes_nothing(player, stranger, drills):
    play, cube = drills
    refused = [
        answer(player, play, "13/12 8/5"),
        answer(player, cube, "double"),
        answer(player, play, "8/5 6/5", answers="x"),
        answer(player, play, "8/5 6/5", answers=1),
        answer(stranger, play, "8/5 6/5"),
    ]
    codes = ["illegal_play", "not_a_choice", "bad_answer", "already_answered", "no_such_drill"]
    assert [it.json()["code"] for it in refused] == codes
    assert not Drill.objects.exclude(card=None).exists()


def test_a_retired_drill_stays_away_and_the_page_says_when_the_next_is(player, drills, bring):
    player.post(f"/backgammon/drills/{drills[0].pk}/retire")
    answer(player, drills[1], "pass")
    bring(SHORT_MATCH.replace("Rival", "Other"))
    assert "Your next drill comes back in 10 minutes." in player.get("/backgammon/drills").text


@pytest.mark.parametrize("page", ["study", "drills", "progress"])
def test_a_newcomer_is_told_how_to_begin(client, db, page):
    assert "Each game that you finish here" in client.get(f"/backgammon/{page}").text
