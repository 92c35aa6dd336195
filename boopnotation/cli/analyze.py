from dataclasses import asdict

import click

from ..analysis.lines import DEFAULT_DEPTH, Analysis, analyze
from ..api.games import only_game, read
from ..api.outputs import PlyNumber, ply_count
from ..api.sources import OneSource
from ..engine.position import Position
from ..engine.terms import Rules
from ..record.words import describe_evaluation
from ..views.terminal import position_lines
from . import options
from .console import Console
from .engine_options import depth, prepare_search, seconds


@click.command("analyze")
@options.files(required=False)
@options.ply
@click.option("--position", "text", metavar="P", help="Position text, instead of a file.")
@depth(DEFAULT_DEPTH)
@seconds("Search for S seconds instead.")
@click.option("--lines", type=click.IntRange(1), default=3, metavar="N", help="Show N lines. [3]")
@options.as_json
@options.reads_games
def command(
    console: Console,
    files: list[OneSource],
    ply: PlyNumber | None,
    text: str | None,
    depth: int | None,
    time: float | None,
    lines: int,
    as_json: bool,
) -> None:
    """Show the best moves in one position: a game's last, unless --ply says another.

    \b
    Examples:
      boop analyze final.boop --ply 20
      boop analyze --position "6/6/6/6/6/6 o 0 0" --time 2
    """
    if bool(files) == (text is not None) or (text is not None and ply is not None):
        raise click.UsageError("Give either a FILE, with --ply if you like, or --position.")
    if text is not None:
        position = Position.parse(text, console.options.get("rules") or Rules.INSTANT_WIN)
    elif game := only_game(read(files, **console.options)):
        position = game.position_at(ply_count(game, ply))
    else:
        return
    if not position.winner:
        prepare_search(depth, time)
    analysis = analyze(position, depth=depth, time=time, lines=lines)
    if as_json:
        console.report_json(_as_json(analysis), files)
    else:
        console.report((f"{line}\n" for line in _as_text(analysis)), files)


def _as_json(analysis: Analysis) -> dict[str, object]:
    lines = [
        {
            "moves": list(map(str, line.moves)),
            "eval": asdict(line.evaluation),
            "chance": line.chance,
        }
        for line in analysis.lines
    ]
    position, depth, nodes = str(analysis.position), analysis.depth, analysis.nodes
    return {"position": position, "depth": depth, "nodes": nodes, "lines": lines}


def _as_text(analysis: Analysis) -> list[str]:
    text = [*position_lines(analysis.position), ""]
    if not analysis.lines:
        return [*text, "The game is over. To look at an earlier position, give --ply N."]
    text.append(f"Depth {analysis.depth}, {analysis.nodes:,} positions. A plus favours Orange.")
    for line in analysis.lines:
        worth = describe_evaluation(line.evaluation)
        if line.evaluation.score is not None:
            worth += f" (Orange {line.chance:.0%})"
        text.append(f"{worth:20} {' '.join(map(str, line.moves))}")
    return text
