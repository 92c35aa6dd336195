"""When two games are one and the same, whichever side of the bed they were recorded from."""

import hashlib
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from ..engine.spelling import SQUARE
from ..engine.squares import SQUARES
from ..engine.symmetry import IMAGES, Symmetry
from .game import Game
from .typography import plain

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
def name_key(name: str) -> str:
    """What is left of a name without its case, spacing and Unicode form."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return "".join(plain(folded.replace("’", "'")).split())


def occasion(tags: Mapping[str, str]) -> tuple[str, ...]:
    """Who played, and when in the event."""
    return tuple(name_key(tags.get(name, "")) for name in ("Orange", "Gray", "Round", "Game"))


def squares_of(game: Game) -> bytes:
    return bytes(square_code(str(ply.move)) for ply in game.plies)


def fingerprint(game: Game) -> bytes:
    """Equal for games with the same start, rules, main line and result, in any orientation.

    Games without moves must also be of the same occasion.
    """
    squares = squares_of(game)
    turned = {symmetry: squares.translate(table) for symmetry, table in TURNED_SQUARES.items()}
    least = min(turned.values())
    texts = (_text(game, symmetry) for symmetry in Symmetry if turned[symmetry] == least)
    essence = (min(texts), game.rules, game.result, None if game.plies else occasion(game.tags))
    return hashlib.blake2b(ascii(essence).encode(), digest_size=16).digest()


def _text(game: Game, symmetry: Symmetry) -> str:
    moves = (str(ply.move.transform(symmetry)) for ply in game.plies)
    return " ".join([str(game.start.transform(symmetry)), *moves])
