"""For programs that record one change at a time, on a game named by its place and revision."""

import datetime
import threading
from collections import deque
from typing import Literal

from pydantic import BaseModel

from ..files.replacing import FileChangedError
from ..files.snapshot import Slot
from ..record import scoring
from ..record.game import Game
from .addresses import Address, find
from .hall import MOVED_ON, Hall
from .scorers import RandomId
from .shelf import NoSuchGameError

_REMEMBERED_REQUESTS = 10_000


class Start(BaseModel):
    request: RandomId
    tags: dict[str, str]


class Change(BaseModel):
    """`text` is the move, the comment or the result."""

    request: RandomId
    revision: str
    action: Literal["move", "undo", "comment", "finish"]
    text: str = ""
    termination: str | None = None

    def apply(self, game: Game) -> Game:
        if self.action == "move":
            return game.play(self.text)
        if self.action == "comment":
            return scoring.commented(game, self.text)
        if self.action == "finish":
            return scoring.finished(game, self.text, self.termination)
        return scoring.undone(game)


class SingleChanges:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._done: deque[str] = deque(maxlen=_REMEMBERED_REQUESTS)
        self._writing: dict[str, threading.Lock] = {}

    def start(self, start: Start) -> Slot:
        """The request becomes the GameId, so a repeated one finds the game that it started."""
        game = scoring.started({"Date": datetime.date.today().isoformat()} | start.tags)
        return self._hall.add(game.with_tags(GameId=start.request))

    def change(self, address: Address, change: Change) -> Slot:
        """Apply a change once, and only to the very game that its sender saw."""
        # A retry must wait for its first try, to learn that it is done.
        with self._writing.setdefault(address.file, threading.Lock()):
            if not (slot := find(address, self._hall.shelf)):
                raise NoSuchGameError
            if change.request in self._done:
                return slot
            if slot.revision != change.revision or not isinstance(slot.content, Game):
                raise FileChangedError(MOVED_ON)
            slot = self._hall.replace(slot, change.apply(slot.content))
            self._done.append(change.request)
            return slot
