"""Recording one game in a file, with each change saved at once."""

import errno
import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ..engine.errors import UsageError, require
from ..engine.move import Move
from ..files import scoring
from ..files.formats import promises_no_text
from ..files.reading import ReadFile
from ..files.replacing import FileChangedError, Target
from ..files.snapshot import GameKey, Snapshot
from ..record.diagnostics import Diagnostic
from ..record.ending import OPEN
from ..record.game import Game, read_from
from ..record.line import Evaluation
from ..record.tags import tag_key


class Recording:
    """A game that is being recorded in a file, and saved after every change.

    It is the file's last unfinished game that fits `tags`, or else a new game after the others.
    Each change is on disk when its method returns, and no other game in the file is touched.
    """

    def __init__(
        self, path: str | os.PathLike[str], tags: Mapping[str, str | int] | None = None
    ) -> None:
        require(path, str | os.PathLike, "A Recording takes the path of its file")
        file = Path(path)
        if not file.parent.is_dir():
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(file))
        if promises_no_text(file):
            raise UsageError(
                f"Games are recorded in a .boop file; `boop convert` makes {file} of it."
            )
        self._as_read = ReadFile(Target(file), {})
        self._file = Snapshot.read(file, str(file))
        self._file.text()
        new = scoring.started(tags or {})
        given = {name: new.tags[name] for name in tags or {} if name in new.tags}
        self._index, self._game = len(self._file.slots), new
        for index, slot in enumerate(self._file.slots):
            if isinstance(slot.content, Game) and _can_resume(slot.content, given):
                self._index, self._game = index, slot.content
        self._is_new = self._game is new
        if given and (self._is_new or self._game.with_tags(**given) != self._game):
            self.save(self._game.with_tags(**given))

    @property
    def game(self) -> Game:
        return read_from(self._game, self._as_read)

    def play(
        self,
        move: Move | str,
        *,
        comment: str | None = None,
        clock: float | None = None,
        evaluation: Evaluation | float | None = None,
    ) -> None:
        self.save(self._game.play(move, comment=comment, clock=clock, evaluation=evaluation))

    def undo(self) -> None:
        """Take back the last move, or an ending such as a resignation."""
        self.save(scoring.undone(self._game))

    def comment(self, text: str) -> None:
        self.save(scoring.commented(self._game, text))

    def finish(self, result: str, termination: str | None = None) -> None:
        """End the game with a result that the moves do not give, such as a resignation."""
        self.save(scoring.finished(self._game, result, termination))

    def save(self, game: Game) -> None:
        """Replace the game being recorded with `game`, and write it to the file.

        If someone else has changed the game in the file, nothing is written: `self.game` becomes
        their version, and `FileChangedError` is raised.
        """
        require(game, Game, "save takes a Game")
        index = self._index

        def put_in(now: Snapshot) -> Snapshot:
            nonlocal index
            index = self._place_in(now)
            return now.with_game(index, game)

        self._file = self._file.rewrite(put_in)
        self._index, self._game = index, game
        self._as_read = ReadFile(Target(self._file.path), {})

    def _place_in(self, now: Snapshot) -> int:
        if self._index == len(self._file.slots):
            return len(now.slots)
        if now is self._file:
            return self._index
        slot = GameKey.of(self._file.slots[self._index], self._file.slots).among(now.slots)
        if not slot or not isinstance(slot.content, Game):
            raise FileChangedError(
                f"{now.name} was changed elsewhere, and the game is no longer to be found in it. "
                "Nothing was saved: check the file, and start again."
            )
        index, theirs = slot.origin.game - 1, slot.content
        if theirs != self._game:
            self._file, self._index, self._game = now, index, theirs
            raise FileChangedError(
                "The game was changed elsewhere and has been read again; nothing was saved."
            )
        return index


class PlaceInFile(NamedTuple):
    """A recorded game's number in its file, whether it is new, and the file's other problems."""

    number: int
    is_new: bool
    problems: list[Diagnostic]


def place_in_file(recording: Recording) -> PlaceInFile:
    contents = (slot.content for slot in recording._file.slots)
    faults = [content for content in contents if isinstance(content, Diagnostic)]
    return PlaceInFile(recording._index + 1, recording._is_new, recording._file.problems + faults)


def _can_resume(game: Game, given: Mapping[str, str]) -> bool:
    own = {"Rules": game.rules.value, "First": game.first.title(), "Position": str(game.start)}
    own |= {tag_key(name): value for name, value in game.tags.items()}
    is_open = game.result == OPEN and "Termination" not in game.tags
    return is_open and all(own.get(tag_key(name), value) == value for name, value in given.items())
