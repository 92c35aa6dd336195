"""A progress bar on standard error, for work that turns out to take a while."""

import os
import sys
import time

from ..api.common import counted

_DELAY = 0.5
_INTERVAL = 0.1


class Progress:
    def __init__(self) -> None:
        self.is_line_taken = False  # by results on the same terminal
        self._is_wanted = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
        self._started = time.monotonic()
        self._next = self._started + _DELAY
        self._is_shown = False

    def update(self, games: int, share: float | None) -> None:
        if self._is_wanted and time.monotonic() >= self._next:
            self.show(games, share)

    def show(self, games: int, share: float | None) -> None:
        if not self._is_wanted or self.is_line_taken:
            return
        from rich.console import Console
        from rich.progress_bar import ProgressBar

        now, console = time.monotonic(), Console(stderr=True, highlight=False)
        self._next, self._is_shown = now + _INTERVAL, True
        text = f" {counted(games, 'game')} done"
        _clear_line()
        if share is not None:
            console.print(ProgressBar(1, share, width=30), end="")
        if share:
            text += f", {share:.0%}, {(now - self._started) * (1 - share) / share:.0f} s left"
        console.print(text, end="")

    def clear(self) -> None:
        if self._is_shown:
            self._is_shown = False
            _clear_line()


def _clear_line() -> None:
    print("\r\x1b[K", end="", file=sys.stderr, flush=True)
