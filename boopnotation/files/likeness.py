"""Telling whether a game is one that was seen before, changed or not."""

from difflib import SequenceMatcher
from typing import NamedTuple, Self

from ..record.same_game import square_code
from ..record.tags import tag_key
from ..record.typography import name_key
from ..record.written import WrittenGame

_NAMING_TAGS = ("Orange", "Gray", "Event", "Round", "Board", "Game")
_RESPELT = 0.8  # how alike a name is after a typing error in it was put right
_TELLING = 8  # moves, which two games of one file will hardly share
_MOST_MOVES = 100


class Likeness(NamedTuple):
    """`names` are the players and then the occasion, and `squares` has a letter for each move."""

    id: str
    names: tuple[str, str, str, str, str, str]
    squares: str

    @classmethod
    def of(cls, written: WrittenGame) -> Self:
        tags = {tag_key(name): value.strip() for name, value, _ in written.tags}
        orange, gray, event, round, board, game = (
            name_key(tags.get(n, "")[:100]) for n in _NAMING_TAGS
        )
        squares = (chr(ord("0") + square_code(move)) for move in written.line.moves[:_MOST_MOVES])
        return cls(
            tags.get("gameid", ""), (orange, gray, event, round, board, game), "".join(squares)
        )


def is_kin(before: Likeness, now: Likeness) -> bool:
    """Whether one game may be the other, after moves were added or undone or a slip put right."""
    if before.id and now.id and before.id != now.id:
        return False
    names = list(zip(before.names, now.names, strict=True))
    squares = list(zip(before.squares, now.squares, strict=False))
    slips = sum(mine != theirs for mine, theirs in squares)
    if before.id and now.id:  # unless it was copied to start other players' game
        players = ((mine, theirs) for mine in before.names[:2] for theirs in now.names[:2])
        return (bool(squares) and slips <= len(squares) // 3) or any(
            _may_be_respelt(*pair) for pair in players
        )
    if len(squares) >= _TELLING and not slips:
        return any(mine == theirs or not mine for mine, theirs in names[:2])
    if before.names == now.names:
        is_told = squares or not before.squares or any(before.names)
        return bool(is_told) and slips <= (len(squares) + 2) // 4
    return (
        bool(before.squares)
        and before.squares == now.squares
        and all(mine == theirs or not mine for mine, theirs in names[2:])
        and all(_may_be_respelt(*pair) for pair in names[:2])
    )


def _may_be_respelt(before: str, now: str) -> bool:
    return before in now or SequenceMatcher(None, before, now).ratio() > _RESPELT
