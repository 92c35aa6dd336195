"""A sliding view of a file's text, so that readers hold one game and not the file."""

import re
from collections.abc import Iterable
from typing import Protocol

from ..record.diagnostics import Fault, Passage, Place
from ..record.written import WrittenGame

AHEAD = 1 << 15
_BYTE_ORDER_MARKS = re.compile("\ufeff*")


class Entry(Protocol):
    """One game's part of a file, found but not yet parsed. It can be sent to another process."""

    @property
    def source(self) -> Passage: ...

    def written(self) -> WrittenGame: ...


class Window:
    """A buffer over a file's text, from which readers take one piece after another.

    `text[at:]` has not been taken yet. `line` and `column` are the place of `at` in the file.
    """

    def __init__(self, blocks: Iterable[str], line: int = 1, column: int = 1) -> None:
        self._blocks = iter(blocks)
        self.text = ""
        self.at = 0
        self.passed = 0  # characters before `text`
        self.line = line
        self.column = column

    def want(self, size: int = AHEAD) -> bool:
        """Read until `size` characters are ahead or the file ends. Return whether any were read."""
        held = len(self.text) - self.at
        if held >= size:
            return False
        blocks = []
        for block in self._blocks:
            blocks.append(block)
            held += len(block)
            # Reading past what is wanted keeps the copying linear.
            if held >= size + size // 2:
                break
        if not any(blocks):
            return False
        self.passed += self.at
        self.text, self.at = "".join([self.text[self.at :], *blocks]), 0
        return True

    def at_end(self) -> bool:
        self.want()
        return self.at == len(self.text)

    def take(self, end: int) -> str:
        taken = self.text[self.at : end]
        self.at = end
        if "\n" in taken:
            self.line += taken.count("\n")
            self.column = len(taken) - taken.rfind("\n")
        else:
            self.column += len(taken)
        return taken

    def take_passage(self, end: int) -> Passage:
        line, column = self.line, self.column
        return Passage(self.take(end), line, column)

    def skip(self, filler: re.Pattern[str]) -> None:
        """Skip all text that `filler` matches, and the byte-order marks that joined files leave."""
        while not self.at_end():
            start = end_of_match(_BYTE_ORDER_MARKS, self.text, self.at)
            if not self.take(end_of_match(filler, self.text, start)):
                return

    def skip_to(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Skip to the pattern's next match and return it, or skip to the end and return None."""
        while True:
            if match := pattern.search(self.text, self.at):
                self.take(match.start())
                return match
            self.take(max(self.at, len(self.text) - 1024))
            if not self.want():
                self.take(len(self.text))
                return None

    @property
    def last_line_taken(self) -> int:
        return self.line - 1 if self.column == 1 else self.line

    def place(self) -> Place:
        return Passage(self.text[self.at : self.at + 100], self.line, self.column).place()


def end_of_match(pattern: re.Pattern[str], text: str, at: int) -> int:
    """Return where the pattern's match at `at` ends, or `at` itself if it does not match."""
    match = pattern.match(text, at)
    return match.end() if match else at


def note_passed_over(fault: Fault, first: int, last: int) -> Fault:
    lines = f"Line {first} was" if last <= first else f"Lines {first} to {last} were"
    fault.message += f" {lines} passed over."
    return fault


def any_number_of(alternatives: str) -> str:
    """Return a regular expression that repeats the alternatives without backtracking.

    Such a loop needs no memory. The branch that always fails is for Python before 3.11.5, which
    otherwise goes on from where the last attempt broke off.
    """
    return f"(?:{alternatives}|(?!))*+"
