"""The limits on the size of one game. A file may hold any number of games."""

from .diagnostics import Fault, Place
from .line import Size

MIB = 1 << 20
MAX_TEXT = 4 * MIB
MAX_JSON = 32 * MIB
MAX_MOVES = 20_000
MAX_VARIATIONS = 2 * MAX_MOVES
MAX_TAGS = 450_000  # more than MAX_TEXT can hold, unless they are repeated
MAX_DEPTH = 200
MAX_FIRST_NUMBER = 999_999
MAX_SCORE = 1e9
MAX_CLOCK = 3600e6


def exceeds(text: str, limit: int) -> bool:
    """Return whether text takes more than `limit` bytes as UTF-8."""
    if len(text) > limit or 4 * len(text) <= limit:
        return len(text) > limit
    return len(text.encode(errors="replace")) > limit


def check_size(size: Size) -> None:
    if size.moves > MAX_MOVES:
        raise too_many_moves(Place())
    if size.variations > MAX_VARIATIONS:
        raise too_many_variations(Place())
    if size.depth > MAX_DEPTH:
        raise too_deep(Place())


def too_long(limit: int, place: Place) -> Fault:
    kind = "JSON" if limit == MAX_JSON else "text"
    return _too_large(f"takes more than {limit // MIB} MiB of {kind}", place)


def too_many_moves(place: Place) -> Fault:
    return _too_large(f"has more than {MAX_MOVES:,} moves, variations included", place)


def too_many_parts(place: Place) -> Fault:
    return _too_large("has more tags, numbers, headings or brackets than can be read", place)


def too_many_variations(place: Place) -> Fault:
    return _too_large(f"has more than {MAX_VARIATIONS:,} variations", place)


def too_deep(place: Place) -> Fault:
    return _too_large(f"has variations nested more than {MAX_DEPTH} deep", place)


def _too_large(cause: str, place: Place) -> Fault:
    return Fault("too-large", f"This game {cause}.", place)
