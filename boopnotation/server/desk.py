"""The organiser's desk: how the event stands, and all that `boop event` does."""

import base64
import datetime
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Literal

import segno
from pydantic import BaseModel, Field, RootModel

from ..engine.errors import UsageError
from ..files.replacing import FileChangedError
from ..findings.standings import Meeting
from ..organising import entrants, rounds
from ..organising.folder import EventFolder, read_quietly
from ..organising.site import write_site
from ..record.diagnostics import Diagnostic, Origin
from ..record.game import Game, numbering_in
from ..record.words import describe_result
from ..tournament.pairing import obstacles, reminders
from ..views.page_data import Scene, ply_scene
from ..views.rounds import described, status_words
from ..views.standings import note_words
from .counting import Counting
from .shelf import Shelf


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


Order = RootModel[
    Annotated[
        Setup | ReadNames | OfPlayer | OfRound | Result | Publish, Field(discriminator="action")
    ]
]


class Desk:
    """`links` are those for scorers and for spectators."""

    def __init__(self, shelf: Shelf, counting: Counting, links: dict[str, str]) -> None:
        self._shelf, self._counting, self._links = shelf, counting, links

    def state(self) -> Scene:
        self._shelf.is_read.wait()
        event = self._counting.event()
        return {
            "event": _event_scene(event) if isinstance(event, EventFolder) else None,
            "error": str(event) if isinstance(event, Diagnostic) else None,
            "links": {who: [link, _code(link)] for who, link in self._links.items()},
        }

    def carry_out(self, order: Order) -> Scene:
        try:
            return self._outcome(order.root) or {}
        finally:
            self._shelf.sweep()

    def _outcome(self, order: BaseModel) -> Scene | None:
        folder = self._shelf.folder
        match order:
            case Setup(players=None):
                entrants.change(folder, order.model_dump(exclude={"action", "players"}))
            case Setup(players=list(players)):
                entrants.create(folder, players, order.model_dump(exclude={"action", "players"}))
            case ReadNames():
                return {"names": entrants.names_in(_decoded(order.content), order.file)}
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
                    rounds.undo(folder)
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
        return None


def _decoded(content: str) -> bytes:
    try:
        return base64.b64decode(content)
    except ValueError:
        raise UsageError("The file did not arrive whole.") from None


@cache
def _code(link: str) -> str:
    return segno.make(link).svg_data_uri(light="white", omitsize=True)


def _event_scene(event: EventFolder) -> Scene:
    state = event.public_state()
    settings, following = state.settings, len(state.rounds) + 1
    players = [
        {"name": one.name, "plays": one.plays_in(following)}
        | {"has_left": following >= (one.leaves or following + 1)}
        for one in settings.players
    ]
    return {
        "settings": {key: value for key, value in vars(settings).items() if key != "players"},
        "about": described(settings),
        "players": players,
        "rounds": [
            {"title": settings.title(at), "matches": [_match_scene(event, one) for one in round]}
            for at, round in enumerate(state.rounds, 1)
        ],
        "next": settings.title(following) if following <= settings.last_round else None,
        "obstacles": list(map(event.short, obstacles(state))),
        "notes": [note_words(note) for note in state.table.notes if note.code != "unfinished"],
        "winners": state.winners,
    }


def _match_scene(event: EventFolder, meeting: Meeting) -> Scene:
    games = list(enumerate(meeting.games)) if meeting.status == "disputed" else []
    disputes = [
        {"game": None if game.is_whole_match else at, "sheets": _sheets(event, game.records)}
        for at, game in games
        if game.is_disputed
    ]
    if games and not disputes:  # each game is sound, and they do not fit together
        disputes = [
            {"game": None, "sheets": _sheets(event, [game.records[0] for _, game in games])}
        ]
    scene = {"board": meeting.board, "players": meeting.players, "status": meeting.status}
    return scene | {"result": status_words(meeting), "disputes": disputes}


def _sheets(event: EventFolder, origins: Sequence[Origin]) -> list[Scene]:
    return [
        {"file": event.short(origin.file)} | _sheet(event, event.games[origin])
        for origin in origins
    ]


def _sheet(event: EventFolder, game: Game | Diagnostic) -> Scene:
    if isinstance(game, Diagnostic):
        return {"verdict": event.short(str(game)), "moves": [], "scene": None}
    label = numbering_in(game).label
    return {
        "verdict": f"{describe_result(game)} {game.tags.get('MatchScore', '')}".strip(),
        "moves": [f"{label(at)} {ply.move}" for at, ply in enumerate(game.plies)],
        "scene": ply_scene(game.plies[-1]) if game.plies else None,
    }
