"""Adding, changing and removing the served folder's games, and settling what others took away."""

import hashlib
import re
import unicodedata
from pathlib import Path
from typing import Literal

from pydantic import BaseModel
from typing_extensions import TypedDict

from ..engine.errors import UsageError
from ..files.folders import is_event, is_record
from ..files.history import Entry
from ..files.replacing import FileChangedError
from ..files.snapshot import Slot, Snapshot
from ..organising.confirmed import Loss
from ..organising.folder import EventFolder
from ..record.game import Game
from ..record.typography import name_key
from .boards import Boards
from .folder import Counting, NoSuchGameError, ServedFolder

REMOVED = ".removed"  # hidden, so that nothing counts what is in it
MOVED_ON = "The game had moved on. Check the last move before you go on."


class Lost(TypedDict):
    """What a save from elsewhere took back. One that `is_desks` is not a scorer's to settle."""

    key: str
    title: str
    details: str
    what: str
    is_desks: bool


class Settlement(BaseModel):
    action: Literal["put-back", "accept"]
    keys: list[str]


class SavedGames:
    def __init__(self, path: Path) -> None:
        self.folder = ServedFolder(path)
        self.counting = Counting(self.folder)
        self._boards = Boards(None)

    def boards(self) -> Boards | None:
        """None in a folder that is no event."""
        self.folder.compare()
        if not is_event(self.folder.path):
            return None
        event = found if isinstance(found := self.counting.event(), EventFolder) else None
        if event is not self._boards.event:
            self._boards = Boards(event)
        return self._boards

    def add(self, game: Game) -> Slot:
        """In a file named after its players and its GameId. Adding it again does nothing."""
        self._require_scorers(None, game)

        def added(now: Snapshot) -> Snapshot:
            is_there = any(is_record_of(game, slot) for slot in now.slots)
            return now if is_there else now.with_game(len(now.slots), game)

        slots = self.folder.rewrite(file_name(game), added).slots
        slot = next(slot for slot in slots if is_record_of(game, slot))
        if slot.content == game:
            self.confirm_unrecorded(slot, "")
        return slot

    def replace(self, slot: Slot, game: Game) -> Slot:
        """Raises `FileChangedError` unless the slot is still as it was."""
        self._require_scorers(slot, game)
        trail = self.folder.ledger.trail_of(slot)
        snapshot = self.folder.rewrite(
            slot.origin.file, lambda now: now.with_game(_index(slot, now), game)
        )
        saved = snapshot.slots[slot.origin.game - 1]
        self.folder.confirm(trail, slot, saved)
        return saved

    def confirm_unrecorded(self, slot: Slot, made_from: str) -> None:
        """A save that is in its file, though a kill may have kept it from the history."""
        self.folder.compare()
        trail = self.folder.ledger.trail_of(slot)
        last = trail.last.slot if trail else None
        if not last or last.revision == made_from:
            self.folder.confirm(trail, None, slot)

    def remove(self, slot: Slot | None, game: Game) -> None:
        """`game` is what can be brought back, even if the folder no longer has it."""
        if not slot:
            return self._keep_removed(game)
        self._require_scorers(slot, None)
        trail = self.folder.ledger.trail_of(slot)
        self._keep_removed(game)
        self.folder.rewrite(slot.origin.file, lambda now: now.without_game(_index(slot, now)))
        return self.folder.confirm(trail, slot, None)

    def _keep_removed(self, game: Game) -> None:
        (self.folder.path / REMOVED).mkdir(exist_ok=True)
        self.folder.rewrite(f"{REMOVED}/{file_name(game)}", lambda now: _with_one_more(now, game))

    def removed(self) -> list[Slot]:
        folder = self.folder.path / REMOVED
        names = sorted(path.name for path in folder.iterdir()) if folder.is_dir() else []
        files = (self.folder.file(f"{REMOVED}/{name}") for name in names if is_record(name))
        return [slot for file in files for slot in file.snapshot.slots]

    def bring_back(self, revision: str) -> None:
        slot = next((slot for slot in self.removed() if slot.revision == revision), None)
        if not slot or not isinstance(game := slot.content, Game):
            raise NoSuchGameError
        self._require_scorers(None, game)
        slots = self.folder.rewrite(file_name(game), lambda now: _with_one_more(now, game)).slots
        back = next(one for one in slots if one.content == game)
        self.folder.confirm(None, None, back)
        self.folder.rewrite(slot.origin.file, lambda now: now.without_game(_index(slot, now)))

    def settle(self, asked: Settlement) -> None:
        """A loss that is no longer open is passed over, so that asking twice does no more."""
        boards, keys = self.boards(), set(asked.keys)
        losses = [loss for loss in self.folder.losses if loss.key in keys]
        if any(lost(loss, boards)["is_desks"] for loss in losses):
            raise UsageError("Only the organiser's desk settles what the organiser entered.")
        if losses and asked.action == "accept":
            versions = (version for loss in losses for version in loss.as_accepted())
            return self.folder.record(Entry(settles=tuple(versions)))
        for key in (loss.key for loss in losses):  # each moves the others in its file
            for loss in [one for one in self.folder.losses if one.key == key]:
                self._put_back(loss)
        return None

    def _put_back(self, loss: Loss) -> None:
        for repair in loss.repairs:
            if repair.now and not repair.restored:
                self._keep_removed(repair.now)
        self.folder.rewrite(loss.file, loss.put_into)
        self.folder.record(Entry(settles=loss.as_put_back()))

    def _require_scorers(self, slot: Slot | None, game: Game | None) -> None:
        if (boards := self.boards()) and (refusal := boards.refusal(slot, game)):
            raise UsageError(refusal)


def lost(loss: Loss, boards: Boards | None) -> Lost:
    is_desks = bool(boards and not all(map(boards.may_repair, loss.repairs)))
    return Lost(
        key=loss.key, title=loss.title, details=loss.details, what=loss.what, is_desks=is_desks
    )


def public_loss(loss: Lost) -> Lost:
    """Return the loss without the words on what was lost, which may quote a private tag."""
    return {**loss, "what": ""}


def is_record_of(game: Game, slot: Slot) -> bool:
    """An editor may have typed other players' game under its GameId."""
    players = {name_key(game.tags.get(color, "")[:100]) for color in ("Orange", "Gray")}
    return (slot.outline.id, {*slot.outline.names[:2]}) == (game.tags["GameId"], players)


def _with_one_more(file: Snapshot, game: Game) -> Snapshot:
    is_there = any(slot.content == game for slot in file.slots)
    return file if is_there else file.with_game(len(file.slots), game)


def file_name(game: Game) -> str:
    about = " ".join(game.tags.get(tag, "") for tag in ("Round", "Orange", "Gray"))
    letters = unicodedata.normalize("NFKD", about).encode("ascii", "ignore").decode()
    stem = "-".join(re.findall("[a-z0-9]+", letters.lower()))[:60] or "game"
    id = game.tags.get("GameId", "")
    ending = id if re.fullmatch("[0-9a-f]{8,}", id) else hashlib.sha256(id.encode()).hexdigest()
    return f"{'round-' if 'Round' in game.tags else ''}{stem}-{ending[:8]}.boop"


def _index(slot: Slot, now: Snapshot) -> int:
    index = slot.origin.game - 1
    if index >= len(now.slots) or now.slots[index].revision != slot.revision:
        raise FileChangedError(MOVED_ON)
    return index
