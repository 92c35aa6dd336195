"""Adding, changing and removing the served folder's games, and settling what others took away."""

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
    """A scorer's change that only the desk can make. Sending it again does not alter that."""

    def __init__(self, slot: Slot | None, game: Game | None, why: str) -> None:
        super().__init__(f"Only the organiser's desk can make this change. {why}")
        file = slot.origin.file if slot else file_name(game or Game())
        self.why, self.is_empty = why, not slot and is_unplayed(game)
        self.request = Replacement(file, text_of(slot), game_text(game) if game else None)


class Settlement(BaseModel):
    """A scorer's choice, for some losses, of the confirmed versions or of the files'."""

    action: Literal["put-back", "accept"]
    keys: list[str]


class SavedGames:
    """The served folder as scorers change it. Its methods that write are called within `turn`."""

    def __init__(self, path: Path) -> None:
        self.folder = ServedFolder(path)
        self.count = LiveCount(self.folder)
        self._boards = Boards(None, self.folder.ledger)

    def _is_event(self) -> bool:
        """Say whether the folder is an event, even if it has become one since the last scan."""
        return self.folder.is_event or is_event(self.folder.path)

    def boards(self) -> Boards | None:
        """Return the event's boards, or None in a folder that is no event."""
        self.folder.compare()
        if not self._is_event():
            return None
        event = found if isinstance(found := self.count.event(), EventFolder) else None
        if event is not self._boards.event:
            self._boards = Boards(event, self.folder.ledger)
        return self._boards

    @contextmanager
    def turn(self, asker: str = "") -> Iterator[None]:
        """Keep an event's organiser waiting, so that a save is judged by the desk's last word.

        A change that is refused meanwhile goes to the desk, as a request of the `asker`.
        """
        if not self._is_event():
            yield
            return
        with holding(self.folder.path):
            self.folder.catch_up_with_desk()
            try:
                yield
            except ForTheDeskError as error:
                known = self.folder.ledger.requests.get((error.request.ids[1], asker))
                if not error.is_empty and known != Request(error.request):
                    self.folder.history.append(HistoryEntry(1, request=error.request, asker=asker))
                    self.folder.compare()
                raise

    def add(self, game: Game) -> Slot:
        """Save a game in a file named after its players and its GameId, unless it is there."""
        self._require_scorers(None, game)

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
        """Save a game in a slot. Raise `FileChangedError` unless that is still as it was."""
        self._require_scorers(slot, game)
        snapshot = self.folder.rewrite(
            slot.origin.file, lambda now: now.with_game(_index(slot, now), game)
        )
        saved = snapshot.slots[slot.origin.game - 1]
        self.folder.confirm(slot, saved)
        return saved

    def confirm_unrecorded(self, slot: Slot, made_from: str) -> None:
        """Record a save that is in its file, if a kill kept it from the history."""
        self.folder.compare()
        trail = self.folder.ledger.trails.get(slot.outline.id)
        last = trail.last.version.slot if trail else None
        if not last or last.revision == made_from:
            self.folder.confirm(None, slot)

    def remove(self, slot: Slot | None, game: Game) -> None:
        """Remove a slot's game. `game` is what can be brought back, even if there is no slot."""
        if slot:
            self._require_scorers(slot, None)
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
        """Bring back a removed game. Another version of it then goes to the removed ones."""
        slot = next((slot for slot in self.removed() if slot.revision == revision), None)
        if not slot or not (game := slot.game):
            raise NoSuchGameError
        if slot.origin.file == NOT_TAKEN and self.boards():
            raise UsageError(_DESKS_CHOICE)
        if (present := self._in_place_of(slot)) and present.game:
            self._require_scorers(present, game)
            self._keep_removed(present.game)
            self.replace(present, game)
        else:
            self.add(game.with_tags(GameId=slot.outline.id or revision))
        self.folder.rewrite(slot.origin.file, lambda now: now.without_game(_index(slot, now)))

    def settle(self, asked: Settlement) -> None:
        """Settle those of the losses that are still open, so that asking twice does no more."""
        if self.boards():
            raise UsageError(_DESKS_CHOICE)
        if losses := [loss for loss in self.folder.losses if loss.key in {*asked.keys}]:
            with whole_change(self.folder.path) as files:
                settled = settle(files, losses, restores=asked.action == "put-back")
                files.commit(HistoryEntry(1, settles=settled).line())
            self.folder.catch_up()

    def _require_scorers(self, slot: Slot | None, game: Game | None) -> None:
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
    index = slot.origin.game - 1
    if index >= len(now.slots) or now.slots[index].revision != slot.revision:
        raise FileChangedError(MOVED_ON)
    return index
