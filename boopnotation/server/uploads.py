"""Records that a page sends, read within limits that leave the server free for its scorers."""

from collections.abc import Iterable, Iterator

from ..engine.errors import UsageError
from ..files.reading import Reading, ReadOptions
from ..files.sources import NamedBytes
from ..record.game import Game, size_of
from ..record.limits import MAX_TEXT, MIB
from ..views.page_data import Problems

MOST_BYTES = MAX_TEXT
_MOST_GAMES = 5_000
_MOST_MOVES = 200_000


def games_in(
    files: Iterable[tuple[str, bytes]], problems: Problems | None = None
) -> Iterator[Game]:
    """Without `problems`, an error is raised."""
    files = list(files)
    if sum(len(data) for _, data in files) > MOST_BYTES:
        raise _too_much(f"{MOST_BYTES // MIB} MiB")

    def count(games: int, _: float | None) -> None:
        if games > _MOST_GAMES:
            raise _too_much(f"{_MOST_GAMES:,} games")

    options = ReadOptions(on_diagnostic=problems.add if problems else None, on_progress=count)
    moves = 0
    for game in Reading([NamedBytes(data, name) for name, data in files], options).valid_games():
        if (moves := moves + size_of(game).moves) > _MOST_MOVES:
            raise _too_much(f"{_MOST_MOVES:,} moves")
        yield game


def games_of(text: str) -> Iterator[Game]:
    """Of what a page itself wrote."""
    return games_in([("page.boop", text.encode(errors="replace"))])


def game_of(text: str) -> Game:
    game, *others = games_of(text)
    if others:
        raise UsageError("This request takes one game.")
    return game


def _too_much(limit: str) -> UsageError:
    return UsageError(f"That is too large: a page can send {limit}. `boop convert` takes more.")
