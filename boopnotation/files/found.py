"""One game of a file, from being found to being judged. This part may run in another process."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from ..formats.text.illegible import with_mistyped_moves
from ..formats.text.parser import GameText
from ..formats.window import Entry
from ..record.codes import CODES
from ..record.diagnostics import Diagnostic, Fault, Origin, Place
from ..record.game import Game
from ..record.tags import players_in, tag_key
from ..record.validation import validate
from ..record.written import WrittenGame, WrittenTag
from .exports import Exports

Value = TypeVar("Value")
Work = Callable[[Game, Origin], Value]
# Makes a value of a faulty game too. Reporting its error is then up to whoever gets the value.
Salvage = Callable[[WrittenGame, Diagnostic, Origin], Value]


@dataclass(slots=True)
class Found:
    """A game in a file, not yet parsed. `index` counts through all files."""

    entry: Entry
    origin: Origin
    index: int
    rules: str | None
    share: float | None  # of the source that had been read when it was found

    def written(self, past_typos: bool = False) -> WrittenGame:
        entry = self.entry
        game = (
            with_mistyped_moves(entry)
            if past_typos and isinstance(entry, GameText)
            else entry.written()
        )
        if self.rules and not any(
            tag_key(name) == "Rules" and value.strip() for name, value, _ in game.tags
        ):
            game.tags.append(WrittenTag("Rules", self.rules, game.where))
        return game

    def diagnostic(self, fault: Fault, written: WrittenGame) -> Diagnostic:
        if fault.place == Place():
            fault.place = written.where()
        if written.relocate:
            written.relocate(fault)
        if CODES[fault.code].repair_helps and not written.fault:
            fault.hint = (
                f"{fault.hint}, or try `boop repair`" if fault.hint else "try `boop repair`"
            )
        players = players_in((name, value) for name, value, _ in written.tags)
        return fault.diagnostic(self.origin.file, self.origin.game, players)


@dataclass(slots=True)
class Outcome(Generic[Value]):
    """What is wrong with one game, and a value made of it unless that is an error."""

    diagnostics: list[Diagnostic]
    made: tuple[Value] | None = None
    share: float | None = None
    exported_to: tuple[str, ...] = ()  # the files beside it that start with this game


def process(
    work: Work[Value], salvage: Salvage[Value] | None, exports: Exports, item: Found | Diagnostic
) -> Outcome[Value]:
    if isinstance(item, Diagnostic):
        return Outcome([item])
    written = item.written()
    faults: list[Fault] = []
    outcome: Outcome[Value] = Outcome([], None, item.share)
    try:
        game = Game(validate(written, faults))
        outcome.exported_to = exports.starting_with(game)
        outcome.made = (work(game, item.origin),)
    except Fault as fault:
        if salvage:
            outcome.made = (salvage(written, item.diagnostic(fault, written), item.origin),)
        else:
            faults.append(fault)
    outcome.diagnostics = [item.diagnostic(fault, written) for fault in faults]
    return outcome
