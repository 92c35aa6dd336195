"""Telling how far a reading has come."""

from collections.abc import Callable


class Progress:
    """In another process it tells nobody, and only whole games are counted."""

    def __init__(self, tell: Callable[[int, float | None], object] | None = None) -> None:
        self._tell = tell
        self._games = 0
        self._done: float | None = 0.0
        self.ahead: float | None = None  # the share at the end of the game in hand

    def game_done(self, share: float | None) -> None:
        self._games, self._done = self._games + 1, share
        if self._tell:
            self._tell(self._games, share)

    def within_game(self, part: float) -> None:
        if self._tell:
            done = self._done or 0
            self._tell(self._games, done + part * ((self.ahead or 1) - done))

    def __reduce__(self) -> tuple[type["Progress"], tuple[()]]:
        return Progress, ()
