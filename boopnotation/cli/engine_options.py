"""What the two commands that search have in common."""

from collections.abc import Callable

import click

from ..analysis.lines import check_effort
from ..analysis.searcher import compiled_search
from .console import tell
from .options import Function


def depth(default: int) -> Callable[[Function], Function]:
    return click.option(
        "--depth", type=int, metavar="N", help=f"Look N single moves ahead. [{default}]"
    )


def seconds(purpose: str) -> Callable[[Function], Function]:
    return click.option("--time", type=float, metavar="S", help=purpose)


def prepare_search(depth: int | None, time: float | None) -> None:
    check_effort(depth, time)
    compiled_search(lambda: tell("Compiling the search. This takes a few seconds, the first time."))
