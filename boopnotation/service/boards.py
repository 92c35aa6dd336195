"""An event's boards as the scorers' pages show them, and the rules for what scorers may change."""

import json
from collections.abc import Mapping

from typing_extensions import TypedDict

from ..engine.errors import UsageError
from ..files.snapshot import Slot
from ..findings.standings import Meeting, Status
from ..organising.confirmed import Ledger
from ..organising.folder import EventFolder
from ..organising.rounds import is_unplayed, tags_of_board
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
_SEATS = "Only the desk says who meets whom, and where."
_DISPUTED = "The records of its board disagree."
_RULED = "The desk has ruled on its board."
_DECIDED = "Its match is decided."
NO_BOARD = "It is on no board of the event."


class ShownBoard(TypedDict):
    board: int | None
    players: tuple[str, ...]
    status: Status
    result: str


class HallBoard(ShownBoard):
    link: Link | None


class HallRound(TypedDict):
    name: str
    title: str | None
    boards: list[HallBoard]
    byes: list[str]
    winners: list[str]


class MatchSoFar(TypedDict):
    """The state of a game's match, for a phone. `others` are the other games' results."""

    best_of: int
    is_playoff: bool
    is_settled: bool
    is_pairing: bool
    is_past: bool  # the next round is paired
    others: list[Score]


def shown_board(meeting: Meeting) -> ShownBoard:
    result = status_words(meeting)
    return ShownBoard(
        board=meeting.board, players=meeting.players, status=meeting.status, result=result
    )


def latest_round(event: EventFolder, boards: "Boards", folder: ServedFolder) -> HallRound:
    state = event.state
    return HallRound(
        name=state.settings.name,
        title=state.settings.title(len(state.rounds)) if state.rounds else None,
        boards=[
            {**shown_board(one), "link": _link_to_game(event, boards, one, folder)}
            for one in state.current
            if one.gray and not one.is_void
        ],
        byes=[one.orange for one in state.current if not (one.gray or one.is_void)],
        winners=state.winners,
    )


def _link_to_game(
    event: EventFolder, boards: "Boards", meeting: Meeting, folder: ServedFolder
) -> Link | None:
    """Return a link to a match's current or next game, or to its last if scoring is closed."""
    number = len(meeting.games) + 1
    is_open = meeting.status != "decided" and not boards.why_board_is_closed(meeting, number)
    origins = [game.records[0] for game in meeting.games if not game.points or not is_open]
    if is_open and not origins:
        games = ((origin, event.games[origin]) for origin in meeting.unplayed)
        origins = [origin for origin, game in games if _number_of(game) == number]
    if slots := list(filter(None, map(folder.slot_at, origins))):
        return Address.of(slots[-1]).link()
    return {"start": json.dumps(_next_tags(event, meeting, number, folder))} if is_open else None


def _next_tags(
    event: EventFolder, meeting: Meeting, number: int, folder: ServedFolder
) -> dict[str, str]:
    """Return the tags of a match's next game. Two phones that start it get the same GameId."""
    settings = event.state.settings
    paired = folder.slot_at(meeting.origin)
    tags = tags_of_board(settings, meeting.round, meeting.board) | {"Game": str(number)}
    tags |= {"Orange": meeting.orange, "Gray": meeting.gray or "", "Rules": settings.rules}
    tags["TimeControl"] = paired.game.tags.get("TimeControl", "") if paired and paired.game else ""
    id = f"{paired.outline.id.partition('-')[0]}-{number}" if paired and paired.outline.id else ""
    return tags | {"First": ("Gray", "Orange")[number % 2], "GameId": id}


