"""Beds, moves and diagnostics as colored terminal text. Callers strip unwanted colors."""

import re
from itertools import zip_longest

from click import style, unstyle

from ..engine.position import Position
from ..engine.squares import FILES, SIZE, SQUARES
from ..engine.terms import Color, Piece
from ..formats.text.comments import write_clock
from ..formats.text.writer import write_variation
from ..record.clocks import TimeControl, duration, time_taken
from ..record.cursor import Cursor
from ..record.diagnostics import Diagnostic, headline, place_of
from ..record.game import Game, line_of, numbering_in
from ..record.line import Ply
from ..record.review import HIDDEN, visible
from ..record.words import (
    describe_evaluation,
    describe_ply,
    describe_pool,
    describe_result,
    describe_state,
    game_details,
    game_title,
)
from .plain_text import harmless

LEGEND = "o g kittens   O G cats   [ ] placed   ↗ booped away   * removed"

_HIDDEN = re.compile(rf"\{{(?: ?(?:{HIDDEN}))+\}} ?| ?(?:{HIDDEN})")
_ARROWS = {-9: "↙", -8: "↓", -7: "↘", -1: "←", 1: "→", 7: "↖", 8: "↑", 9: "↗"}
_INKS = {Color.ORANGE: 208, Color.GRAY: 67}


def bed_lines(position: Position, ply: Ply | None = None) -> list[str]:
    """Draw the bed as lines of text, marking what `ply` placed, booped and removed."""
    traces = _traces(ply) if ply else {}
    lines = []
    for rank in range(SIZE, 0, -1):
        cells = []
        for square in (f"{file}{rank}" for file in FILES):
            sign = _letter(position, square) or style(traces.get(square, "."), dim=True)
            cells.append(f"[{sign}]" if ply and square == ply.move.square else f" {sign} ")
        lines.append(f"{rank} {''.join(cells)}")
    return [*lines, "  " + "".join(f" {file} " for file in FILES)]


def _letter(position: Position, square: str) -> str | None:
    if not (held := position.piece_at(square)):
        return None
    color, piece = held
    is_cat = piece is Piece.CAT
    return style(color[0].upper() if is_cat else color[0], fg=_INKS[color], bold=is_cat)


def _traces(ply: Ply) -> dict[str, str]:
    placed = SQUARES[ply.move.square]
    arrows = {boop.origin: _ARROWS[SQUARES[boop.origin] - placed] for boop in ply.boops}
    return arrows | {square: "*" for group in ply.move.removals for square in group}


def side_by_side(left: list[str], right: list[str], gap: int = 4) -> list[str]:
    width = max(len(unstyle(line)) for line in left) + gap
    return [
        (one + " " * (width - len(unstyle(one))) + other).rstrip()
        for one, other in zip_longest(left, right, fillvalue="")
    ]


def position_lines(
    position: Position, ply: Ply | None = None, ending: Game | None = None
) -> list[str]:
    """Draw the bed as lines of text, with both pools and whose turn it is.

    `ending` is the game, if the game ends at this position.
    """
    pools = [f"{color.title()}'s pool: {describe_pool(position.pool(color))}" for color in Color]
    winner = position.winner
    turn = f"{winner.title()} has won" if winner else harmless(describe_state(position, ending))
    text = style(str(position), dim=True)
    return side_by_side(bed_lines(position, ply), [*pools, turn, "", text])


def game_heading(game: Game) -> str:
    details = f"{game.rules} rules"
    if occasion := game_details(game):
        details = f"{occasion} · {details}"
    return f"{style(harmless(game_title(game)), bold=True)}\n{harmless(details)}"


def result_line(game: Game) -> str:
    return style(harmless(f"{game.result}  {describe_result(game)}"), bold=True)


def step(game: Game, count: int) -> str:
    return step_at(game, Cursor.at(line_of(game), count))


def step_at(game: Game, cursor: Cursor) -> str:
    """Return the position at a cursor as text, with the last move's effects and notes."""
    count, ending = cursor.moves_played, game if cursor.is_at_end and not cursor.outer else None
    if count == 0:
        lines = [style("Start", bold=True), *position_lines(game.start, None, ending)]
        lines += _comments(game.preface)
    else:
        ply, numbering = cursor.ply, numbering_in(game)
        title = style(f"{numbering.label(count - 1)} {ply.move}{ply.mark or ''}", bold=True)
        facts = ["in a variation"] if cursor.outer else []
        if ply.evaluation:
            facts.append(describe_evaluation(ply.evaluation))
        control = None if cursor.outer else TimeControl.read(game.tags.get("TimeControl"))
        if control and (taken := time_taken(control, game.plies, count - 1)) is not None:
            facts.append(f"took {duration(taken)}")
        if ply.clock is not None:
            facts.append(f"{write_clock(ply.clock)} left")
        preface = cursor.line.preface if cursor.outer and cursor.length == 1 else ()
        lines = ["   ".join([title, *facts]), *position_lines(ply.position, ply, ending)]
        lines += [*describe_ply(ply), *_comments(preface + ply.comments)]
        for variation in ply.variations:
            text = _HIDDEN.sub("", write_variation(variation, numbering, count - 1))
            lines.append(f"Instead: {harmless(text)}")
    if ending:
        lines.append(result_line(game))
    return "\n".join(lines)


def _comments(comments: tuple[str, ...]) -> list[str]:
    return [style(f"“{harmless(text)}”", italic=True) for text in map(visible, comments) if text]


def whole_game(game: Game) -> str:
    steps = [step(game, count) for count in range(len(game.plies) + 1)]
    return "\n\n".join([f"{game_heading(game)}\n{LEGEND}", *steps])


def diagnostic_text(diagnostic: Diagnostic) -> str:
    """Return a diagnostic as terminal text: its place, source line, message, position and hint."""
    ink = "red" if diagnostic.severity == "error" else "yellow"
    lines = [style(harmless(headline(diagnostic)), fg=ink, bold=True)]
    place = place_of(diagnostic)
    if place.excerpt.strip():
        excerpt = harmless(place.excerpt).replace("\t", " ")
        width = max(1, min(place.width, len(excerpt) - place.offset))
        lines += [f"    {excerpt}", " " * (4 + place.offset) + style("^" * width, fg=ink)]
    lines.append(harmless(diagnostic.message))
    if diagnostic.position:
        lines += [f"    {line}" for line in position_lines(diagnostic.position)]
    if diagnostic.hint:
        lines.append(f"{style('hint:', bold=True)} {harmless(diagnostic.hint)}")
    return "\n".join(lines)
