"""Adding, changing and removing the served folder's games, and noticing what others take away."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ..engine.errors import UsageError
from ..files.folders import is_event, is_record
from ..files.replacing import FileChangedError
from ..files.snapshot import Slot, Snapshot
from ..record.ending import OPEN
from ..record.game import Game
from ..record.same_game import occasion
from ..record.typography import name_key
from ..tournament.seating import round_of_file
from .addresses import Address
from .folder import Counting, NoSuchGameError, ServedFolder

REMOVED = ".removed"  # hidden, so that nothing counts what is in it
MOVED_ON = "The game had moved on. Check the last move before you go on."


class Confirmed(NamedTuple):
    """`address` follows the game through others' changes; `revision` stays the one confirmed."""

    address: Address
    revision: str
    game: Game
    is_lost: bool = False


class Confirmations:
    def __init__(self, folder: ServedFolder) -> None:
        self.changes = 0  # of what is lost
        self._folder = folder
        self._all: dict[tuple[str, str], Confirmed] = {}

    def add(self, slot: Slot, game: Game) -> None:
        self.put(Confirmed(Address.within(slot, self._folder), slot.revision, game))

    def put(self, confirmed: Confirmed) -> None:
        self._all[_key(confirmed.address)] = confirmed
        self.changes += confirmed.is_lost

    def drop(self, confirmed: Confirmed | None) -> None:
        if confirmed and self._all.pop(_key(confirmed.address), None):
            self.changes += confirmed.is_lost

    def of(self, slot: Slot) -> Confirmed | None:
        self._follow()
        return self._all.get((slot.origin.file, slot.revision))

    def of_missing(self, address: Address) -> Confirmed | None:
        for lost in self.lost():
            is_it = address.id == lost.address.id != "" or address.revision == lost.revision
            if (is_it or _key(address) == _key(lost.address)) and not self._is_there(lost):
                return lost
        return None

    def lost(self) -> list[Confirmed]:
        self._follow()
        return [confirmed for confirmed in self._all.values() if confirmed.is_lost]

    def _is_there(self, confirmed: Confirmed) -> bool:
        file = self._folder.last_seen(confirmed.address.file)
        return bool(file and confirmed.address.revision in file.revisions)

    def _follow(self) -> None:
        for confirmed in list(self._all.values()):
            if confirmed.is_lost or not self._is_there(confirmed):
                slot = confirmed.address.find(self._folder)
                now = confirmed._replace(
                    address=Address.within(slot, self._folder) if slot else confirmed.address,
                    is_lost=_has_lost(confirmed.game, slot),
                )
                if now != confirmed:
                    self.drop(confirmed)
                    self.put(now)


def _key(address: Address) -> tuple[str, str]:
    return address.file, address.revision


def _has_lost(confirmed: Game, slot: Slot | None) -> bool:
    if not slot:
        return bool(confirmed.plies) or confirmed.result != OPEN
    now = slot.content
    if not isinstance(now, Game):
        return False  # it is listed as faulty
    moves = [ply.move for ply in now.plies[: len(confirmed.plies)]]
    return now.result == OPEN != confirmed.result or moves != [p.move for p in confirmed.plies]


class SavedGames:
    def __init__(self, path: Path) -> None:
        self.folder = ServedFolder(path)
        self.confirmations = Confirmations(self.folder)
        self.counting = Counting(self.folder)

    def add(self, game: Game) -> Slot:
        """In a file named after its players and its GameId. Adding it again does nothing."""
        self._leave_to_desk(None, game)

        def added(now: Snapshot) -> Snapshot:
            is_there = any(is_record_of(game, slot) for slot in now.slots)
            return now if is_there else now.with_game(len(now.slots), game)

        slots = self.folder.rewrite(file_name(game), added).slots
        slot = next(slot for slot in slots if is_record_of(game, slot))
        if slot.content == game:
            self.confirmations.add(slot, game)
        return slot

    def replace(self, slot: Slot, game: Game) -> Slot:
        """Raises `FileChangedError` unless the slot is still as it was."""
        self._leave_to_desk(slot, game)
        with self._on_purpose(slot):
            snapshot = self.folder.rewrite(
                slot.origin.file, lambda now: now.with_game(_index(slot, now), game)
            )
        self.confirmations.add(saved := snapshot.slots[slot.origin.game - 1], game)
        return saved

    def remove(self, slot: Slot | None, game: Game) -> None:
        """`game` is what can be brought back, even if the folder no longer has it."""
        self._leave_to_desk(slot, None)
        (self.folder.path / REMOVED).mkdir(exist_ok=True)
        name = f"{REMOVED}/{file_name(game)}"
        self.folder.rewrite(name, lambda now: _with_one_more(now, game))
        if slot:
            with self._on_purpose(slot):
                self.folder.rewrite(
                    slot.origin.file, lambda now: now.without_game(_index(slot, now))
                )

    def removed(self) -> list[Slot]:
        folder = self.folder.path / REMOVED
        names = sorted(path.name for path in folder.iterdir()) if folder.is_dir() else []
        files = (self.folder.file(f"{REMOVED}/{name}") for name in names if is_record(name))
        return [slot for file in files for slot in file.snapshot.slots]

    def bring_back(self, revision: str) -> None:
        slot = next((slot for slot in self.removed() if slot.revision == revision), None)
        if not slot or not isinstance(game := slot.content, Game):
            raise NoSuchGameError
        self._leave_to_desk(None, game)
        self.folder.rewrite(file_name(game), lambda now: _with_one_more(now, game))
        self.folder.rewrite(slot.origin.file, lambda now: now.without_game(_index(slot, now)))

    def _leave_to_desk(self, slot: Slot | None, game: Game | None) -> None:
        """In an event, pairings, rulings and match scores are not a scorer's to change."""
        if not is_event(self.folder.path):
            return
        before = slot.content if slot and isinstance(slot.content, Game) else None
        if _settlement_in(before) != _settlement_in(game):
            raise UsageError("Only the organiser's desk settles a match, or takes that back.")
        if slot and round_of_file(slot.origin.file) and _seating_in(before) != _seating_in(game):
            raise UsageError("Only the organiser's desk changes who meets whom, and where.")

    @contextmanager
    def _on_purpose(self, slot: Slot) -> Iterator[None]:
        """So that a scorer's undo does not look like a loss."""
        self.confirmations.drop(before := self.confirmations.of(slot))
        try:
            yield
        except BaseException:
            if before:
                self.confirmations.put(before)
            raise


def is_record_of(game: Game, slot: Slot) -> bool:
    """An editor may have typed other players' game under its GameId."""
    players = tuple(name_key(game.tags.get(color, "")[:100]) for color in ("Orange", "Gray"))
    return (slot.outline.id, slot.outline.names[:2]) == (game.tags["GameId"], players)


def _settlement_in(game: Game | None) -> object:
    if not game or not ("MatchScore" in game.tags or game.termination in ("adjudication", "bye")):
        return None
    return game.result, game.termination, game.tags.get("MatchScore"), occasion(game.tags)


def _seating_in(game: Game | None) -> object:
    if not game:
        return None
    *players, round, _ = occasion(game.tags)
    return set(players), round, game.tags.get("Board")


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
