"""The parser made from `grammar/boop.lark`, and the parts of a game that it gives."""

from decimal import Decimal
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

from lark import Lark, Token, Transformer

from ...engine.errors import EngineError
from ...engine.move import spelling_from
from ...record.line import Evaluation
from ...record.written import ParsedMove

_PACKAGE = Path(__file__).parents[2]
# A wheel carries the grammar inside the package; a checkout has it beside the package.
PATH = next(
    path
    for folder in (_PACKAGE, _PACKAGE.parent)
    if (path := folder / "grammar" / "boop.lark").is_file()
)


class MovePart(NamedTuple):
    move: str
    at: int


class TagPart(NamedTuple):
    """A parsed tag. `value` is the span of its value, which is taken from the original text."""

    name: str
    value: tuple[int, int]
    at: int
    width: int
    is_quoted: bool


class Branch(NamedTuple):
    at: int
    parts: list["Part"]


class Command(NamedTuple):
    """An evaluation or a clock in a comment, with the text that it was parsed from."""

    value: Evaluation | float
    text: str


# A token is a move number, a comment, a mark apart from its move, the result, or words about it.
Part: TypeAlias = Token | MovePart | TagPart | Branch
_Removal = tuple[str, tuple[str, ...]]  # its text, and its squares


def start_of(token: Token) -> int:
    return token.start_pos or 0


class ToParts(Transformer[Token, list[Part]]):
    def game(self, parts: list[Part | list[Part]]) -> list[Part]:
        return [one for part in parts for one in (part if isinstance(part, list) else [part])]

    def line(self, parts: list[Part]) -> list[Part]:
        return parts

    def variation(self, parts: list[Part]) -> Branch:
        assert isinstance(parts[0], Token)
        return Branch(start_of(parts[0]), parts[1:-1])

    def bracketed(self, tokens: list[Token]) -> Token:
        return tokens[0].update(value="".join(tokens))

    def move(self, parts: list[Token | _Removal]) -> MovePart:
        first = parts[0]
        assert isinstance(first, Token)
        if len(parts) == 1:
            return MovePart(_parsed_move(("SQUARE", first.value)), start_of(first))
        named = [(part.type, part.value) if isinstance(part, Token) else part for part in parts]
        return MovePart(_parsed_move(*named), start_of(first))

    def removal(self, tokens: list[Token]) -> _Removal:
        squares = tuple(token.value for token in tokens if token.type.endswith("SQUARE"))
        return "".join(tokens), squares

    def tag(self, tokens: list[Token]) -> TagPart:
        opening, name, value, closing = tokens
        inner = start_of(value) + 1, start_of(value) + len(value) - 1
        at = start_of(opening)
        return TagPart(name.strip(), inner, at, start_of(closing) + 1 - at, is_quoted=True)

    def plain_tag(self, tokens: list[Token]) -> TagPart:
        label, value = tokens
        inner = start_of(value) + 1, start_of(value) + len(value)
        name, width = "".join(label.split()), len(label) + len(value)
        return TagPart(name, inner, start_of(label), width, is_quoted=False)

    def remark(self, parts: list[Token | Command]) -> list[Token | Command]:
        return parts

    def evaluation(self, tokens: list[Token]) -> Command:
        worth = tokens[1]
        if worth.type == "WIN_IN":
            return Command(Evaluation(win_in=int(worth[1:])), "".join(tokens))
        return Command(Evaluation(score=float(worth) + 0.0), "".join(tokens))  # no negative zero

    def clock(self, tokens: list[Token]) -> Command:
        hours, minutes, seconds = tokens[1].split(":")
        left = float(3600 * int(hours) + 60 * int(minutes) + Decimal(seconds))
        return Command(left, "".join(tokens))


@lru_cache(maxsize=1 << 15)
def _parsed_move(*parts: tuple[str, str] | _Removal) -> str:
    """Join a move's tokens into a `ParsedMove`.

    A move that names no square or line of the bed stays plain text, for the replay to report.
    """
    text, signs, groups = "", {}, []
    for head, content in parts:
        if isinstance(content, str):
            text, signs[head] = text + content, content.strip()
        else:
            text += head
            groups.append(content)
    try:
        spelling = spelling_from(
            signs.get("PIECE", ""), signs["SQUARE"], groups, "END" in signs, signs.get("MARK")
        )
    except EngineError:
        return text
    return ParsedMove(text, spelling)


PARSER = Lark(
    PATH.read_text(encoding="utf-8"),
    start=["game", "move", "remark"],
    parser="lalr",
    transformer=ToParts(),
)


def terminal(*names: str) -> str:
    """Return a regular expression that matches these terminals of the grammar in a row."""
    return "".join(f"(?:{PARSER.get_terminal(name).pattern.to_regexp()})" for name in names)
