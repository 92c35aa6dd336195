"""A review's summary. It is kept as comments before the first move, and read back from them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ..engine.terms import Color
from .line import AUTO, Ply
from .numbering import Numbering

_ACCURACY = re.compile(
    r"(?:.*\()?(Orange|Gray)\)?: accuracy ([0-9]{1,3})%, ([0-9,]{1,7}) inaccurac\w+ \(\?!\), "
    rf"([0-9,]{{1,7}}) mistakes? \(\?\), ([0-9,]{{1,7}}) blunders? \(\?\?\)\. {re.escape(AUTO)}"
)
_TURNING_POINT = re.compile(rf"Turning point: (\S+ \S+), where .* {re.escape(AUTO)}")


@dataclass(frozen=True)
class PlayerReview:
    """`accuracy` is from 0 to 100. The counts are of `?!`, `?` and `??`."""

    accuracy: int
    inaccuracies: int
    mistakes: int
    blunders: int


@dataclass(frozen=True)
class Review:
    """`turning_point` counts single moves from 1. A player who made no move has None."""

    orange: PlayerReview | None
    gray: PlayerReview | None
    turning_point: int | None


def accuracy_line(name: str, color: Color, player: PlayerReview) -> str:
    who = name if name == color.title() else f"{name} ({color.title()})"
    counts = (
        (player.inaccuracies, "inaccuracy", "inaccuracies", "?!"),
        (player.mistakes, "mistake", "mistakes", "?"),
        (player.blunders, "blunder", "blunders", "??"),
    )
    marks = (f"{n:,} {one if n == 1 else many} ({mark})" for n, one, many, mark in counts)
    return f"{who}: accuracy {player.accuracy}%, {', '.join(marks)}."


def names_a_player(comment: str) -> bool:
    return bool(_ACCURACY.fullmatch(comment[-300:]))


def review_in(preface: Sequence[str], plies: Sequence[Ply], numbering: Numbering) -> Review | None:
    ours = [comment for comment in preface if comment.endswith(AUTO)]
    players = {
        found[1]: PlayerReview(*(int(f"0{count}".replace(",", "")) for count in found.groups()[1:]))
        for found in filter(None, (_ACCURACY.fullmatch(comment[-300:]) for comment in ours))
    }
    if not players:
        return None
    named = [found[1] for found in map(_TURNING_POINT.fullmatch, ours) if found]
    counts = (
        at + 1 for at, ply in enumerate(plies) if f"{numbering.label(at)} {ply.move}" in named
    )
    return Review(players.get("Orange"), players.get("Gray"), next(counts, None))
