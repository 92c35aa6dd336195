"""From one game's text, through the grammar, to a written game."""

from dataclasses import dataclass
from typing import cast

from lark import Token, UnexpectedInput
from lark.parsers.lalr_interactive_parser import InteractiveParser

from ...record import limits
from ...record.diagnostics import Fault, Passage
from ...record.written import Weight, WrittenGame, WrittenTag
from ..decoding import undecoded
from .assembly import Assembly
from .grammar import PARSER
from .short_cut import canonical_game
from .syntax_errors import first_unread, syntax_fault
from .tree import Part, start_of

_ENOUGH_FOR_TAGS = 1 << 16  # characters, to say whose game it is that is too large
_STARTS_MOVE = ("SQUARE", "PIECE")
_WITHIN_MOVE = ("PIECE", "REMOVES", "DASH")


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