class Boards:
    """An event's boards, with the checks of what a scorer may change on them.

    Any other change is for the organiser's desk to make. `event` is None while `event.toml` is
    invalid or missing.
    """

    def __init__(self, event: EventFolder | None, ledger: Ledger) -> None:
        self.event, self._ledger = event, ledger
        self._is_over = bool(event and event.state.is_over)
        self._names = event.state.settings.names if event else {}
        rounds = event.state.rounds if event else ()
        boards = [one for round in rounds for one in round if one.gray]
        self._paired = {(one.round, frozenset(one.players)): one for one in boards}
        self._holding = {_place(origin): one for one in boards for origin in one.records}
        misfits = (one for one in (event.state.misfits if event else ()) if not one.original)
        origins = [origin for round in rounds for one in round for origin in one.records]
        self._originals = set(map(_place, [*origins, *(one.origin for one in misfits)]))

    def is_copy(self, slot: Slot) -> bool:
        """Return whether the event ignores a record as a copy of another, such as a backup."""
        return bool(self.event) and _place(slot.origin) not in self._originals

    def under_present_names(self, game: Game) -> Game:
        """Return the game with the current names of any players who were renamed."""
        names = {color: self._present(game.tags.get(color, "")) for color in _COLORS}
        new = {color: name for color, name in names.items() if name != game.tags.get(color, "")}
        return game.with_tags(**new) if new else game

    def _present(self, name: str) -> str:
        return self._names.get(name_key(name), name)

    def _players(self, tags: Mapping[str, str]) -> frozenset[str]:
        return frozenset(self._present(tags.get(color, "")) for color in _COLORS)

    def is_decided(self, slot: Slot) -> bool:
        board = self._holding.get(_place(slot.origin))
        return bool(board and board.status == "decided")

    def why_board_is_closed(self, board: Meeting, number: int) -> str | None:
        """Return why scorers may no longer change game `number` of a board, or None if they may.

        A dispute or a ruling on one game leaves the match's further games to be scored, so it
        closes only the lower numbers. For a finished game, pass the number 0.
        """
        if not (event := self.event):
            return None
        if board.round < len(event.state.rounds):
            return "The next round is paired."
        is_ruled = board.is_void or any(is_desk_record(event.games[at]) for at in board.records)
        if is_ruled or board.status == "disputed":
            over = [game for game in board.games if game.points or game.is_disputed]
            has_room = len(over) < event.state.settings.best_of or board.status == "tied"
            is_settled = board.status == "decided" or any(game.is_whole_match for game in over)
            if is_settled or not has_room or number <= len(over):
                return _DISPUTED if board.status == "disputed" else _RULED
        return "The event is over." if self._is_over else None

    def why_closed(self, slot: Slot) -> str | None:
        """Return why only the organiser's desk may change a game, or None if a scorer may."""
        if not (self.event and (game := slot.game)):
            return None
        board = self._holding.get(_place(slot.origin))
        if not board or self._ledger.is_given_up(slot):
            return NO_BOARD
        if why := self.why_board_is_closed(board, _number_of(game) if game.result == OPEN else 0):
            return why
        if self._ledger.was_scored(slot):
            return None
        if is_unplayed(game):
            return _DECIDED if board.status == "decided" else None
        return "It was not scored on a phone."

    def refusal(self, slot: Slot | None, game: Game | None) -> str | None:
        """Return why a scorer may not replace the game in `slot` with `game`, or None if they may.

        A `slot` of None asks to add the game. A `game` of None asks to remove the slot's game.
        """
        before = slot.game if slot else None
        if not self.event and not (game and before and before.result == OPEN):
            raise UsageError(
                "The organiser must see to the event's file. It is saved once that is mended."
            )
        if slot and (why := self.why_closed(slot)):
            return why
        if is_desk_record(game):
            return "Only the desk settles a match."
        if before and game:
            return None if self._has_same_place(before, game) else _SEATS
        if slot:
            return _SEATS if self._is_pairing(slot) else None
        if not (board := self._board_for(game) if game else None):
            return NO_BOARD
        why = self.why_board_is_closed(board, _number_of(game))
        return why or (_DECIDED if board.status == "decided" else None)

    def _is_pairing(self, slot: Slot) -> bool:
        """Return whether a record holds its board's pairing, so that no scorer may remove it."""
        board = self._holding.get(_place(slot.origin))
        is_first = not board or _place(board.origin) == _place(slot.origin)
        return is_first or bool(round_of_file(slot.origin.file))

    def _has_same_place(self, before: Game, game: Game) -> bool:
        """Return whether two versions of a game have the same players and tags, `_SCORED` aside."""
        names = {*before.tags, *game.tags} - {*_SCORED, *_COLORS}
        names -= {"GameId"} - {*before.tags}  # a phone may add a missing GameId
        is_same = all(before.tags.get(name) == game.tags.get(name) for name in names)
        return is_same and self._players(before.tags) == self._players(game.tags)

    def _board_for(self, game: Game) -> Meeting | None:
        """Return the board that a new game's tags name, or None if any tag contradicts it."""
        if not self.event:
            return None
        tags, settings = game.tags, self.event.state.settings
        round = round_named(number_key(tags.get("Round", "")), settings)
        if not (board := self._paired.get((round, self._players(tags)))):
            return None
        paired = self.event.games[board.origin]
        places = [tags_of_board(settings, round, board.board)]
        places += [dict(paired.tags)] if isinstance(paired, Game) else []
        fits = all(tags[name] in [one.get(name) for one in places] for name in {*_PLACE} & {*tags})
        return board if fits else None

    def match_of(self, slot: Slot) -> MatchSoFar | None:
        """Return the state of a game's match, so that a phone can tell offline when it is over."""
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
            "is_past": bool(board and board.round < len(self.event.state.rounds)),
            "is_pairing": self._is_pairing(slot),
            "others": [board.seen_by(orange, g.points) for g in others if board and g.points],
        }


def is_desk_record(game: object) -> bool:
    """Return whether only the organiser may enter this record: a match score, ruling or bye."""
    return isinstance(game, Game) and (
        "MatchScore" in game.tags
        or "Adjudicated" in game.tags
        or game.termination in ("adjudication", "bye")
    )


def _number_of(game: object) -> int:
    """Return a game's number in its match, or 0 if it has none that can be read."""
    key = number_key(game.tags.get("Game", "1")) if isinstance(game, Game) else ""
    return int(key) if key.isascii() and key.isdigit() and len(key) < 9 else 0


def _place(origin: Origin) -> tuple[str, int]:
    """Return a record's file and number, as a key that is stable while earlier games grow."""
    return origin.file, origin.game
