"""Saving what phones and programs record, one scorer to a board."""

import datetime
import io
import json
import secrets
from collections import deque
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, Json
from typing_extensions import TypedDict

from ..files import scoring
from ..files.formats import Contents
from ..files.replacing import FileChangedError
from ..files.snapshot import Slot
from ..organising.folder import EventFolder
from ..record.diagnostics import Fault, RecordError
from ..record.ending import OPEN
from ..record.game import Game
from ..record.validation import validate
from ..views.page_data import GameRecord, PlyScene, record_data
from .addresses import Address, Link, game_in, slot_at
from .boards import Match, match_of
from .saving import MOVED_ON, SavedGames, file_name, is_record_of
from .summaries import BoardState, Faulty, board_state, choice_scene, digest

RandomId = Annotated[str, Field(pattern="^[0-9a-f]{8,64}$")]
Outcome = Literal["saved", "again", "refused"]
Scorer = Literal["you", "other"] | None
_REMEMBERED_REQUESTS = 10_000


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


class Saved(TypedDict):
    address: str
    link: Link
    revision: str
    record: GameRecord


class View(TypedDict):
    """`lost` is what was confirmed, if the file no longer has it.

    `by_scorer` says that the server wrote `saved`.
    """

    saved: Saved | None
    error: str | None
    lost: Saved | None
    scorer: Scorer
    by_scorer: bool
    match: Match | None
    known: str


class Receipt(View):
    outcome: Outcome
    ticket: str


class Scorers:
    """A phone's ticket is good for one submission, so one that comes late or twice does nothing.

    Comparing revisions is not enough for that: after an undo, a game is as it was before.
    """

    def __init__(self, games: SavedGames) -> None:
        self._games = games
        self._tickets: dict[str, str] = {}
        self._phones: dict[str, str] = {}  # by board

    def submit(self, submission: Submission) -> Receipt:
        game, phone = _game_of(submission), submission.phone
        address = Address.from_token(submission.address) if submission.address else None
        is_fresh = self._tickets.get(phone) == submission.ticket
        if is_fresh or phone not in self._tickets:
            self._tickets[phone] = secrets.token_hex(8)
        outcome, slot = self._apply(submission, game, address, is_fresh)
        view = self._view(slot, address or Address(), phone)
        return {**view, "outcome": outcome, "ticket": self._tickets[phone]}

    def view(self, asked: Link) -> View | None:
        """For a game's link, with the `phone`. None if all of it is `known`."""
        address = Address.in_link(asked)
        view = self._view(address.find(self._games.folder), address, asked.get("phone", ""))
        return None if view["known"] == asked.get("known") else view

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
        lost = self._games.confirmations.of_missing(gone) if gone and not slot else None
        try:
            if submission.remove and (is_as_seen or not slot):
                self._games.remove(slot, game)
                slot = None
            elif slot and is_as_seen and not is_saved:
                phone = self._phones.get(_board(slot))
                slot = self._games.replace(slot, game)
                if phone:  # under its new names, too
                    self._phones[_board(slot)] = phone
            elif not (slot or address):
                slot = self._games.add(game)
            elif not is_saved:
                return "refused", slot
        except FileChangedError:
            return "again", slot
        self._games.confirmations.drop(lost)
        if slot and submission.claim != "leave" and not is_taken:
            self._phones[_board(slot)] = submission.phone
        return "saved", slot

    def _slot_for(self, submission: Submission, game: Game, address: Address | None) -> Slot | None:
        """An earlier try may have been saved, and have changed what the game is known by."""
        found = address.find(self._games.folder) if address else None
        if address and address.id and found and found.revision == address.revision:
            return found
        name = address.file if address else file_name(game)
        slots = (slot for slot in self._games.folder.slots_in(name) if is_record_of(game, slot))
        return next((slot for slot in slots if slot.content == game or not address), found)

    def _scorer(self, slot: Slot | None, phone: str) -> Scorer:
        is_open = slot and isinstance(slot.content, Game) and slot.content.result == OPEN
        scorer = self._phones.get(_board(slot)) if slot and is_open else None
        return ("you" if scorer == phone else "other") if scorer else None

    def _view(self, slot: Slot | None, address: Address, phone: str) -> View:
        confirmations, event = self._games.confirmations, self._games.counting.event()
        confirmed = confirmations.of(slot) if slot else confirmations.of_missing(address)
        view = View(
            saved=None,
            error=None,
            lost=_saved(confirmed.address, confirmed.game)
            if confirmed and confirmed.is_lost
            else None,
            scorer=self._scorer(slot, phone),
            by_scorer=bool(slot and confirmed and confirmed.revision == slot.revision),
            match=match_of(event, slot) if slot and isinstance(event, EventFolder) else None,
            known="",
        )
        if slot and isinstance(slot.content, Game):
            view["saved"] = _saved(Address.within(slot, self._games.folder), slot.content)
        elif slot:
            view["error"] = str(slot.content)
        return {**view, "known": digest(view)}


def _saved(address: Address, game: Game) -> Saved:
    record = record_data(game)
    return Saved(
        address=address.token(), link=address.link(), revision=address.revision, record=record
    )


def _board(slot: Slot) -> str:
    return f"{slot.outline.id or slot.revision} {slot.label}"


def _game_of(submission: Submission) -> Game:
    record = {key: value for key, value in submission.record.items() if key != "setup"}
    item = next(iter(Contents(io.BytesIO(json.dumps([record]).encode()), format="json")))
    try:
        if isinstance(item, Fault):
            raise item
        return Game(validate(item.written(), [])).with_tags(GameId=submission.id)
    except Fault as fault:
        raise RecordError(fault.diagnostic()) from None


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


class ChangeAt(BaseModel):
    link: Link
    change: Json[Change]


class SingleChanges:
    """For programs that record one change at a time, on a game named by its place and revision."""

    def __init__(self, games: SavedGames) -> None:
        self._games = games
        self._done: deque[str] = deque(maxlen=_REMEMBERED_REQUESTS)

    def board(self, link: Link) -> BoardState | Faulty | None:
        slot = slot_at(link, self._games.folder)
        return None if link.get("revision") == slot.revision else board_state(slot)

    def choice(self, link: Link) -> PlyScene:
        return choice_scene(game_in(slot_at(link, self._games.folder)), link.get("move", ""))

    def start(self, start: Start) -> BoardState | Faulty:
        """The request becomes the GameId, so a repeated one finds the game that it started."""
        game = scoring.started({"Date": datetime.date.today().isoformat()} | start.tags)
        return board_state(self._games.add(game.with_tags(GameId=start.request)))

    def change(self, asked: ChangeAt) -> BoardState | Faulty:
        """Apply a change once, and only to the very game that its sender saw."""
        slot, change = slot_at(asked.link, self._games.folder), asked.change
        if change.request not in self._done:
            if slot.revision != change.revision or not isinstance(slot.content, Game):
                raise FileChangedError(MOVED_ON)
            slot = self._games.replace(slot, change.apply(slot.content))
            self._done.append(change.request)
        return board_state(slot)
