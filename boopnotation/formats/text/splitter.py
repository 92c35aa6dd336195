"""Splitting a file's text into games, by deciding where one ends and the next begins."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import takewhile

from ...record import limits
from ...record.diagnostics import Fault, Passage, Place
from ...record.tags import ENDING_TAGS, tag_key
from ...record.written import Weight, WrittenTag
from ..window import Window, any_number_of, note_passed_over
from . import patterns
from .grammar import terminal
from .parser import GameText
from .scanner import Kind, Scanner, Token

_LOOKAHEAD = 1000
_MOVE_KINDS = (Kind.MOVES, Kind.NUMBER, Kind.BRACKET_NUMBER)
_NOTE_KINDS = (Kind.COMMENT, Kind.PROSE)
# `1.`, `1)` or `1`, but not `1...`
_FIRST_NUMBER = re.compile(r"0*1(?![0-9]|[.)]? ?\.\.|\. ?\.|[.) ]*…)")
# No canonical game within the other limits has this many. Millions of tokens would take minutes.
_MAX_TOKENS = 4 * limits.MAX_VARIATIONS + 3 * limits.MAX_MOVES

_NEEDS_NO_NAME = re.compile("orange|gr[ae]y|resign", re.IGNORECASE)
_LINE_OF_MOVES = (
    r"[0-9]++\. [a-fC][-=#!?a-fC1-6 ]*+\n|(?=[0-9]++\.++ |\{)"
    + any_number_of(
        rf"[=#!?a-fC0-9. (]++|-(?=[a-f])|(?:(?<=[a-f][1-6])|(?<=[#!?}})]))\)|{terminal('COMMENT')}"
    )
    + r"\n"
)
# A game laid out as we write it, and the start of another. Most of a large file is like this.
_TIDY_GAME = re.compile(
    r'(?:\[\w++ "[^"\n]*+"\]\n)+\n'
    + any_number_of(_LINE_OF_MOVES)
    + patterns.RESULT
    + r"(?=\n\n\[(?:Event|Site|Date|Round|Board|Orange|First|Rules|(Result)) )"
)
# For finding the next game after a fault. Compiled only then, since that is slow.
_INDENT = r"[ \t\ufeff]*+"  # joining files leaves a byte-order mark in the middle
_TAG_START = rf'{_INDENT}(?:\[[ \t]*+[\w-]++[ \t]*+["“]|{patterns.PLAIN_TAG})'
_ENDING_TAG = rf"[ \t]*+\[?(?i:{'|'.join(ENDING_TAGS)})\b"
_EMPTY_LINE = r"\n[ \t\xa0]*+\n"
_MOVES_OR_TAGS = (
    rf"(?P<moves>\b1[.)] ?{patterns.MOVE}|\n[ \t]*+(?:{patterns.MOVES}|{patterns.RESULT}))"
    rf"|{_EMPTY_LINE}(?={_TAG_START})"
)
_NEXT_GAME = (
    rf"(?:{_EMPTY_LINE}|\n(?!{_ENDING_TAG}))(?={_TAG_START})"
    rf"|{_EMPTY_LINE}(?={_INDENT}{_FIRST_NUMBER.pattern}[.)\s]++{patterns.MOVE})"
)


def split_games(window: Window, _is_named: bool) -> Iterator[GameText | Fault]:
    """Yield the text of each game, and a fault for text that belongs to no game."""
    return iter(_Splitter(window))


def one_game(passage: Passage) -> GameText:
    """Return a `GameText` for text that is known to hold one game, such as a spreadsheet's cell."""
    draft = None
    try:
        for token in Scanner(Window([passage.text], passage.line, passage.column)):
            draft = draft or _GameTokens(token.line, token.column)
            draft.add(token)
    except Fault as fault:
        return GameText(passage, "", [], fault)
    return draft.text() if draft else GameText(passage, "", [], None)


