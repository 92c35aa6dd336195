"""`Writer`, which every format provides, and a spool for parts that have to wait."""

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
    """The functions that write games in one format.

    `render` turns one game into a part, perhaps in another process, and `join` turns the parts
    into the file's chunks. A format whose diagrams can be files of their own also has
    `join_with_diagrams`, which is given a function that stores an SVG and returns its address.
    """

    render: Callable[..., Any]
    join: Callable[[Iterable[Any]], Iterable[str] | Iterable[bytes]]
    join_with_diagrams: Callable[[Iterable[Any], Callable[[str], str]], Iterable[str]] | None = None

    def after(self, change: Callable[[Game], Game]) -> "Writer":
        """Return a writer of the same format that applies `change` to each game first."""
        return replace(self, render=partial(_render_changed, self.render, change))


def _render_changed(
    render: Callable[[Game], Any], change: Callable[[Game], Game], game: Game
) -> Any:
    return render(change(game))


class Spool:
    """A list of values that is read back in order, and moves to disk when it grows large."""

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
