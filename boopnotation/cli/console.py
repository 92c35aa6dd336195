"""Writing a command's results, diagnostics and progress to the standard streams or a file."""

import errno
import io
import json
import os
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from typing import IO, Any, TextIO, cast

import click

from ..api.common import (
    Destination,
    Diagnostic,
    ReadOptions,
    RecurringWarnings,
    Source,
    counted,
    diagnostic_text,
    harmless,
    write_report,
    write_stream,
)

_DELAY = 0.5
_INTERVAL = 0.1
_CLEAR_LINE = "\r\x1b[K"


class _Closed(io.TextIOBase):
    """A stand-in for a closed standard output, which fails only when text is written to it."""

    def write(self, text: str) -> int:
        if text:
            raise OSError(errno.EBADF, "Standard output is closed")
        return 0


def prepare_streams() -> None:
    sys.stdout = sys.stdout or _Closed()
    sys.stderr = sys.stderr or Path(os.devnull).open("w")  # noqa: SIM115 - it stays open
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()  # the classic console has escape codes turned off


class _ProgressLine:
    def __init__(self) -> None:
        self.is_line_taken = False  # results have left an unfinished line on the terminal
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
        print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)
        if share is not None:
            console.print(ProgressBar(1, share, width=30), end="")
        if share:
            text += f", {share:.0%}, {(now - self._started) * (1 - share) / share:.0f} s left"
        console.print(text, end="")

    def clear(self) -> None:
        if self._is_shown:
            self._is_shown = False
            print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)


def standard_input() -> TextIO:
    if sys.stdin is None:
        raise OSError(errno.EBADF, "Standard input is closed")
    return sys.stdin


def wants_color(stream: IO[str]) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def say(text: str) -> None:
    click.echo(text, color=wants_color(sys.stdout))


def tell(text: str) -> None:
    """Print a message on standard error, apart from the command's results."""
    click.echo(text, err=True, color=wants_color(sys.stderr))


class _HarmlessTerminal(io.TextIOBase):
    """Standard output for a terminal, which makes control characters harmless before writing."""

    def __init__(self, progress: _ProgressLine) -> None:
        self._progress = progress

    def write(self, text: str) -> int:
        self._progress.clear()
        self._progress.is_line_taken = not text.endswith("\n")
        return sys.stdout.write(harmless(text))


class Console:
    def __init__(self, out: Path | None = None, options: ReadOptions | None = None) -> None:
        self.out = out
        self.errors = 0
        self.warnings = 0
        self._progress = _ProgressLine()
        self._held_warnings = RecurringWarnings()
        self.options: ReadOptions = {
            **(options or ReadOptions()),
            "on_diagnostic": self.diagnose,
            "on_progress": self._progress.update,
        }

    def close(self) -> None:
        """Take the progress bar off the screen, and print the warnings that have come so far."""
        self._progress.clear()
        held, self._held_warnings = self._held_warnings, RecurringWarnings()
        for warning, repeats in held.told_once():
            tell("\n".join(filter(None, [diagnostic_text(warning), harmless(repeats)])) + "\n")

    def diagnose(self, diagnostic: Diagnostic) -> None:
        """Print an error at once, or hold a warning back so that repeats can be shown as one."""
        if diagnostic.severity == "error":
            self.errors += 1
            self._progress.clear()
            tell(diagnostic_text(diagnostic) + "\n")
        else:
            self.warnings += 1
            self._held_warnings.add(diagnostic)

    def progress(self, games: int, share: float | None) -> None:
        """Draw the progress bar now, without the usual delay, since updates may be far apart."""
        self._progress.show(games, share)

    def expect_slow_work(self) -> None:
        self.progress(0, 0.0)

    def tell(self, text: str) -> None:
        self.close()
        tell(text)

    def explain_names(self) -> None:
        """Print a hint on how names are matched, after a search by player has found nothing."""
        self.tell("A player is found by the whole name, as the records spell it.")

    def destination(self) -> Destination:
        """Return where games are to be written: the -o file, or else standard output."""
        if self.out is None and sys.stdout.isatty():
            return cast(IO[str], _HarmlessTerminal(self._progress))
        return self.out or sys.stdout

    def report(self, chunks: Iterable[str], source: Source = ()) -> None:
        """Write a report to the -o file or standard output, refusing to overwrite `source`."""
        self.close()
        if self.out is None:
            for chunk in chunks:
                self._progress.clear()
                click.echo(chunk, nl=False, color=wants_color(sys.stdout))
            return
        data = (click.unstyle(chunk).encode(errors="backslashreplace") for chunk in chunks)
        write_report(self.out, data, source)

    def report_bytes(self, data: bytes, source: Source) -> None:
        if self.out:
            write_report(self.out, [data], source)
        else:
            write_stream(cast(IO[str], self.destination()), [data])

    def report_table(self, written: str | bytes, source: Source) -> None:
        if isinstance(written, bytes):
            self.report_bytes(written, source)
        else:
            self.report([harmless(written) if sys.stdout.isatty() else written], source)

    def report_json(self, value: Any, source: Source = ()) -> None:
        self.report([json.dumps(value, indent=2, ensure_ascii=sys.stdout.isatty()) + "\n"], source)
