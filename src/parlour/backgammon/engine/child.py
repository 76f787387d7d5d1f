"""The program that runs in the engine's own process, and answers a JSON line with a JSON line.

It is run as a script, by our Python with the `gnubg` wheel or by the `gnubg` program's own
Python, so it imports nothing of Parlour. Boards are the opponent's 25 counts, then the mover's.
"""

from __future__ import annotations

import ctypes
import importlib.util
import json
import os
import queue
import signal
import threading
from typing import Any

ANSWER = b"\nparlour:"
"""GNU Backgammon prints to the same stream, so each answer starts with this."""

_MOVER = 1
# Web requests go before the computer's moves, which take ten times as long.
_TABLE_NICENESS = 5
_BACKGROUND_NICENESS = 15


class Wheel:
    """The engine's C functions, as declared in its eval.h. Its Python functions have no cube."""

    def __init__(self, gnubg: Any) -> None:
        self.gnubg = gnubg
        self.library = ctypes.PyDLL(gnubg._gnubg.__file__)
        self.library.mwc2eq.restype = self.library.eq2mwc.restype = ctypes.c_float
        self.filters = ctypes.c_int.in_dll(self.library, "defaultFilters")
        self.info = (ctypes.c_int * 32)()
        self.context = (ctypes.c_uint * 8)()
        self.outputs = (ctypes.c_float * 14)()
        self.in_match = False

    def set_up(self, stakes: list[int], plies: int, noise: float) -> None:
        cube, owner, length, theirs, mine, crawford, jacoby = stakes
        score = (ctypes.c_int * 2)(theirs, mine)
        self._call(
            "SetCubeInfo", self.info, cube, owner, _MOVER, length, score, crawford, jacoby, 0, 0
        )
        cubeful, pruning, deterministic = 1, 32, 64
        self.context[0] = cubeful | plies << 1 | pruning | deterministic
        ctypes.c_float.from_buffer(self.context, 4).value = noise

    def forget(self) -> None:
        self.library.EvalCacheFlush()

    def evaluate(self, board: list[int]) -> list[float]:
        points = (ctypes.c_uint * 50)(*board)
        self._call("GeneralEvaluationENoLocking", self.outputs, points, self.info, self.context)
        return [*self.outputs[:5], self._equity(self.outputs[6])]

    def cube(self, board: list[int]) -> list[float]:
        points = (ctypes.c_uint * 50)(*board)
        self._call(
            "GeneralCubeDecisionENoLocking", self.outputs, points, self.info, self.context, None
        )
        equities = (ctypes.c_float * 4)()
        self.library.FindCubeDecision(equities, self.outputs, self.info)
        return [*self.outputs[:5], *equities[1:]]

    def play(self, board: list[int], dice: list[int]) -> list[int]:
        points, steps = (ctypes.c_uint * 50)(*board), (ctypes.c_int * 8)()
        filters = ctypes.byref(self.filters)
        self._call("FindBestMoveNoLocking", steps, *dice, points, self.info, self.context, filters)
        return list(points)

    def match_chance(self, equity: float) -> float:
        return float(self.library.eq2mwc(ctypes.c_float(equity), self.info))

    def roll_out(self, board: list[int], trials: int, truncate: int, seed: int) -> list[float]:
        """Five chances, the equity and its standard error. The side on roll starts by rolling."""
        for setting in (
            f"trials {trials}",
            f"seed {seed}",
            f"truncation enable {'on' if truncate else 'off'}",
            f"truncation plies {truncate or 1}",
            "cubedecision plies 0",
        ):
            self.gnubg.command(f"set rollout {setting}")
        if not self.library.MT_GetNumThreads():
            self.library.MT_StartThreads()
        # What the cache holds can tip a close play, and one seed must give one result.
        self.forget()
        points, errors = (ctypes.c_uint * 50)(*board), (ctypes.c_float * 7)()
        settings = ctypes.byref(ctypes.c_char.in_dll(self.library, "rcRollout"))
        self._call(
            "GeneralEvaluationR",
            self.outputs,
            errors,
            None,
            points,
            self.info,
            settings,
            None,
            None,
        )
        equity = self._equity(self.outputs[6])
        return [*self.outputs[:5], equity, self._equity(self.outputs[6] + errors[6]) - equity]

    def _equity(self, output: float) -> float:
        """In a match the engine gives the chance of winning it."""
        return self.library.mwc2eq(ctypes.c_float(output), self.info) if self.in_match else output

    def _call(self, function: str, *arguments: object) -> None:
        if getattr(self.library, function)(*arguments) < 0:
            raise RuntimeError(f"{function} failed")


