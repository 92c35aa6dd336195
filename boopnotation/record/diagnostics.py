"""Errors and warnings about records, and their places in files. The manual explains each code."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, NamedTuple

from ..engine.errors import BoopError, EngineError
from ..engine.position import Position

Severity = Literal["error", "warning"]

_UNREAD_PART = "a part of it could not be read, and would be lost"
_PASSED_OVER = "what was not read would be lost"
_EXCERPT_MARGIN = 50


@dataclass(frozen=True, slots=True)
class Code:
    """The properties of a diagnostic code: its severity, and how commands treat it."""

    severity: Severity
    # What rewriting the file would lose, if anything.
    loss: str | None = None
    # Whether a slip in the moves or the wrong rule set can be the cause.
    repair_helps: bool = False
    # Whether the moves before the error can be trusted, so that an error among them comes first.
    spares_earlier_moves: bool = False
    # Whether the standings may be wrong or incomplete, and so must list the diagnostic.
    concerns_table: bool = False


_error = partial(Code, "error", _UNREAD_PART, concerns_table=True)
_warning = partial(Code, "warning")

CODES = {
    "syntax": _error(spares_earlier_moves=True),
    "unclosed-comment": _error(),
    "unclosed-variation": _error(),
    "no-game": _error(),
    "too-large": _error(),
    "newer-format": _error(),
    "unreadable": _error(),
    "duplicate-tag": _error(),
    "bad-tag": _error(),
    "bad-position": _error(),
    "off-board": _error(repair_helps=True),
    "occupied-square": _error(repair_helps=True),
    "no-such-piece": _error(repair_helps=True),
    "ambiguous-piece": _error(),
    "missing-removal": _error(repair_helps=True),
    "wrong-removal": _error(repair_helps=True),
    "wrong-move-number": _error(repair_helps=True),
    "false-win": _error(repair_helps=True),
    "move-after-end": _error(repair_helps=True, spares_earlier_moves=True),
    "result-mismatch": _error(repair_helps=True),
    "position-mismatch": _error(repair_helps=True),
    "bad-event": _error(),
    "not-written": _error(),
    "sheets-disagree": _error(),
    "heading": _warning(),
    "ambiguous-date": _warning(),
    "guessed-encoding": _warning(loss="its encoding was only guessed; name it with --encoding"),
    "unexplained-result": _warning(),
    "unknown-key": _warning(loss=_PASSED_OVER),
    "not-a-game": _warning(loss=_PASSED_OVER, concerns_table=True),
    "doubtful-row": _warning(concerns_table=True),
    "not-read": _warning(concerns_table=True),
    "guessed-boundary": _warning(concerns_table=True),
    "unread-command": _warning(),
    "unread-result": _warning(concerns_table=True),
    "not-published": _warning(),
    "result-from-moves": _warning(),
    "dated-round": _warning(concerns_table=True),
    "not-counted": _warning(concerns_table=True),
    "similar-names": _warning(concerns_table=True),
    "repeated-result": _warning(concerns_table=True),
    "counted-once": _warning(concerns_table=True),
    "guessed-match": _warning(concerns_table=True),
    "double-booked": _warning(concerns_table=True),
    "stale-pairing": _warning(concerns_table=True),
    "missing-round": _warning(concerns_table=True),
    "differing-copy": _warning(concerns_table=True),
    "taken-back": _warning(concerns_table=True),
    "scorers-request": _warning(),
    "other-date": _warning(concerns_table=True),
    "tied-cut": _warning(concerns_table=True),
    "unfinished": _warning(concerns_table=True),
    "overruled": _warning(concerns_table=True),
}


@dataclass(frozen=True, slots=True)
class Place:
    """A line and column in a file, with an `excerpt` of the text around that point.

    `offset` and `width` give the part of the excerpt to underline.
    """

    line: int = 1
    column: int = 1
    excerpt: str = ""
    offset: int = 0
    width: int = 1


# A function that returns a place, so that places are worked out only when something is wrong.
Where = Callable[[], Place]


@dataclass(frozen=True, slots=True)
class Passage:
    """A piece of a file's text, with the line and column at which the piece starts."""

    text: str
    line: int = 1
    column: int = 1

    def place(self, at: int = 0, width: int = 1) -> Place:
        line_start = self.text.rfind("\n", 0, at) + 1
        start = max(line_start, at - _EXCERPT_MARGIN)
        width = min(width, _EXCERPT_MARGIN)
        return Place(
            line=self.line + self.text.count("\n", 0, at),
            column=at - line_start + (1 if line_start else self.column),
            excerpt=self.text[start : at + width + _EXCERPT_MARGIN].partition("\n")[0],
            offset=at - start,
            width=width,
        )

    def whole(self) -> Place:
        return self.place(0, len(self.text))

    def index_of(self, place: Place) -> int:
        """Return the offset in this passage's text of a line and column in the file."""
        above = self.text.split("\n")[: max(place.line - self.line, 0)]
        return sum(len(line) + 1 for line in above) + place.column - (1 if above else self.column)


