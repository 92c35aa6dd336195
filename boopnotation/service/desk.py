"""The server's side of the organiser's desk: the event's state, and the orders that change it.

An order is a request from the desk page. Orders run the same code as `boop event` does.
"""

import base64
import datetime
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Literal

import segno
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from ..engine.errors import UsageError
from ..engine.terms import Color
from ..files.history import History
from ..files.reading import ReadOptions
from ..files.replacing import FileChangedError
from ..findings.standings import Meeting, Settings
from ..formats.player_lists import read_players
from ..organising import changes, entrants, rounds, settling
from ..organising.folder import EventFolder, read_quietly, settings_in
from ..organising.handing_in import BoardSeats, WhoseGame, hand_in, take_out
from ..organising.site import title_of, write_site
from ..record.diagnostics import Diagnostic
from ..record.game import Game
from ..tournament.pairing import reminders
from ..views.rounds import described
from ..views.tables import note_words
from .boards import ShownBoard, shown_board
from .live_count import LiveCount
from .study import sources_of
from .summaries import ShownRecord, digest, shown_record
from .to_settle import (
    DeskProblem,
    Dispute,
    SettlingAction,
    WayOut,
    disputes,
    doubts,
    take_out_buttons,
)

_WAYS_OUT: dict[SettlingAction, Callable[[Path, str], object]] = {
    "use-copy": settling.use_copy,
    "accept-spelling": settling.accept_spelling,
    "give-up": settling.give_up_round,
    "set-aside": settling.set_aside,
    "put-back": partial(settling.settle_loss, restores=True),
    "accept-loss": partial(settling.settle_loss, restores=False),
    "grant": partial(settling.answer_request, is_granted=True),
    "decline": partial(settling.answer_request, is_granted=False),
    "take-out": take_out,
}


class SetupOrder(BaseModel):
    """An order to change the event's settings or, with `players`, to start the event."""

    action: Literal["setup"]
    players: list[str] | None = None
    name: str
    date: datetime.date | None
    system: str
    rounds: int | None
    best_of: int
    playoff: int
    rules: str
    time_control: str | None = None


class ReadNames(BaseModel):
    """An order to read players' names from an uploaded file, whose `content` is base64."""

    action: Literal["read"]
    file: str
    content: str
    column: str | None = None


class PlayerOrder(BaseModel):
    action: Literal["add", "add-now", "drop", "rest", "strike", "rename"]
    name: str
    new: str = ""


class RoundOrder(BaseModel):
    """An order to pair the next round, or to take back the latest one.

    `round` is the latest round that the desk page showed, so that a repeated order is refused.
    """

    action: Literal["pair", "unpair"]
    round: int


class Swap(BaseModel):
    """An order to swap two players' seats.

    With the action `replace`, the first player must have no seat, and is added to the event if new.
    `seen` is the `DeskEvent.seen` that the page last got.
    """

    action: Literal["swap", "replace"]
    names: tuple[str, str]
    seen: str


class Undo(BaseModel):
    action: Literal["undo"]
    seen: str


class EnterResult(BaseModel):
    """An order to set the result of a match, or of one disputed `game` in it.

    `players` are the board's players as the desk page showed them.
    """

    action: Literal["result"]
    round: int
    board: int
    players: list[str]
    game: int | None = None
    text: str


class Settle(BaseModel):
    action: Literal["settle"]
    key: str
    way: SettlingAction


class HandIn(BaseModel):
    """An order to add the games in a player's file to the event.

    `seats` gives the round, Orange and Gray, for a record that does not say whose game it is.
    """

    action: Literal["hand-in"]
    file: str
    content: str
    seats: tuple[int, str, str] | None = None
    round: int | None = None  # the round that the desk page is showing


class Publish(BaseModel):
    action: Literal["publish"]


Order = Annotated[
    SetupOrder
    | ReadNames
    | PlayerOrder
    | RoundOrder
    | Swap
    | Undo
    | EnterResult
    | Settle
    | HandIn
    | Publish,
    Field(discriminator="action"),
]


