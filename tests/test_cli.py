import io
import json
import subprocess
import sys

import pytest

from parlour.terminal import Mistake, run_batch
from tests.support.command import parlour


@pytest.mark.parametrize(
    ("arguments", "culprit"),
    [(["chess"], "chess"), (["serve", "--port", "many"], "--port"), (["serve", "--x"], "--x")],
)
def test_a_mistyped_command_gets_one_line_and_status_two(arguments, culprit):
    done = parlour(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert culprit in done.stderr


def test_the_bare_command_lists_the_others():
    done = parlour()
    assert done.returncode == 0
    assert all(name in done.stdout for name in ("serve", "backgammon", "diplomacy"))


def test_loading_the_commands_does_not_load_django():
    program = "import sys, parlour.cli; print('django' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"


def test_a_bad_line_of_a_batch_does_not_stop_the_rest(monkeypatch, capsys):
    def halve(request):
        if request["n"] % 2:
            raise Mistake("odd")
        return {"half": request["n"] // 2}

    lines = b'\xef\xbb\xbf{"n": 2}\r\n\n{"n": 3}\n{"n"\n[1]\n\xff\n{"n": 8}'
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines)))
    run_batch(halve)
    answers = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert answers[:2] == [{"half": 1}, {"error": "odd"}]
    assert ["JSON" in answer["error"] for answer in answers[2:5]] == [True] * 3
    assert answers[5:] == [{"half": 4}]
