"""Turns the game's errors into the one line that a command reports."""

from collections.abc import Iterator
from contextlib import contextmanager

from parlour.backgammon.engine import EngineError, explain_engine_error
from parlour.backgammon.records import REFUSALS, explain
from parlour.backgammon.records.files import UnreadableMatch
from parlour.languages import terminal_language
from parlour.terminal import Mistake


@contextmanager
def as_mistakes() -> Iterator[None]:
    try:
        yield
    except REFUSALS as error:
        raise Mistake(explain(error, terminal_language())) from error
    except UnreadableMatch as error:
        raise Mistake(error.say(terminal_language())) from error
    except EngineError as error:
        raise Mistake(explain_engine_error(error, terminal_language())) from error
