"""A page that replays games, in one file that needs no network."""

from collections.abc import Iterable, Iterator

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from ..formats.text.comments import write_clock
from ..formats.writer import Writer
from ..record.game import Game, line_of, numbering_in
from ..record.line import Variation, visible
from ..record.numbering import Numbering
from ..record.words import describe_evaluation
from .scenes import Scene, game_scene, ply_scene, position_scene
from .templates import render

_GAMES = "<games>"


def game_json(game: Game) -> str:
    lines: list[Scene] = []
    _add_line(lines, line_of(game), numbering_in(game), 0)
    scene = game_scene(game) | {
        "start": position_scene(game.start),
        "tags": list(game.tags.items()),
        "lines": lines,
    }
    return str(htmlsafe_json_dumps(scene, separators=(",", ":")))


def page(
    games: Iterable[str], home: tuple[str, str] | None = None, board: str | None = None
) -> Iterator[str]:
    """`home` is a link that leads back, with its label, and `board` one to the game's scoring."""
    before, after = render("viewer.html", games=Markup(_GAMES), home=home, board=board).split(
        _GAMES
    )
    yield f"{before}["
    yield from (f",{game}" if index else game for index, game in enumerate(games))
    yield f"]{after}"


def _add_line(lines: list[Scene], line: Variation, numbering: Numbering, first: int) -> int:
    """Lines are listed flat, the main line first, and refer to each other by index."""
    index = len(lines)
    moves: list[Scene] = []
    lines.append({"preface": _shown(line.preface), "moves": moves})
    for count, ply in enumerate(line.plies, first):
        move: Scene = ply_scene(ply) | {
            "label": numbering.label(count),
            "mark": ply.mark,
            "comments": _shown(ply.comments),
            "clock": None if ply.clock is None else write_clock(ply.clock),
            "variations": [],
        }
        if evaluation := ply.evaluation:
            lead = evaluation.score if evaluation.win_in is None else 1000 * evaluation.win_in
            move |= {"evaluation": describe_evaluation(evaluation), "lead": lead}
        for variation in ply.variations:
            move["variations"].append(_add_line(lines, variation, numbering, count))
        moves.append(move)
    return index


def _shown(comments: tuple[str, ...]) -> list[str]:
    return list(filter(None, map(visible, comments)))


HTML = Writer(game_json, page)
