"""Saving the games that phones and programs record, with one scorer for each board at a time."""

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
from ..organising.confirmed import DeskAnswer
from ..organising.losses import Loss
from ..record.diagnostics import Fault, RecordError
from ..record.ending import OPEN
from ..record.game import Game
from ..record.validation import validate
from ..views.page_data import GameRecord, PlyScene, record_data
from .addresses import Address, Link, game_in, slot_at
from .boards import NO_BOARD, MatchSoFar
from .saving import MOVED_ON, ForTheDeskError, SavedGames, file_name
from .spectators import public_slot
from .summaries import (
    BoardState,
    FaultyGame,
    ShownLoss,
    board_state,
    choice_scene,
    digest,
    shown_loss,
)

RandomId = Annotated[str, Field(pattern="^[0-9a-f]{8,64}$")]
Delivery = Literal["saved", "again", "refused"]
Scorer = Literal["you", "other"] | None
_REMEMBERED_REQUESTS = 10_000


class Submission(BaseModel):
    """A phone's request to save its whole copy of a game.

    `address` names the saved version that the copy was made from, if any. A `claim` of `keep` makes
    the phone the game's scorer unless another phone is, `take` does so regardless, and `leave`
    changes no scorer. With `is_unchanged`, the game is sent only for its claim.
    """

    phone: RandomId
    ticket: str = ""
    id: Annotated[str, Field(min_length=1)]
    address: str | None = None
    record: dict[str, Any]
    claim: Literal["keep", "take", "leave"] = "keep"
    remove: bool = False
    is_unchanged: bool = False


class Saved(TypedDict):
    address: str
    link: Link
    revision: str
    record: GameRecord


class View(TypedDict):
    """A game as the server has it, with all that the scoring page needs to know about it.

    `is_confirmed` says that the game is the history's latest version. In an event, `closed` is why
    only the desk may change the game, `request` is the state of this phone's last request to the
    desk, and `change` is what the organiser last did to the board. `known` is a digest of the view,
    which the phone sends back to avoid getting the same view again.
    """

    saved: Saved | None
    error: str | None
    loss: ShownLoss | None
    scorer: Scorer
    is_confirmed: bool
    match: MatchSoFar | None
    closed: str | None
    request: DeskAnswer | None
    change: str | None
    known: str


class Receipt(View):
    """The reply to a phone's submission of a game.

    If `for_desk` is set, the change was passed to the organiser's desk as a request, for that
    reason.
    """

    outcome: Delivery
    for_desk: str | None
    ticket: str


class Scorers:
    """The answers to phones that submit and poll games.

    Each reply's ticket is valid for one submission, so a late or repeated one changes no game.
    Comparing revisions would not be enough: after an undo, a game has its earlier revision again.
    """

    def __init__(self, games: SavedGames) -> None:
        self._games = games
        self._tickets: dict[str, str] = {}
        self._phones: dict[str, str] = {}  # each game's scorer, by GameId or else by revision

    def submit(self, submission: Submission) -> Receipt:
        game, phone, for_desk = _game_of(submission), submission.phone, None
        address = Address.from_token(submission.address) if submission.address else None
        is_fresh = self._tickets.get(phone) == submission.ticket
        try:
            with self._games.event_lock(asker=digest(phone)):
                if boards := self._games.boards():
                    game = boards.under_present_names(game)
                slot = self._slot_for(submission.id, game, address)
                outcome, slot = self._apply(submission, game, address, slot, is_fresh)
        except FileChangedError:
            outcome = "again"
        except ForTheDeskError as error:
            outcome, for_desk = "refused", error.why
        # After any other error the ticket is still good, for this phone's other games too.
        if is_fresh or phone not in self._tickets:
            self._tickets[phone] = secrets.token_hex(8)
        view = self._view(slot, replace(address or Address(), id=submission.id), phone)
        return {**view, "outcome": outcome, "for_desk": for_desk, "ticket": self._tickets[phone]}

    def view(self, asked: Link, is_public: bool = False) -> View | None:
        """Return the view of a linked game for a phone, or None if the phone already has it."""
        address = Address.in_link(asked)
        slot, own = self._find(address), replace(address, id=asked.get("id", address.id))
        view = self._view(slot, own, asked.get("phone", ""), is_public)
        return None if view["known"] == asked.get("known") else view

    def _apply(
        self, asked: Submission, game: Game, seen: Address | None, slot: Slot | None, is_fresh: bool
    ) -> tuple[Delivery, Slot | None]:
        games, boards = self._games, self._games.boards()
        is_taken = asked.claim == "keep" and self._scorer(slot, asked.phone) == "other"
        is_saved = slot is not None and slot.content == game and not asked.remove
        is_as_seen = bool(slot and seen and slot.revision == seen.revision)
        if slot and is_saved and not is_as_seen:
            games.confirm_unrecorded(slot, seen.revision if seen else "")
        if not is_fresh:
            return "saved" if is_saved and asked.claim != "take" else "again", slot
        is_change = bool(seen) if asked.remove else not (is_saved or asked.is_unchanged)
        if slot and boards and (why := boards.why_closed(slot)) and not is_saved:
            if is_change:
                raise ForTheDeskError(slot, None if asked.remove else game, why)
            return "refused", slot
        if asked.remove and (not slot or (is_as_seen and not is_taken)):
            games.remove(slot, game)
            return "saved", None
        if slot and is_as_seen and not (is_taken or is_saved):
            scorer = self._phones.get(_claim_key(slot))
            slot = games.replace(slot, game)
            if scorer:  # the save may have given the game a GameId
                self._phones[_claim_key(slot)] = scorer
        elif not (slot or self._is_lost(asked.id)) and (not seen or (boards and is_change)):
            slot = games.add(game)
        elif not is_saved:
            return "refused", slot
        if slot and asked.claim != "leave" and not is_taken:
            self._phones[_claim_key(slot)] = asked.phone
        return "saved", slot

    def _is_lost(self, id: str) -> bool:
        """Return whether a game has vanished from its file. Saving waits until that is settled."""
        parts = (part for loss in self._games.folder.losses for part in loss.parts)
        return any(part.trail.id == id and not part.slot for part in parts)

    def _find(self, address: Address) -> Slot | None:
        """Return the game at an address, even if it lost its GameId, but never a backup copy."""
        folder = self._games.folder
        slot, boards = address.find(folder), self._games.boards()
        has_moved = slot and boards and slot.origin.file != address.file
        if slot and boards and has_moved and (boards.is_copy(slot) or self._is_lost(address.id)):
            return None
        return slot or folder.ledger.slot_of(address.id)

    def _slot_for(self, id: str, game: Game, address: Address | None) -> Slot | None:
        """Return the saved game that a submission is meant to replace, if there is one.

        The game is also looked for under `id`, which an earlier attempt may have given it.
        """
        found = self._find(address) if address else None
        if address and (address.id == id or (found and found.revision == address.revision)):
            return found
        return self._find(Address(address.file if address else file_name(game), id=id)) or found

    def _scorer(self, slot: Slot | None, phone: str) -> Scorer:
        is_open = slot and slot.game and slot.game.result == OPEN
        scorer = self._phones.get(_claim_key(slot)) if slot and is_open else None
        return ("you" if scorer == phone else "other") if scorer else None

    def _view(
        self, slot: Slot | None, address: Address, phone: str, is_public: bool = False
    ) -> View:
        folder, boards = self._games.folder, self._games.boards()
        losses = [one for one in folder.losses if _concerns(one, slot, address)]
        trail = folder.ledger.trails.get(folder.ledger.id_of(slot)) if slot else None
        like = slot.outline if slot else address.like
        request = folder.ledger.requests.get((address.id, digest(phone)))
        view = View(
            saved=None,
            error=None,
            loss=shown_loss(losses[0], bool(boards), is_public) if losses else None,
            scorer=self._scorer(slot, phone),
            is_confirmed=bool(slot and trail and trail.is_last(slot)),
            match=boards.match_of(slot) if boards and slot else None,
            closed=None,
            request=request.answer if request else None,
            change=folder.ledger.last_change(like) if like else None,
            known="",
        )
        if boards and (slot or not losses):
            view["closed"] = boards.why_closed(slot) if slot else NO_BOARD
        content = slot and (public_slot(slot) if is_public else slot).content
        if slot and isinstance(content, Game):
            address = Address.within(slot, folder)
            if content is not slot.content:
                # The false revision makes the phone merge before saving, so no private tag is lost.
                address = replace(address, revision=f"{address.revision}-public")
            view["saved"] = _saved(address, content)
        elif slot:
            view["error"] = "Its record cannot be read." if boards else str(content)
        return {**view, "known": digest(view)}


