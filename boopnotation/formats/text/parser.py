"""From one game's text to a written game, or to a syntax error in a player's words."""

import re
import unicodedata
from dataclasses import dataclass, replace
from typing import Any, cast

from lark import Token, UnexpectedInput, UnexpectedToken
from lark.parsers.lalr_interactive_parser import InteractiveParser

from ...record import limits
from ...record.diagnostics import Fault, Passage, Place, shown
from ...record.written import Weight, WrittenGame, WrittenTag
from ..decoding import undecoded
from . import patterns
from .assembly import Assembly
from .grammar import PARSER, Part, start_of, terminal
from .short_cut import canonical_game

_ENOUGH_FOR_TAGS = 1 << 16  # characters, to say whose game it is that is too large
_STARTS_MOVE = ("SQUARE", "PIECE")
_WITHIN_MOVE = ("PIECE", "REMOVES", "DASH")
# Short, and with nothing in it that has a meaning among moves.
MISTYPED = re.compile(r"[\w?][\w?!=#-]{0,11}(?![^\s,;|{()])")

_MOST = 10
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


@dataclass(slots=True)
class GameText:
    """One game: its `source`, and the same with plain typography and `headings` blanked out."""

    source: Passage
    plain: str
    headings: list[tuple[int, int]]
    fault: Fault | None
    warnings: tuple[Fault, ...] = ()
    round: WrittenTag | None = None  # from a line above that heads a list
    verdict_weight: Weight = Weight.BINDING

    def written(self) -> WrittenGame:
        is_as_found = self.plain == self.source.text and not self.fault
        game = canonical_game(self.source, self.parsed) if is_as_found else None
        game = game or self.parsed()
        game.warnings += self.warnings
        if self.round:
            game.tags.append(self.round)
        return game

    def parsed(self) -> WrittenGame:
        """Through the whole grammar. After a fault, the game holds what came before it."""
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
            at = first_unread(error, state.value_stack, self.plain, last_move)
            opened = _open_variations(parser)
            assembly.add(_parts_so_far(parser), at, still_open=opened)
            ended = bool(assembly.game.result or assembly.game.said)
            if not ended:
                assembly.drop_last_move()  # which may be the sound start of a garbled one
            opened_at = opened[-1] if opened else None
            raise syntax_fault(at, self.source, self.plain, opened_at, ended) from None
        assembly.add(parts, len(self.plain))
        assembly.finish()


def _open_variations(parser: InteractiveParser) -> list[int]:
    """Where they start, the outermost first."""
    opened = []
    for token in parser.parser_state.value_stack:
        if isinstance(token, Token) and token.type == "OPEN":
            opened.append(start_of(token))
        elif isinstance(token, Token) and token.type == "CLOSE":
            opened.pop()
    return opened


def _parts_so_far(parser: InteractiveParser) -> list[Part]:
    """Leave out an unfinished move or tag, and close whatever is open."""
    state = parser.parser_state
    while not {"$END", "CLOSE"} & parser.choices().keys():
        state.state_stack.pop()
        state.value_stack.pop()
    for _ in _open_variations(parser):
        parser.feed_token(Token("CLOSE", ")"))
    return cast(list[Part], parser.feed_eof())


def with_mistyped_moves(text: GameText) -> WrittenGame:
    """The game with each mistyped word among its moves taken for a move, if that makes it whole."""
    original = game = text.written()
    words: dict[str, str] = {}
    while game.fault and game.fault.code == "syntax" and len(words) < _MOST:
        word = MISTYPED.match(text.plain, _offset(text, game.fault.place))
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


def _offset(text: GameText, place: Place) -> int:
    before = text.plain.split("\n")[: place.line - text.source.line]
    return (
        sum(len(line) + 1 for line in before) + place.column - (1 if before else text.source.column)
    )


def first_unread(
    error: UnexpectedInput, stack: list[Any], plain: str, last_move: int | None
) -> int:
    """Where a player would say that the trouble starts: at a whole tag or move, not inside it."""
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
        after = _past_separators(plain, move.end())
        if after < at and _GOES_ON.match(plain, after):
            return after
    return _past_separators(plain, at)


def _past_separators(plain: str, at: int) -> int:
    separators = _SEPARATORS.match(plain, at)
    return separators.end() if separators else at


def syntax_fault(at: int, source: Passage, plain: str, opened_at: int | None, ended: bool) -> Fault:
    """`opened_at` is the bracket of a variation still open; `ended` says a result was read."""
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
    if re.fullmatch(patterns.MOVE + "=", word):
        message, hint = f"{shown(word)} names nothing that graduates.", "write it as in c3=b2-d4"
    odd = next((letter for letter in word if not " " <= letter <= "~"), None)
    if odd and len(word) <= 4:
        message += f" It holds {unicodedata.name(odd, 'a control character')} (U+{ord(odd):04X})."
    return Fault("syntax", message, place, hint)
