"""What can go wrong with the engine, and how to say so."""

from dataclasses import dataclass

from parlour.languages import catalogue


class EngineError(Exception):
    """No answer came. Nothing else answers in the engine's place."""


@dataclass(eq=False)
class EngineUnavailable(EngineError):
    """Neither the wheel nor a `gnubg` program would start."""

    cause: str


class EngineFailed(EngineError):
    """It crashed or hung on the same question after every restart. Asking later may work."""


class EngineClosed(EngineError):
    """Its owner is shutting down."""


def explain_engine_error(error: EngineError, language: str) -> str:
    _ = catalogue(language).gettext
    if isinstance(error, EngineUnavailable):
        return _(
            "GNU Backgammon cannot start on this machine (%(cause)s). Install it with "
            "“sudo apt install gnubg”, or put a gnubg program on the PATH."
        ) % {"cause": error.cause}
    return _("GNU Backgammon stopped before it answered. Try again.")
