"""Deciding whether two records are of one game: identical, alike but for slips, or edited.

Records may have been kept from different sides of the bed. Standings, `diff`, `repair`, the
recorder and the server all use this module.
"""

import hashlib
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, Self

from ..engine.move import SQUARE
from ..engine.squares import SQUARES
from ..engine.symmetry import IMAGES, Symmetry
from .ending import OPEN
from .game import Game
from .tags import tag_key
from .typography import name_key
from .written import WrittenGame

_NUMBERED = re.compile(
    r"(?:round|rnd|rd|r|game|g|no)?[.:#-]?0*([0-9]+)(?:[.,]0*|st|nd|rd|th)?(?:round|game)?"
)
_IN_PARTS = re.compile(r"(.*[0-9])[.,-][0-9]+")
_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_IN_WORDS = {word: str(number) for number, word in enumerate(_WORDS, 1)}
_OFF_THE_BED = 255
ENOUGH_MOVES = 8  # the fewest moves that show whether two records are of the same game
MOST_DIFFERENT = 0.4  # the share of moves in which two score sheets of one game may differ
_NAMING_TAGS = ("Orange", "Gray", "Event", "Round", "Board", "Game")
_MOST_MOVES = 100  # that an `Outline` keeps
TURNED_SQUARES = {
    symmetry: bytes(image.get(code, code) for code in range(256))
    for symmetry, image in IMAGES.items()
}


@lru_cache(maxsize=1 << 15)
def square_code(move: str) -> int:
    """Return a written move's square as a byte, so that `bytes.translate` can rotate games."""
    square = SQUARE.search(move)
    return SQUARES.get(square[0].lower(), _OFF_THE_BED) if square else _OFF_THE_BED


@lru_cache(maxsize=1 << 12)
def number_key(text: str) -> str:
    """Return a key for a round or game number that is equal for `1`, `01`, `1.0` and `Round 1`."""
    key = name_key(text)
    number = _NUMBERED.fullmatch(key)
    return number[1] if number else _IN_WORDS.get(key.removeprefix("round"), key)


@lru_cache(maxsize=1 << 12)
def whole_round(key: str) -> str:
    """Return a round's key without a trailing board or game number, so that `1.2` gives `1`."""
    parts = _IN_PARTS.fullmatch(key)
    return number_key(parts[1]) if parts else key


def occasion(tags: Mapping[str, str]) -> tuple[str, ...]:
    """Return comparison keys for a game's Orange, Gray, Round and Game tags."""
    players = (name_key(tags.get(name, "")) for name in ("Orange", "Gray"))
    return *players, number_key(tags.get("Round", "")), number_key(tags.get("Game", ""))


def squares_of(game: Game) -> bytes:
    return bytes(square_code(str(ply.move)) for ply in game.plies)


def fingerprint(game: Game) -> bytes:
    """Return a digest of a game's start, rules and main line, the same in any orientation."""
    squares = squares_of(game)
    turned = {symmetry: squares.translate(table) for symmetry, table in TURNED_SQUARES.items()}
    least = min(turned.values())
    texts = (_text(game, symmetry) for symmetry in Symmetry if turned[symmetry] == least)
    essence = (min(texts), game.rules)
    return hashlib.blake2b(ascii(essence).encode(), digest_size=16).digest()


def _text(game: Game, symmetry: Symmetry) -> str:
    moves = (str(ply.move.transform(symmetry)) for ply in game.plies)
    return " ".join([str(game.start.transform(symmetry)), *moves])


def slips_apart(one: bytes, other: bytes) -> int:
    """Return the edit distance between two games' squares, in the orientation that fits best.

    The longer game is first cut to the length of the shorter.
    """
    from rapidfuzz.distance import Levenshtein  # slow to import

    shorter, longer = sorted((one, other), key=len)
    turned = (longer.translate(table)[: len(shorter)] for table in TURNED_SQUARES.values())
    return min(Levenshtein.distance(shorter, squares) for squares in turned)


def may_be_one_game(one: bytes, other: bytes) -> bool:
    """Return whether two score sheets' squares differ so little that they may be of one game."""
    shorter = min(len(one), len(other))
    return shorter > 0 and slips_apart(one, other) <= MOST_DIFFERENT * shorter + 1


class Outline(NamedTuple):
    """A summary of a game, valid or faulty, that tells it from the other games in its file.

    `id` is the GameId. `names` has comparison keys for the tags Orange, Gray, Event, Round, Board
    and Game. `squares` has one character for each move.
    """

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

    @property
    def players(self) -> frozenset[str]:
        return frozenset(self.names[:2])

    @property
    def round(self) -> str:
        return self.names[3]


def resembles(before: Outline, now: Outline) -> bool:
    """Return whether two outlines have the same opening moves, or the same `names`.

    If the moves are equal, a name that was empty before may have been filled in. This finds a game
    without a GameId again after an edit, if no other game resembles it too.
    """
    length = min(len(before.squares), len(now.squares))
    if length >= ENOUGH_MOVES and before.squares[:length] == now.squares[:length]:
        return True
    may_be_filled_in = before.squares == now.squares
    names = zip(before.names, now.names, strict=True)
    return all(old == new or (may_be_filled_in and not old) for old, new in names)


def is_within(game: Game, other: Game) -> bool:
    """Return whether `game` is a copy or an unfinished beginning of `other`, in any orientation.

    Only the main line's moves and the result are compared.
    """
    own = [ply.move for ply in game.plies]
    start = [ply.move for ply in other.plies[: len(own)]]
    is_start = any([move.transform(turn) for move in own] == start for turn in Symmetry)
    is_whole = game.result == other.result and len(own) == len(other.plies)
    return is_start and (is_whole or game.result == OPEN)
