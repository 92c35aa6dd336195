"""The results of comparing and repairing score sheets, worded for players."""

from collections.abc import Iterable, Iterator
from typing import cast

from typing_extensions import TypedDict

from ..compare.sheet import Sheet, spelling_of
from ..engine.move import SQUARE
from ..engine.position import Position
from ..engine.state import mover
from ..engine.symmetry import Symmetry
from ..engine.terms import Color
from ..findings.comparisons import Candidate, Diff, Edit, GameDiff, Repair
from ..record.ending import DRAW, OPEN, WINNERS
from ..record.game import numbering_in
from ..record.numbering import Numbering
from ..record.same_game import may_be_one_game
from ..record.words import counted
from ..views.page_data import Figure, PositionScene, position_scene

_FOR_PROGRAMS = ("gameid", "format", "finalposition", "position", "annotator")
_VERDICTS = {
    "valid": "Sheet A has the game as it was played.",
    "repaired": "The slip is found.",
    "ambiguous": "More than one game fits. Ask the players which they played.",
    "unrepaired": "No small slip explains it.",
}


class SheetsMove(TypedDict):
    caption: str
    square: str | None
    piece: Figure | None


class Difference(TypedDict):
    """How two score sheets differ: the position where they diverge, and each one's next move."""

    headline: str
    scene: PositionScene | None
    moves: list[SheetsMove]
    details: list[str]


def tally(report: Diff) -> str:
    same = sum(game.same for game in report.games)
    alone = sum(None in (game.a, game.b) for game in report.games)
    return (
        f"Alike on both sheets: {counted(same, 'game')}. "
        f"Different: {len(report.games) - same - alone:,}. On one sheet only: {alone:,}."
    )


def are_two_games(a: Sheet, b: Sheet) -> bool:
    return bool(a.moves and b.moves) and not may_be_one_game(a.squares, b.squares)


def difference(game: GameDiff, a: Sheet | None, b: Sheet | None) -> Difference:
    told = Difference(headline="", scene=None, moves=[], details=[])
    if not (a and b):
        title = next(_title(sheet) for sheet in (a, b) if sheet)
        return told | {"headline": f"{title} is only on sheet {'A' if a else 'B'}."}
    if are_two_games(a, b):
        sheets = (f"Sheet {name}: {_outline(sheet)}." for name, sheet in (("A", a), ("B", b)))
        return told | {"headline": "These are two different games.", "details": list(sheets)}
    told["details"] = list(_details(game, a, b))
    if not game.first_difference:
        verdict = "the same game" if game.same else "the same moves"
        return told | {"headline": f"{_title(a)}: both sheets have {verdict}."}
    count, first = game.first_difference - 1, game.moves[0]
    states = [a.start, *(after for _, after in a.turns())]
    color = _color_of(count, mover(a.start))
    return told | {
        "headline": f"{_title(a)}: the sheets part at {_move_name(a.numbering, count, color)}.",
        "scene": position_scene(Position(states[count])) if count < len(states) else None,
        "moves": [_sheets_move("A", first.a, color), _sheets_move("B", first.b, color)],
    }


def _title(sheet: Sheet) -> str:
    names = [sheet.tags.get(color.title()) for color in Color]
    return " – ".join(name or "?" for name in names) if any(names) else f"Game {sheet.number}"


def _outline(sheet: Sheet) -> str:
    return f"{_title(sheet)}, {counted(len(sheet.moves), 'move')}, {_result_words(sheet.result)}"


def _result_words(result: str | None) -> str:
    if result in WINNERS:
        return f"won by {WINNERS[result].title()}"
    return "unfinished" if result in (OPEN, None) else "drawn" if result == DRAW else "lost by both"


def _color_of(count: int, starter: Color) -> Color:
    return starter.other if count % 2 else starter


def _move_name(numbering: Numbering, count: int, color: Color) -> str:
    return f"{color.title()}'s move {numbering.number(count)}"


def _sheets_move(name: str, move: str | None, color: Color) -> SheetsMove:
    square = SQUARE.search(move) if move and spelling_of(move) else None
    piece = f"{color}-{'cat' if move and move.startswith('C') else 'kitten'}"
    return SheetsMove(
        caption=f"Sheet {name}: {move or 'no such move'}",
        square=square[0] if square else None,
        piece=cast(Figure, piece) if square else None,
    )


def _details(game: GameDiff, a: Sheet, b: Sheet) -> Iterator[str]:
    if game.transform not in (None, Symmetry.IDENTITY):
        yield "Sheet B was kept from another side of the bed, and is read here as A sees it."
    if game.moves[1:]:
        yield f"They also differ in {counted(len(game.moves) - 1, 'later move')}."
    if a.result != b.result:
        yield f"The game is {_result_words(a.result)} on A, and {_result_words(b.result)} on B."
    for tag in game.tags:
        if tag.a and tag.b and tag.name.lower() not in (*_FOR_PROGRAMS, "result"):
            yield f"{tag.name}: A has {tag.a}, and B has {tag.b}."
    for name, sheet in (("A", a), ("B", b)):
        if sheet.error:
            count = len(sheet.turns())
            place = _move_name(sheet.numbering, count, _color_of(count, mover(sheet.start)))
            where = f" at {place}" if count < len(sheet.moves) else ""
            yield f"Sheet {name} goes wrong{where}: {sheet.error.message}"


def verdict(report: Repair, sheet: Sheet) -> str:
    return f"{_title(sheet)}: {_VERDICTS[report.status]}"


def slips(candidate: Candidate, has_two_sheets: bool) -> list[str]:
    """Return a sentence for each mistake that a repair corrects.

    With two score sheets, the sentences also say which sheet has the mistake.
    """
    own, others = (
        list(_slips(edits, candidate)) for edits in (candidate.edits, candidate.other_edits)
    )
    if not (own or others):
        return ["The moves are right as they are written."]
    if not has_two_sheets:
        return own
    if own and others:
        return [
            "Both sheets slipped.",
            *(f"On A: {one}" for one in own),
            *(f"On B: {one}" for one in others),
        ]
    wrong, right = "AB" if own else "BA"
    return [f"Sheet {wrong} slipped, and sheet {right} is right.", *own, *others]


def _slips(edits: Iterable[Edit], candidate: Candidate) -> Iterator[str]:
    """Yield a sentence for each edit, numbering the moves as in the repaired game."""
    numbering, shift = numbering_in(candidate.game), 0
    for edit in edits:
        if not edit.ply:
            yield _slip_of_heading(edit)
            continue
        count = edit.ply - 1 + shift
        move = _move_name(numbering, count, _color_of(count, candidate.game.start.turn))
        if edit.kind == "inserted":
            yield f"{move}, {edit.played}, was left out."
        elif edit.kind == "deleted":
            yield f"{edit.written}, written as {move}, was not played ({edit.reason})."
        else:
            yield f"{move} was {edit.played}, not {edit.written} ({edit.reason})."
        shift += (edit.kind == "inserted") - (edit.kind == "deleted")


def _slip_of_heading(edit: Edit) -> str:
    if edit.kind == "result":
        return f"The game was {_result_words(edit.played)}, not {_result_words(edit.written)}."
    if edit.kind == "first":
        return f"{edit.played} started, not {edit.written}."
    return f"The game was played by the {edit.played} rules."
