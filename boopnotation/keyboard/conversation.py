"""Recording on a terminal, or from a pipe."""

import sys
from collections.abc import Callable, Iterator

from ..engine.errors import BoopError
from ..files.replacing import FileChangedError
from ..record.words import counted
from ..views.terminal import LEGEND, game_heading, harmless
from .dialogue import Dialogue
from .recording import Recording, place_in_file

Say = Callable[[str], object]


def converse(recording: Recording, name: str, say: Say, tell: Say) -> bool:
    """Take lines from standard input until it ends. `tell` is for what goes wrong.

    True if a piped line was not recorded.
    """
    dialogue = Dialogue(recording)
    number, is_new, problems = place_in_file(recording)
    for problem in problems:
        tell(harmless(f"Left as it is: {problem}"))
    state = (
        "a new game" if is_new else f"resumed after {counted(len(recording.game.plies), 'move')}"
    )
    say(f"{game_heading(recording.game)}\nGame {number} of {harmless(name)}, {state}.")
    if sys.stdin.isatty():
        say(f"Type c3 for a kitten, Cc3 for a cat, or help.\n{LEGEND}\n\n{dialogue.scene()}\n")
        _answer(dialogue, _typed_lines(dialogue), say, tell, is_piped=False)
        return False
    return _answer(dialogue, _piped_lines(), say, tell, is_piped=True)


def _answer(dialogue: Dialogue, lines: Iterator[str], say: Say, tell: Say, is_piped: bool) -> bool:
    refused = False
    for number, line in enumerate(lines, 1):
        if line.strip().lower() in ("quit", "exit", "q"):
            break
        try:
            reply = dialogue.answer(line) if line.strip() else None
        except (BoopError, OSError) as error:
            # A scorer can try again; piped moves would go on as the wrong player's.
            if is_piped and isinstance(error, OSError | FileChangedError):
                raise
            refused = True
            tell(harmless(f"{f'Line {number}: ' * is_piped}Not recorded. {error}"))
            reply = dialogue.scene() if isinstance(error, FileChangedError) else None
        if reply:
            say(f"{reply}\n")
    if dialogue.is_waiting_for_choice:
        tell("Not recorded. The last move needs a choice of what is taken off the bed.")
    return refused or dialogue.is_waiting_for_choice


def _piped_lines() -> Iterator[str]:
    for data in sys.stdin.buffer:
        text = data.decode("utf-8-sig", "surrogateescape")
        yield from text.replace("\r\n", "\n").removesuffix("\n").split("\r")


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
