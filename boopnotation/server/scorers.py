"""Saving the games that phones keep, one scorer to a board."""

import io
import json
import secrets
import threading
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from ..files.formats import Contents
from ..files.replacing import FileChangedError
from ..files.snapshot import Slot
from ..organising.folder import EventFolder
from ..record.diagnostics import Fault, RecordError
from ..record.ending import OPEN
from ..record.game import Game
from ..record.validation import validate
from ..views.page_data import Scene, record_data
from .addresses import Address, find, label_of, slots_in
from .boards import match_scene
from .hall import Hall, file_name, is_record_of
from .states import digest

RandomId = Annotated[str, Field(pattern="^[0-9a-f]{8,64}$")]
Outcome = Literal["saved", "again", "refused"]


class Submission(BaseModel):
    """The whole game as a phone has it, and the address of what it was made from, if anything.

    `claim` says whether the phone scores the board if it is free, takes it over, or leaves it.
    """

    phone: RandomId
    ticket: str = ""
    id: Annotated[str, Field(min_length=1)]
    address: str | None = None
    instead_of: str | None = None  # the address of the missing game that this puts back
    record: dict[str, Any]
    claim: Literal["keep", "take", "leave"] = "keep"
    remove: bool = False


class Scorers:
    """A phone's ticket is good for one submission, so one that comes late or twice does nothing.

    Comparing revisions is not enough for that: after an undo, a game is as it was before.
    """

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._tickets: dict[str, str] = {}
        self._phones: dict[str, str] = {}  # by board
        self._locks: dict[str, threading.Lock] = {}

    def enter(self, submission: Submission) -> Scene:
        game = _game_of(submission)
        address = Address.from_token(submission.address) if submission.address else None
        with self._locks.setdefault(submission.phone, threading.Lock()):
            is_fresh = self._tickets.get(submission.phone) == submission.ticket
            if is_fresh or submission.phone not in self._tickets:
                self._tickets[submission.phone] = secrets.token_hex(8)
            with self._locks.setdefault(f"board {submission.id}", threading.Lock()):
                outcome, slot = self._apply(submission, game, address, is_fresh)
            view = self._view(slot, self._state(slot, address or Address(), submission.phone))
            return view | {"outcome": outcome, "ticket": self._tickets[submission.phone]}

    def view(self, address: Address, phone: str, known: str | None) -> Scene | None:
        """None if the page knows all that it would be told."""
        slot = self._find(address)
        state = self._state(slot, address, phone)
        return None if state["known"] == known else self._view(slot, state)

    def _find(self, address: Address) -> Slot | None:
        shelf = self._hall.shelf
        return find(address, shelf) or (find(address, shelf) if shelf.is_read.wait() else None)

    def _apply(
        self, submission: Submission, game: Game, address: Address | None, is_fresh: bool
    ) -> tuple[Outcome, Slot | None]:
        slot = self._slot_for(submission, game, address)
        is_taken = submission.claim == "keep" and self._scorer(slot, submission.phone) == "other"
        is_saved = slot is not None and slot.content == game and not submission.remove
        if not is_fresh:
            return "saved" if is_saved and submission.claim != "take" else "again", slot
        is_as_seen = bool(slot and address and slot.revision == address.revision) and not is_taken
        gone = Address.from_token(submission.instead_of) if submission.instead_of else address
        lost = self._hall.confirmations.of_missing(gone) if gone and not slot else None
        try:
            if submission.remove and (is_as_seen or not slot):
                self._hall.remove(slot, game)
                slot = None
            elif slot and is_as_seen and not is_saved:
                phone = self._phones.get(_board(slot))
                slot = self._hall.replace(slot, game)
                if phone:  # under its new names, too
                    self._phones[_board(slot)] = phone
            elif not (slot or address):
                slot = self._hall.add(game)
            elif not is_saved:
                return "refused", slot
        except FileChangedError:
            return "again", slot
        self._hall.confirmations.drop(lost)
        if slot and submission.claim != "leave" and not is_taken:
            self._phones[_board(slot)] = submission.phone
        return "saved", slot

    def _slot_for(self, submission: Submission, game: Game, address: Address | None) -> Slot | None:
        """An earlier try may have been saved, and have changed what the game is known by."""
        found = self._find(address) if address else None
        if address and address.id and found and found.revision == address.revision:
            return found
        name = address.file if address else file_name(game)
        slots = (slot for slot in slots_in(name, self._hall.shelf) if is_record_of(game, slot))
        return next((slot for slot in slots if slot.content == game or not address), found)

    def _scorer(self, slot: Slot | None, phone: str) -> str | None:
        is_open = slot and isinstance(slot.content, Game) and slot.content.result == OPEN
        scorer = self._phones.get(_board(slot)) if slot and is_open else None
        return scorer and ("you" if scorer == phone else "other")

    def _state(self, slot: Slot | None, address: Address, phone: str) -> Scene:
        confirmations = self._hall.confirmations
        confirmed = confirmations.of(slot) if slot else confirmations.of_missing(address)
        lost = confirmed if confirmed and confirmed.is_lost else None
        event = self._hall.counting.event()
        state = {
            "match": match_scene(event, slot) if slot and isinstance(event, EventFolder) else None,
            "scorer": self._scorer(slot, phone),
            "by_scorer": bool(slot and confirmed and confirmed.revision == slot.revision),
            "lost": _saved(lost.address, lost.game) if lost else None,
        }
        token = slot and Address.of(slot, self._hall.shelf).token()
        return state | {"known": digest([state, token])}

    def _view(self, slot: Slot | None, state: Scene) -> Scene:
        view = state | {"saved": None, "error": None}
        if slot and isinstance(slot.content, Game):
            return view | {"saved": _saved(Address.of(slot, self._hall.shelf), slot.content)}
        return view | {"error": slot and str(slot.content)}


def _saved(address: Address, game: Game) -> Scene:
    place = {"address": address.token(), "link": address.query(), "revision": address.revision}
    return place | {"record": record_data(game)}


def _board(slot: Slot) -> str:
    return f"{slot.likeness.id or slot.revision} {label_of(slot)}"


def _game_of(submission: Submission) -> Game:
    record = {key: value for key, value in submission.record.items() if key != "setup"}
    item = next(iter(Contents(io.BytesIO(json.dumps([record]).encode()), format="json")))
    try:
        if isinstance(item, Fault):
            raise item
        return Game(validate(item.written(), [])).with_tags(GameId=submission.id)
    except Fault as fault:
        raise RecordError(fault.diagnostic()) from None
