import threading

import pytest

from parlour.backgammon.coach import check_play
from parlour.backgammon.engine import Engine
from parlour.backgammon.engine.pool import EnginePool, Urgency
from parlour.backgammon.engine.process import EngineProcess
from parlour.backgammon.rules import START, Roll, Situation
from tests.support.server import eventually

OPENING, ROLL = Situation(START), Roll(4, 3)


@pytest.fixture
def pool():
    pool = EnginePool(1)
    yield pool
    pool.engines.close()


@pytest.fixture
def asked(monkeypatch):
    """Every request that reaches a process."""
    requests, ask = [], EngineProcess.ask
    monkeypatch.setattr(
        EngineProcess, "ask", lambda self, *what: requests.append(what[0]) or ask(self, *what)
    )
    return requests


@pytest.mark.slow
def test_the_pool_answers_as_one_engine_does(pool):
    pooled = pool.engine(Urgency.ADVICE)
    # Both are new: an engine's last digits depend on what it was asked before.
    with Engine() as engine:
        assert pooled.rank_plays(OPENING, ROLL) == engine.rank_plays(OPENING, ROLL)
        assert pooled.judge_cube(OPENING) == engine.judge_cube(OPENING)


def test_the_tutor_asks_nothing_that_the_hint_has_asked(pool, asked):
    ranking = pool.engine(Urgency.ADVICE).rank_plays(OPENING, ROLL, at_least=8)
    asked.clear()
    check_play(pool.engine(Urgency.ADVICE), OPENING, ROLL, ranking[2].play)
    assert asked == []
    check_play(pool.engine(Urgency.ADVICE), OPENING, ROLL, ranking[-1].play)
    assert [(each["plies"], len(each["boards"])) for each in asked] == [(1, 1), (2, 1)]


def test_replies_go_before_advice_and_the_oldest_reply_first(pool, asked):
    """The cube's value tells the questions apart."""
    waiting = {1: (Urgency.ADVICE, 10), 2: (Urgency.REPLY, 30), 4: (Urgency.REPLY, 20)}
    threads = [
        threading.Thread(target=pool.engine(*how).judge_cube, args=[Situation(START, cube)])
        for cube, how in waiting.items()
    ]
    with pool.engines.borrow():
        for thread in threads:
            thread.start()
        eventually(lambda: len(pool.engines._waiting) == len(threads))
    for thread in threads:
        thread.join()
    assert [each["stakes"][0] for each in asked] == [4, 2, 1]
