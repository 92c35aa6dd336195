"""Reading records as score sheets, whose moves need not be legal."""

from collections.abc import Iterator
from functools import partial

from ..compare.sheet import Sheet, sheet_of
from ..record.diagnostics import Diagnostic
from ..record.written import WrittenGame
from .reading import Found, Reading


def sheets_in(reading: Reading) -> Iterator[tuple[Found, WrittenGame, Sheet]]:
    """Yield each game's place in the input, its written form and its score sheet.

    Invalid games are yielded too. Only diagnostics that concern a whole file are reported.
    """
    for item in reading.found():
        if isinstance(item, Diagnostic):
            reading.report(item)
        else:
            written = item.written(past_typos=True)
            diagnose = partial(item.diagnostic, written=written)
            yield item, written, sheet_of(written, item.index, diagnose)
