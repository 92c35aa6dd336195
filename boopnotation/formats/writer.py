"""What a format gives for games to be written in it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ..record.game import Game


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
