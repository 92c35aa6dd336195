"""Comparing two sources."""

from collections.abc import Iterator
from functools import partial
from typing import Unpack

from ..compare.diff import diff_sheets
from ..compare.transcript import Transcript, transcribe
from ..files.found import Found
from ..files.reading import Reading, ReadOptions
from ..files.sources import Source
from ..findings.differences import Diff
from ..record.diagnostics import Diagnostic
from ..record.written import WrittenGame
from ..views.differences import diff_json as diff_json
from ..views.differences import diff_text as diff_text


def transcripts(reading: Reading) -> Iterator[tuple[Found, WrittenGame, Transcript]]:
    """A faulty game is what these commands are for, so only whole files report errors."""
    for item in reading.found():
        if isinstance(item, Diagnostic):
            reading.report(item)
        else:
            written = item.written(past_typos=True)
            yield (
                item,
                written,
                transcribe(written, item.index, partial(item.diagnostic, written=written)),
            )


def diff(a: Source, b: Source, *, exact: bool = False, **options: Unpack[ReadOptions]) -> Diff:
    """Compare the games of two sources, legal or not, in any order and orientation."""
    readings = Reading(a, options), Reading(b, options)
    first, second = ([sheet for _, _, sheet in transcripts(reading)] for reading in readings)
    report = diff_sheets(first, second, exact)
    return Diff(report.same and not any(reading.errors for reading in readings), report.games)
