"""When two games are one and the same, whichever side of the bed they were recorded from."""

import hashlib
import re
from collections.abc import Mapping
from functools import lru_cache

from ..engine.move import SQUARE
from ..engine.squares import SQUARES
from ..engine.symmetry import IMAGES, Symmetry
from .game import Game
from .typography import name_key

_NUMBERED = re.compile(
    r"(?:round|rnd|rd|r|game|g|no)?[.:#-]?0*([0-9]+)(?:[.,]0*|st|nd|rd|th)?(?:round|game)?"
)
_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_IN_WORDS = {word: str(number) for number, word in enumerate(_WORDS, 1)}
_OFF_THE_BED = 255
TURNED_SQUARES = {
    symmetry: bytes(image.get(code, code) for code in range(256))
    for symmetry, image in IMAGES.items()
}


@lru_cache(maxsize=1 << 15)
def square_code(move: str) -> int:
    """The square of a written move as a byte. `bytes.translate` turns a whole game's at once."""
    square = SQUARE.search(move)
    return SQUARES.get(square[0].lower(), _OFF_THE_BED) if square else _OFF_THE_BED


@lru_cache(maxsize=1 << 12)
def number_key(text: str) -> str:
    """What `1`, `01`, `1.0`, `R1` and `Round 1` have in common."""
    key = name_key(text)
    number = _NUMBERED.fullmatch(key)
    return number[1] if number else _IN_WORDS.get(key.removeprefix("round"), key)


def occasion(tags: Mapping[str, str]) -> tuple[str, ...]:
    """Who played, and when in the event."""
    players = (name_key(tags.get(name, "")) for name in ("Orange", "Gray"))
    return *players, number_key(tags.get("Round", "")), number_key(tags.get("Game", ""))


def squares_of(game: Game) -> bytes:
    return bytes(square_code(str(ply.move)) for ply in game.plies)


def fingerprint(game: Game) -> bytes:
    """Equal for games with the same start, rules and main line, in any orientation."""
    squares = squares_of(game)
    turned = {symmetry: squares.translate(table) for symmetry, table in TURNED_SQUARES.items()}
    least = min(turned.values())
    texts = (_text(game, symmetry) for symmetry in Symmetry if turned[symmetry] == least)
    essence = (min(texts), game.rules)
    return hashlib.blake2b(ascii(essence).encode(), digest_size=16).digest()


def _text(game: Game, symmetry: Symmetry) -> str:
    moves = (str(ply.move.transform(symmetry)) for ply in game.plies)
    return " ".join([str(game.start.transform(symmetry)), *moves])
