"""Reporting a repeated warning only once, with a count and a list of its places."""

import re
from collections import defaultdict
from collections.abc import Iterable

from ..record.diagnostics import Diagnostic
from ..record.words import counted, number_ranges

_PARTICULARS = re.compile(r'"[^"]*"|cell [A-Z]+[0-9]+|[0-9]+')
_MOST_FILES = 5


class RecurringWarnings:
    """A collector that groups warnings which differ only in place, numbers and quoted text."""

    def __init__(self, diagnostics: Iterable[Diagnostic] = ()) -> None:
        self._kinds: dict[object, list[Diagnostic]] = defaultdict(list)
        for diagnostic in diagnostics:
            self.add(diagnostic)

    def add(self, diagnostic: Diagnostic) -> None:
        # Each error must be fixed separately, and each pair of similar names checked.
        is_unique = diagnostic.severity == "error" or diagnostic.code == "similar-names"
        kind = len(self._kinds) if is_unique else _PARTICULARS.sub("", diagnostic.message)
        self._kinds[diagnostic.code, kind].append(diagnostic)

    def told_once(self, fewest: int = 2) -> list[tuple[Diagnostic, str]]:
        """Return the diagnostics to show, each with a sentence on its repeats if it has any.

        Warnings of a kind that occurs fewer than `fewest` times are not grouped.
        """
        told = []
        for kind in self._kinds.values():
            told += (
                [(kind[0], _repeats(kind))] if len(kind) >= fewest else [(one, "") for one in kind]
            )
        return told


def _repeats(kind: list[Diagnostic]) -> str:
    lines = defaultdict(set)
    for diagnostic in kind:
        lines[diagnostic.file].add(diagnostic.line)
    places = [
        f"{file}, {'lines' if len(own) > 1 else 'line'} {number_ranges(own)}"
        for file, own in list(lines.items())[:_MOST_FILES]
    ]
    if len(lines) > _MOST_FILES:
        places.append(f"and {counted(len(lines) - _MOST_FILES, 'more file')}")
    return f"This comes {len(kind):,} times: {'; '.join(places)}."
