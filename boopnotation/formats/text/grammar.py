"""The parser built from `grammar/boop.lark`, and its terminals as patterns."""

from pathlib import Path

from lark import Lark

_PACKAGE = Path(__file__).parents[2]
# A wheel carries the grammar inside the package; a checkout has it beside the package.
_PATH = next(
    path
    for folder in (_PACKAGE, _PACKAGE.parent)
    if (path := folder / "grammar" / "boop.lark").is_file()
)

PARSER = Lark(_PATH.read_text(encoding="utf-8"), start=["game", "part"], parser="lalr")


def pattern(terminal: str) -> str:
    """The regular expression of one of the grammar's terminals."""
    return f"(?:{PARSER.get_terminal(terminal).pattern.to_regexp()})"