class _GameTokens:
    """The text of one game while it is being collected, token by token."""

    def __init__(self, line: int, column: int) -> None:
        self.line, self.column = line, column
        self.tag_names: set[str] = set()
        self.has_moves = False  # or a result: anything that only comes below the tags
        self.result: str | None = None
        self.depth = 0
        self.last_kind: Kind | None = None
        self.just_opened = False
        self.is_game = False
        self.fault: Fault | None = None
        self.has_verdict = False  # such as `Gray resigns`
        self.verdict_weight = Weight.BINDING
        self.list_heading = ""
        self._warnings: tuple[Fault, ...] = ()
        self._raw: list[str] = []
        self._plain: list[str] = []
        self._headings: list[tuple[int, int]] = []
        self._length = 0
        self._runs = 0
        self._tags = 0
        self._numbers_have_brackets = False

    def add(self, token: Token, is_heading: bool = False) -> None:
        """Append a token. Raise a fault if it passes a limit or opens an unclosed comment."""
        kind, flat = token.kind, token.plain
        space = token.space if self._raw else ""
        self._length += len(space) + len(flat)
        if self.has_moves and not is_heading and _is_verdict(token):
            self.has_verdict, self.result = True, self.result or token.plain
        elif kind is Kind.TAG:
            self.tag_names.add(token.name)
            if '"' in flat:
                self._tags += 1
            self.is_game = True
        elif is_heading:
            self._headings.append((self._length - len(flat), self._length))
            flat = " " * len(flat)
        elif kind is not Kind.COMMENT:
            self.is_game = True
            flat = self._note_notation(token)
        if self._length > limits.MAX_TEXT:
            raise limits.too_long(limits.MAX_TEXT, Place(self.line, self.column))
        if self._tags > limits.MAX_TAGS or len(self._raw) - self._tags > _MAX_TOKENS:
            raise limits.too_many_parts(token.place())
        self.last_kind = kind
        self._raw.append(space + token.raw)
        self._plain.append((space if space in "\n\n " else re.sub("[^\n]", " ", space)) + flat)

    def _note_notation(self, token: Token) -> str:
        kind = token.kind
        self.just_opened = kind is Kind.OPEN
        if kind is Kind.UNCLOSED_COMMENT:
            raise Fault(
                "unclosed-comment",
                "This comment is never closed.",
                token.place(),
                r"end it with }, and write a { inside a comment as \{",
            )
        self.has_moves |= kind is not Kind.JUNK or patterns.count_words(token.plain)[0] > 0
        if kind is Kind.MOVES:
            if token.after_empty_line and self._runs:
                self._warn_of_boundary(token)
            self._runs += 1
            if self._runs > limits.MAX_MOVES:
                raise limits.too_many_moves(token.place())
        elif kind is Kind.RESULT:
            self.result = token.plain
        elif kind is Kind.OPEN:
            self.depth += 1
            if self.depth > limits.MAX_DEPTH:
                raise limits.too_deep(token.place())
        elif kind is Kind.BRACKET_NUMBER and not self.depth:
            self._numbers_have_brackets = True
        elif kind is Kind.BRACKET_NUMBER and self._numbers_have_brackets:
            return token.plain.replace(")", ".")  # or the grammar would close the variation
        elif kind in (Kind.CLOSE, Kind.BRACKET_NUMBER):
            self.depth = max(self.depth - 1, 0)
        return token.plain

    def _warn_of_boundary(self, moves: Token) -> None:
        if not (
            self._warnings
            or self.depth
            or moves.plain[0].isdigit()
            or self.last_kind is Kind.NUMBER
        ):
            message = "These moves follow an empty line, and are read as more of the same game."
            hint = "if a new game starts here, end the one above with its result, or with *"
            self._warnings = (Fault("guessed-boundary", message, moves.place(), hint),)

    def mentions(self, word: str) -> bool:
        return word.casefold() in "".join(self._plain[:100]).casefold()

    def text(self, round: WrittenTag | None = None) -> GameText:
        raw, flat = "".join(self._raw), "".join(self._plain)
        source = Passage(raw, self.line, self.column)
        round = None if "Round" in self.tag_names else round
        return GameText(
            source,
            flat,
            self._headings,
            self.fault,
            self._warnings,
            round,
            self.verdict_weight,
            self.list_heading,
        )


def _is_verdict(token: Token) -> bool:
    if token.kind is Kind.TAG:
        return bool(patterns.COLOR_VERDICT.fullmatch(token.plain))
    return token.kind in (Kind.PROSE, Kind.JUNK) and bool(patterns.VERDICT.fullmatch(token.plain))


