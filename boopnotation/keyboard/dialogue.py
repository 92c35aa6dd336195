"""The dialogue of `boop record`: reading a scorer's lines from a terminal or pipe, and replying."""

import io
import sys
from collections.abc import Callable, Iterator
from functools import reduce

from ..engine.errors import AmbiguousMoveError, BoopError, UsageError
from ..engine.move import spell
from ..engine.squares import NAMES
from ..engine.terms import Color
from ..files import scoring
from ..files.replacing import FileChangedError
from ..formats.text.splitter import one_game
from ..record.diagnostics import Passage
from ..record.ending import DRAW, OPEN, WINS
from ..record.game import Game, numbering_in
from ..record.numbering import number_value
from ..record.results import spelt_result
from ..record.words import counted, player_name
from ..record.written import WrittenGame, WrittenNotes
from ..views.plain_text import harmless
from ..views.terminal import LEGEND, game_heading, result_line, step
from .recording import Recording, place_in_file

COMMANDS = {
    "undo": "take back the last move, or the ending",
    "comment": "comment TEXT, or {TEXT}: a comment on the last move",
    "resign": "the player to move resigns; or resign orange, resign gray",
    "time": "the player to move has run out of time; or time orange, time gray",
    "draw": "the players agree to a draw",
    "tag": "tag Name=Value: set a tag, such as tag Orange=Ana",
    "help": "this list",
    "quit": "stop; run the command again to go on",
}
HELP = "\n".join(
    ["c3        a kitten on c3", "Cc3       a cat on c3"]
    + [f"{name:10}{meaning}" for name, meaning in COMMANDS.items()]
)
_LOSSES = {"resign": "resignation", "resigns": "resignation", "time": "time"}
Say = Callable[[str], object]


class Dialogue:
    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self.choices: list[str] = []  # the moves on offer, while a removal has to be chosen

    @property
    def game(self) -> Game:
        return self._recording.game

    def scene(self) -> str:
        """Return the bed, the pools and the last move as text, with the result if there is one."""
        text = step(self.game, len(self.game.plies))
        return text.rpartition("\n")[0] if self.game.result == OPEN else text

    def prompt(self) -> str:
        game = self.game
        if self.choices:
            return "Which? "
        if game.result != OPEN:
            return "Game over; undo, comment or quit> "
        label = numbering_in(game).label(len(game.plies))
        return harmless(f"{label} {player_name(game, game.position.turn)}> ")

    def words(self) -> list[str]:
        """Return the moves and commands that can be typed now, for completion."""
        moves = self.game.position.legal_moves() if self.game.result == OPEN else []
        return self.choices or [*map(str, moves), *COMMANDS]

    def answer(self, line: str) -> str:
        """Carry out a typed line, save the game, and return the reply. An error saves nothing."""
        word, _, rest = line.strip().partition(" ")
        word, rest = word.lower(), rest.strip()
        if self.choices:
            return self._choose(line.strip())
        if word in ("help", "?"):
            return HELP
        if word == "undo" and not rest:
            self._recording.undo()
            return f"Undone.\n{self.scene()}"
        if word == "comment":
            self._recording.comment(rest)
            return "Comment saved."
        if word == "tag" and "=" in rest:
            name, _, value = rest.partition("=")
            self._recording.save(self.game.with_tags(**{name.strip(): value}))
            return "Tag saved."
        if word in _LOSSES:
            loser = Color(rest) if rest else self.game.position.turn
            self._recording.finish(WINS[loser.other], _LOSSES[word])
        elif word == "draw" and not rest:
            self._recording.finish(DRAW, "agreement")
        else:
            return self._play(line)
        return result_line(self.game)

    def _choose(self, answer: str) -> str:
        choices = self.choices
        for number, choice in enumerate(choices, 1):
            bare = choice.rstrip("!?").lower()
            if answer.lower().lstrip("=") in (str(number), bare, bare.partition("=")[2]):
                self.choices = []
                return self._play(choice)
        if answer.lower() in ("undo", "cancel"):
            self.choices = []
            return "The move was not played."
        raise UsageError(f"Answer with a number from 1 to {len(choices)}, or undo.")

    def _play(self, line: str) -> str:
        written = one_game(Passage(line)).written()
        is_empty = not (written.line.moves or written.line.preface or written.result)
        if written.fault or written.tags or written.said or is_empty:
            reason = written.fault.message if written.fault else "That is not a move."
            raise UsageError(f"{reason} Type a move such as c3 or Cc3, or help.")
        try:
            self._recording.save(_continued(self.game, written))
        except AmbiguousMoveError:
            if len(written.line.moves) > 1 or written.line.notes or written.line.preface:
                raise
            return self._ask(written.line.moves[0])
        return self.scene() if written.line.moves or written.result else "Comment saved."

    def _ask(self, text: str) -> str:
        spelling, position = spell(text), self.game.position
        moves = [m for m in position.legal_moves() if m.square == NAMES[spelling.square]]
        piece = "cat" if spelling.as_cat else moves[0].piece
        self.choices = [f"{m}{spelling.mark or ''}" for m in moves if m.piece == piece]
        options = (f"  {number}. {choice}" for number, choice in enumerate(self.choices, 1))
        return "\n".join([f"{text} gives a choice. What is taken off the bed?", *options])


