import html
import re
import threading

import psutil
import pytest

from parlour.backgammon.engine import Engine
from parlour.backgammon.records import write_xgid
from parlour.backgammon.rules import Position, Situation
from parlour.backgammon.web.analysis import jobs
from parlour.backgammon.web.analysis.models import Search
from parlour.backgammon.web.study.drills import drills_of
from parlour.backgammon.web.study.models import Finding
from parlour.club import personal
from tests.support.backgammon.analysis_board import OPENING, figures, start, stop
from tests.support.backgammon.imports import paste
from tests.support.due import do_due_work

RACE = {"position": write_xgid(Situation(Position.of({9: 1, 6: 2, 4: 1}, {8: 1, 6: 2, 5: 2})))}
PLAYS = {"play": ["9/3 6/5", "9/2"]}
ROLLOUT = {"depth": "rollout", "trials": 144}


@pytest.fixture
def one_step(monkeypatch):
    def step(search_id):
        with monkeypatch.context() as patch:
            patch.setattr(jobs, "TURN_SECONDS", -1)
            jobs.search_on.run(search_id)

    return step


def test_a_deeper_search_leads_the_list_and_the_rest_keep_their_own_depth(player):
    question = RACE | {"dice": "61"}
    start(player, question, depth=4, **PLAYS)
    assert "Searching at 4-ply" in figures(player, question)["words"]
    do_due_work()
    shown = figures(player, question)
    assert re.search(r"^ 4-ply .*9/2 .* 2-ply", shown["words"])
    assert not shown["running"]


@pytest.mark.slow
def test_a_rollout_shows_as_it_goes_stops_and_resumes_to_the_same_result(player, rival, one_step):
    search_id = start(player, RACE, **ROLLOUT).json()["id"]
    one_step(search_id)
    going = figures(player, RACE)
    assert (going["running"], going["words"].count("±")) == (True, 2)
    assert "Rollout: 36 of 144 trials" in going["words"]
    assert [stop(it, search_id).status_code for it in (rival, player, player)] == [404, 200, 200]
    do_due_work()
    assert "Rollout, 36 full trials" in figures(player, RACE)["words"]
    assert start(player, RACE, **ROLLOUT).json()["id"] == search_id
    start(rival, RACE, **ROLLOUT)
    do_due_work()
    resumed, at_one_go = (figures(it, RACE)["words"] for it in (player, rival))
    assert resumed == at_one_go
    assert "Rollout, 144 full trials" in resumed


def test_the_link_carries_the_rollout_to_anyone_and_nobody_else_sees_it(player, client):
    start(player, RACE, depth="rollout", trials=40, truncate=2)
    do_due_work()
    link = figures(player, RACE)["link"]
    assert "72 trials cut at 2 rolls" in figures(client, link)["words"]
    assert "Rollout" not in figures(client, RACE)["words"]
    personal.delete_person(player.person)
    assert "2-ply" in figures(client, link)["words"]


def test_stopping_kills_the_engine_in_mid_thought(player, monkeypatch):
    search_id = start(player, OPENING, depth=4, play="24/20").json()["id"]
    thinking, running, pids = threading.Event(), jobs._running, []

    class Watched(Engine):
        def compare_plays(self, *arguments):
            self.start()
            pids.append(self.pid)
            thinking.set()
            return super().compare_plays(*arguments)

    def stopped_once_thinking(key):
        if thinking.is_set():
            stop(player, key)
        return running(key)

    monkeypatch.setattr(jobs, "Engine", Watched)
    monkeypatch.setattr(jobs, "_running", stopped_once_thinking)
    jobs.search_on.run(search_id)
    assert (Search.objects.get().found, psutil.pid_exists(pids[0])) == ([], False)


@pytest.mark.parametrize(
    ("form", "code"),
    [
        ({"depth": 5}, "depth"),
        ({"depth": "deep"}, "depth"),
        (ROLLOUT | {"trials": 10**9}, "trials"),
        (ROLLOUT | {"trials": 0}, "trials"),
        (ROLLOUT | {"truncate": 1000}, "trials"),
        ({"depth": 3, "play": []}, "plays"),
        ({"depth": 3, "play": "13/12 8/5"}, "illegal_play"),
    ],
)
def test_an_absurd_search_is_refused(player, form, code):
    assert start(player, OPENING, **{"play": "24/20"} | form).json()["code"] == code
    assert not Search.objects.exists()


def test_a_person_runs_one_search_a_position_and_three_in_all(player):
    start(player, RACE, depth=3)
    start(player, RACE, depth=4)
    answers = [
        start(player, RACE | {"dice": it}, depth=3, play=f"9/{to}")
        for it, to in (("21", 6), ("31", 5), ("41", 4))
    ]
    assert [it.status_code for it in answers] == [200, 200, 409]
    assert Search.objects.get(plies=3, plays=[]).state == "stopped"


def test_with_no_engine_the_search_fails_and_says_why(player, monkeypatch, tmp_path):
    monkeypatch.setattr(jobs, "Engine", lambda **_: Engine(program=tmp_path / "missing"))
    start(player, RACE, depth=3)
    do_due_work()
    shown = figures(player, RACE)
    assert (shown["running"], "cannot start on this machine" in shown["words"]) == (False, True)


def link_from(client, review, number):
    words = client.get(f"{review.get_absolute_url()}/decisions/{number}").json()["html"]
    return html.unescape(re.search(r'href="(/backgammon/analyse[^"]+)"', words)[1])


@pytest.mark.slow
def test_a_deeper_verdict_updates_the_review_and_ends_a_drill_that_was_no_mistake(player, stranger):
    review = paste(player, "1 point match\n Game 1\n Player : 0      Rival : 0\n 1) 21: 13/11 6/5")
    finding = review.findings.get()
    # As if 2-ply had thought ill of it.
    finding.stored["verdict"]["played"]["equity"] -= 0.5
    Finding.objects.update(stored=finding.stored, loss=0.5)
    player.post(f"{review.get_absolute_url()}/side", {"side": 0})
    link = link_from(player, review, 0)
    start(stranger, link, depth=3, play="13/11 6/5")
    do_due_work()
    assert drills_of(player.person).count() == 1
    start(player, link, depth=3, play="24/23 13/11")
    do_due_work()
    assert (review.findings.get().loss < 0.03, drills_of(player.person).count()) == (True, 0)
    assert "3-ply" in player.get(f"{review.get_absolute_url()}/decisions/0").json()["html"]
    shown = figures(player, link)
    assert ("Your review is updated." in shown["words"], "review=" in shown["link"]) == (
        True,
        False,
    )


@pytest.mark.slow
def test_a_rollout_stopped_before_it_is_clear_leaves_the_review_alone(player, one_step):
    review = paste(player)
    before = review.findings.get(number=6).stored
    search_id = start(player, link_from(player, review, 6), **ROLLOUT, truncate=1).json()["id"]
    one_step(search_id)
    stop(player, search_id)
    do_due_work()
    assert review.findings.get(number=6).stored == before
    start(player, link_from(player, review, 6), depth=3)
    do_due_work()
    verdict = review.findings.get(number=6).assessment.verdict
    assert (verdict.judgement.plies, verdict.choice) == (3, "pass")
