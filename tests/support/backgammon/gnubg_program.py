"""The installed gnubg program, as an independent check."""

import subprocess

import pytest

from parlour.backgammon.engine import installed_program

needs_gnubg = pytest.mark.skipif(not installed_program(), reason="no gnubg program is installed")


def gnubg(*commands):
    humans = ("set player 0 human", "set player 1 human", "set automatic roll off")
    done = subprocess.run(
        [installed_program(), "--tty", "--quiet", "--no-rc", "--lang", "C"],
        input="\n".join((*humans, *commands, "")),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=True,
        timeout=120,
    )
    return done.stdout
