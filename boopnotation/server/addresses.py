"""Finding a game again wherever it has moved to. Its place alone proves nothing."""

import base64
import hashlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Self

from pydantic import BaseModel

from ..files.likeness import Likeness, is_kin
from ..files.snapshot import Slot
from .shelf import NoSuchGameError, Shelf

_MOST_OTHERS = 50


class Address(BaseModel, frozen=True):
    """What was last seen of a game. A page holds it as a token, so that it outlives a restart.

    `others` marks the games that were there beside it, and might be taken for it once it is gone.
    """

    file: str = ""
    game: int = 1
    id: str = ""
    revision: str = ""
    like: Likeness | None = None
    others: tuple[str, ...] = ()

    @classmethod
    def of(cls, slot: Slot, shelf: Shelf | None = None) -> Self:
        like, (file, _, game, _) = slot.likeness, slot.origin
        others = tuple(islice(_marks_of_others(slot, shelf), _MOST_OTHERS)) if shelf else ()
        return cls(
            file=file, game=game, id=like.id, revision=slot.revision, like=like, others=others
        )

    @classmethod
    def in_query(cls, query: Mapping[str, str]) -> Self:
        if token := query.get("at"):
            return cls.from_token(token)
        number = query.get("game", "1")
        if not (number.isascii() and number.isdigit() and len(number) < 9):
            raise NoSuchGameError
        return cls(file=query.get("file", ""), game=int(number), id=query.get("id", ""))

    @classmethod
    def from_token(cls, token: str) -> Self:
        try:
            return cls.model_validate_json(base64.urlsafe_b64decode(f"{token}=="))
        except ValueError:
            raise NoSuchGameError from None

    def token(self) -> str:
        return base64.urlsafe_b64encode(self.model_dump_json().encode()).decode().rstrip("=")

    def query(self) -> dict[str, str]:
        """For a link."""
        known_by = {"id": self.id} if self.id else {"at": self.token()}
        return {"file": self.file, "game": str(self.game), **known_by}


def label_of(slot: Slot) -> str:
    """Tells copies of a GameId apart."""
    return hashlib.sha256(ascii(slot.likeness.names).encode()).hexdigest()[:8]


def find(address: Address, shelf: Shelf) -> Slot | None:
    if not (address.id or address.revision):  # a link from elsewhere, which has only a place
        slots = slots_in(address.file, shelf)
        return slots[address.game - 1] if 1 <= address.game <= len(slots) else None
    if slot := _pick(address, slots_in(address.file, shelf)):
        return slot
    if address.id:
        elsewhere = [one for name in shelf.names_with(address.id) for one in slots_in(name, shelf)]
        return _pick(address, [slot for slot in elsewhere if slot.likeness.id == address.id])
    renamed = [file.snapshot.name for file in shelf.files() if address.revision in file.revisions]
    if len(renamed) == 1 and not shelf.last_seen(address.file):
        return _pick(address, slots_in(renamed[0], shelf))
    return None


def slots_in(name: str, shelf: Shelf) -> list[Slot]:
    with suppress(NoSuchGameError):
        return shelf.file(name).snapshot.slots
    return []


def _pick(address: Address, slots: list[Slot]) -> Slot | None:
    like = address.like
    with_id = [slot for slot in slots if address.id and slot.likeness.id == address.id]
    unchanged = [slot for slot in with_id or slots if slot.revision == address.revision]
    if unchanged or not like:
        return _at_its_place(address, unchanged or with_id)
    kin = [
        slot
        for slot in with_id or slots
        if is_kin(like, slot.likeness) and not {slot.revision, label_of(slot)} & {*address.others}
    ]
    kin = _preferring(lambda slot: slot.likeness.names == like.names, kin)
    kin = _preferring(lambda slot: slot.likeness.squares.startswith(like.squares), kin)
    return _at_its_place(address, kin) if with_id or len(kin) == 1 else None


def _preferring(fits: Callable[[Slot], bool], slots: list[Slot]) -> list[Slot]:
    return list(filter(fits, slots)) or slots


def _at_its_place(address: Address, equals: list[Slot]) -> Slot | None:
    return next(iter(_preferring(lambda slot: slot.origin.game == address.game, equals)), None)


def _marks_of_others(own: Slot, shelf: Shelf) -> Iterator[str]:
    names = {own.origin.file, *shelf.names_with(own.likeness.id)}
    for file in filter(None, map(shelf.last_seen, sorted(names))):
        for slot in file.snapshot.slots:
            if slot.revision != own.revision and is_kin(own.likeness, slot.likeness):
                yield slot.revision if slot.likeness.names == own.likeness.names else label_of(slot)
