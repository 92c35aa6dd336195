"""A score sheet whose moves stand in several blocks side by side, as on a printed one."""

from itertools import pairwise

from ..text.prose import mostly_moves
from .columns import column_name
from .layout import color_and_player
from .rows import Row

_BEYOND_ANY_COLUMN = 1 << 30


def in_one_block(header: Row, below: list[Row], columns: tuple[int, int]) -> list[Row]:
    """The rows, with each further block moved below the one before it."""
    further = _shifts(header, below, columns)
    if not further:
        return below
    rows = [row for row in below if row.cells != header.cells]
    of_moves = [row for row in rows if not _holds_tags(row)]
    edges = pairwise([0, *(min(header.cells) + shift for shift in further), _BEYOND_ANY_COLUMN])
    parts = (
        _moved_left(row, range(*edge), shift)
        for shift, edge in zip([0, *further], edges, strict=True)
        for row in of_moves
    )
    return [*(part for part in parts if part.cells), *filter(_holds_tags, rows)]


def _holds_tags(row: Row) -> bool:
    return bool(column_name(next(iter(row.cells.values()), "").split(":")[0]))


def _moved_left(row: Row, block: range, shift: int) -> Row:
    own = [at for at in row.cells if at in block]
    cells = {at - shift: row.cells[at] for at in own}
    return Row(row.source, cells, {at - shift: row.starts[at] for at in own})


def _shifts(header: Row, below: list[Row], columns: tuple[int, int]) -> list[int]:
    """How far right of the first block each further one is. Its headings may be names."""
    first, second = columns
    shifts = [0]
    for column in list(header.cells)[:50]:
        shift = column - first
        if column <= second + shifts[-1] or second + shift not in header.cells:
            continue
        labels = [color_and_player(header.cells[at + shift])[0] for at in columns]
        has_colors = labels == [color_and_player(header.cells[at])[0] for at in columns]
        cells = [
            row.cells[at + shift] for row in below for at in columns if at + shift in row.cells
        ]
        has_moves = len(cells) > 1 and all(map(mostly_moves, cells[:2]))
        number = min(header.cells)
        is_numbered = number < first and header.cells.get(number + shift) == header.cells[number]
        if has_colors or (is_numbered and has_moves):
            shifts.append(shift)
    return shifts[1:]
