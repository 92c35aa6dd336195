"""The combined standings of several events and of any records that belong to no event."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import NamedTuple, TypeVar

from ..files.folders import EVENT_FILE, natural_order
from ..files.history import History
from ..findings.counted import CountedRecord, CountedResult
from ..findings.standings import Meeting, Standings
from ..record.dates import iso_date
from ..record.diagnostics import Diagnostic, Fault
from ..record.game import Game
from ..record.typography import name_key
from ..tournament.games import have_same_moves, same_day
from ..tournament.notes import TableNotes
from ..tournament.records import PlayerSet, Points, Record
from ..tournament.seating import round_named, round_of_file
from ..tournament.standings import Tally, rank_players
from .confirmed import Ledger
from .folder import EventFolder, RecordAsRead, settings_in
from .season import Season

_SAYS_COPY = re.compile(r"cop(?:y|ie|ia)|kopi|back.?up|conflict|(?<![a-z])(?:bak|old)(?![a-z])")
_MOST_COMPARED = 100  # limits the boards compared with a record from outside any event

Dated = TypeVar("Dated", CountedRecord, CountedResult)


def season_table(
    season: Season,
    records: Iterable[Record],
    by: str,
    best_of: int | None,
    notes: TableNotes,
    tally: Tally,
) -> Standings:
    own, loose = season.group_by_event(records)
    events = {folder: _CountedEvent(folder, held) for folder, held in own.items()}
    finder = _EventFinder()
    for group in _groups_of_copies(_identifying_ids(events)):
        original = events[min(group, key=lambda one: _CopyLikeness.of(events[one], group))]
        original.add_to(tally, by, notes)
        finder.add(original)
        for copy in (events[folder] for folder in group if folder != original.folder):
            if copy.state.settings.date != original.state.settings.date:
                message = f"Not counted: it has another date, but is a copy of {original.folder}."
                hint = "for a new event, take the rounds' files out and pair it afresh"
                fault = Fault("differing-copy", message, hint=hint)
                notes.report(fault.diagnostic(str(copy.folder / EVENT_FILE)))
            for record in copy.records:
                original.report_if_new(record, f"its folder is a copy of {original.folder}", notes)
    for note in _split_by_renaming([events[folder] for folder in tally.events]):
        notes.report(note)
    apart = []
    for record in loose:
        if home := finder.of(record):
            home.report_if_new(record, f"it lies outside its event's folder, {home.folder}", notes)
        else:
            apart.append(record)
    return rank_players(apart, by, best_of, notes, tally)


def _groups_of_copies(ids: Mapping[Path, Iterable[Hashable]]) -> list[list[Path]]:
    """Group the event folders that share a GameId. Each group is one event and its copies."""
    from networkx.utils import UnionFind  # slow to import

    joined: UnionFind[Hashable] = UnionFind()
    for folder, own in ids.items():
        joined.union(folder, *own)
    found = defaultdict(list)
    for folder in ids:
        found[joined[folder]].append(folder)
    return list(found.values())


def _split_by_renaming(events: list["_CountedEvent"]) -> Iterator[Diagnostic]:
    """Yield a warning for each player whose former name counts separately in another event.

    A former name holds only in its own event, since elsewhere it may be a namesake's.
    """
    listed = {name_key(row.name): event for event in events for row in event.state.table}
    for event in events:
        own = {name_key(row.name) for row in event.state.table}
        for player in event.state.settings.players:
            for old in (one for one in player.formerly if name_key(one) not in own):
                if other := listed.get(name_key(old)):
                    message = f'"{player.name}", once "{old}", and the "{old}" of {other.folder} '
                    hint = "if they are one, rename them there too"
                    fault = Fault("similar-names", f"{message}count as two players.", hint=hint)
                    yield fault.diagnostic(str(event.folder / EVENT_FILE))


def _identifying_ids(events: dict[Path, "_CountedEvent"]) -> dict[Path, set[str]]:
    """Return, for each event's folder, the GameIds by which copies of the folder are recognised.

    They are the GameIds of its boards, and those of withdrawn boards that a backup with the same
    date still has. So a folder that was copied and cleared out for another day's event does not
    count as a copy.
    """
    boards = {(id, one.state.settings.date) for one in events.values() for id in one.board_ids}
    return {
        folder: one.board_ids
        | {id for id in one.state.past.withdrawn if (id, one.state.settings.date) in boards}
        for folder, one in events.items()
    }


class _CountedEvent:
    """One event of a season, counted as for its own standings.

    Its notes are held back until the event is known not to be a copy of another.
    """

    def __init__(self, folder: Path, records: list[Record]) -> None:
        self.folder, self.records, self.history = folder, records, History(folder)
        self._reported: list[Diagnostic] = []
        notes, unread = TableNotes(self._reported.append), Game()  # counting needs no games
        entries: list[RecordAsRead] = [(record, unread) for record in records]
        self.state = EventFolder.of(
            folder, settings_in(folder), entries, notes, Ledger(self.history)
        ).state
        self._names = self.state.settings.names
        self._at = {record.origin: record for record in records}
        self._of_seats: dict[PlayerSet, list[Record]] = defaultdict(list)
        for record in records:
            self._of_seats[self.seats(record)].append(record)
        self.meetings = [meeting for round in self.state.rounds for meeting in round]
        # Only boards count: a stray sheet from another event must not make this folder its copy.
        self.board_ids = {self._at[meeting.origin].id for meeting in self.meetings} - {""}

    def seats(self, record: Record) -> PlayerSet:
        return frozenset(map(self._present, record.players))

    def _present(self, player: str) -> str:
        return name_key(self._names.get(player, player))

    def add_to(self, tally: Tally, by: str, notes: TableNotes) -> None:
        notes.take_over(
            map(self._located, self.state.table.notes), map(self._located, self._reported)
        )
        for row in self.state.table:
            tally.names.setdefault(name_key(row.name), row.name)
            tally.unfinished[name_key(row.name)] += row.unfinished
        tally.events.append(self.folder)
        for meeting in (meeting for meeting in self.meetings if not meeting.is_void):
            players = tuple(map(name_key, meeting.players))
            board = replace(self._at[meeting.origin], names=meeting.players, players=players)
            tally.records.append(board)
            date = iso_date(board.date) or self.state.settings.date
            tally.in_events |= {one.origin: _dated(one, date) for one in meeting.counted}
            if by == "game":
                tally.results += (_dated(one, date) for one in meeting.results)
            elif meeting.points and meeting.round <= self.state.settings.rounds:
                points = tuple(zip(players, meeting.points, strict=False))
                tally.results.append(CountedResult(points, board.origin))
        if by == "match" and self.state.rounds[self.state.settings.rounds :]:
            message = "The playoff adds no points, as in the event's own table."
            notes.note(Fault("not-counted", message).diagnostic(str(self.folder / EVENT_FILE)))

    def _located(self, note: Diagnostic) -> Diagnostic:
        """Return the note with the event's folder put before a bare file name."""
        name = note.file or ""
        is_bare = name == EVENT_FILE or round_of_file(name)
        return replace(note, file=str(self.folder / name)) if is_bare else note

    def is_on(self, meeting: Meeting, record: Record) -> bool:
        """Return whether a record from outside the event's folder belongs to this meeting.

        The record must already be known to have the meeting's players.
        """
        if record.round and round_named(record.round, self.state.settings) != meeting.round:
            return False
        own = [self._at[origin] for origin in meeting.records]
        if any(self.is_like(one, record) and _is_same_game(one, record) for one in own):
            return True
        settings, board = self.state.settings, self._at[meeting.origin]
        is_named = record.event and record.event in (board.event, name_key(settings.name))
        return bool(is_named and record.round) and same_day(
            record.date, board.date or settings.date
        )

    def report_if_new(self, record: Record, reason: str, notes: TableNotes) -> None:
        """Report an uncounted record if it has moves or a result that the event's records lack."""
        alike = [one for one in self._of_seats[self.seats(record)] if self.is_like(one, record)]
        with_moves = [
            one
            for one in alike
            if one.squares.startswith(record.squares)
            or (record.fingerprint and one.fingerprint == record.fingerprint)
        ]
        if record.squares and not with_moves:
            what = "moves"
        elif self._result(record) not in ({}, *map(self._result, with_moves)):
            what = "a result"
        else:
            return
        message = f"Not counted: {reason}, and it has {what} that the event lacks."
        hint = f"if it is right, put it in {self.folder}"
        notes.report(record.finding("differing-copy", message, hint))

    def is_like(self, one: Record, other: Record) -> bool:
        """Return whether two records may be of the same game, by their Round and Game tags."""
        rounds = {round_named(own.round, self.state.settings) for own in (one, other) if own.round}
        return len(rounds) < 2 and len({one.game, other.game} - {""}) < 2

    def _result(self, record: Record) -> Points:
        points = record.points or record.stated or {}
        return {self._present(player): value for player, value in points.items()}


