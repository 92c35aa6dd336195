"""One pass over a source: finding games, validating them, and reporting what is wrong."""

import math
import os
import sys
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic, TypedDict, TypeVar

from ..engine.errors import UsageError, require
from ..engine.terms import Rules
from ..formats.date_order import DateOrders, with_settled_date
from ..formats.text.parser import GameText, with_mistyped_moves
from ..formats.window import Entry
from ..record.diagnostics import CODES, Diagnostic, Fault, Origin, Place, RecordError
from ..record.game import Game, read_from
from ..record.tags import players_in, tag_key
from ..record.validation import validate
from ..record.words import counted
from ..record.written import WrittenGame, WrittenTag
from .formats import Contents, Format
from .other_files import UnreadFiles
from .replacing import Target
from .sources import File, GameInMemory, Source, listing, name_of, opened, size_of

Value = TypeVar("Value")
Work = Callable[[Game, Origin], Value]
# Makes a value of a faulty game too. Reporting its error is then up to whoever gets the value.
Salvage = Callable[[WrittenGame, Diagnostic, Origin], Value]

# Above this many bytes, replaying in compiled code repays loading the compiler. The compiler does
# not work in a browser.
_LARGE = math.inf if sys.platform == "emscripten" else 1 << 19
_BATCH = 1 << 14  # characters


class Progress:
    """A counter of the games that were read, which reports to the `on_progress` callback.

    A copy in a worker process reports nothing, so with workers only whole games are counted.
    """

    def __init__(self, tell: Callable[[int, float | None], object] | None = None) -> None:
        self._tell = tell
        self._games = 0
        self._done: float | None = 0.0
        self.ahead: float | None = None  # the share of the input done after the current game

    def game_done(self, share: float | None) -> None:
        self._games, self._done = self._games + 1, share
        if self._tell:
            self._tell(self._games, share)

    def within_game(self, part: float) -> None:
        if self._tell:
            done = self._done or 0
            self._tell(self._games, done + part * ((self.ahead or 1) - done))

    def __reduce__(self) -> tuple[type["Progress"], tuple[()]]:
        return Progress, ()


@dataclass(slots=True)
class Found:
    """A game that was found in a file but not yet parsed. `index` numbers it across files."""

    entry: Entry
    origin: Origin
    index: int
    rules: str | None
    share: float | None  # of the source that had been read when it was found
    date_orders: DateOrders

    def written(self, past_typos: bool = False) -> WrittenGame:
        if past_typos and isinstance(self.entry, GameText):
            game = with_mistyped_moves(self.entry)
        else:
            game = self.entry.written()
        if self.rules and not any(
            tag_key(name) == "Rules" and value.strip() for name, value, _ in game.tags
        ):
            game.tags.append(WrittenTag("Rules", self.rules, game.where))
        return with_settled_date(game, self.date_orders)

    def diagnostic(self, fault: Fault, written: WrittenGame) -> Diagnostic:
        if fault.place == Place():
            fault.place = written.where()
        if written.relocate:
            written.relocate(fault)
        if CODES[fault.code].repair_helps and not (written.fault or fault.is_false_claim):
            advice = "try `boop repair`"
            fault.hint = f"{fault.hint}, or {advice}" if fault.hint else advice
        return fault.diagnostic(self.origin.file, self.origin.game, players_in(written.tags))


@dataclass(slots=True)
class _GameOutcome(Generic[Value]):
    """One game's diagnostics, and the value that `work` or `salvage` made of it, if any."""

    diagnostics: list[Diagnostic]
    made: tuple[Value] | None = None
    share: float | None = None
    exported_to: tuple[str, ...] = ()  # labels of its copies in unread files; see `UnreadFiles`


def _outcomes_of(
    work: Work[Value],
    salvage: Salvage[Value] | None,
    exports: UnreadFiles,
    is_large: bool,
    items: Iterable[Found | Diagnostic],
) -> Iterator[_GameOutcome[Value]]:
    for batch in _batches(items) if is_large else ([item] for item in items):
        games = [item.written() for item in batch if isinstance(item, Found)]
        if is_large:
            from ..analysis.replaying import replay_ahead

            replay_ahead(games)
        games.reverse()
        for item in batch:
            if isinstance(item, Diagnostic):
                yield _GameOutcome([item])
            else:
                yield _outcome_of(work, salvage, exports, item, games.pop())


def _batches(items: Iterable[Found | Diagnostic]) -> Iterator[list[Found | Diagnostic]]:
    batch, size = [], 0
    for item in items:
        batch.append(item)
        size += len(item.entry.source.text) if isinstance(item, Found) else _BATCH
        if size >= _BATCH:
            yield batch
            batch, size = [], 0
    yield batch


def _outcome_of(
    work: Work[Value],
    salvage: Salvage[Value] | None,
    exports: UnreadFiles,
    item: Found,
    written: WrittenGame,
) -> _GameOutcome[Value]:
    faults: list[Fault] = []
    outcome: _GameOutcome[Value] = _GameOutcome([], None, item.share)
    try:
        game = Game(validate(written, faults))
        outcome.exported_to = exports.copies_of(game)
        outcome.made = (work(game, item.origin),)
    except Fault as fault:
        if salvage:
            outcome.made = (salvage(written, item.diagnostic(fault, written), item.origin),)
        else:
            faults.append(fault)
    outcome.diagnostics = [item.diagnostic(fault, written) for fault in faults]
    return outcome


