import importlib.util
import os
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from parlour.backgammon.engine import (
    Effort,
    Engine,
    EngineClosed,
    EngineFailed,
    EngineUnavailable,
    errors,
    explain_engine_error,
    process,
)
from parlour.backgammon.records import write_play
from parlour.backgammon.rules import ROLLS, START, Roll, Situation
from tests.support.backgammon.gnubg_program import needs_gnubg

OPENING = Situation(START)


def works(engine):
    return write_play(engine.choose_play(OPENING, Roll(3, 1))) == "8/5 6/5"


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def wait_until_thinking(pid):
    child = psutil.Process(pid)
    before = child.cpu_times().user
    wait_until(lambda: child.cpu_times().user > before + 0.05)


@pytest.fixture
def broken_wheel(tmp_path, monkeypatch):
    (tmp_path / "gnubg.py").write_text("raise ImportError('libglib-2.0.so.0 is missing')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))


@pytest.mark.parametrize("mishap", [signal.SIGKILL, signal.SIGSTOP], ids=["crash", "hang"])
@pytest.mark.slow
def test_after_a_crash_or_a_hang_it_is_restarted_and_answers(mishap):
    with Engine(seconds=0.5) as engine:
        engine.start()
        first = engine.pid
        os.kill(first, mishap)
        assert works(engine)
        assert is_gone(first)


def test_one_that_never_answers_is_given_up_on(tmp_path):
    program = tmp_path / "gnubg"
    program.write_text("""#!/bin/sh\necho 'parlour:{"ready": true}'\nread question\n""")
    program.chmod(0o755)
    with Engine(program=program) as engine, pytest.raises(EngineFailed):
        works(engine)


def test_threads_may_share_it(engine):
    def best(roll):
        return engine.rank_plays(OPENING, roll, Effort(0))[0]

    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(best, ROLLS)) == list(map(best, ROLLS))


def test_closing_ends_a_question_under_way_and_nothing_restarts():
    engine = Engine()
    engine.start()
    pid = engine.pid
    with ThreadPoolExecutor(1) as threads:
        thinking = threads.submit(engine.rank_plays, OPENING, Roll(1, 1), Effort(4))
        wait_until_thinking(pid)
        engine.close()
        with pytest.raises(EngineClosed):
            thinking.result(timeout=30)
    with pytest.raises(EngineClosed):
        works(engine)
    assert is_gone(pid)


def test_it_leaves_in_mid_thought_when_its_parent_is_killed():
    script = (
        "from parlour.backgammon.engine import *; from parlour.backgammon.rules import *\n"
        "engine = Engine(); engine.start(); print(engine.pid, flush=True)\n"
        "engine.rank_plays(Situation(START), Roll(1, 1), Effort(4), at_least=40)"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        pid = int(parent.stdout.readline())
        wait_until_thinking(pid)
        parent.kill()
    wait_until(lambda: is_gone(pid))


def test_a_background_engine_yields_to_a_tables_and_that_to_requests(engine):
    def nice(pid):
        return psutil.Process(pid).nice()

    engine.start()
    with Engine(background=True) as background:
        background.start()
        assert nice(background.pid) > nice(engine.pid) > nice(os.getpid())


def test_the_wheel_is_told_no_path_that_windows_could_garble(tmp_path, monkeypatch):
    wheel = importlib.util.find_spec("gnubg") or pytest.skip("there is no wheel for this system")
    folder = tmp_path / "사용자 é"
    for part in Path(wheel.origin).parents[1].glob("gnubg*"):
        shutil.copytree(part, folder / part.name)
    monkeypatch.setenv("PYTHONPATH", str(folder))
    with Engine() as engine:
        assert works(engine)
        child = psutil.Process(engine.pid)
        assert (child.cwd(), child.environ()["GNUBG_DATA_DIR"]) == (str(folder / "gnubg/data"), ".")


@pytest.mark.parametrize(
    ("system", "advice"), [("win32", "gnubg.org"), ("darwin", "port install"), ("linux", "apt ")]
)
def test_each_system_gets_its_own_advice(monkeypatch, system, advice):
    monkeypatch.setattr(errors, "sys", SimpleNamespace(platform=system))
    sentence = explain_engine_error(EngineUnavailable("no wheel"), "en")
    assert (advice in sentence, "apt " in sentence) == (True, system == "linux")


@pytest.mark.slow
@needs_gnubg
@pytest.mark.usefixtures("broken_wheel")
def test_the_installed_program_takes_over_from_a_wheel_that_cannot_load(caplog):
    with Engine() as engine:
        assert works(engine)
        assert psutil.Process(engine.pid).name() == "gnubg"
    assert "libglib-2.0.so.0 is missing" in caplog.text


@pytest.mark.slow
@pytest.mark.usefixtures("broken_wheel")
def test_with_neither_the_error_says_why_and_how_to_get_one(monkeypatch):
    monkeypatch.setattr(process, "installed_program", lambda: None)
    with Engine() as engine, pytest.raises(EngineUnavailable) as error:
        works(engine)
    sentence = explain_engine_error(error.value, "en")
    assert "libglib-2.0.so.0 is missing" in sentence
    assert "apt install gnubg" in sentence
