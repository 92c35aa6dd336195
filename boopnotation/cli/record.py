import sys
from collections.abc import Iterator
from pathlib import Path

import click

from ..engine.errors import BoopError
from ..engine.terms import Rules
from ..record.tags import tag_key
from ..record.words import counted
from ..recorder.dialogue import Dialogue
from ..recorder.recording import Recording, place_in_file
from ..recorder.snapshot import FileChangedError
from ..views.terminal import LEGEND, game_heading, harmless
from . import options
from .console import tell, wants_color


@click.command("record")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@options.tags("A tag of the game, such as Orange=Ana.")
@click.option("--rules", type=options.choice(Rules), help="The rule set. [instant-win]")
def command(file: Path, tags: dict[str, str], rules: str | None) -> int:
    """Record a game at the keyboard, or go on with an unfinished one.

    Each move is saved at once. Moves can also be piped in, one to a line.

    \b
    Example:
      boop record game.boop --tag Orange=Ana --tag Gray=Bo
    """
    if str(file) == "-":
        raise click.UsageError("Name a file to record in; moves are read from standard input.")
    if rules and "Rules" not in map(tag_key, tags):
        tags["Rules"] = rules
    recording = Recording(file, tags)
    dialogue = Dialogue(recording)
    number, is_new, problems = place_in_file(recording)
    for problem in problems:
        tell(harmless(f"Left as it is: {problem}"))
    state = (
        "a new game" if is_new else f"resumed after {counted(len(recording.game.plies), 'move')}"
    )
    _say(f"{game_heading(recording.game)}\nGame {number} of {harmless(str(file))}, {state}.")
    if sys.stdin.isatty():
        _say(f"Type c3 for a kitten, Cc3 for a cat, or help.\n{LEGEND}\n\n{dialogue.scene()}\n")
        _converse(dialogue, _typed_lines(dialogue), is_piped=False)
        return 0
    return _converse(dialogue, _piped_lines(), is_piped=True)


def _say(text: str) -> None:
    click.echo(text, color=wants_color(sys.stdout))


def _converse(dialogue: Dialogue, lines: Iterator[str], is_piped: bool) -> int:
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
            _say(f"{reply}\n")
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
