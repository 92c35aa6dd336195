"""One game being recorded in a file."""

import errno
import os
from collections.abc import Mapping
from pathlib import Path

from ..engine.errors import UsageError
from ..engine.move import Move
from ..formats.reading import DATA_EXTENSIONS
from ..record.diagnostics import Diagnostic
from ..record.ending import OPEN
from ..record.game import Game
from ..record.tags import tag_key
from . import changes
from .snapshot import FileChangedError, Snapshot


class Recording:
    """The last unfinished game of a file that fits `tags`, or else a new game after the others.

    Each change is on disk when its method returns, and no other game in the file is touched.
    """

    def __init__(self, path: str | os.PathLike[str], tags: Mapping[str, str] | None = None) -> None:
        file = Path(path)
        if not file.parent.is_dir():
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(file))
        if file.suffix.lower() in DATA_EXTENSIONS:
            raise UsageError(
                f"Games are recorded in a .boop file; `boop convert` makes {file} of it."
            )
        self._file = Snapshot.read(file, str(file))
        self._file.text()
        new = changes.started(tags or {})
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
        return self._game

    def play(self, move: Move | str) -> None:
        self.save(self._game.play(move))

    def undo(self) -> None:
        """Take back the last move, or an ending such as a resignation."""
        self.save(changes.undone(self._game))

    def comment(self, text: str) -> None:
        self.save(changes.commented(self._game, text))

    def finish(self, result: str, termination: str | None = None) -> None:
        """End the game off the bed."""
        self.save(changes.finished(self._game, result, termination))

    def save(self, game: Game) -> None:
        """Put this in the place of the game being recorded.

        If someone else changed that game, `game` becomes theirs and `FileChangedError` is raised.
        """
        try:
            self._file = self._file.with_game(self._index, game)
        except FileChangedError:
            self._catch_up()
            self._file = self._file.with_game(self._index, game)
        self._game = game

    def _catch_up(self) -> None:
        before, now = self._file, Snapshot.read(self._file.path, self._file.name)
        if self._index == len(before.slots):
            self._file, self._index = now, len(now.slots)
            return
        revisions = [slot.revision for slot in now.slots]
        own = before.slots[self._index].revision
        if places := [index for index, revision in enumerate(revisions) if revision == own]:
            self._file, self._index = now, self._index if self._index in places else places[-1]
            return
        theirs = now.slots[self._index].content if len(now.slots) == len(before.slots) else None
        if not isinstance(theirs, Game):
            raise FileChangedError(
                f"{now.name} was changed elsewhere, and the game is no longer to be found in it. "
                "Nothing was saved: check the file, and start again."
            )
        self._file, self._game = now, theirs
        raise FileChangedError(
            "The game was changed elsewhere and has been read again; nothing was saved."
        )


def place_in_file(recording: Recording) -> tuple[int, bool, list[Diagnostic]]:
    """The game's number, whether it is new, and what is wrong with the rest of the file."""
    contents = (slot.content for slot in recording._file.slots)
    faults = [content for content in contents if isinstance(content, Diagnostic)]
    return recording._index + 1, recording._is_new, recording._file.problems + faults


def _can_resume(game: Game, given: Mapping[str, str]) -> bool:
    own = {"Rules": game.rules.value, "First": game.first.title(), "Position": str(game.start)}
    own |= {tag_key(name): value for name, value in game.tags.items()}
    is_open = game.result == OPEN and "Termination" not in game.tags
    return is_open and all(own.get(tag_key(name), value) == value for name, value in given.items())
