"""The machine-readable `[%…]` commands that an engine's review puts at the end of its comments."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .drawings import DIAGRAM, DRAWING
from .line import Ply
from .numbering import Numbering

AUTO = "[%auto]"
AUTO_MARK = "[%auto mark]"
OWN_EVALUATION = "[%own eval]"  # a person's, in a game whose other evaluations are a program's
OTHER_THEME = "other"
_NAMES = "review|turning|lesson|outdated|theme|cause|better|fall|only|better-line|refutation"
_COMMAND = re.compile(rf"\[%({_NAMES})((?: [^\[\]]*)?)\]")
OUR_COMMAND = rf"\[%(?:auto|auto mark|own eval|(?:sum|{_NAMES})(?: [^\[\]]*)?)\]"
HIDDEN = f"{OUR_COMMAND}|{DRAWING}|{DIAGRAM}"
_ANY_COMMANDS = re.compile(r"(?:\[%[^\[\]]*\] *)+")
_LONGEST_RELEASED = 1000  # characters


@dataclass(frozen=True)
class PlayerReview:
    """One player's figures in an engine's review of a game.

    `accuracy` is from 0 to 100. The other fields count the moves marked `?!`, `?` and `??`.
    """

    accuracy: int
    inaccuracies: int
    mistakes: int
    blunders: int


@dataclass(frozen=True)
class Review:
    """The summary of an engine's review of a game: each player's figures, and the turning point.

    `turning_point` counts single moves from 1. A player who made no move has None for figures.
    """

    orange: PlayerReview | None
    gray: PlayerReview | None
    turning_point: int | None


def command(name: str, *arguments: object) -> str:
    return f"[%{' '.join([name, *map(str, arguments)])}]"


def commands_in(comment: str) -> dict[str, list[str]]:
    """Return the review commands in a comment, as a dictionary from name to arguments.

    Only the last run of commands counts, since a player's name could look like a command. A review
    from version 1.1 has no commands, so they are worked out from its wording.
    """
    last_row = "".join(_ANY_COMMANDS.findall(comment)[-1:])
    commands = {name: arguments.split() for name, arguments in _COMMAND.findall(last_row)}
    return commands or {
        name: " ".join(found.groups()).replace(",", "").split()
        for name, pattern in _released_wording()
        if (found := pattern.search(comment[-_LONGEST_RELEASED:]))
    }


@cache
def _released_wording() -> list[tuple[str, re.Pattern[str]]]:
    table = json.loads(Path(__file__).with_name("released_wording.json").read_bytes())
    return [(row["command"], re.compile(row["pattern"])) for row in table["wording"]]


@cache
def themes() -> dict[str, dict[str, str]]:
    """Return the title, advice and other texts for each theme of mistake except `other`."""
    return dict(json.loads(Path(__file__).with_name("themes.json").read_bytes())["themes"])


def is_automatic(comment: str) -> bool:
    """Return whether a program first wrote a comment, even if a person has edited it since."""
    return AUTO in comment or AUTO_MARK in comment


def without_review_commands(comment: str) -> str:
    return re.sub(f" ?{OUR_COMMAND}", "", comment).strip()


def visible(comment: str) -> str:
    """Return a comment as people read it, without a review's commands and without drawings."""
    return re.sub(f" ?(?:{HIDDEN})", "", comment).strip()


def numbers_in(arguments: Sequence[str]) -> list[int]:
    return [int(word) for word in arguments if word.isdecimal() and len(word) < 10]


def review_in(preface: Sequence[str], plies: Sequence[Ply], numbering: Numbering) -> Review | None:
    players, turning = {}, None
    for commands in map(commands_in, filter(is_automatic, preface)):
        summary = commands.get("review", [])
        if len(figures := numbers_in(summary)) == 4:
            players[summary[0]] = PlayerReview(*figures)
        turning = commands.get("turning", turning)
    if not players:
        return None
    moves = ([numbering.label(at), str(ply.move)] for at, ply in enumerate(plies))
    count = next((count for count, move in enumerate(moves, 1) if move == turning), None)
    return Review(players.get("Orange"), players.get("Gray"), count)
