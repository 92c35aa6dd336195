"""Parsing one game's text into a written game, with syntax errors in a player's words."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any, cast

from lark import Token, UnexpectedInput, UnexpectedToken
from lark.parsers.lalr_interactive_parser import InteractiveParser

from ...engine.move import Spelling
from ...record import limits
from ...record.diagnostics import Fault, Passage, Place, shown
from ...record.numbering import canonical_numbers
from ...record.written import ParsedMove, Weight, Written, WrittenGame, WrittenLine, WrittenTag
from ..decoding import undecoded
from ..window import end_of_match
from . import patterns
from .assembly import Assembly
from .grammar import PARSER, MovePart, Part, start_of, terminal

_ENOUGH_FOR_TAGS = 1 << 16  # characters parsed of a game that is too large, to name its players
_STARTS_MOVE = ("SQUARE", "PIECE")
_WITHIN_MOVE = ("PIECE", "REMOVES", "DASH")
# A word that may be a mistyped move: short, and without brackets or separators.
MISTYPED = re.compile(r"[\w?][\w?!=#-]{0,11}(?![^\s,;|{()])")

_MOST_MISTYPED = 10
_STAND_IN = "z99"
_WORD = re.compile(r"[^\s,;|]{1,40}|.", re.DOTALL)
_SEPARATORS = re.compile(terminal("SEPARATOR"))
_UNFINISHED = ("TAG_OPENS", "NAME", "VALUE", "PIECE")
_GOES_ON = re.compile("[=#!?-]|[xX](?![0-9])")
_KINDS = (
    rf"(?P<end>\Z)|(?P<result>{patterns.RESULT})|(?P<tag>{patterns.TAG}|{patterns.PLAIN_TAG})"
    f"|(?P<move>{patterns.MOVE}|{patterns.NUMBER})"
)
_MOVE_HINT = "moves look like c3, Cc3 or c3=b2-d4, and any other words go in { }"
_BY_FIRST_CHARACTER = {
    "[": ("This tag cannot be read.", 'a tag is written on one line, as [Name "value"]'),
    "}": ("This } closes no comment.", "start the comment with {"),
    ")": ("This ) closes no variation.", "remove it, or start the variation with ("),
    "(": ("A variation cannot stand here.", "it follows the move it replaces; comments go in { }"),
}

_CANONICAL_TAG = re.compile(r'^\[(\w{1,100}) "([^"\\\[\n\ud800-\udfff]*)"\]$', re.MULTILINE)
_MOST_KNOWN = 1 << 15
_RESULTS = ("1-0", "0-1", "1/2-1/2", "0-0", "*")
_LONGEST_CANONICAL = 2 * limits.MAX_MOVES  # characters; so short a game is within every limit


@dataclass(slots=True)
class GameText:
    """One game's text, split from its file but not yet parsed.

    `plain` is the `source` with plain typography, and with the spans in `headings` blanked out.
    """

    source: Passage
    plain: str
    headings: list[tuple[int, int]]
    fault: Fault | None
    warnings: tuple[Fault, ...] = ()
    round: WrittenTag | None = None  # from a line such as `Round: 2` above a list of games
    verdict_weight: Weight = Weight.BINDING
    list_heading: str = ""  # that line, in the first game of the list
    tags_end: int | None = None  # the index at which the tags end, if the splitter knows it

    def written(self) -> WrittenGame:
        is_as_found = self.plain == self.source.text and not self.fault
        game = canonical_game(self.source, self.parsed) if is_as_found else None
        game = game or self.parsed()
        game.warnings += self.warnings
        if self.round:
            game.tags.append(self.round)
        return game

    def parsed(self) -> WrittenGame:
        """Parse with the whole grammar. After a fault, the game holds what came before it."""
        assembly = Assembly(self.source, self.plain, self.headings, self.verdict_weight)
        try:
            if limits.exceeds(self.source.text, limits.MAX_TEXT):
                raise limits.too_long(limits.MAX_TEXT, self.source.place())
            self._parse_into(assembly)
        except Fault as fault:
            assembly.game.fault = fault
        assembly.game.fault = self.fault or undecoded(self.source) or assembly.game.fault
        return assembly.game

    def _parse_into(self, assembly: Assembly) -> None:
        is_refused = self.fault and self.fault.code == "too-large"
        text = self.plain[:_ENOUGH_FOR_TAGS] if is_refused else self.plain
        parser = PARSER.parse_interactive(text, start="game")
        state = parser.parser_state
        moves, last_move, kind = 0, None, ""
        try:
            for token in parser.lexer_thread.lex(state):
                state.feed_token(token)
                previous, kind = kind, token.type
                if kind in _STARTS_MOVE and previous not in _WITHIN_MOVE:
                    moves, last_move = moves + 1, start_of(token)
                    if moves > limits.MAX_MOVES:
                        assembly.add(_parts_so_far(parser), last_move)
                        raise limits.too_many_moves(self.source.place(last_move, len(token)))
            parts = cast(list[Part], parser.feed_eof())
        except UnexpectedInput as error:
            at = _first_unread(error, state.value_stack, self.plain, last_move)
            opened = _open_variations(parser)
            assembly.add(_parts_so_far(parser), at, still_open=opened)
            ended = bool(assembly.game.result or assembly.game.said)
            if not ended:
                assembly.drop_last_move()  # it may be only the valid start of a garbled move
            opened_at = opened[-1] if opened else None
            raise _syntax_fault(at, self.source, self.plain, opened_at, ended) from None
        assembly.add(parts, len(self.plain))
        assembly.finish()


def _open_variations(parser: InteractiveParser) -> list[int]:
    """Return the indexes at which the unclosed variations start, the outermost first."""
    opened = []
    for token in parser.parser_state.value_stack:
        if isinstance(token, Token) and token.type == "OPEN":
            opened.append(start_of(token))
        elif isinstance(token, Token) and token.type == "CLOSE":
            opened.pop()
    return opened


def _parts_so_far(parser: InteractiveParser) -> list[Part]:
    """Return what was parsed before an error, without an unfinished move or tag.

    Variations that are still open are closed.
    """
    state = parser.parser_state
    while not {"$END", "CLOSE"} & parser.choices().keys():
        state.state_stack.pop()
        state.value_stack.pop()
    for _ in _open_variations(parser):
        parser.feed_token(Token("CLOSE", ")"))
    return cast(list[Part], parser.feed_eof())


def with_mistyped_moves(text: GameText) -> WrittenGame:
    """Parse a game, taking mistyped words among its moves for moves, so that repair can see them.

    If the game still cannot be parsed, return the ordinary parse with its error.
    """
    original = game = text.written()
    words: dict[str, str] = {}
    while game.fault and game.fault.code == "syntax" and len(words) < _MOST_MISTYPED:
        word = MISTYPED.match(text.plain, text.source.index_of(game.fault.place))
        if not word:
            break
        stand_in = f"{_STAND_IN}{len(words)}"
        words[stand_in] = text.source.text[word.start() : word.end()]
        source, plain = (
            view[: word.start()] + stand_in + view[word.end() :]
            for view in (text.source.text, text.plain)
        )
        text = replace(text, source=replace(text.source, text=source), plain=plain)
        game = text.written()
    if game.fault or not words.keys() <= set(game.line.moves):
        return original
    game.line.moves = [words.get(move, move) for move in game.line.moves]
    return game


def _first_unread(
    error: UnexpectedInput, stack: list[Any], plain: str, last_move: int | None
) -> int:
    """Return the index to report for a syntax error: the start of the whole tag or move."""
    is_at_end = isinstance(error, UnexpectedToken) and error.token.type == "$END"
    at = len(plain) if is_at_end else error.pos_in_stream or 0
    for part in reversed(stack[-3:]):
        if not isinstance(part, Token) or part.type not in _UNFINISHED:
            break
        at = start_of(part)
    if last_move is not None:
        move = re.compile(patterns.MOVE).match(plain, last_move)
        if not move:
            return last_move
        after = end_of_match(_SEPARATORS, plain, move.end())
        if after < at and _GOES_ON.match(plain, after):
            return after
    return end_of_match(_SEPARATORS, plain, at)


def _syntax_fault(
    at: int, source: Passage, plain: str, opened_at: int | None, ended: bool
) -> Fault:
    """Return the fault that describes a syntax error at the index `at`.

    `opened_at` is the bracket of a variation that is still open; `ended` says a result was read.
    """
    found = re.compile(_KINDS).match(plain, at)
    kind = found.lastgroup if found else None
    if opened_at is not None and kind in ("end", "result", "tag"):
        cause = "is not closed before the result" if kind == "result" else "is never closed"
        place = source.place(opened_at)
        return Fault("unclosed-variation", f"This variation {cause}.", place, "end it with )")
    at = min(at, len(plain) - 1)
    word = "".join(_WORD.findall(plain[at : at + 40])[:1])
    place = source.place(at, len(word))
    if ended and kind == "move":
        hint = "if a new game starts here, put an empty line before it"
        return Fault("move-after-end", "A move comes after the game's result.", place, hint)
    if kind == "result":
        return Fault("syntax", "The game already has a result.", place, "keep only one")
    message, hint = _BY_FIRST_CHARACTER.get(
        word[0], (f"{shown(word)} is not notation.", _MOVE_HINT)
    )
    if word.startswith(("[%", "[#")):
        message, hint = "This command is outside a comment.", "put it in { }, as in {[%csl Gc3]}"
    if re.fullmatch(patterns.MOVE + "=", word):
        message, hint = f"{shown(word)} names nothing that graduates.", "write it as in c3=b2-d4"
    odd = next((letter for letter in word if not " " <= letter <= "~"), None)
    if odd and len(word) <= 4:
        message += f" It holds {unicodedata.name(odd, 'a control character')} (U+{ord(odd):04X})."
    return Fault("syntax", message, place, hint)


def canonical_game(source: Passage, parse: Callable[[], WrittenGame]) -> WrittenGame | None:
    """Read a canonical game without notes by splitting it at spaces, or return None if in doubt.

    This is a short cut for large files. Each word is looked up among the moves that the grammar has
    parsed before. If an error needs a place after all, `parse` is called to find it.
    """
    text = source.text
    head, _, body = text.partition("\n\n")
    if len(text) > _LONGEST_CANONICAL or not body.isascii() or "{" in body:
        return None
    tags = [
        WrittenTag(name, value, partial(_tag_place, parse, index))
        for index, (name, value) in enumerate(_CANONICAL_TAG.findall(head))
    ]
    words = body.replace("\n", " ").split(" ")
    result, written_numbers = words.pop(), words[::3]
    del words[::3]
    numbers = canonical_numbers(len(words))
    if len(tags) <= head.count("\n") or result not in _RESULTS or written_numbers != numbers[::2]:
        return None
    try:
        moves = list(map(_KNOWN.__getitem__, words))
    except UnexpectedInput:
        return None
    line = WrittenLine(
        moves,
        numbers[:],
        move_place=lambda index: parse().line.move_place(index),
        number_place=lambda index: parse().line.number_place(index),
    )
    closing = Written(result, partial(source.place, len(text) - len(result), len(result)))
    return WrittenGame(tags, line, closing, where=source.place)


class _KnownMoves(dict[str, str]):
    def __missing__(self, word: str) -> str:
        if len(self) > _MOST_KNOWN:
            self.clear()
        self[word] = move = _move_of_word(word)
        return move


_KNOWN = _KnownMoves()


def _move_of_word(word: str) -> str:
    """Parse a move's placement and its removal separately, so that the cache stays small.

    There are thousands of moves that remove something, but few placements and few removals.
    """
    placement, equals, rest = word.partition("=")
    if not equals or len(placement) > len("Cc3") or not placement[-1:].isdigit():
        return _parsed_word(word)
    placed, removing = _parsed_word(placement), _parsed_word(f"a1={rest}")
    if not (isinstance(placed, ParsedMove) and isinstance(removing, ParsedMove)):
        return _parsed_word(word)
    one, other = placed.spelling, removing.spelling
    whole = Spelling(one.square, one.as_cat, other.groups, other.ends_game, other.mark, one.capital)
    return ParsedMove(word, whole)


@lru_cache(maxsize=1 << 12)
def _parsed_word(word: str) -> str:
    move = cast(MovePart, PARSER.parse(word, start="move")).move
    if move != word:
        raise UnexpectedInput
    return move


def _tag_place(parse: Callable[[], WrittenGame], index: int) -> Place:
    return parse().tags[index].where()