class _Splitter:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._tokens = iter(Scanner(window))
        self._ahead: deque[Token] = deque()
        self._round: WrittenTag | None = None  # from the last heading such as `Round: 2`

    def __iter__(self) -> Iterator[GameText | Fault]:
        found = False
        while first := self._peek():
            if whole := self._take_tidy_games(first):
                found = True
                yield from whole
                continue
            draft = _GameTokens(first.line, first.column)
            try:
                if self._read_head(draft):
                    self._read_body(draft)
            except Fault as fault:
                if fault.code == "unreadable":
                    raise
                self._ahead.clear()
                _pass_over(self._window, draft, fault)
            if found and _is_remark(first, draft):
                message = "This is read as the tag of a new game, which has no moves and no result."
                hint = "if it is about the game above, put it in { }"
                yield Fault("not-a-game", message, first.place(), hint)
            if draft.is_game or draft.fault:
                found = True
                yield draft.text(self._round)
            elif found:
                message = "This text after the last game is not part of any game."
                yield Fault(
                    "syntax", message, first.place(), "put it in { } to keep it as a comment"
                )

    def _take_tidy_games(self, first: Token) -> list[GameText]:
        """Take the games ahead that are laid out canonically, without scanning their tokens.

        This short cut applies only if the scanner has read nothing beyond `first`.
        """
        window = self._window
        if len(self._ahead) > 1 or first.kind is not Kind.TAG or self._round:
            return []
        games: list[GameText] = []
        at, line, column = window.at - len(first.raw), first.line, first.column
        while len(games) < _LOOKAHEAD and (game := _TIDY_GAME.match(window.text, at)):
            text = game[0]
            if (game[1] and "[Result " not in text) or text.count("(") > limits.MAX_DEPTH:
                break
            source, tags_end = Passage(text, line, column), text.index("\n\n")
            games.append(GameText(source, text, [], None, tags_end=tags_end))
            at, line, column = game.end() + 2, line + text.count("\n") + 2, 1
        if games:
            self._ahead.clear()
            window.take(at - 2)
        return games

    def _peek(self, index: int = 0) -> Token | None:
        while len(self._ahead) <= index:
            token = next(self._tokens, None)
            if token is None:
                return None
            self._ahead.append(token)
        return self._ahead[index]

    def _run(self, start: int, kinds: tuple[Kind, ...], across_gaps: bool = True) -> list[Token]:
        """Return the upcoming tokens from index `start` on, while they are of these kinds."""
        run: list[Token] = []
        while len(run) < _LOOKAHEAD and (token := self._peek(start + len(run))):
            if token.kind not in kinds or (run and token.after_empty_line and not across_gaps):
                break
            run.append(token)
        return run

    def _take(self, draft: _GameTokens, count: int = 1) -> None:
        for _ in range(count):
            draft.add(self._ahead.popleft())

    def _read_head(self, draft: _GameTokens) -> bool:
        """Read the tags and comments above the moves, and return whether any moves follow."""
        while not draft.has_moves and (token := self._peek()):
            at_tags = token.kind is Kind.TAG or draft.last_kind is Kind.TAG
            if token.after_empty_line and at_tags and self._repeats_a_tag(draft):
                return False
            if self._heads_a_list(token):
                if draft.tag_names & {"Orange", "Gray", "Result"}:
                    return False
                draft.list_heading = token.raw.strip()
                self._round = WrittenTag(
                    "Round", token.raw[token.plain.index(":") + 1 :], token.place
                )
            draft.add(self._ahead.popleft(), is_heading=token.kind is Kind.PROSE)
        return draft.has_moves

    def _heads_a_list(self, token: Token) -> bool:
        """Return whether the token is a line such as `Round: 2` that heads a list of games."""
        if token.name != "Round" or token.plain[0] == "[" or ":" not in token.plain:
            return False
        tags = self._run(1, (Kind.TAG,), across_gaps=False)
        if len(tags) < 2 or any(tag.name == "Round" for tag in tags):
            return False
        is_set_off = tags[0].after_empty_line or (tags[0].starts_line and not tags[1].starts_line)
        return is_set_off and token.starts_line

    def _repeats_a_tag(self, draft: _GameTokens) -> bool:
        tags = self._run(len(self._run(0, _NOTE_KINDS)), (Kind.TAG,), across_gaps=False)
        return any(tag.name in draft.tag_names for tag in tags)

    def _read_body(self, draft: _GameTokens) -> None:
        while token := self._peek():
            if not draft.has_verdict and _is_verdict(token) and self._verdict_stays(token, draft):
                staying = 1
            elif token.kind is Kind.TAG:
                staying = self._tags_that_stay(draft)
            elif token.kind in _NOTE_KINDS:
                staying = self._notes_that_stay(draft)
            else:
                staying = 0 if _starts_game(token, draft, token.after_empty_line) else 1
            if not staying:
                return
            self._take(draft, staying)

    def _verdict_stays(self, token: Token, draft: _GameTokens) -> bool:
        """Return whether words such as `Ana wins` belong to this game and not to the next.

        If they might belong to either, they stay, but a contradiction is then only a warning.
        """
        following = self._peek(1)
        is_tag = token.kind is Kind.TAG
        is_in_place = not token.starts_line or not (token.after_empty_line or draft.result)
        if not is_tag and (is_in_place or not following):
            return True
        if following and not following.after_empty_line and following.kind is not Kind.RESULT:
            return False
        if not is_tag:
            who = token.plain.split()[0].rstrip(":.!")
            is_known = draft.mentions(who) or _NEEDS_NO_NAME.match(who)
            if not is_known or (token.after_empty_line and draft.result):
                return False
        draft.verdict_weight = Weight.LOOSE
        return True

    def _notes_that_stay(self, draft: _GameTokens) -> int:
        first = self._ahead[0]
        is_prose_after_end = first.kind is Kind.PROSE and draft.result is not None
        if not first.after_empty_line and not is_prose_after_end:
            return 1
        notes = self._run(0, _NOTE_KINDS)
        following = self._peek(len(notes))
        if following is None:
            return 0 if is_prose_after_end else len(list(takewhile(_is_comment, notes))) or 1
        if following.kind is Kind.TAG:
            return 0
        set_off = any(token.after_empty_line for token in (*notes, following))
        return 0 if _starts_game(following, draft, set_off) else len(notes)

    def _tags_that_stay(self, draft: _GameTokens) -> int:
        """Return how many of the tags ahead belong to this game, although its moves have begun.

        Only a Result, a Termination or a FinalPosition may stand below the moves.
        """
        lacking = set(ENDING_TAGS) - draft.tag_names
        if self._ahead[0].name not in lacking:
            return 0
        tags: list[Token] = []
        for tag in self._run(0, (Kind.TAG,), across_gaps=False):
            if tag.name not in lacking:
                break
            lacking.remove(tag.name)
            tags.append(tag)
        following = self._peek(len(tags))
        beyond_notes = self._peek(len(tags) + len(self._run(len(tags), _NOTE_KINDS)))
        if not following or not beyond_notes or not _may_be_another_game(beyond_notes, draft):
            return len(tags)
        if tags[0].after_empty_line != following.after_empty_line:
            return len(tags) if following.after_empty_line else 0
        later = self._run(len(tags), (Kind.TAG, *_NOTE_KINDS), across_gaps=False)
        if any(tag.name == tags[0].name for tag in later):
            return len(tags)
        has_result = tags[0].name == "Result" and draft.result not in (None, "*")
        is_canonical = tags[0].after_empty_line and tags[0].plain[0] == "["
        if has_result or (is_canonical and (draft.result or following.kind is not Kind.TAG)):
            return 0
        draft.fault = draft.fault or Fault(
            "bad-tag",
            f"This {tags[0].name} could belong to the game above it or to the game below.",
            tags[0].place(),
            "put an empty line between it and the other game, and none on its own game's side",
        )
        return len(tags)


