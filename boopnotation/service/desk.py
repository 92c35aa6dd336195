"""The organiser's desk: how the event stands, and all that `boop event` does."""

import base64
import datetime
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

import segno
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from ..engine.errors import UsageError
from ..files.replacing import FileChangedError
from ..findings.standings import Meeting, Settings
from ..formats.player_lists import read_players
from ..organising import entrants, rounds
from ..organising.folder import EventFolder, read_quietly
from ..organising.site import write_site
from ..record.diagnostics import Diagnostic, Origin
from ..record.game import Game, numbering_in
from ..record.words import describe_result
from ..tournament.pairing import obstacles, reminders
from ..views.page_data import PlyScene, ply_scene
from ..views.rounds import described
from ..views.standings import note_words
from .boards import Seating, seating
from .folder import Counting


class Setup(BaseModel):
    """With `players`, it starts the event."""

    action: Literal["setup"]
    players: list[str] | None = None
    name: str
    date: datetime.date | None
    system: str
    rounds: int | None
    best_of: int
    playoff: int
    rules: str


class ReadNames(BaseModel):
    action: Literal["read"]
    file: str
    content: str


class OfPlayer(BaseModel):
    action: Literal["add", "drop", "rest", "rename"]
    name: str
    new: str = ""


class OfRound(BaseModel):
    """`round` is the latest that the desk saw, so that a repeated request does nothing more."""

    action: Literal["pair", "undo", "swap"]
    round: int
    names: tuple[str, str] = ("", "")


class Result(BaseModel):
    """Of the whole match, or of one disputed `game`."""

    action: Literal["result"]
    round: int
    board: int
    game: int | None = None
    text: str


class Publish(BaseModel):
    action: Literal["publish"]


Order = Annotated[
    Setup | ReadNames | OfPlayer | OfRound | Result | Publish, Field(discriminator="action")
]


class Done(TypedDict, total=False):
    said: str
    names: list[str]


class DisputedSheet(TypedDict):
    file: str
    verdict: str
    moves: list[str]
    scene: PlyScene | None


class Dispute(TypedDict):
    game: int | None
    sheets: list[DisputedSheet]


class DeskMatch(Seating):
    disputes: list[Dispute]


class DeskRound(TypedDict):
    title: str
    matches: list[DeskMatch]


class DeskPlayer(TypedDict):
    name: str
    plays: bool
    has_left: bool


class DeskEvent(TypedDict):
    settings: Settings
    about: str
    players: list[DeskPlayer]
    rounds: list[DeskRound]
    next: str | None
    obstacles: list[str]
    notes: list[str]
    winners: list[str]


class Desk(TypedDict):
    """Each of the `links` comes with its QR code."""

    event: DeskEvent | None
    error: str | None
    links: dict[str, tuple[str, str]]


class Organiser:
    """`links` are those for scorers and for spectators."""

    def __init__(self, folder: Path, counting: Counting, links: dict[str, str]) -> None:
        self._folder, self._counting, self._links = folder, counting, links

    def desk(self) -> Desk:
        event = self._counting.event()
        return Desk(
            event=_desk_event(event) if isinstance(event, EventFolder) else None,
            error=str(event) if isinstance(event, Diagnostic) else None,
            links={who: (link, _code(link)) for who, link in self._links.items()},
        )

    def carry_out(self, order: Order) -> Done:
        """It reads and writes the folder by itself, as the command does."""
        folder = self._folder
        match order:
            case Setup(players=None):
                entrants.change_settings(folder, order.model_dump(exclude={"action", "players"}))
            case Setup(players=list(players)):
                entrants.create(folder, players, order.model_dump(exclude={"action", "players"}))
            case ReadNames():
                return {"names": read_players(_decoded(order.content), order.file).names}
            case OfPlayer(action="add"):
                return {
                    "said": f"{order.name} plays from round {entrants.add(folder, order.name)}."
                }
            case OfPlayer(action="rename"):
                entrants.rename(folder, order.name, order.new)
            case OfPlayer():
                entrants.drop(folder, order.name, one_round=order.action == "rest")
            case OfRound() if order.round != len(read_quietly(folder).state.rounds):
                raise FileChangedError("The rounds have changed meanwhile. Look, and try again.")
            case OfRound(action="pair"):
                rounds.pair(folder)
            case OfRound():
                if order.action == "undo":
                    rounds.unpair(folder)
                else:
                    rounds.swap(folder, *order.names)
                return {"said": "\n".join(reminders(read_quietly(folder).state))}
            case Result(game=int(game)):
                rounds.rule_on_game(folder, order.round, order.board, game, order.text)
            case Result():
                rounds.set_result(folder, order.round, order.board, order.text)
            case Publish():
                page = write_site(read_quietly(folder), folder / "site")
                return {
                    "said": f"The site is written. Open {page}, or copy its folder to a web host."
                }
        return {}


def _decoded(content: str) -> bytes:
    try:
        return base64.b64decode(content)
    except ValueError:
        raise UsageError("The file did not arrive whole.") from None


@cache
def _code(link: str) -> str:
    return segno.make(link).svg_data_uri(light="white", omitsize=True)


def _desk_event(event: EventFolder) -> DeskEvent:
    state = event.public_state()
    settings, following = state.settings, len(state.rounds) + 1
    players = [
        DeskPlayer(
            name=one.name,
            plays=one.plays_in(following),
            has_left=following >= (one.leaves or following + 1),
        )
        for one in settings.players
    ]
    rounds = [
        DeskRound(title=settings.title(at), matches=[_desk_match(event, one) for one in round])
        for at, round in enumerate(state.rounds, 1)
    ]
    return DeskEvent(
        settings=replace(settings, players=()),
        about=described(settings),
        players=players,
        rounds=rounds,
        next=settings.title(following) if following <= settings.last_round else None,
        obstacles=list(map(event.short, obstacles(state))),
        notes=[note_words(note) for note in state.table.notes if note.code != "unfinished"],
        winners=state.winners,
    )


def _desk_match(event: EventFolder, meeting: Meeting) -> DeskMatch:
    games = list(enumerate(meeting.games)) if meeting.status == "disputed" else []
    disputes = [
        Dispute(game=None if game.is_whole_match else at, sheets=_sheets(event, game.records))
        for at, game in games
        if game.is_disputed
    ]
    if games and not disputes:  # each game is sound, and they do not fit together
        disputes = [Dispute(game=None, sheets=_sheets(event, [one.records[0] for _, one in games]))]
    return {**seating(meeting), "disputes": disputes}


def _sheets(event: EventFolder, origins: Sequence[Origin]) -> list[DisputedSheet]:
    return [_sheet(event, event.short(origin.file), event.games[origin]) for origin in origins]


def _sheet(event: EventFolder, file: str, game: Game | Diagnostic) -> DisputedSheet:
    if isinstance(game, Diagnostic):
        return DisputedSheet(file=file, verdict=event.short(str(game)), moves=[], scene=None)
    label = numbering_in(game).label
    return DisputedSheet(
        file=file,
        verdict=f"{describe_result(game)} {game.tags.get('MatchScore', '')}".strip(),
        moves=[f"{label(at)} {ply.move}" for at, ply in enumerate(game.plies)],
        scene=ply_scene(game.plies[-1]) if game.plies else None,
    )
