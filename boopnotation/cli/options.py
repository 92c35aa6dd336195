"""The arguments and options that commands share."""

import glob
import re
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial, wraps
from pathlib import Path
from typing import Any, cast

import click

from ..api.common import (
    READ_FORMATS,
    WRITTEN_FORMATS,
    OneSource,
    PlyNumber,
    ReadOptions,
    Rules,
    natural_order,
)
from .console import Console, standard_input


def choice(words: Iterable[str]) -> click.Choice[str]:
    return click.Choice([str(word) for word in words], case_sensitive=False)


def sources_of(name: str) -> list[OneSource]:
    """Return the inputs that an argument names: standard input for `-`, or else files.

    Wildcards such as `round*.boop` are expanded here, since the shells of Windows do not do so.
    """
    if name == "-":
        return [standard_input().buffer]
    if Path(name).exists() or not re.search("[*?]", name):
        return [name]
    found = glob.glob(name.replace("[", "[[]"))  # noqa: PTH207 - it may be an absolute pattern
    return [*sorted(found, key=natural_order)] or [name]


def _sources(_: click.Context, __: click.Parameter, names: tuple[str, ...]) -> list[OneSource]:
    return [source for name in names for source in sources_of(name)]


def _ply(_: click.Context, __: click.Parameter, text: str | None) -> PlyNumber | None:
    if text is None:
        return None
    if re.fullmatch("end|[0-9]+-(?:[0-9]+|end)", text.lower()):
        return text.lower()
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise click.BadParameter("give a number of single moves from 0 up, or end.")
    return int(text)


def _move(_: click.Context, __: click.Parameter, text: str | None) -> str | None:
    if text is not None and not re.fullmatch(r"[0-9]{1,7}(\.{0,3}|…)", text):
        raise click.BadParameter("give 12 for the first move of a pair, or 12... for the second.")
    return f"{text}." if text and text.isdigit() else text


def _pairs(_: click.Context, __: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    tags: dict[str, str] = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals or not name.strip():
            raise click.BadParameter(f"write it as Name=Value, not {pair!r}.")
        if tags.setdefault(name.strip(), value) != value:
            raise click.BadParameter(f"{name} is given twice.")
    return tags


files = click.argument("files", nargs=-1, required=True, metavar="FILE...", callback=_sources)
optional_files = click.argument("files", nargs=-1, metavar="[FILE]", callback=_sources)
tags = partial(click.option, "--tag", "tags", multiple=True, metavar="NAME=VALUE", callback=_pairs)
depth = partial(click.option, "--depth", type=int, metavar="N")
seconds = partial(click.option, "--time", type=float, metavar="S")
to = click.option(
    "--to", type=choice(WRITTEN_FORMATS), help="The format, if -o does not say. [boop]"
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
jobs = click.option(
    "--jobs",
    type=click.IntRange(1, 256),
    metavar="N",
    help="Use N processes. [all cores, for a long job]",
)
out = click.option(
    "-o",
    "--output",
    "out",
    metavar="OUT",
    callback=lambda _, __, name: None if name in (None, "-") else Path(name),
    help="Write to this file instead of standard output.",
)


def ply(command: Callable[..., int | None]) -> Callable[..., int | None]:
    """Add the options --ply and --move to a command, which gets either one as `ply`."""

    @click.option(
        "--ply", metavar="N", callback=_ply, help="The position after N single moves, or end."
    )
    @click.option("--move", metavar="N", callback=_move, help="The position after move 12 or 12...")
    @wraps(command)
    def with_one(ply: PlyNumber | None, move: str | None, **others: Any) -> int | None:
        if move and ply is not None:
            raise click.UsageError("Give --ply or --move, not both.")
        return command(ply=move or ply, **others)

    return with_one


def reads_games(command: Callable[..., int | None]) -> Callable[..., int]:
    """Add -o to a command, and the options of `reads_games_only`."""
    return out(reads_games_only(command))


def reads_games_only(command: Callable[..., int | None]) -> Callable[..., int]:
    """Add --game, --rules, --from and --encoding to a command, and pass it a `Console`.

    The exit status is 1 if the console has reported an error.
    """

    @click.option("--game", type=click.IntRange(1), metavar="N", help="Only the Nth game.")
    @click.option("--rules", type=choice(Rules), help="The rule set of games that name none.")
    @click.option("--from", "format", type=choice(READ_FORMATS), help="The input's format.")
    @click.option("--encoding", metavar="NAME", help="The input's encoding, such as cp1252.")
    @wraps(command)
    def with_console(out: Path | None = None, **given: Any) -> int:
        reading = {name: given.pop(name) for name in ("game", "rules", "format", "encoding")}
        with closing(Console(out, cast(ReadOptions, reading))) as console:
            return command(console, **given) or int(console.errors > 0)

    return with_console