def _concerns(loss: Loss, slot: Slot | None, address: Address) -> bool:
    if slot:
        return any(one.slot and one.slot.origin == slot.origin for one in loss.parts)
    return any(one.trail.id == address.id for one in loss.parts)


def _saved(address: Address, game: Game) -> Saved:
    record = record_data(game)
    return Saved(
        address=address.token(), link=address.link(), revision=address.revision, record=record
    )


def _claim_key(slot: Slot) -> str:
    return slot.outline.id or slot.revision


def _game_of(submission: Submission) -> Game:
    record = {key: value for key, value in submission.record.items() if key != "setup"}
    item = next(iter(Contents(io.BytesIO(json.dumps([record]).encode()), format="json")))
    try:
        if isinstance(item, Fault):
            raise item
        return Game(validate(item.written(), [])).with_tags(GameId=submission.id)
    except Fault as fault:
        raise RecordError(fault.diagnostic()) from None


class StartRequest(BaseModel):
    request: RandomId
    tags: dict[str, str]


class SingleChange(BaseModel):
    """One change that a program makes to a game. `text` is the move, the comment or the result."""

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
    change: Json[SingleChange]


class SingleChanges:
    """The answers for programs that score over HTTP, and send one change at a time."""

    def __init__(self, games: SavedGames) -> None:
        self._games = games
        self._done: deque[str] = deque(maxlen=_REMEMBERED_REQUESTS)

    def board(self, link: Link, is_public: bool = False) -> BoardState | FaultyGame | None:
        slot = slot_at(link, self._games.folder, is_public)
        return None if link.get("revision") == slot.revision else board_state(slot)

    def choice(self, link: Link, is_public: bool = False) -> PlyScene:
        game = game_in(slot_at(link, self._games.folder, is_public))
        return choice_scene(game, link.get("move", ""))

    def start(self, start: StartRequest) -> BoardState | FaultyGame:
        """Start a game. The request's id becomes the GameId, so a retry finds the same game."""
        with self._games.event_lock():
            today = {} if self._games.boards() else {"Date": datetime.date.today().isoformat()}
            game = scoring.started(today | start.tags)
            return board_state(self._games.add(game.with_tags(GameId=start.request)))

    def change(self, asked: ChangeAt) -> BoardState | FaultyGame:
        """Apply a change at most once, and only if the game still has the revision it names."""
        with self._games.event_lock():
            slot, change = slot_at(asked.link, self._games.folder), asked.change
            if change.request not in self._done:
                if slot.revision != change.revision or not slot.game:
                    raise FileChangedError(MOVED_ON)
                id = Address.within(slot, self._games.folder).id or change.request
                slot = self._games.replace(slot, change.apply(slot.game).with_tags(GameId=id))
                self._done.append(change.request)
        return board_state(slot)
