import subprocess
import sys
from dataclasses import replace

import psutil
import pytest

from parlour.diplomacy.bot import Level
from parlour.diplomacy.bot.process import BotFailed, BotProcesses
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.phase import Phase
from parlour.diplomacy.rules.position import START
from tests.support.diplomacy.bot_positions import deal, past

pytestmark = pytest.mark.slow

QUESTION = (START, Power.RUSSIA, Level.GENTLE, 0.05)


def thinkers(parent=None):
    children = psutil.Process(parent).children()
    return [each for each in children if each.status() != "zombie" and "suggest" in each.cmdline()]


def have_ended(processes):
    def ended(process):
        try:
            process.wait(0.05)
        except psutil.TimeoutExpired:
            return process.status() == psutil.STATUS_ZOMBIE
        return True

    return all(any(ended(process) for _ in range(600)) for process in processes)


@pytest.fixture
def processes():
    made, before = [], set(thinkers())

    def make(most=1, **options):
        made.append(BotProcesses(most, **options))
        return made[-1]

    make.running = lambda: [each for each in thinkers() if each not in before]
    yield make
    for each in made:
        each.stop()


def test_one_process_serves_questions_that_come_in_turn_and_another_follows_its_death(processes):
    bots = processes(2)
    assert processes.running() == []
    assert [len(bots.suggest(*QUESTION)) for _ in range(3)] == [4, 4, 4]
    (first,) = processes.running()
    first.kill()
    assert have_ended([first])
    assert len(bots.suggest(*QUESTION)) == 4


def test_an_idle_process_is_stopped_and_comes_back_when_needed(processes):
    bots = processes(idle=0.05)
    bots.suggest(*QUESTION)
    assert have_ended(processes.running())
    assert len(bots.suggest(*QUESTION)) == 4


def test_the_process_ends_when_its_parent_is_killed():
    script = (
        "from tests.diplomacy.bot.test_process import *\n"
        "bots = BotProcesses(1); print(len(bots.suggest(*QUESTION)), flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as parent:
        assert parent.stdout.readline().strip() == b"4"
        (child,) = thinkers(parent.pid)
        parent.kill()
    assert have_ended([child])


@pytest.mark.parametrize(
    ("script", "patience", "cause"),
    [
        ("input()", 30, "no answer"),
        ("input(); input()", 0.2, "no answer"),
        ('input(); print(\'{"error": "no"}\')', 30, "cannot be read"),
        ('input(); print(\'{"orders": ["A MOS - UKR", "?"]}\')', 30, "cannot be read"),
    ],
    ids=["dies", "hangs", "refuses", "babbles"],
)
def test_a_process_that_gives_no_orders_is_a_failure(processes, script, patience, cause):
    bots = processes(command=[sys.executable, "-c", script], patience=patience)
    with pytest.raises(BotFailed, match=cause) as failure:
        bots.suggest(*QUESTION)
    assert "UKR" not in str(failure.value)


def test_a_process_that_dies_while_it_thinks_is_asked_again(processes, tmp_path):
    script = """import os, sys
input()
os.mkdir(sys.argv[1]) if not os.path.exists(sys.argv[1]) else print('{"orders": ["A MOS H"]}')"""
    bots = processes(command=[sys.executable, "-c", script, str(tmp_path / "died")])
    assert [str(order) for order in bots.suggest(*QUESTION)] == ["A MOS H"]


def test_a_program_that_cannot_start_is_a_failure(processes, tmp_path):
    with pytest.raises(BotFailed, match="missing"):
        processes(command=[str(tmp_path / "missing")]).suggest(*QUESTION)


def test_one_process_offers_answers_and_orders_with_history_and_deals(processes):
    bots, fall = processes(), replace(START, phase=Phase.from_code("F1901M"))
    agreed = deal(france="A PAR - GAS", italy="PIE")
    stab = past(START, "S1901M", agreed, italy="A VEN - PIE")
    asked = (fall, Power.FRANCE, Level.GENTLE, 0.05)
    assert str(bots.answer(*asked, agreed, [stab]).phase) == "S1901M"
    assert bots.propose(*asked, [Power.ITALY], [stab]) == []
    assert "A PAR - GAS" in map(str, bots.suggest(*asked, deals=[agreed]))
    assert len(processes.running()) == 1
