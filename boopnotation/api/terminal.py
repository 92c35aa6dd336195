"""Replaying and recording games on a terminal."""

from collections.abc import Sequence
from pathlib import Path

from click import unstyle

from ..engine.errors import require
from ..keyboard.dialogue import Say, converse
from ..keyboard.recording import Recording
from ..record.game import Game, PlyNumber, ply_count
from ..record.tags import tag_key
from ..views import terminal


def replay(game: Game, ply: PlyNumber | None = None, *, color: bool = False) -> str:
    """Return terminal text that shows the bed after every move of a game, or only at `ply`."""
    require(game, Game, "replay takes one Game", "read gives the games of a file.")
    if ply is None:
        text = terminal.whole_game(game)
    else:
        text = f"{terminal.game_heading(game)}\n\n{terminal.step(game, ply_count(game, ply))}"
    return f"{text if color else unstyle(text)}\n"


def step_through(games: Sequence[Game], color: bool) -> None:
    from ..views.stepper import Stepper

    Stepper(games, color).run()


def record(file: Path, tags: dict[str, str], rules: str | None, say: Say, tell: Say) -> bool:
    """Record a game from standard input into a file. Return whether a piped line was refused."""
    if rules and "Rules" not in map(tag_key, tags):
        tags = {**tags, "Rules": rules}
    return converse(Recording(file, tags), str(file), say, tell)
