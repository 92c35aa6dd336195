"""What was confirmed to scorers, so that a save from an editor cannot take it away unnoticed."""

import threading
from typing import NamedTuple

from ..files.snapshot import Slot
from ..record.ending import OPEN
from ..record.game import Game
from .addresses import Address, find
from .shelf import Shelf


class Confirmed(NamedTuple):
    """`address` follows the game through others' changes; `revision` stays the one confirmed."""

    address: Address
    revision: str
    game: Game
    is_lost: bool = False


class Confirmations:
    def __init__(self, shelf: Shelf) -> None:
        self.changes = 0  # of what is lost
        self._shelf = shelf
        self._all: dict[tuple[str, str], Confirmed] = {}
        self._lock = threading.RLock()

    def add(self, slot: Slot, game: Game) -> None:
        self.put(Confirmed(Address.of(slot, self._shelf), slot.revision, game))

    def put(self, confirmed: Confirmed) -> None:
        with self._lock:
            self._all[_key(confirmed.address)] = confirmed
            self.changes += confirmed.is_lost

    def drop(self, confirmed: Confirmed | None) -> None:
        with self._lock:
            if confirmed and self._all.pop(_key(confirmed.address), None):
                self.changes += confirmed.is_lost

    def of(self, slot: Slot) -> Confirmed | None:
        with self._lock:
            self._follow()
            return self._all.get((slot.origin.file, slot.revision))

    def of_missing(self, address: Address) -> Confirmed | None:
        for lost in self.lost():
            is_it = address.id == lost.address.id != "" or address.revision == lost.revision
            if (is_it or _key(address) == _key(lost.address)) and not self._is_there(lost):
                return lost
        return None

    def lost(self) -> list[Confirmed]:
        with self._lock:
            self._follow()
            return [confirmed for confirmed in self._all.values() if confirmed.is_lost]

    def _is_there(self, confirmed: Confirmed) -> bool:
        file = self._shelf.last_seen(confirmed.address.file)
        return bool(file and confirmed.address.revision in file.revisions)

    def _follow(self) -> None:
        for confirmed in list(self._all.values()):
            if confirmed.is_lost or not self._is_there(confirmed):
                slot = find(confirmed.address, self._shelf)
                now = confirmed._replace(
                    address=Address.of(slot, self._shelf) if slot else confirmed.address,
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
