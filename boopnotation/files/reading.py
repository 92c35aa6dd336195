"""One pass over a source: finding games, validating them, and reporting what is wrong."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic, TypedDict, TypeVar

from ..engine.errors import UsageError, require
from ..engine.terms import Rules
from ..formats.text.illegible import with_mistyped_moves
from ..formats.text.parser import GameText
from ..formats.window import Entry
from ..record.codes import CODES
from ..record.diagnostics import Diagnostic, Fault, Origin, Place, RecordError
from ..record.game import Game, read_from
from ..record.tags import players_in, tag_key
from ..record.validation import validate
from ..record.words import counted
from ..record.written import WrittenGame, WrittenTag
from .contents import Contents
from .formats import Format
from .replacing import Target
from .sources import Source, files_of, name_of, opened, size_of

Value = TypeVar("Value")


class ReadOptions(TypedDict, total=False):
    """What every function that reads a source takes."""

    format: str | None
    encoding: str | None
    rules: Rules | str | None
    game: int | None
    on_diagnostic: Callable[[Diagnostic], object] | None
    on_progress: Callable[[int, float | None], object] | None


def quietly(options: ReadOptions) -> ReadOptions:
    """For another look at all of a file, which tells nobody what it finds."""
    return {
        "encoding": options.get("encoding"),
        "rules": options.get("rules"),
        "on_diagnostic": lambda _: None,
    }


@dataclass(eq=False)
class ReadFile:
    """A file whose games a program holds, as it was when they were read."""

    target: Target
    options: ReadOptions


@dataclass(slots=True)
class Found:
    """A game in a file, not yet parsed. `number` counts in its file, `index` through all files."""

    entry: Entry
    file: str
    number: int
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
        if CODES[fault.code].repair_helps and not written.fault:
            fault.hint = (
                f"{fault.hint}, or try `boop repair`" if fault.hint else "try `boop repair`"
            )
        players = players_in((name, value) for name, value, _ in written.tags)
        return fault.diagnostic(self.file, self.number, players)


@dataclass(slots=True)
class Outcome(Generic[Value]):
    """What is wrong with one game, and a value made of it unless that is an error."""

    diagnostics: list[Diagnostic]
    made: tuple[Value, Origin] | None = None
    share: float | None = None


def process(work: Callable[[Game], Value], item: Found | Diagnostic) -> Outcome[Value]:
    if isinstance(item, Diagnostic):
        return Outcome([item])
    written = item.written()
    faults: list[Fault] = []
    made = None
    try:
        origin = Origin(item.file, item.entry.source.line, item.number)
        made = work(Game(validate(written, faults))), origin
    except Fault as fault:
        faults.append(fault)
    return Outcome([item.diagnostic(fault, written) for fault in faults], made, item.share)


class Reading:
    def __init__(self, source: Source, options: ReadOptions) -> None:
        if unknown := options.keys() - ReadOptions.__annotations__.keys():
            raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
        self.files = files_of(source)
        self.options = options
        self.games = 0
        self.errors = 0
        self.format: Format | None = None
        self.would_lose: str | None = None  # why its output cannot take the source's place
        self._read_files: dict[str, ReadFile] | None = None

    def report(self, diagnostic: Diagnostic) -> None:
        self.errors += diagnostic.severity == "error"
        self.would_lose = CODES[diagnostic.code].loss or self.would_lose
        if handler := self.options.get("on_diagnostic"):
            handler(diagnostic)
        elif diagnostic.severity == "error":
            raise RecordError(diagnostic)

    def found(self) -> Iterator[Found | Diagnostic]:
        """The games that were asked for, and the diagnostics of files as a whole."""
        wanted = self.options.get("game")
        of_this_file: list[Diagnostic] = []
        last = 0
        for item in self._everything():
            if isinstance(item, Diagnostic):
                if wanted is None or item.severity == "error":
                    yield item
                else:
                    of_this_file.append(item)
                continue
            last = item.index
            if wanted in (None, item.index):
                yield from (earlier for earlier in of_this_file if earlier.file == item.file)
                self.games += 1
                yield item
            else:
                self.would_lose = "the other games would be lost"
            if wanted is not None and last > wanted >= 1:
                return
        if wanted is not None and last != wanted and (last or not self.errors):
            raise UsageError(f"There is no game {wanted}: the input holds {counted(last, 'game')}.")

    def _everything(self) -> Iterator[Found | Diagnostic]:
        rules = self.options.get("rules")
        rules = Rules(rules).value if rules else None
        total, before, index = sum(map(size_of, self.files)), 0, 0
        for file in self.files:
            name, number, size = name_of(file), 0, size_of(file)
            if self._read_files is not None and isinstance(file, Path):
                self._read_files[name] = ReadFile(Target(file), self.options)
            with opened(file) as stream:
                contents = Contents(
                    stream, name, self.options.get("format"), self.options.get("encoding")
                )
                for item in contents:
                    self.format = contents.format
                    if isinstance(item, Fault):
                        yield item.diagnostic(name)
                        continue
                    number, index = number + 1, index + 1
                    done = before + min(contents.characters_read(), size)
                    share = done / total if total else None
                    yield Found(item, name, number, index, rules, share)
            before += size

    def map(
        self, work: Callable[[Game], Value], jobs: int = 1, batch: int = 100
    ) -> Iterator[Value]:
        """`work`'s value for each valid game, in order. With `jobs`, it has to be picklable."""
        return (value for value, _ in self.map_with_origins(work, jobs, batch))

    def map_with_origins(
        self, work: Callable[[Game], Value], jobs: int = 1, batch: int = 100
    ) -> Iterator[tuple[Value, Origin]]:
        require(jobs, int, "jobs is a number of processes")
        if jobs < 1:
            raise UsageError("The number of jobs is at least 1.")
        task = partial(process, work)
        outcomes: Iterator[Outcome[Value]]
        if jobs == 1:
            outcomes = map(task, self.found())
        else:
            from .processes import ordered_map  # multiprocessing is slow to import

            outcomes = ordered_map(task, self.found(), jobs, batch)
        on_progress = self.options.get("on_progress")
        for done, outcome in enumerate(outcomes, 1):
            for diagnostic in outcome.diagnostics:
                self.report(diagnostic)
            if on_progress:
                on_progress(done, outcome.share)
            if outcome.made:
                yield outcome.made

    def valid_games(self) -> Iterator[Game]:
        """For a program to keep. Each remembers its file, should it be written back there."""
        self._read_files = files = dict[str, ReadFile]()
        games = self.map_with_origins(lambda game: game)
        return (read_from(game, files.get(origin.file)) for game, origin in games)
