"""The root of the library's errors, and those that the engine raises."""

from typing import Any


class BoopError(Exception):
    """The base of every error that the library raises."""


class UsageError(BoopError, ValueError):
    """A call that cannot be carried out as asked, such as for a game that is not there."""


class Interrupted(KeyboardInterrupt):
    """A Ctrl-C during a long job. `found` holds the job's results up to that moment."""

    def __init__(self, found: Any) -> None:
        super().__init__()
        self.found = found


def require(value: object, kind: Any, takes: str, advice: str = "") -> None:
    """Raise `UsageError` if an argument has the wrong type, before it causes an obscure failure."""
    if not isinstance(value, kind):
        raise UsageError(f"{takes}, not {type(value).__name__}. {advice}".rstrip())


class EngineError(BoopError, ValueError):
    """A refused move or position, with its diagnostic code and a hint at the correction."""

    def __init__(self, code: str, message: str, hint: str | None = None) -> None:
        super().__init__(code, message, hint)
        self.code = code
        self.message = message
        self.hint = hint

    def __str__(self) -> str:
        return f"{self.message} Hint: {self.hint}" if self.hint else self.message


class NotationError(EngineError):
    """Text that is not a move or a position."""


class IllegalMoveError(EngineError):
    """A move that the rules do not allow here."""


class AmbiguousMoveError(EngineError):
    """A move whose notation fits more than one legal move."""