class Program:
    """The same questions, put to the Python module that is built into the `gnubg` program."""

    def __init__(self, gnubg: Any) -> None:
        self.gnubg = gnubg
        self.in_match = False

    def set_up(self, stakes: list[int], plies: int, noise: float) -> None:
        cube, owner, length, theirs, mine, crawford, jacoby = stakes
        info = self.gnubg.cubeinfo(cube, owner, _MOVER, length, (theirs, mine), crawford)
        self.info = {**info, "jacoby": jacoby, "beavers": 0}
        self.context = {"cubeful": 1, "plies": plies, "prune": 1, "deterministic": 1}
        self.settings = self.info, {**self.context, "noise": noise}

    def forget(self) -> None:
        self.gnubg.command("clear cache")

    def evaluate(self, board: list[int]) -> list[float]:
        return [*self._ask("evaluate", board)[:5], self._ask("cfevaluate", board)[0]]

    def cube(self, board: list[int]) -> list[float]:
        return [*self._ask("evaluate", board)[:5], *self._ask("cfevaluate", board)[1:4]]

    def play(self, board: list[int], dice: list[int]) -> list[int]:
        steps = self._ask("findbestmove", board, tuple(dice))
        board = list(board)
        for origin, destination in zip(steps[::2], steps[1::2], strict=False):
            board[24 + origin] -= 1
            if destination > 0:
                board[24 + destination] += 1
                board[24] += board[24 - destination]
                board[24 - destination] = 0
        return board

    def match_chance(self, equity: float) -> float:
        return float(self.gnubg.eq2mwc(equity, self.info))

    def _ask(self, function: str, board: list[int], *more: object) -> Any:
        sides = tuple(board[:25]), tuple(board[25:])
        return getattr(self.gnubg, function)(sides, *self.settings, *more)


def answer(engine: Wheel | Program, request: dict[str, Any]) -> object:
    if engine.in_match != request["in_match"]:
        # Its cache takes a single game and the last point of a match for the same thing.
        engine.forget()
        engine.in_match = request["in_match"]
    engine.set_up(request["stakes"], request["plies"], request["noise"])
    match request["ask"]:
        case "evaluate":
            return [engine.evaluate(board) for board in request["boards"]]
        case "cube":
            return engine.cube(request["board"])
        case "rolls":
            played = [engine.play(request["board"], dice) for dice in request["rolls"]]
            engine.set_up(request["their_stakes"], request["plies"], request["noise"])
            return [-engine.evaluate(board[25:] + board[:25])[5] for board in played]
        case "rollout":
            # The program's Python has no such function.
            return engine.roll_out(*request["batch"]) if isinstance(engine, Wheel) else []
        case _:
            return [engine.match_chance(-1.0), engine.match_chance(1.0)]


def _listen(requests: queue.SimpleQueue[bytes]) -> None:
    """The pipe closes when the parent dies, however it dies. Leave then, even in mid-thought."""
    for line in os.fdopen(0, "rb"):
        requests.put(line)
    os._exit(0)


def _send(message: object) -> None:
    unsent = ANSWER + json.dumps(message).encode() + b"\n"
    while unsent:
        unsent = unsent[os.write(1, unsent) :]


def _die_after(seconds: int) -> None:
    """For a call that never returns, when no parent is left to end it."""
    if hasattr(signal, "alarm"):
        signal.alarm(seconds)


def _enter_data_folder() -> None:
    """On Windows the wheel garbles a path with Korean or accented letters, so it is given none."""
    if os.environ.get("GNUBG_DATA_DIR") == os.curdir:
        wheel = importlib.util.find_spec("gnubg")
        if wheel and wheel.submodule_search_locations:
            os.chdir(os.path.join(wheel.submodule_search_locations[0], "data"))  # noqa: PTH118


def main() -> None:
    try:
        _enter_data_folder()
        import gnubg  # type: ignore[import-untyped,import-not-found,unused-ignore]

        engine = Wheel(gnubg) if hasattr(gnubg, "_gnubg") else Program(gnubg)
    except Exception as error:
        _send({"cause": str(error)})
        return
    # Ctrl-C reaches the whole process group, and it is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        background = os.environ.get("PARLOUR_ENGINE_BACKGROUND")
        os.nice(_BACKGROUND_NICENESS if background else _TABLE_NICENESS)
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    _send({"ready": True})
    while True:
        request = json.loads(requests.get())
        _die_after(request["seconds"])
        _send(answer(engine, request))
        _die_after(0)


if __name__ == "__main__":
    try:
        main()
    finally:
        # The listener holds standard input, which would block the interpreter's own exit.
        os._exit(1)
