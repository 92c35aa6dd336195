"""Saving what phones and programs record, one scorer to a board."""

import datetime
import io
import json
import secrets
from collections import deque
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, Json
from typing_extensions import TypedDict

from ..files import scoring
from ..files.formats import Contents
from ..files.replacing import FileChangedError
from ..files.snapshot import Slot
from ..formats.text.writer import game_text
from ..organising.confirmed import Loss, Text
from ..record.diagnostics import Fault, RecordError
from ..record.ending import OPEN
from ..record.game import Game
from ..record.same_game import occasion
from ..record.validation import validate
from ..views.page_data import GameRecord, PlyScene, record_data
from .addresses import Address, Link, game_in, slot_at
from .boards import Match, is_organisers
from .saving import MOVED_ON, Lost, SavedGames, file_name, is_record_of, lost, public_loss
from .spectators import public_slot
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
    record: dict[str, Any]
    claim: Literal["keep", "take", "leave"] = "keep"
    remove: bool = False


class Saved(TypedDict):
    address: str
    link: Link
    revision: str
    record: GameRecord


class View(TypedDict):
    """`is_confirmed` says that `saved` is the history's last version of the game.

    `change` is what the organiser last did to its board. If that `is_closed`, further moves go to
    a record of their own.
    """

    saved: Saved | None
    error: str | None
    loss: Lost | None
    scorer: Scorer
    is_confirmed: bool
    match: Match | None
    change: str | None
    is_closed: bool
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
        if boards := self._games.boards():
            game = boards.under_present_names(game)
        address = Address.from_token(submission.address) if submission.address else None
        is_fresh = self._tickets.get(phone) == submission.ticket
        if is_fresh or phone not in self._tickets:
            self._tickets[phone] = secrets.token_hex(8)
        outcome, slot = self._apply(submission, game, address, is_fresh)
        view = self._view(slot, address or Address(), phone)
        return {**view, "outcome": outcome, "ticket": self._tickets[phone]}

    def view(self, asked: Link, is_public: bool = False) -> View | None:
        """For a game's link, with the `phone`. None if all of it is `known`."""
        address = Address.in_link(asked)
        view = self._view(self._find(address), address, asked.get("phone", ""), is_public)
        return None if view["known"] == asked.get("known") else view

    def _apply(
        self, submission: Submission, game: Game, address: Address | None, is_fresh: bool
    ) -> tuple[Outcome, Slot | None]:
        slot = self._slot_for(submission, game, address)
        if address and not submission.remove and self._has_outlived(game, address, slot):
            # Under the same GameId it would be a mere copy of what the organiser made of it.
            game = game.with_tags(GameId=submission.id + ("" if "-" in submission.id else "-1"))
            address, slot = None, self._slot_for(submission, game, None)
        is_taken = submission.claim == "keep" and self._scorer(slot, submission.phone) == "other"
        is_saved = slot is not None and slot.content == game and not submission.remove
        if slot and is_saved and not (address and address.revision == slot.revision):
            self._games.confirm_unrecorded(slot, address.revision if address else "")
        if not is_fresh:
            return "saved" if is_saved and submission.claim != "take" else "again", slot
        is_as_seen = bool(slot and address and slot.revision == address.revision) and not is_taken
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
        if slot and submission.claim != "leave" and not is_taken:
            self._phones[_board(slot)] = submission.phone
        return "saved", slot

    def _find(self, address: Address) -> Slot | None:
        if slot := address.find(self._games.folder):
            return slot
        self._games.folder.compare()
        return self._games.folder.ledger.slot_of(address)

    def _slot_for(self, submission: Submission, game: Game, address: Address | None) -> Slot | None:
        """An earlier try may have been saved, and have changed what the game is known by."""
        found = self._find(address) if address else None
        if address and address.id and found and found.revision == address.revision:
            return found
        folder = self._games.folder
        names = [address.file] if address else [file_name(game), *folder.names_with(submission.id)]
        slots = (one for name in names for one in folder.slots_in(name) if is_record_of(game, one))
        return next((slot for slot in slots if slot.content == game or not address), found)

    def _is_closed(self, slot: Slot | None) -> bool:
        """In an event, a board's record may be gone, or have become the organiser's result."""
        return bool(self._games.boards()) and (not slot or is_organisers(slot.content))

    def _has_outlived(self, game: Game, address: Address, slot: Slot | None) -> bool:
        """Whether it was played on from a record that has been closed since."""
        if not self._is_closed(slot) or (slot and slot.revision == address.revision):
            return False
        own = Text(game_text(game)).slot
        return bool(
            (game.plies or game.result != OPEN) and own and own.revision != address.revision
        )

    def _scorer(self, slot: Slot | None, phone: str) -> Scorer:
        is_open = slot and isinstance(slot.content, Game) and slot.content.result == OPEN
        scorer = self._phones.get(_board(slot)) if slot and is_open else None
        return ("you" if scorer == phone else "other") if scorer else None

    def _view(
        self, slot: Slot | None, address: Address, phone: str, is_public: bool = False
    ) -> View:
        folder, boards = self._games.folder, self._games.boards()
        losses = [one for one in folder.losses if _concerns(one, slot, address)]
        losses += [one for one in folder.losses if boards and slot and _is_of_match(one, slot)]
        trail, like = slot and folder.ledger.trail_of(slot), slot.outline if slot else address.like
        view = View(
            saved=None,
            error=None,
            loss=lost(losses[0], boards) if losses else None,
            scorer=self._scorer(slot, phone),
            is_confirmed=bool(trail and trail.is_last(slot)),
            match=boards.match_of(slot) if boards and slot else None,
            change=folder.ledger.last_change(like) if like else None,
            is_closed=self._is_closed(slot),
            known="",
        )
        content = slot and (public_slot(slot) if is_public else slot).content
        if slot and isinstance(content, Game):
            address = Address.within(slot, folder)
            if content is not slot.content:
                # Should this phone score later, it has to merge, and so cannot drop what it lacks.
                address = replace(address, revision=f"{address.revision}-public")
            view["saved"] = _saved(address, content)
        elif slot:
            view["error"] = "Its record cannot be read." if boards else str(content)
        if is_public and view["loss"]:
            view["loss"] = public_loss(view["loss"])
        return {**view, "known": digest(view)}


def _concerns(loss: Loss, slot: Slot | None, address: Address) -> bool:
    if slot:
        return any(one.slot and one.slot.origin == slot.origin for one in loss.repairs)
    gone = (one.trail.latest.slot for one in loss.repairs if not one.slot)
    return address.among(list(filter(None, gone))) is not None


def _is_of_match(loss: Loss, slot: Slot) -> bool:
    """An earlier game's loss changes how the match stands."""
    if not isinstance(own := slot.content, Game):
        return False
    *players, round, _ = occasion(own.tags)
    lost = (occasion(game.tags) for one in loss.repairs if (game := one.restored or one.now))
    return any(({*one[:2]}, one[2]) == ({*players}, round) for one in lost)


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

    def board(self, link: Link, is_public: bool = False) -> BoardState | Faulty | None:
        slot = slot_at(link, self._games.folder, is_public)
        return None if link.get("revision") == slot.revision else board_state(slot)

    def choice(self, link: Link, is_public: bool = False) -> PlyScene:
        game = game_in(slot_at(link, self._games.folder, is_public))
        return choice_scene(game, link.get("move", ""))

    def start(self, start: Start) -> BoardState | Faulty:
        """The request becomes the GameId, so a repeated one finds the game that it started."""
        today = {} if self._games.boards() else {"Date": datetime.date.today().isoformat()}
        game = scoring.started(today | start.tags)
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
