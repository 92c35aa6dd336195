"""Adding, changing and removing a served folder's games, and restoring overwritten ones."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from ..engine.errors import UsageError
from ..files.folders import is_event, is_record
from ..files.history import HistoryEntry, Replacement
from ..files.replacing import FileChangedError
from ..files.snapshot import Slot, Snapshot
from ..files.whole_changes import holding, whole_change
from ..formats.text.writer import game_text
from ..organising.confirmed import Request, text_of
from ..organising.folder import EventFolder
from ..organising.losses import NOT_TAKEN, REMOVED, settle
from ..organising.rounds import is_unplayed
from ..record.game import Game
from .addresses import Address
from .boards import Boards
from .folder import NoSuchGameError, ServedFolder
from .live_count import LiveCount

MOVED_ON = "The game had moved on. Check the last move before you go on."
_DESKS_CHOICE = "In an event, only the organiser's desk chooses between two versions."


class ForTheDeskError(UsageError):
    """A scorer asked for a change that only the organiser's desk may make, so retries fail too."""

    def __init__(self, slot: Slot | None, game: Game | None, why: str) -> None:
        super().__init__(f"Only the organiser's desk can make this change. {why}")
        file = slot.origin.file if slot else file_name(game or Game())
        self.why, self.is_empty = why, not slot and is_unplayed(game)
        self.request = Replacement(file, text_of(slot), game_text(game) if game else None)


class Settlement(BaseModel):
    """A scorer's choice for these losses: restore the confirmed versions, or keep the files'."""

    action: Literal["put-back", "accept"]
    keys: list[str]


class SavedGames:
    """The operations by which scorers change the served folder's games.

    Call the methods that write inside `with games.event_lock()`.
    """

    def __init__(self, path: Path) -> None:
        self.folder = ServedFolder(path)
        self.count = LiveCount(self.folder)
        self._boards = Boards(None, self.folder.ledger)

    def _is_event(self) -> bool:
        """Return whether the folder is an event, even if it became one after the last scan."""
        return self.folder.is_event or is_event(self.folder.path)

    def boards(self) -> Boards | None:
        """Return the event's boards, or None if the folder is not an event."""
        self.folder.update_losses()
        if not self._is_event():
            return None
        event = found if isinstance(found := self.count.event(), EventFolder) else None
        if event is not self._boards.event:
            self._boards = Boards(event, self.folder.ledger)
        return self._boards

    @contextmanager
    def event_lock(self, asker: str = "") -> Iterator[None]:
        """Hold an event's lock, so that a save is checked against the organiser's latest changes.

        If the block raises `ForTheDeskError`, the refused change is added to the history as a
        request from `asker` to the desk. Outside an event this does nothing.
        """
        if not self._is_event():
            yield
            return
        with holding(self.folder.path):
            self.folder.catch_up_with_desk()
            try:
                yield
            except ForTheDeskError as error:
                known = self.folder.ledger.requests.get((error.request.id_after, asker))
                if not error.is_empty and known != Request(error.request):
                    self.folder.history.append(HistoryEntry(1, request=error.request, asker=asker))
                    self.folder.update_losses()
                raise

    def add(self, game: Game) -> Slot:
        """Save a new game in a file named after its players and GameId, unless already saved."""
        self._require_allowed(None, game)

        def own_in(file: Snapshot) -> Slot | None:
            return Address(id=game.tags["GameId"]).among(file.slots)

        file = self.folder.rewrite(
            file_name(game), lambda now: now if own_in(now) else now.with_game(len(now.slots), game)
        )
        slot = own_in(file) or file.slots[-1]
        if slot.content == game:
            self.folder.confirm(None, slot)
        return slot

    def replace(self, slot: Slot, game: Game) -> Slot:
        """Replace a slot's game. Raise `FileChangedError` if it has changed since it was read."""
        self._require_allowed(slot, game)
        snapshot = self.folder.rewrite(
            slot.origin.file, lambda now: now.with_game(_index(slot, now), game)
        )
        saved = snapshot.slots[slot.origin.game - 1]
        self.folder.confirm(slot, saved)
        return saved

    def confirm_unrecorded(self, slot: Slot, made_from: str) -> None:
        """Add a saved game to the history, if the server was killed before it could do so."""
        self.folder.update_losses()
        trail = self.folder.ledger.trails.get(slot.outline.id)
        last = trail.last.version.slot if trail else None
        if not last or last.revision == made_from:
            self.folder.confirm(None, slot)

    def remove(self, slot: Slot | None, game: Game) -> None:
        """Remove the game in `slot`, if any, and keep `game` among the removed games."""
        if slot:
            self._require_allowed(slot, None)
        self._keep_removed(game)
        if slot:
            self.folder.rewrite(slot.origin.file, lambda now: now.without_game(_index(slot, now)))
            self.folder.confirm(slot, None)

    def _keep_removed(self, game: Game) -> None:
        self.folder.rewrite(f"{REMOVED}/{file_name(game)}", lambda now: _with_one_more(now, game))

    def removed(self) -> list[Slot]:
        folder = self.folder.path / REMOVED
        names = sorted(path.name for path in folder.iterdir()) if folder.is_dir() else []
        files = (self.folder.file(f"{REMOVED}/{name}") for name in names if is_record(name))
        return [slot for file in files for slot in file.snapshot.slots]

    def may_bring_back(self, removed: Slot) -> bool:
        if not (boards := self.boards()):
            return True
        is_scorers = boards.event and removed.origin.file != NOT_TAKEN
        return bool(is_scorers) and not boards.refusal(self._in_place_of(removed), removed.game)

    def _in_place_of(self, removed: Slot) -> Slot | None:
        address = Address(id=removed.outline.id)
        return address.find(self.folder) if address.id else None

    def bring_back(self, revision: str) -> None:
        """Restore a removed game. If the folder has another version of it, remove that one."""
        slot = next((slot for slot in self.removed() if slot.revision == revision), None)
        if not slot or not (game := slot.game):
            raise NoSuchGameError
        if slot.origin.file == NOT_TAKEN and self.boards():
            raise UsageError(_DESKS_CHOICE)
        if (present := self._in_place_of(slot)) and present.game:
            self._require_allowed(present, game)
            self._keep_removed(present.game)
            self.replace(present, game)
        else:
            self.add(game.with_tags(GameId=slot.outline.id or revision))
        self.folder.rewrite(slot.origin.file, lambda now: now.without_game(_index(slot, now)))

    def settle(self, asked: Settlement) -> None:
        """Restore or accept the overwritten games that are named, skipping any already settled."""
        if self.boards():
            raise UsageError(_DESKS_CHOICE)
        if losses := [loss for loss in self.folder.losses if loss.key in {*asked.keys}]:
            with whole_change(self.folder.path) as files:
                settled = settle(files, losses, restores=asked.action == "put-back")
                files.commit(HistoryEntry(1, settles=settled).line())
            self.folder.catch_up()

    def _require_allowed(self, slot: Slot | None, game: Game | None) -> None:
        if (boards := self.boards()) and (why := boards.refusal(slot, game)):
            raise ForTheDeskError(slot, game, why)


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
    """Return a slot's index in its file. Raise `FileChangedError` if that game has changed."""
    index = slot.origin.game - 1
    if index >= len(now.slots) or now.slots[index].revision != slot.revision:
        raise FileChangedError(MOVED_ON)
    return index
