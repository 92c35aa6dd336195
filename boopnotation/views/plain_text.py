"""Users' text, made safe for a terminal and laid out in columns."""

import re
from collections.abc import Sequence

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    """Replace the control characters in users' text, so that a terminal cannot act on them."""
    return _CONTROL.sub("\ufffd", text)


def in_columns(rows: Sequence[Sequence[str]], to_right: Sequence[bool]) -> list[str]:
    from rich.cells import cell_len  # imported here, since web pages do not need rich

    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(cell: str, width: int, is_right: bool) -> str:
        padding = " " * (width - cell_len(cell))
        return padding + cell if is_right else cell + padding

    return ["  ".join(map(padded, row, widths, to_right)).rstrip() for row in rows]
