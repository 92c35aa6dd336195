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
from .matches import games_counted, match_points, warn_of_repeats
from .notes import TableNotes, explain_game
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
                meetings.append(
                    _Match(self._settings, round, own, self._notes).meeting(number, self._names)
                )
            yield tuple(sorted(meetings, key=lambda one: (not one.board, one.board)))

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
        self.strays += [finding] * is_in_round_file(record.origin)
        if record.flaw:
            self._notes.report_flaw(record.flaw, "Not counted:")
        else:
            self._notes.report(finding)


def _stage_key(title: str) -> str:
    return re.sub("[- ]|s$", "", title.lower()).replace("semifinal", "semi")


class _Match:
    def __init__(
        self, settings: Settings, round: int, records: list[Record], notes: TableNotes
    ) -> None:
        self._best_of, self._round, self._notes = settings.best_of, round, notes
        self._is_playoff = round > settings.rounds
        records = list(map(_with_nobody_come, records))
        self._first = records[0]
        self._unplayed = [one for one in records if not (one.squares or one.points or one.flaw)]
        self._games = games_played(one for one in records if one not in self._unplayed)

    def meeting(self, board: int | None, names: dict[str, str]) -> Meeting:
        for game in self._games:
            explain_game(game, self._best_of > 1, self._notes)
        warn_of_repeats(self._games, self._notes)
        counted = games_counted(self._games, self._notes)
        score = self._seated(
            {one: sum(p[one] for p in counted if p) for one in self._first.players}
        )
        points = self._points(counted)
        status = self._status(counted, points)
        if status != "decided":
            message = _WHY_NOT_COUNTED[status].format(write_score(score).replace("-", "–"))
            self._notes.note(self._first.finding("unfinished", message))
        orange, gray, *_ = *(names[player] for player in self._first.players), None
        deciding = [record for game in self._games for record in game.deciding]
        return Meeting(
            self._round,
            board,
            orange or "",
            gray,
            status,
            score,
            self._seated(points) if points and status == "decided" else None,
            bool(deciding) and all(record.is_forfeit for record in deciding),
            tuple(map(self._described, sorted(self._games, key=lambda one: one.game.zfill(9)))),
            tuple(record.origin for record in self._unplayed),
        )

    def _points(self, counted: list[Points | None]) -> Points | None:
        games = self._games
        if not games or len(self._first.players) == 1:
            return games[0].points if games else None
        whole = next((game for game in games if game.is_match), None)
        for game in [whole] if whole else games:
            # A scorer marks a no-show on the record of game 1.
            is_first = game.game in ("", "1") and len(games) == 1
            if game.points and any(
                r.is_no_show or (r.is_forfeit and is_first) for r in game.deciding
            ):
                return match_points([game], [game.points], None)
        is_settled = whole and any(is_in_round_file(one.origin) for one in whole.deciding)
        return match_points(games, counted, None if is_settled else self._best_of)

    def _status(self, counted: list[Points | None], points: Points | None) -> Status:
        whole = next((game for game in self._games if game.is_match), None)
        if None in counted if whole else any(map(_is_disputed, self._games)):
            return "disputed"
        results = list(filter(None, counted))
        is_one_sided = all(one == results[0] for one in results)
        if len(results) > self._best_of and not (whole or self._is_playoff or is_one_sided):
            message = f"This match has {len(results)} games, and is the best of {self._best_of}."
            self._notes.report(self._first.finding("sheets-disagree", message, "remove one"))
            return "disputed"
        if points:
            return "tied" if self._is_playoff and 1 not in points.values() else "decided"
        return "playing" if self._games else "waiting"

    def _seated(self, points: Points) -> Score:
        orange, gray, *_ = *(float(points[player]) for player in self._first.players), 0.0
        return orange, gray

    def _described(self, game: Played) -> MatchGame:
        records = sorted(game.records, key=lambda one: one not in game.deciding)
        points = self._seated(game.points) if game.points else None
        origins = tuple(record.origin for record in records)
        return MatchGame(game.game, points, origins, game.is_match, _is_disputed(game))


def _with_nobody_come(record: Record) -> Record:
    """`0-0` with nothing else said."""
    is_so = record.is_bare and record.points and not any(record.points.values())
    return replace(record, termination=record.termination or "forfeit") if is_so else record


def _is_disputed(game: Played) -> bool:
    """Or faulty, with no other record to go by."""
    return not (game.points or game.is_unfinished)


_WHY_NOT_COUNTED = {
    "waiting": "Not started.",
    "playing": "In progress, at {}.",
    "disputed": "Not counted until its records are settled.",
    "tied": "Level at {}, and a playoff needs a winner.",
}