class Whose(TypedDict):
    """A handed-in game whose board is unclear, with the boards that it may belong to.

    Each board is its round, Orange and Gray. Unless `is_seated`, either player of a board may have
    played Orange in the game.
    """

    game: ShownRecord
    winner: Color | None
    boards: list[tuple[int, str, str]]
    is_seated: bool


class OrderReply(TypedDict, total=False):
    """The reply to an order from the desk. `said` is a message for the organiser.

    Reading a list of players gives `names`, or else `columns` for the organiser to choose among.
    """

    said: str
    names: list[str]
    columns: list[str]
    warning: str | None
    whose: Whose


class DeskMatch(ShownBoard):
    """A board as the organiser's desk shows it. `ways` are buttons to remove handed-in games."""

    is_struck: bool
    has_desks_result: bool
    has_moves: bool
    ways: list[WayOut]


class DeskRound(TypedDict):
    title: str
    matches: list[DeskMatch]


class DeskPlayer(TypedDict):
    name: str
    plays: bool
    has_left: bool
    is_struck: bool
    would_lose_bye: bool


class DeskEvent(TypedDict):
    """The state of an event, as the organiser's desk shows it.

    The page sends `seen` back with a swap or an undo, which is refused if the organiser has made
    another change since.
    """

    settings: Settings
    about: str
    players: list[DeskPlayer]
    rounds: list[DeskRound]
    next: str | None
    disputes: list[Dispute]
    doubts: list[DeskProblem]
    notes: list[str]
    winners: list[str]
    last_change: str | None
    seen: str


class Desk(TypedDict):
    """Everything that the organiser's desk shows. Each of `links` is a URL and its QR code."""

    event: DeskEvent | None
    error: str | None
    links: dict[str, tuple[str, str]]


class DeskAnswers:
    """The answers to the desk page's requests. `links` are the URLs for scorers and spectators."""

    def __init__(self, folder: Path, count: LiveCount, links: dict[str, str]) -> None:
        self._folder, self._count, self._links = folder, count, links
        self._shown: tuple[EventFolder, DeskEvent] | None = None

    def desk(self) -> Desk:
        event = self._count.event()
        return Desk(
            event=self._event(event) if isinstance(event, EventFolder) else None,
            error=str(event) if isinstance(event, Diagnostic) else None,
            links={who: (link, _qr_code(link)) for who, link in self._links.items()},
        )

    def _event(self, event: EventFolder) -> DeskEvent:
        if not self._shown or self._shown[0] is not event:
            self._shown = event, _desk_event(event)
        return self._shown[1]

    def carry_out(self, order: Order) -> OrderReply:
        """Carry out an order from the desk, reading the folder afresh as `boop event` does."""
        folder = self._folder
        if _is_stale(folder, order):
            raise FileChangedError("The event has changed meanwhile. Look, and try again.")
        match order:
            case SetupOrder(players=None):
                entrants.change_settings(folder, order.model_dump(exclude={"action", "players"}))
            case SetupOrder(players=list(players)):
                entrants.create(folder, players, order.model_dump(exclude={"action", "players"}))
            case ReadNames():
                read = read_players(_decoded(order.content), order.file, order.column)
                return OrderReply(names=read.names, columns=read.columns, warning=read.warning)
            case PlayerOrder(action="add"):
                return OrderReply(said=_add_player(folder, order.name))
            case PlayerOrder(action="add-now"):
                rounds.add_now(folder, order.name)
            case PlayerOrder(action="rename"):
                entrants.rename(folder, order.name, order.new)
            case PlayerOrder(action=action):
                entrants.drop(folder, order.name, action == "rest", void=action == "strike")
            case RoundOrder(action="pair"):
                rounds.pair(folder)
            case RoundOrder():
                rounds.unpair(folder)
                return _reply_with_reminders(folder)
            case Swap():
                rounds.swap(folder, *order.names, is_latecomer=order.action == "replace")
                return _reply_with_reminders(folder)
            case Undo():
                return OrderReply(said=f"Taken back: {changes.undo(folder)}")
            case EnterResult(game=int(game)):
                rounds.rule_on_game(folder, order.round, order.board, game, order.text)
            case EnterResult():
                rounds.set_result(folder, order.round, order.board, order.text)
            case Settle():
                _WAYS_OUT[order.way](folder, order.key)
            case HandIn():
                (file,) = sources_of([(order.file, _decoded(order.content))])
                seats = BoardSeats(*order.seats) if order.seats else None
                done = hand_in(folder, file, seats, order.round)
                return (
                    OrderReply(said=done)
                    if isinstance(done, str)
                    else OrderReply(whose=_whose(done))
                )
            case Publish():
                found: list[Diagnostic] = []
                site, options = folder / "site", ReadOptions(on_diagnostic=found.append)
                page = write_site([folder], site, options, title=title_of(site))
                said = [f"The site is written. Open {page}, or copy its folder to a web host."]
                said += (one.message for one in found if one.code == "not-published")
                return OrderReply(said=" ".join(said))
        return {}


