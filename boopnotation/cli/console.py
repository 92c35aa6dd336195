"""Where a command's results, diagnostics and progress go."""

import errno
import io
import json
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import IO, Any, Self, TextIO, cast

import click

from ..api.common import (
    Destination,
    Diagnostic,
    ReadOptions,
    Source,
    diagnostic_text,
    harmless,
    write_report,
    write_stream,
)
from .progress import Progress


def standard_input() -> TextIO:
    if sys.stdin is None:
        raise OSError(errno.EBADF, "Standard input is closed")
    return sys.stdin


def wants_color(stream: IO[str]) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def tell(text: str) -> None:
    """Say something beside the results, on standard error."""
    click.echo(text, err=True, color=wants_color(sys.stderr))


class _HarmlessTerminal(io.TextIOBase):
    def __init__(self, progress: Progress) -> None:
        self._progress = progress

    def write(self, text: str) -> int:
        self._progress.clear()
        self._progress.is_line_taken = not text.endswith("\n")
        return sys.stdout.write(harmless(text))


class Console:
    def __init__(self, out: Path | None, options: ReadOptions | None = None) -> None:
        self.out = out
        self.errors = 0
        self.warnings = 0
        self._progress = Progress()
        self.options: ReadOptions = {
            **(options or ReadOptions()),
            "on_diagnostic": self.diagnose,
            "on_progress": self._progress.update,
        }

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.end_progress()

    def end_progress(self) -> None:
        self._progress.clear()

    def diagnose(self, diagnostic: Diagnostic) -> None:
        self.errors += diagnostic.severity == "error"
        self.warnings += diagnostic.severity == "warning"
        self.tell(diagnostic_text(diagnostic) + "\n")

    def expect_slow_work(self) -> None:
        self._progress.show(0, 0.0)

    def tell(self, text: str) -> None:
        self._progress.clear()
        tell(text)

    def destination(self) -> Destination:
        """Where games are to be written."""
        if self.out is None and sys.stdout.isatty():
            return cast(IO[str], _HarmlessTerminal(self._progress))
        return self.out or sys.stdout

    def report(self, chunks: Iterable[str], source: Source = ()) -> None:
        """Write a result that is not games, and so may not take the place of `source`."""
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

    def report_json(self, value: Any, source: Source = ()) -> None:
        self.report([json.dumps(value, indent=2, ensure_ascii=sys.stdout.isatty()) + "\n"], source)