def _continued(game: Game, written: WrittenGame) -> Game:
    line = written.line
    game = reduce(scoring.commented, line.preface, game)
    for index, move in enumerate(line.moves):
        due = numbering_in(game).number(len(game.plies))
        if line.numbers[index] and number_value(line.numbers[index]) != due:
            raise UsageError(f"The next move is number {due}, not {line.numbers[index]}")
        notes = line.notes.get(index) or WrittenNotes()
        if notes.variations:
            raise UsageError("Variations cannot be recorded here; add them to the file later.")
        game = game.play(move, clock=notes.clock, evaluation=notes.evaluation)
        game = reduce(scoring.commented, notes.comments, game)
    result = spelt_result(written.result.text) if written.result else None
    return scoring.finished(game, result, None) if result and result != game.result else game


def converse(recording: Recording, name: str, say: Say, tell: Say) -> bool:
    """Record the lines of standard input until it ends. Return whether a piped line was refused.

    `say` prints replies, and `tell` prints errors.
    """
    dialogue = Dialogue(recording)
    place = place_in_file(recording)
    for problem in place.problems:
        tell(harmless(f"Left as it is: {problem}"))
    moves = counted(len(recording.game.plies), "move")
    state = "a new game" if place.is_new else f"resumed after {moves}"
    say(f"{game_heading(recording.game)}\nGame {place.number} of {harmless(name)}, {state}.")
    if sys.stdin.isatty():
        say(f"Type c3 for a kitten, Cc3 for a cat, or help.\n{LEGEND}\n\n{dialogue.scene()}\n")
        _answer(dialogue, _typed_lines(dialogue), say, tell, is_piped=False)
        return False
    lines = io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "surrogateescape")
    return _answer(dialogue, lines, say, tell, is_piped=True)


def _answer(dialogue: Dialogue, lines: Iterator[str], say: Say, tell: Say, is_piped: bool) -> bool:
    refused = False
    for number, line in enumerate(lines, 1):
        if line.strip().lower() in ("quit", "exit", "q"):
            break
        try:
            reply = dialogue.answer(line) if line.strip() else None
        except (BoopError, OSError) as error:
            # After a failed save a scorer can try again, but a pipe's later moves would be
            # recorded as the wrong player's.
            if is_piped and isinstance(error, OSError | FileChangedError):
                raise
            refused = True
            place = f"Line {number}: " if is_piped else ""
            tell(harmless(f"{place}Not recorded. {error}"))
            reply = dialogue.scene() if isinstance(error, FileChangedError) else None
        if reply:
            say(f"{reply}\n")
    if dialogue.choices:
        tell("Not recorded. The last move needs a choice of what is taken off the bed.")
    return refused or bool(dialogue.choices)


def _typed_lines(dialogue: Dialogue) -> Iterator[str]:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.completion import WordCompleter

    completer = WordCompleter(dialogue.words, sentence=True)
    session: PromptSession[str] = PromptSession(completer=completer, reserve_space_for_menu=4)
    while True:
        try:
            yield session.prompt(dialogue.prompt())
        except (EOFError, KeyboardInterrupt):
            return
