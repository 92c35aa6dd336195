"""Addresses of games, by which a page finds a game again after it has moved in the folder."""

import base64
from dataclasses import replace
from typing import Self

from pydantic import TypeAdapter

from ..engine.errors import UsageError
from ..files.snapshot import GameKey, Slot
from ..record.game import Game
from .folder import NoSuchGameError, ServedFolder
from .spectators import public_slot

Link = dict[str, str]  # the query parameters of a page's URL


class Address(GameKey):
    """The location of a game, which a page holds as a token. It survives a server restart."""

    @classmethod
    def within(cls, slot: Slot, folder: ServedFolder) -> Self:
        """Return the address of a game in the served folder.

        The address has no GameId if an earlier game in the file has the same one, since the game
        was then pasted from that one.
        """
        beside = folder.slots_of(slot.origin.file) or []
        address, above = cls.of(slot, beside), beside[: slot.origin.game - 1]
        is_pasted = address.id and any(one.outline.id == address.id for one in above)
        return replace(address, id="" if is_pasted else folder.ledger.id_of(slot))

    @classmethod
    def in_link(cls, link: Link) -> "Address":
        if token := link.get("at"):
            return cls.from_token(token)
        number = link.get("game", "1")
        if not (number.isascii() and number.isdigit() and len(number) < 9):
            raise NoSuchGameError
        return cls(link.get("file", ""), int(number), link.get("id", ""))

    @classmethod
    def from_token(cls, token: str) -> "Address":
        try:
            return _AS_JSON.validate_json(base64.urlsafe_b64decode(f"{token}=="))
        except ValueError:
            raise NoSuchGameError from None

    def token(self) -> str:
        return base64.urlsafe_b64encode(_AS_JSON.dump_json(self)).decode().rstrip("=")

    def link(self) -> Link:
        known_by = {"id": self.id} if self.id else {"at": self.token()}
        return {"file": self.file, "game": str(self.game), **known_by}

    def find(self, folder: ServedFolder) -> Slot | None:
        """Return the game at this address, also if it has moved to another file, or else None."""
        slots = folder.slots_in(self.file)
        if not (self.id or self.revision):  # the link gives only a file and a game's number
            return slots[self.game - 1] if 1 <= self.game <= len(slots) else None
        if slot := self.among(slots):
            return slot
        if self.id:
            elsewhere = (
                one for name in folder.names_with(self.id) for one in folder.slots_in(name)
            )
            return self.among([slot for slot in elsewhere if slot.outline.id == self.id])
        renamed = [file.snapshot.name for file in folder.files() if self.revision in file.revisions]
        if len(renamed) == 1 and not folder.last_seen(self.file):
            return self.among(folder.slots_in(renamed[0]))
        return None


_AS_JSON = TypeAdapter(Address)


def slot_at(link: Link, folder: ServedFolder, is_public: bool = False) -> Slot:
    """Return the game that a link names, without its private tags if `is_public`."""
    if not (slot := Address.in_link(link).find(folder)):
        raise NoSuchGameError
    return public_slot(slot) if is_public else slot


def game_in(slot: Slot) -> Game:
    if not isinstance(slot.content, Game):
        raise UsageError(str(slot.content))
    return slot.content