def _is_remark(first: Token, draft: _GameTokens) -> bool:
    """Return whether the draft is only a remark below a game, such as `Gray: too slow`."""
    is_loose_tag = first.kind is Kind.TAG and first.plain[0] != "[" and not first.after_empty_line
    return is_loose_tag and not draft.has_moves and "Result" not in draft.tag_names


def _is_comment(token: Token) -> bool:
    return token.kind is Kind.COMMENT


def _starts_game(token: Token, draft: _GameTokens, set_off: bool) -> bool:
    """Return whether a token that is neither a tag nor a comment begins the next game."""
    ended = draft.result is not None
    if token.kind not in _MOVE_KINDS:
        return ended and set_off and token.kind in (Kind.JUNK, Kind.UNCLOSED_COMMENT)
    if ended and set_off:
        return True
    if not _FIRST_NUMBER.match(token.plain):
        return False
    if ended:
        return not draft.depth or token.starts_line
    return set_off and not draft.just_opened


def _may_be_another_game(token: Token, draft: _GameTokens) -> bool:
    if token.kind is Kind.TAG or draft.result is not None:
        return True
    goes_on = token.plain[0].isdigit() and not _FIRST_NUMBER.match(token.plain)
    return token.kind in _MOVE_KINDS and not goes_on


def _pass_over(window: Window, draft: _GameTokens, fault: Fault) -> None:
    """Skip the rest of a faulty game, up to the next game's tags or its `1.`."""
    start = window.passed + window.at
    in_head = not draft.has_moves
    while in_head and (found := window.skip_to(re.compile(_MOVES_OR_TAGS))):
        if not found["moves"] and _name_at(window.text, found.end()) in draft.tag_names:
            break
        window.take(found.end())
        in_head = not found["moves"]
    if not in_head:
        window.skip_to(re.compile(_NEXT_GAME))
    if fault.code == "unclosed-comment" and window.passed + window.at - start > limits.MAX_TEXT:
        fault = limits.too_long(limits.MAX_TEXT, fault.place)
    draft.fault = note_passed_over(fault, fault.place.line, window.last_line_taken)


def _name_at(text: str, at: int) -> str:
    return tag_key("".join(re.findall(r"\w[\w-]*", text[at : at + 120])[:1]))