class Origin(NamedTuple):
    """Where a game was read from: its file's name, its first line, and its number in that file.

    `source` is equal for the games of one file, even if the file has no name. `serial` is the
    game's number among all the files read, and so tells apart the games that a program passes in.
    """

    file: str
    line: int
    game: int
    source: Hashable = None
    serial: int = 0


@dataclass
class Fault(Exception):  # noqa: N818 - it may be a warning
    """An error or warning that lacks the file and game needed to make it a `Diagnostic`.

    Errors are raised, and warnings are collected.
    """

    code: str
    message: str
    place: Place = field(default_factory=Place)
    hint: str | None = None
    position: Position | None = None
    move: str | None = None
    severity: Severity | None = None  # overrides the code's severity
    misleads: bool = False  # the moves from here on are not those that the typist meant
    is_false_claim: bool = False  # the moves are legal, but a JSON key about them is wrong

    @classmethod
    def of(cls, error: EngineError, place: Place) -> "Fault":
        return cls(error.code, error.message, place, error.hint)

    def __reduce__(self) -> tuple[type["Fault"], tuple[object, ...]]:
        return Fault, tuple(getattr(self, name) for name in self.__dataclass_fields__)

    def diagnostic(
        self, file: str | None = None, game: int | None = None, players: str | None = None
    ) -> "Diagnostic":
        return Diagnostic(
            severity=self.severity or CODES[self.code].severity,
            code=self.code,
            file=file,
            line=self.place.line,
            column=self.place.column,
            game=game,
            message=self.message,
            hint=self.hint,
            position=self.position,
            _place=self.place,
            _players=players,
            _context=(f" ({players})" if players else "") + (f", {self.move}" if self.move else ""),
        )


@dataclass(frozen=True, kw_only=True)
class Diagnostic:
    """An error or a warning about a record, with its place in the file.

    `game` is the game's number in its file, from 1. `position` is the position where the problem
    arose, if there is one.
    """

    severity: Severity
    code: str
    file: str | None
    line: int
    column: int
    game: int | None
    message: str
    hint: str | None = None
    position: Position | None = None
    _place: Place = field(default=Place(), repr=False, compare=False)
    _players: str | None = field(default=None, repr=False, compare=False)
    _context: str = field(default="", repr=False, compare=False)

    def __str__(self) -> str:
        return f"{headline(self)}: {self.message}"


def headline(diagnostic: Diagnostic) -> str:
    """Return the part of a diagnostic that comes before its message: its place, code and game.

    For example: `round3.boop:14:8: error[missing-removal] in game 2 (Ana – Bo), move 12, Gray`.
    """
    kind = f"{diagnostic.severity}[{diagnostic.code}]"
    game = within_game(diagnostic)
    if diagnostic.file is None:
        return kind + game
    return f"{diagnostic.file}:{diagnostic.line}:{diagnostic.column}: {kind}{game}"


def within_game(diagnostic: Diagnostic) -> str:
    """Return a diagnostic's game and move, as in ` in game 2 (Ana – Bo), move 12, Gray`, or ""."""
    return f" in game {diagnostic.game}{diagnostic._context}" if diagnostic.game else ""


def players_of(diagnostic: Diagnostic) -> str | None:
    """Return the players of the game that a diagnostic is about, as in `Ana – Bo`, if known."""
    return diagnostic._players


def place_of(diagnostic: Diagnostic) -> Place:
    return diagnostic._place


class RecordError(BoopError, ValueError):
    """The error raised when a record cannot be read or written. Its `diagnostic` says why."""

    def __init__(self, diagnostic: Diagnostic) -> None:
        super().__init__(diagnostic)
        self.diagnostic = diagnostic


def shown(text: str) -> str:
    """Return a user's text in quotes for a message, shortened to 40 characters."""
    return f'"{text[:40]}…"' if len(text) > 40 else f'"{text}"'