class _CopyLikeness(NamedTuple):
    """A sort key that puts an event's original folder before its copies.

    The fields are signs that a folder is a copy, the strongest sign first.
    """

    copy_words_in_path: int
    extends_another: bool  # the path starts with another's, as `May (2)` starts with `May`
    depth: int
    lacks_changes: int
    lacks_play: int
    name: tuple[str, str]

    @classmethod
    def of(cls, event: _CountedEvent, group: list[Path]) -> "_CopyLikeness":
        path = event.folder.resolve()
        others = (one.resolve() for one in group if one != event.folder)
        return cls(
            copy_words_in_path=len(_SAYS_COPY.findall(str(path).casefold())),
            extends_another=any(str(path).startswith(str(other)) for other in others),
            depth=len(path.parts),
            lacks_changes=-len(event.history.entries),
            lacks_play=-sum(len(one.squares) + bool(one.points) for one in event.records),
            name=natural_order(str(path)),
        )


class _EventFinder:
    """An index that finds the event to which a record outside every event's folder belongs."""

    def __init__(self) -> None:
        self._boards: dict[PlayerSet, list[tuple[_CountedEvent, Meeting]]] = defaultdict(list)
        self._by_id: dict[tuple[str, PlayerSet], tuple[_CountedEvent, Record]] = {}
        self._withdrawn: dict[str, _CountedEvent] = {}

    def add(self, event: _CountedEvent) -> None:
        spellings = defaultdict(list)
        for key, name in event.state.settings.names.items():
            spellings[name].append(key)
        for meeting in event.meetings:
            for players in product(*(spellings[name] for name in meeting.players)):
                self._boards[frozenset(players)].append((event, meeting))
        self._by_id |= {
            (one.id, frozenset(one.players)): (event, one) for one in event.records if one.id
        }
        self._withdrawn |= dict.fromkeys(event.state.past.withdrawn, event)

    def of(self, record: Record) -> _CountedEvent | None:
        seats = frozenset(record.players)
        event, original = self._by_id.get((record.id, seats), (None, record))
        if event and event.is_like(original, record):
            return event
        boards = self._boards.get(seats, [])[-_MOST_COMPARED:]
        found = (event for event, meeting in boards if event.is_on(meeting, record))
        return next(found, self._withdrawn.get(record.id.partition("-")[0]))


def _is_same_game(one: Record, other: Record) -> bool:
    return bool(one.id and one.id == other.id) or have_same_moves(one, other)


def _dated(counted: Dated, date: str) -> Dated:
    """Return a counted record or result with the given date, if its own is missing or ambiguous."""
    return counted._replace(date=date) if date and not iso_date(counted.date) else counted