def _is_stale(folder: Path, order: Order) -> bool:
    """Return whether the event has changed in a way that the order's sender had not seen."""
    match order:
        case Swap() | Undo():
            return order.seen != _changes_digest(History(folder))
        case RoundOrder():
            return order.round != len(read_quietly(folder).state.rounds)
        case EnterResult():
            meetings = (one for round in read_quietly(folder).state.rounds for one in round)
            seats = {(one.round, one.board): list(one.players) for one in meetings}
            return seats.get((order.round, order.board)) != order.players
    return False


def _changes_digest(history: History) -> str:
    """Return a digest that changes with each change by the organiser, but not by a scorer."""
    return digest([entry.change for entry in history.entries if entry.change])


def _add_player(folder: Path, name: str) -> str:
    round = entrants.add(folder, name)
    return entrants.arrival_words(settings_in(folder), name, round)


def _whose(question: WhoseGame) -> Whose:
    game, boards, is_seated = question
    return Whose(game=shown_record(game), winner=game.winner, boards=[*boards], is_seated=is_seated)


def _reply_with_reminders(folder: Path) -> OrderReply:
    return OrderReply(said="\n".join(reminders(read_quietly(folder).state)))


def _decoded(content: str) -> bytes:
    try:
        return base64.b64decode(content)
    except ValueError:
        raise UsageError("The file did not arrive whole.") from None


@cache
def _qr_code(link: str) -> str:
    return segno.make(link).svg_data_uri(light="white", omitsize=True)


def _desk_match(event: EventFolder, meeting: Meeting) -> DeskMatch:
    records = [event.games[origin] for origin in meeting.records]
    scores = (origin for game in meeting.games if game.is_whole_match for origin in game.records)
    return {
        **shown_board(meeting),
        "is_struck": meeting.is_void,
        "has_desks_result": any(event.is_in_round_file(origin) for origin in scores),
        "has_moves": any(isinstance(game, Game) and game.plies for game in records),
        "ways": take_out_buttons(event, meeting.records),
    }


def _desk_event(event: EventFolder) -> DeskEvent:
    state = event.public_state()
    settings, following = state.settings, len(state.rounds) + 1
    byes = entrants.running_byes(state)
    players = [
        DeskPlayer(
            name=one.name,
            plays=one.plays_in(following),
            has_left=following >= (one.leaves or following + 1),
            is_struck=one.void,
            would_lose_bye=one.name in byes,
        )
        for one in settings.players
    ]
    rounds = [
        DeskRound(title=settings.title(at), matches=[_desk_match(event, one) for one in round])
        for at, round in enumerate(state.rounds, 1)
    ]
    standing = event.history.changes()
    return DeskEvent(
        settings=replace(settings, players=()),
        about=described(settings),
        players=players,
        rounds=rounds,
        next=settings.title(following) if following <= settings.last_round else None,
        disputes=list(disputes(event)),
        doubts=doubts(event),
        notes=[note_words(note) for note in state.table.notes if note.code != "unfinished"],
        winners=state.winners,
        last_change=standing[-1].change if standing else None,
        seen=_changes_digest(event.history),
    )
