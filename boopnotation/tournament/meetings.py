"""Sorting an event's records onto its boards, and telling how each match stands."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count
from pathlib import PurePath

from rapidfuzz import process

from ..findings.standings import MatchGame, Meeting, Settings, Status
from ..record.diagnostics import Diagnostic, Origin
from ..record.results import Score, write_score
from ..record.typography import name_key
from .games import Played, games_played
from .matches import Match, warn_of_repeats
from .notes import TableNotes
from .records import Points, Record

_ROUND_FILE = re.compile(r"round-[0-9]+\.boop")

Seats = frozenset[str]


def round_file(round: int) -> str:
    return f"round-{round}.boop"


def is_in_round_file(origin: Origin) -> bool:
    """These are written by the pairing and by the organiser, and say who meets whom."""
    return bool(_ROUND_FILE.fullmatch(PurePath(origin.file).name))


class Seating:
    """Each record is put on a board, or is named."""

    def __init__(self, settings: Settings, records: Iterable[Record], notes: TableNotes) -> None:
        self._settings, self._notes = settings, notes
        self._names = {name_key(player.name): player.name for player in settings.players}
        self._boards: dict[int, dict[Seats, list[Record]]] = defaultdict(dict)
        self._seated: dict[tuple[int, str], Record] = {}
        self._paired: set[int] = set()
        self.strays: list[Diagnostic] = []  # of the rounds' own files
        rounds = range(1, settings.last_round + 1)
        self._rounds = {str(round): round for round in rounds}
        self._rounds |= {_stage_key(settings.title(round)): round for round in rounds}
        in_turn = sorted(records, key=lambda one: (not is_in_round_file(one.origin), not one.round))
        for record in in_turn:
            self._seat(record)

    def rounds(self) -> Iterator[tuple[Meeting, ...]]:
        for round in range(1, max(self._boards, default=0) + 1):
            boards = list(self._boards[round].values())
            stated = [int(own[0].board) if own[0].board.isdecimal() else None for own in boards]
            free = (number for number in count(1) if number not in stated)
            meetings = []
            for at, (own, number) in enumerate(zip(boards, stated, strict=True)):
                if len(own[0].players) > 1 and (not number or number in stated[:at]):
                    number = next(free)
                meetings.append(self._meeting(round, number, own))
            yield tuple(sorted(meetings, key=lambda one: (not one.board, one.board)))

    def _meeting(self, round: int, board: int | None, records: list[Record]) -> Meeting:
        first, players = records[0], records[0].players
        played = [one for one in records if one.squares or one.points or one.flaw]
        games = games_played(_as_meant(record, played) for record in played)
        warn_of_repeats(games, self._notes)
        match = Match(games, self._settings.best_of, self._notes) if games else None
        score = _score(match.totals, players) if match else (0.0, 0.0)
        status = self._status(match, round, first) if match else "waiting"
        if status != "decided":
            message = _WHY_NOT_COUNTED[status].format(write_score(score).replace("-", "–"))
            self._notes.note(first.finding("unfinished", message))
        points = match.points if match and status == "decided" else None
        deciding = [record for game in games for record in game.deciding]
        return Meeting(
            round,
            board,
            self._names[players[0]],
            self._names[players[1]] if players[1:] else None,
            status,
            score,
            _score(points, players) if points else None,
            bool(deciding) and all(record.is_forfeit for record in deciding),
            tuple(_described(one, players) for one in sorted(games, key=lambda g: g.game.zfill(9))),
            tuple(record.origin for record in records if record not in played),
        )

    def _status(self, match: Match, round: int, first: Record) -> Status:
        best_of, is_playoff = self._settings.best_of, round > self._settings.rounds
        if None in match.results if match.score else any(map(_is_disputed, match.games)):
            return "disputed"
        results = list(filter(None, match.results))
        is_one_sided = all(one == results[0] for one in results)
        if len(results) > best_of and not (match.score or is_playoff or is_one_sided):
            message = f"This match has {len(results)} games, and is the best of {best_of}."
            self._notes.report(first.finding("sheets-disagree", message, "remove one"))
            return "disputed"
        if match.points:
            return "tied" if is_playoff and 1 not in match.points.values() else "decided"
        return "playing"

    def _seat(self, record: Record) -> None:
        if not record.has_players:
            return self._pass_over(record, "it does not name two different players")
        for player, name in zip(record.players, record.names, strict=True):
            if player not in self._names:
                close = process.extractOne(player, list(self._names), score_cutoff=70)
                guess = f" (is it {self._names[close[0]]}?)" if close else ""
                return self._pass_over(record, f"{name} is not a player of the event{guess}")
        seats = frozenset(record.players)
        met = [round for round, boards in self._boards.items() if seats in boards]
        round = self._rounds.get(record.round) or self._rounds.get(_stage_key(record.round))
        if not record.round and len(met) == 1:
            round = met[0]
        if not round:
            reason = "the event has no such Round" if record.round else "it names no Round"
            return self._pass_over(record, reason)
        if round not in met and (obstacle := self._obstacle(record, round)):
            return self._pass_over(record, obstacle)
        if is_in_round_file(record.origin):
            self._paired.add(round)
        self._seated |= {(round, player): record for player in seats}
        placed = replace(record, round=str(round), event="", date="")
        self._boards[round].setdefault(seats, []).append(placed)

    def _obstacle(self, record: Record, round: int) -> str | None:
        for player, name in zip(record.players, record.names, strict=True):
            if other := self._seated.get((round, player)):
                return f"in that round {name} is on another board, in {other}"
        if is_in_round_file(record.origin) and record.stage != (self._settings.stage(round) or ""):
            was, now = record.stage or f"Round {round}", self._settings.title(round)
            return f"it was paired as {was}, and rounds or playoff in event.toml now make it {now}"
        is_ahead = (
            self._paired and round > max(self._paired) and not is_in_round_file(record.origin)
        )
        return "its round is not paired yet" if is_ahead else None

    def _pass_over(self, record: Record, reason: str) -> None:
        finding = record.flaw or record.finding("not-counted", f"Not counted: {reason}.")
        if is_in_round_file(record.origin):
            self.strays.append(finding)
        if record.flaw:
            self._notes.report_flaw(record.flaw, "Not counted:")
        else:
            self._notes.report(finding)


def _stage_key(title: str) -> str:
    return re.sub("[- ]|s$", "", title.lower()).replace("semifinal", "semi")


def _as_meant(record: Record, played: list[Record]) -> Record:
    """What a record means on a board of an event, where a match is known to be played."""
    if record.is_bare and record.points and not any(record.points.values()):  # neither came
        return replace(record, termination=record.termination or "forfeit")
    if record.is_forfeit and all(one.game in ("", "1") and not one.squares for one in played):
        return replace(record, game="")  # a scorer marks a no-show on the record of game 1
    return replace(record, is_final=record.is_match and is_in_round_file(record.origin))


def _score(points: Points, players: tuple[str, ...]) -> Score:
    orange, gray, *_ = *(float(points[player]) for player in players), 0.0
    return orange, gray


def _described(game: Played, players: tuple[str, ...]) -> MatchGame:
    records = sorted(game.records, key=lambda one: one not in game.deciding)
    points = _score(game.points, players) if game.points else None
    origins = tuple(record.origin for record in records)
    return MatchGame(game.game, points, origins, game.is_match, _is_disputed(game))


def _is_disputed(game: Played) -> bool:
    """Or faulty, with no other record to go by."""
    return not (game.points or game.is_unfinished)


_WHY_NOT_COUNTED = {
    "waiting": "Not started.",
    "playing": "In progress, at {}.",
    "disputed": "Not counted until its records are settled.",
    "tied": "Level at {}, and a playoff needs a winner.",
}
