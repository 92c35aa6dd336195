"""The parser made from `grammar/boop.lark`, and the patterns for finding games in a file."""

from pathlib import Path

from lark import Lark

from .tree import ToParts

_PACKAGE = Path(__file__).parents[2]
# A wheel carries the grammar inside the package; a checkout has it beside the package.
PATH = next(
    path
    for folder in (_PACKAGE, _PACKAGE.parent)
    if (path := folder / "grammar" / "boop.lark").is_file()
)

PARSER = Lark(
    PATH.read_text(encoding="utf-8"),
    start=["game", "move", "remark"],
    parser="lalr",
    transformer=ToParts(),
)


def terminal(*names: str) -> str:
    """The regular expression of some of the grammar's terminals in a row."""
    return "".join(f"(?:{PARSER.get_terminal(name).pattern.to_regexp()})" for name in names)