class ReadOptions(TypedDict, total=False):
    """The options taken by every function that reads a source."""

    format: str | None
    encoding: str | None
    rules: Rules | str | None
    game: int | None
    on_diagnostic: Callable[[Diagnostic], object] | None
    on_progress: Callable[[int, float | None], object] | None


def handler_in(options: ReadOptions) -> Callable[[Diagnostic], object]:
    return options.get("on_diagnostic") or _raise_errors


def _raise_errors(diagnostic: Diagnostic) -> None:
    if diagnostic.severity == "error":
        raise RecordError(diagnostic)


def quietly(options: ReadOptions) -> ReadOptions:
    """Return options for reading all of a file again without reporting anything."""
    return {
        "encoding": options.get("encoding"),
        "rules": options.get("rules"),
        "on_diagnostic": lambda _: None,
    }


@dataclass(eq=False)
class ReadFile:
    """A file that games were read from, with its fingerprint then, to guard writing back to it."""

    target: Target
    options: ReadOptions


class Reading:
    """One pass over the games of a source, which counts them and reports their diagnostics."""

    def __init__(self, source: Source, options: ReadOptions) -> None:
        if unknown := options.keys() - ReadOptions.__annotations__.keys():
            raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
        self.files, self.passed_over = listing(source)
        self.options = options
        self.games = 0
        self.errors = 0
        self.progress = Progress(options.get("on_progress"))
        self.format: Format | None = None
        self.would_lose: str | None = None  # why its output cannot take the source's place
        self._read_files: dict[str, ReadFile] | None = None

    def report(self, diagnostic: Diagnostic) -> None:
        if diagnostic.severity == "error":
            self.errors += 1
        self.would_lose = CODES[diagnostic.code].loss or self.would_lose
        handler_in(self.options)(diagnostic)

    def found(self) -> Iterator[Found | Diagnostic]:
        """Yield the games that were asked for, and the diagnostics that concern whole files."""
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
                yield from (earlier for earlier in of_this_file if earlier.file == item.origin.file)
                self.games += 1
                self.progress.ahead = item.share if wanted is None else None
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
        for order, file in enumerate(self.files):
            name, number, size = name_of(file), 0, size_of(file)
            source = _identity(file, order)
            if self._read_files is not None and isinstance(file, Path):
                self._read_files[name] = ReadFile(Target(file), self.options)
            with opened(file) as stream:
                contents = Contents(
                    stream, name, self.options.get("format"), self.options.get("encoding")
                )
                for item, characters, date_orders in contents.with_date_orders():
                    self.format = format = contents.format
                    self.would_lose = self.would_lose or (format.loss if format else None)
                    if isinstance(item, Fault):
                        yield item.diagnostic(name)
                        continue
                    number, index = number + 1, index + 1
                    done = before + min(characters, size)
                    share = done / total if total else None
                    origin = Origin(name, item.source.line, number, source, index)
                    yield Found(item, origin, index, rules, share, date_orders)
            before += size

    def map(
        self, work: Callable[[Game], Value], jobs: int = 1, batch: int = 100
    ) -> Iterator[Value]:
        """Yield `work`'s value for each valid game, in order.

        With more than one job, `work` must be picklable.
        """
        return self.map_with_origins(partial(_without_origin, work), jobs, batch)

    def map_with_origins(
        self,
        work: Work[Value],
        jobs: int = 1,
        batch: int = 100,
        salvage: Salvage[Value] | None = None,
    ) -> Iterator[Value]:
        require(jobs, int, "jobs is a number of processes")
        if jobs < 1:
            raise UsageError("The number of jobs is at least 1.")
        exports = UnreadFiles(() if self.options.get("game") else self.passed_over)
        is_large = not self.options.get("game") and sum(map(size_of, self.files)) > _LARGE
        if self._read_files is not None:
            work = partial(_remembering, work, self._read_files)
        task = partial(_outcomes_of, work, salvage, exports, is_large and batch > 1)
        outcomes: Iterator[_GameOutcome[Value]]
        if jobs == 1:
            outcomes = task(self.found())
        else:
            from .processes import ordered_map  # multiprocessing is slow to import

            outcomes = ordered_map(task, self.found(), jobs, batch)
        exported = set[str]()
        for outcome in outcomes:
            for diagnostic in outcome.diagnostics:
                self.report(diagnostic)
            self.progress.game_done(outcome.share)
            exported.update(outcome.exported_to)
            yield from outcome.made or ()
        for warning in exports.warnings(exported):
            self.report(warning)

    def valid_games(self) -> Iterator[Game]:
        self.remember_files()
        return self.map(lambda game: game)

    def remember_files(self) -> None:
        """Mark each game with its file from now on, for a program that may write it back there."""
        self._read_files = {}

    def take_each_file_once(self) -> None:
        """Drop repeated files, such as one that was named both itself and through its folder."""
        first: dict[Hashable, File] = {}
        for order, file in enumerate(self.files):
            first.setdefault(_identity(file, order) if isinstance(file, Path) else order, file)
        self.files = list(first.values())


def _remembering(
    work: Work[Value], files: dict[str, ReadFile], game: Game, origin: Origin
) -> Value:
    return work(read_from(game, files.get(origin.file)), origin)


def _without_origin(work: Callable[[Game], Value], game: Game, _: Origin) -> Value:
    return work(game)


def _identity(file: File, order: int) -> Hashable:
    """Return a key for the file that games come from.

    A `Game` that was read from a file gets that file's key. All other `Game`s share one key.
    """
    if isinstance(file, GameInMemory):
        read = file.read_from
        return str(read.target.real_path) if isinstance(read, ReadFile) else "games"
    return os.path.realpath(file) if isinstance(file, Path) else order
