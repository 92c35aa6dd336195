"""Writing Excel workbooks, with text marked so that Excel makes no formulas or dates of it."""

import io
import re
from collections.abc import Iterable, Iterator
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.utils import get_column_letter

from ...record.game import Game
from ..writer import Writer
from .workbook_limits import check_book
from .writer import Cell, game_cells, games_grid

_LONGEST_CELL = 32_767  # UTF-16 units
_WIDTHS = {"Event": 24, "Date": 12, "Orange": 18, "Gray": 18, "Moves": 60, "name": 24, "notes": 80}
# Characters that XML cannot hold, and text that would be mistaken for an `_x0000_` escape.
_TO_ESCAPE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def workbook(title: str, rows: Iterable[list[Cell]]) -> bytes:
    """Return an Excel workbook with one worksheet, whose first row is the header.

    Raise a `Fault` if the workbook is too large for us to read back.
    """
    remaining = iter(rows)
    header = next(remaining)
    book = Workbook(write_only=True)
    worksheet = book.create_sheet(title)
    worksheet.freeze_panes = "A2"
    for column, name in enumerate(header, 1):
        width = _WIDTHS.get(str(name), max(9, len(str(name)) + 2))
        worksheet.column_dimensions[get_column_letter(column)].width = min(width, 80)
    worksheet.append([_cell(worksheet, name) for name in header])
    for row in remaining:
        worksheet.append([_cell(worksheet, value) for value in row])
    data = io.BytesIO()
    book.save(data)
    check_book(data.getvalue())
    return data.getvalue()


def _cell(worksheet: Any, value: Cell) -> object:
    if not isinstance(value, str) or not value:
        return None if value == "" else value
    cell = WriteOnlyCell(worksheet, _escaped(value))
    # Typed as text, so that Excel sees no formula, and makes no date when the cell is edited.
    cell.data_type, cell.number_format = "s", "@"
    return cell


def _escaped(text: str) -> str:
    return _TO_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", text)


def _fitted_cells(game: Game) -> dict[str, str]:
    """Return a game's cells by column, continuing overlong text in columns such as `Moves (2)`."""
    return {
        f"{name} ({number})" if number > 1 else name: piece
        for name, text in game_cells(game).items()
        for number, piece in enumerate(_pieces(text), 1)
    }


def _pieces(text: str) -> Iterator[str]:
    while text:
        length = _LONGEST_CELL
        while len(_escaped(text[:length]).encode("utf-16-le")) > 2 * _LONGEST_CELL:
            length //= 2
        yield text[:length]
        text = text[length:]


def _book_of_games(games: Iterable[dict[str, str]]) -> Iterator[bytes]:
    yield workbook("Games", games_grid(games))


GAMES = Writer(_fitted_cells, _book_of_games)
