"""A progress bar on standard error, for work that turns out to take a while."""

import sys
import time

_DELAY = 0.5
_INTERVAL = 0.1


class Progress:
    def __init__(self) -> None:
        self.shares_terminal = False  # with results that are printed as they come
        self._is_wanted = sys.stderr.isatty()
        self._started = time.monotonic()
        self._next = self._started + _DELAY
        self._is_shown = False

    def update(self, games: int, share: float | None) -> None:
        if not self._is_wanted or self.shares_terminal or (now := time.monotonic()) < self._next:
            return
        from rich.console import Console
        from rich.progress_bar import ProgressBar

        self._next, self._is_shown = now + _INTERVAL, True
        console, text = Console(stderr=True, highlight=False), f" {games:,} games"
        _clear_line()
        if share:
            console.print(ProgressBar(1, share, width=30), end="")
            text = f" {share:4.0%} {text}, {(now - self._started) * (1 - share) / share:.0f} s left"
        console.print(text, end="")

    def clear(self) -> None:
        if self._is_shown:
            self._is_shown = False
            _clear_line()


def _clear_line() -> None:
    print("\r\x1b[K", end="", file=sys.stderr, flush=True)
