"""The formats that games are written in, and the places that they are written to."""

import io
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import IO, Any, Literal, cast

from ..engine.errors import UsageError
from ..engine.terms import listed
from ..formats.safe_write import replacing
from ..record.diagnostics import Fault
from ..record.game import Game
from .reading import Reading
from .sources import Stream, is_among

Destination = str | os.PathLike[str] | Stream
PlyNumber = int | Literal["end"]

FORMATS = ("boop", "json", "jsonl", "csv", "moves-csv", "html", "svg")
_EXTENSIONS = {f".{name}": name for name in FORMATS} | {
    ".txt": "boop",
    ".ndjson": "jsonl",
    ".htm": "html",
}


@dataclass(frozen=True)
class Output:
    """`render` turns one game into a part, maybe in another process; `join` makes the file."""

    render: Callable[[Game], Any]
    join: Callable[[Iterable[Any]], Iterable[str]]
    reads_back: bool = True

    def after(self, change: Callable[[Game], Game]) -> "Output":
        """The same format, with each game changed first."""
        return replace(self, render=partial(_render_changed, self.render, change))


def _render_changed(
    render: Callable[[Game], Any], change: Callable[[Game], Game], game: Game
) -> Any:
    return render(change(game))


def output_format(to: str, ply: PlyNumber | None = None) -> Output:
    """Each format imports what it needs only when it is asked for."""
    if ply is not None and to != "svg":
        raise UsageError(f"A ply picks the position of an svg picture; {to} holds whole games.")
    if to == "boop":
        from ..formats.text import writer as text

        return Output(text.write_game, _separated)
    if to in ("json", "jsonl"):
        from ..formats.json import writer as json

        return Output(json.write_game, json.envelope if to == "json" else _lines)
    if to in ("csv", "moves-csv"):
        from ..formats.sheets import writer as sheets

        if to == "csv":
            return Output(sheets.game_cells, sheets.games_table)
        return Output(sheets.move_rows, sheets.moves_table, reads_back=False)
    if to == "html":
        from ..views import viewer

        return Output(viewer.game_json, viewer.page, reads_back=False)
    if to == "svg":
        return Output(partial(_picture, ply), _only_one, reads_back=False)
    raise UsageError(f"{to!r} is not one of {listed(FORMATS)}.")


def ply_count(game: Game, ply: PlyNumber | None) -> int:
    """The number that a ply stands for in this game, checked. None is the end."""
    count = len(game.plies) if ply is None or ply == "end" else ply
    game.position_at(count)
    return count


def _picture(ply: PlyNumber | None, game: Game) -> str:
    from ..views.svg import picture

    return picture(game, ply_count(game, ply))


def _separated(games: Iterable[str]) -> Iterator[str]:
    return (f"\n{game}" if index else game for index, game in enumerate(games))


def _lines(games: Iterable[str]) -> Iterator[str]:
    return (f"{game}\n" for game in games)


def _only_one(pictures: Iterable[str]) -> list[str]:
    remaining = iter(pictures)
    first = next(remaining, "")
    if next(remaining, None):
        raise UsageError("An svg picture shows one game: pick it with --game N.")
    return [first]


def format_for(out: Destination, to: str | None) -> str:
    """The format asked for, or else the one that a path's extension stands for."""
    if to or not isinstance(out, str | os.PathLike) or not Path(out).suffix:
        return to or "boop"
    if Path(out).suffix.lower() not in _EXTENSIONS:
        raise UsageError(f"The extension of {out} names no format: choose one with --to.")
    return _EXTENSIONS[Path(out).suffix.lower()]


def write_games(reading: Reading, parts: Iterable[Any], output: Output, out: Destination) -> int:
    """Write the parts rendered from a reading, unless a file would suffer; how many it wrote."""
    count = 0

    def counting() -> Iterator[Any]:
        nonlocal count
        for part in parts:
            count += 1
            yield part

    if not isinstance(out, str | os.PathLike):
        write_stream(out, output.join(counting()))
        return count
    path = Path(out)
    replaces_source = is_among(path, reading.files)
    try:
        with replacing(path) as stream:
            write_stream(stream, output.join(counting()))
            loss = reading.would_lose
            if not loss and (count < reading.games or not output.reads_back):
                loss = "games would be lost"
            if replaces_source and loss:
                raise not_written(loss)
            if reading.errors and not count:
                raise not_written("no game could be read")
    except Fault as fault:
        reading.report(fault.diagnostic(str(path)))
        return 0
    return count


def not_written(reason: str) -> Fault:
    return Fault("not-written", f"Nothing was written to this file: {reason}.")


def write_stream(stream: Stream, chunks: Iterable[str]) -> None:
    is_binary = isinstance(stream, io.RawIOBase | io.BufferedIOBase)
    if is_binary or "b" in str(getattr(stream, "mode", "")):
        cast(IO[bytes], stream).writelines(chunk.encode() for chunk in chunks)
    else:
        cast(IO[str], stream).writelines(chunks)
