"""An event's matches, as scorers' pages are told of them."""

import json

from typing_extensions import TypedDict

from ..files.snapshot import Slot
from ..findings.standings import Meeting, Status
from ..organising.folder import EventFolder
from ..organising.rounds import tags_of_board
from ..record.game import Game
from ..record.results import Score
from ..record.same_game import number_key
from ..record.typography import name_key
from ..tournament.seating import round_of_file
from ..views.rounds import status_words
from .addresses import Address, Link
from .folder import ServedFolder


class Seating(TypedDict):
    board: int | None
    players: tuple[str, ...]
    status: Status
    result: str


class HallBoard(Seating):
    link: Link | None


class Round(TypedDict):
    name: str
    title: str | None
    boards: list[HallBoard]
    byes: list[str]
    winners: list[str]


class Match(TypedDict):
    """`others` are the results of its other games."""

    best_of: int
    is_playoff: bool
    is_settled: bool
    is_pairing: bool
    others: list[Score]


def seating(meeting: Meeting) -> Seating:
    result = status_words(meeting)
    return Seating(
        board=meeting.board, players=meeting.players, status=meeting.status, result=result
    )


def latest_round(event: EventFolder, folder: ServedFolder) -> Round:
    state = event.state
    return Round(
        name=state.settings.name,
        title=state.settings.title(len(state.rounds)) if state.rounds else None,
        boards=[
            {**seating(one), "link": _way_in(event, one, folder)}
            for one in state.current
            if one.gray
        ],
        byes=[one.orange for one in state.current if not one.gray],
        winners=state.winners,
    )


def _way_in(event: EventFolder, meeting: Meeting, folder: ServedFolder) -> Link | None:
    """To the game that is being played or is due, or else to the last."""
    number = len(meeting.games) + 1
    is_open = meeting.status in ("waiting", "playing", "tied")
    origins = [game.records[0] for game in meeting.games if not game.points or not is_open]
    if is_open and not origins:
        games = ((origin, event.games[origin]) for origin in meeting.unplayed)
        origins = [
            origin
            for origin, game in games
            if isinstance(game, Game) and number_key(game.tags.get("Game", "1")) == str(number)
        ]
    if slots := list(filter(None, map(folder.slot_at, origins))):
        return Address.of(slots[-1]).link()
    return {"start": json.dumps(_next_tags(event, meeting, number, folder))} if is_open else None


def _next_tags(
    event: EventFolder, meeting: Meeting, number: int, folder: ServedFolder
) -> dict[str, str]:
    """Its GameId follows from the pairing's, so two phones that start it start the same game."""
    settings = event.state.settings
    origins = [*meeting.unplayed, *(origin for game in meeting.games for origin in game.records)]
    paired = next(filter(None, map(folder.slot_at, filter(event.is_in_round_file, origins))), None)
    tags = tags_of_board(settings, meeting.round, meeting.board) | {"Game": str(number)}
    tags |= {"Orange": meeting.orange, "Gray": meeting.gray or "", "Rules": settings.rules}
    id = f"{paired.outline.id}-{number}" if paired and paired.outline.id else ""
    return tags | {"First": ("Gray", "Orange")[number % 2], "GameId": id}


def match_of(event: EventFolder, slot: Slot) -> Match | None:
    """All that a phone needs to tell, without the server, whether a game ends its match."""
    place, settings = (slot.origin.file, slot.origin.game), event.state.settings
    for meeting in (one for round in reversed(event.state.rounds) for one in round):
        if set(map(name_key, meeting.players)) != {*slot.outline.names[:2]}:
            continue
        others = [g for g in meeting.games if place not in [(o.file, o.game) for o in g.records]]
        if len(others) < len(meeting.games) or place in [
            (o.file, o.game) for o in meeting.unplayed
        ]:
            orange = next(one for one in meeting.players if name_key(one) == slot.outline.names[0])
            return {
                "best_of": settings.best_of,
                "is_playoff": meeting.round > settings.rounds,
                "is_settled": any(game.is_whole_match for game in meeting.games),
                "is_pairing": bool(round_of_file(slot.origin.file)),
                "others": [meeting.seen_by(orange, game.points) for game in others if game.points],
            }
    return None
