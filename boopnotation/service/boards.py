"""An event's matches, as scorers' pages are told of them, and what scorers may do to them."""

import json
from collections.abc import Mapping

from typing_extensions import TypedDict

from ..files.snapshot import Slot
from ..findings.standings import Meeting, Status
from ..organising.confirmed import Repair
from ..organising.folder import EventFolder
from ..organising.rounds import tags_of_board
from ..record.diagnostics import Origin
from ..record.ending import OPEN
from ..record.game import Game
from ..record.results import Score
from ..record.same_game import number_key
from ..record.typography import name_key
from ..tournament.seating import round_named, round_of_file
from ..views.rounds import status_words
from .addresses import Address, Link
from .folder import ServedFolder

_COLORS = ("Orange", "Gray")
_SCORED = {"Result", "Termination", "First", "FinalPosition"}  # the tags that scoring changes
_PLACE = ("Event", "Date", "Board", "Stage")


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
    has_board: bool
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
            if one.gray and not one.is_void
        ],
        byes=[one.orange for one in state.current if not (one.gray or one.is_void)],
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
    paired = folder.slot_at(meeting.origin)
    tags = tags_of_board(settings, meeting.round, meeting.board) | {"Game": str(number)}
    tags |= {"Orange": meeting.orange, "Gray": meeting.gray or "", "Rules": settings.rules}
    id = f"{paired.outline.id.partition('-')[0]}-{number}" if paired and paired.outline.id else ""
    return tags | {"First": ("Gray", "Orange")[number % 2], "GameId": id}


class Boards:
    """`event` is None while its own file has a mistake."""

    def __init__(self, event: EventFolder | None) -> None:
        self.event = event
        self._names = event.state.settings.names if event else {}
        rounds = event.state.rounds if event else ()
        boards = [one for round in rounds for one in round if one.gray]
        self._paired = {(one.round, frozenset(one.players)): one for one in boards}
        self._holding = {_place(origin): one for one in boards for origin in one.records}
        misfits = (one for one in (event.state.misfits if event else ()) if not one.original)
        origins = [origin for round in rounds for one in round for origin in one.records]
        self._originals = set(map(_place, [*origins, *(one.origin for one in misfits)]))

    def is_copy(self, slot: Slot) -> bool:
        return bool(self.event) and _place(slot.origin) not in self._originals

    def under_present_names(self, game: Game) -> Game:
        names = {color: self._present(game.tags.get(color, "")) for color in _COLORS}
        new = {color: name for color, name in names.items() if name != game.tags.get(color, "")}
        return game.with_tags(**new) if new else game

    def _present(self, name: str) -> str:
        return self._names.get(name_key(name), name)

    def _players(self, tags: Mapping[str, str]) -> frozenset[str]:
        return frozenset(self._present(tags.get(color, "")) for color in _COLORS)

    def refusal(self, slot: Slot | None, game: Game | None) -> str | None:
        """A scorer scores games on paired boards, and nothing more. None is no game."""
        before = slot.content if slot and isinstance(slot.content, Game) else None
        if is_organisers(before) or is_organisers(game):
            return "Only the organiser's desk settles a match, or takes that back."
        if slot and before and before.result != OPEN and self._is_in_dispute(slot):
            return "This game's records disagree. Only the organiser's desk settles that."
        if before and game:
            is_scoring = self._has_same_place(before, game)
        elif slot:
            board = self._holding.get(_place(slot.origin))
            is_pairing = board and _place(board.origin) == _place(slot.origin)
            is_scoring = bool(board) and not (is_pairing or round_of_file(slot.origin.file))
        else:
            is_scoring = not game or self._has_board(game)
        return None if is_scoring else "Only the organiser's desk says who meets whom, and where."

    def may_repair(self, repair: Repair) -> bool:
        """Whether a scorer could have entered all that was lost."""
        games = filter(None, (repair.now, repair.restored))
        seats = {frozenset(map(game.tags.get, _COLORS)) for game in games}
        is_pairing_gone = not repair.slot and round_of_file(repair.trail.file)
        return not (len(seats) > 1 or is_pairing_gone or self.refusal(repair.slot, repair.restored))

    def _has_same_place(self, before: Game, game: Game) -> bool:
        names = {*before.tags, *game.tags} - {*_SCORED, *_COLORS}
        names -= {"GameId"} - {*before.tags}  # a phone gives it one
        is_same = all(before.tags.get(name) == game.tags.get(name) for name in names)
        return is_same and self._players(before.tags) == self._players(game.tags)

    def _has_board(self, game: Game) -> bool:
        """Or had one, which the organiser has taken away: counting then names the game."""
        if not self.event:
            return False
        tags, state = game.tags, self.event.state
        if tags.get("GameId", "").partition("-")[0] in state.past.withdrawn:
            return len(self._players(tags) & {*self._names.values()}) == 2
        round = round_named(number_key(tags.get("Round", "")), state.settings)
        if not (board := self._paired.get((round, self._players(tags)))):
            return False
        paired = self.event.games[board.origin]
        places = [tags_of_board(state.settings, round, board.board)]
        places += [dict(paired.tags)] if isinstance(paired, Game) else []
        return all(tags[name] in [one.get(name) for one in places] for name in {*_PLACE} & {*tags})

    def _is_in_dispute(self, slot: Slot) -> bool:
        board = self._holding.get(_place(slot.origin))
        if not board or board.status != "disputed":
            return not self.event  # there is no telling
        games = [game for game in board.games if game.is_disputed] or board.games
        return any(_place(slot.origin) in map(_place, game.records) for game in games)

    def match_of(self, slot: Slot) -> Match | None:
        """All that a phone needs to tell, without the server, whether a game ends its match."""
        if not (self.event and isinstance(game := slot.content, Game)):
            return None
        place, settings = _place(slot.origin), self.event.state.settings
        board, orange = self._holding.get(place), self._present(game.tags.get("Orange", ""))
        if board and self._players(game.tags) != {*board.players}:
            board = None
        others = [g for g in (board.games if board else ()) if place not in map(_place, g.records)]
        return {
            "best_of": settings.best_of,
            "is_playoff": bool(board and board.round > settings.rounds),
            "is_settled": not board or board.is_void or any(g.is_whole_match for g in board.games),
            "is_pairing": not board or bool(round_of_file(slot.origin.file)),
            "has_board": bool(board),
            "others": [board.seen_by(orange, g.points) for g in others if board and g.points],
        }


def is_organisers(game: object) -> bool:
    """A match's score, a ruling or a bye."""
    return isinstance(game, Game) and (
        "MatchScore" in game.tags
        or "Adjudicated" in game.tags
        or game.termination in ("adjudication", "bye")
    )


def _place(origin: Origin) -> tuple[str, int]:
    """Its line moves with each move in a game above it."""
    return origin.file, origin.game
