"""Showing a game with the players' names and the result that the standings use for it."""

from typing_extensions import TypedDict

from ..findings.counted import CountedRecord
from ..record.game import Game, player_names
from ..record.words import describe_result

_WITHOUT_RESULT = {
    "dispute": "Disputed: its records disagree on the result.",
    "overruled": "The result of its match counts in its place.",
}


class Explored(TypedDict):
    """Whether the opening explorer counts a record, and with which players and result.

    A record that repeats another, for example, does not count.
    """

    counts: bool
    orange: str
    gray: str
    result: str


def explored(counted: CountedRecord | None) -> Explored:
    if not (counted and counted.has_the_moves):
        return Explored(counts=False, orange="", gray="", result="*")
    orange, gray, *_ = *counted.names, ""
    return Explored(counts=True, orange=orange, gray=gray, result=counted.result)


def as_counted(game: Game, counted: CountedRecord | None) -> Game:
    """Return the game with its players' current names, and the result that the standings use."""
    if not counted:
        return game
    tags = {}
    if counted.names[1:] and counted.names != player_names(game):
        tags = dict(zip(("Orange", "Gray"), counted.names, strict=True))
    if counted.basis == "elsewhere" and game.plies:
        termination = "forfeit" if counted.is_forfeit else "adjudication"
        tags |= {"Result": counted.result, "Termination": termination}
    return game.with_tags(**tags) if tags else game


def verdict_on(game: Game, counted: CountedRecord | None) -> str:
    """Return a sentence or two on how a game ended, according to the standings."""
    if not counted:
        return f"{describe_result(game)} It does not count."
    if counted.basis == "elsewhere" and not game.plies:
        return "Another record counts in its place."
    return _WITHOUT_RESULT.get(counted.basis) or describe_result(as_counted(game, counted))


def for_replay(game: Game, counted: CountedRecord | None) -> Game:
    """Return the game as the standings count it, with a comment if its result does not count."""
    shown = as_counted(game, counted)
    if counted and counted.basis not in _WITHOUT_RESULT:
        return shown
    return shown.at(0).with_notes(comments=(verdict_on(game, counted), *shown.preface)).game
