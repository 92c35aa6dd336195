"""What a format gives for games to be written in it."""

import pickle
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import Any, Self

from ..record.game import Game

_IN_MEMORY = 4 << 20


@dataclass(frozen=True)
class Writer:
    """`render` turns one game into a part, maybe in another process; `join` makes the file."""

    render: Callable[..., Any]
    join: Callable[[Iterable[Any]], Iterable[str] | Iterable[bytes]]

    def after(self, change: Callable[[Game], Game]) -> "Writer":
        """The same format, with each game changed first."""
        return replace(self, render=partial(_render_changed, self.render, change))


def _render_changed(
    render: Callable[[Game], Any], change: Callable[[Game], Game], game: Game
) -> Any:
    return render(change(game))


class Spool:
    """Values that wait to be read again, on disk once they are many."""

    def __enter__(self) -> Self:
        self._file = SpooledTemporaryFile(_IN_MEMORY)
        self._count = 0
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def add(self, value: object) -> None:
        pickle.dump(value, self._file)
        self._count += 1

    def __iter__(self) -> Iterator[Any]:
        self._file.seek(0)
        return (pickle.load(self._file) for _ in range(self._count))
