"""Assigning each of an event's records to a board of a round.

The organiser owns the boards: the `round-N.boop` files directly in the folder say who meets whom,
and any other record only reports on a board. A round that was never paired is made up from its
records.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count

from rapidfuzz import process

from ..engine.terms import listed
from ..findings.standings import Meeting, Misfit, Misspelling, Past, Settings
from ..record.dates import iso_date
from ..record.diagnostics import Diagnostic, Fault, Origin
from ..record.typography import name_key
from .games import same_day
from .meetings import meeting_of
from .notes import TableNotes
from .records import PlayerSet, Record

_ROUND_FILE = re.compile(r"round-([0-9]{1,4})\.boop")
_ROUND_WORDS = (
    "(?:swiss|robin|round|runde|ronde|ronda|runda|rodada|turno|tour|kolo|тур|раунд"
    "|rr|rd|r|[.:#,-]){0,6}"
)
# Matches `Runde 2` and `2. Runde`, and a round with its board: `2.1` or `Round 2 - Table 1`.
_ROUND = re.compile(
    rf"{_ROUND_WORDS}0*([0-9]{{1,4}})(?:[.,-][0-9]+|[.,-]?(?:board|table)[0-9]+|{_ROUND_WORDS})"
)


def round_file(round: int) -> str:
    return f"round-{round}.boop"


def round_of_file(name: str) -> int:
    """Return N for `round-N.boop`, given relative to the event's folder, and 0 for other paths."""
    found = _ROUND_FILE.fullmatch(name)
    return int(found[1]) if found else 0


def round_named(key: str, settings: Settings) -> int:
    """Return the number of the round that a Round tag's key names, or 0 if the event has none."""
    if number := _ROUND.fullmatch(key):
        return int(number[1]) if int(number[1]) <= settings.last_round else 0
    playoff = range(settings.rounds + 1, settings.last_round + 1)
    return next((at for at in playoff if _stage_key(settings.title(at)) == _stage_key(key)), 0)


def _stage_key(title: str) -> str:
    return re.sub("[- ]|s?[0-9]?$", "", title.lower()).replace("semifinal", "semi")


class Seating:
    """The assignment of an event's records to the boards of its rounds.

    `misfits` lists the records that fit no board. `faults` lists the problems that block pairing
    the next round.
    """

    def __init__(
        self, settings: Settings, records: Iterable[Record], past: Past, notes: TableNotes
    ) -> None:
        self._settings, self._past, self._notes = settings, past, notes
        self._names = settings.names
        self._boards: dict[int, dict[PlayerSet, list[Record]]] = defaultdict(dict)
        self._seated: dict[tuple[int, str], Record] = {}
        self._paired: set[int] = set()
        self._titles, self._dates = {name_key(settings.name)}, {settings.date} - {""}
        self._misdated: set[str] = set()
        self.faults: list[Diagnostic] = []
        self.misfits: list[Misfit] = []
        reports: dict[int, list[Record]] = defaultdict(list)
        originals = self._without_copies(list(map(self._under_present_names, records)))
        for record in originals:
            if round_of_file(record.file) and record.id in past.homes:
                self._accept_event_and_date(record)
        for record in sorted(originals, key=lambda one: not round_of_file(one.file)):
            if self._is_of_others(record):
                continue
            own = round_of_file(record.file)
            round = round_named(record.round or str(own or ""), settings)
            if (record.round or own) and not round:
                self._leave_out(record, "the event has no such Round")
            elif own:
                self._seat_pairing(record, round)
            else:
                reports[round].append(record)
        for round in sorted(reports.keys() - {0}):
            closed = self._why_closed(round, reports[round])
            for record in reports[round]:
                self._seat_report(record, round, closed)
        self._seat_without_round(reports[0])

    def rounds(self) -> Iterator[tuple[Meeting, ...]]:
        made = [round for round, boards in self._boards.items() if boards]
        last = min(max([*made, *self._past.paired], default=0), self._settings.last_round)
        for round in range(1, last + 1):
            self._check_complete(round, is_latest=round == last)
            boards = list(self._boards[round].values())
            stated = [int(own[0].board) if own[0].board.isdecimal() else None for own in boards]
            free = (number for number in count(1) if number not in stated)
            meetings = []
            for at, (own, number) in enumerate(zip(boards, stated, strict=True)):
                if len(own[0].players) > 1 and (not number or number in stated[:at]):
                    number = next(free)
                meetings.append(meeting_of(self._settings, round, number, own, self._notes))
            yield tuple(sorted(meetings, key=lambda one: (not one.board, one.board)))

    def _under_present_names(self, record: Record) -> Record:
        now = {key: name_key(self._names.get(key, key)) for key in record.players}
        if tuple(now.values()) == record.players:
            return record
        points, stated = (
            own and {now[key]: value for key, value in own.items()}
            for own in (record.points, record.stated)
        )
        players = tuple(now[key] for key in record.players)
        return replace(record, players=players, points=points, stated=stated)

    def _without_copies(self, records: list[Record]) -> list[Record]:
        """Return the records without the copies, which are recognised by their GameId.

        A copy is reported if it has moves or a result that its original lacks.
        """

        def distance_from_home(record: Record) -> tuple[object, ...]:
            name = record.file
            is_home = self._past.homes.get(record.id) == name
            is_scorers = name.startswith("round-")
            return not round_of_file(name), not is_home, name.count("/"), not is_scorers, len(name)

        originals: dict[object, list[Record]] = defaultdict(list)
        copies = set()
        for record in sorted((one for one in records if one.id), key=distance_from_home):
            with_id = originals[record.id, frozenset(record.players)]
            original = next((one for one in with_id if _may_be_copy(record, one)), None)
            if not original:
                with_id.append(record)
                continue
            copies.add(record)
            has_moves = not original.squares.startswith(record.squares)
            if has_moves or record.points not in (None, original.points):
                what = "moves" if has_moves else "a result"
                message = f"Not counted: this is a copy of {original}, with {what} that it lacks."
                hint = "if the copy is right, put its text in the original's place"
                self._add_misfit(
                    record, record.finding("differing-copy", message, hint), original.origin
                )
        return [record for record in records if record not in copies]

    def _is_of_others(self, record: Record) -> bool:
        """Return whether a record is of another event or lacks known players. Report it if so."""
        if record.file.startswith(self._past.other_events):
            return self._leave_out(record, "it lies in the folder of another event")
        if sign := self._sign_of_other_event(record):
            if not round_of_file(record.file):
                return self._leave_out(record, f"it has another Event, and {sign}")
            if record.round and record.id not in self._past.homes:
                if 1 in self._past.paired:
                    return self._leave_out(record, f"it has another Event, and {sign}")
                self._warn_of_date(record)  # with no history, the event may have been renamed
        if not record.has_players:
            return self._leave_out(record, "it does not name two different players")
        for player, name in zip(record.players, record.names, strict=True):
            if player not in self._names:
                close = process.extractOne(player, list(self._names), score_cutoff=70)
                misspelt = Misspelling(name, self._names[close[0]]) if close else None
                guess = f" (is it {misspelt.meant}?)" if misspelt else ""
                return self._leave_out(
                    record, f"{name} is not a player of the event{guess}", misspelt
                )
        return False

    def _sign_of_other_event(self, record: Record) -> str | None:
        if not record.event or record.event in self._titles:
            return None
        if record.date and not any(same_day(record.date, date) for date in self._dates):
            return "another Date"
        return None if record.round else "no Round"

    def _accept_event_and_date(self, record: Record) -> None:
        """Accept a record's Event and Date tags as a name and a date that this event has had."""
        self._titles.add(record.event)
        self._dates |= {record.date} - {""}

    def _seat_pairing(self, record: Record, round: int) -> None:
        """Put a record from a `round-N.boop` file on its board, creating the board if needed."""
        self._accept_event_and_date(record)
        is_new = frozenset(record.players) not in self._boards[round]
        if is_new and record.stage != (self._settings.stage(round) or ""):
            was, now = record.stage or f"Round {round}", self._settings.title(round)
            reason = (
                f"it was paired as {was}, and rounds or playoff in event.toml now make it {now}"
            )
            self._leave_out(record, reason)
            return
        # A round that was paired on paper may have only the organiser's results in its file.
        if round in self._past.paired or not (record.is_match or record.is_ruling):
            self._paired.add(round)
        self._seat(record, round, None)

    def _why_closed(self, round: int, records: list[Record]) -> str | None:
        """Return why these records may not add boards to the round, or None if they may."""
        if round in self._paired:
            return "its players were not paired in that round"
        if round in self._past.paired or round < max(self._paired, default=round + 1):
            return None
        before = self._boards[round - 1].values()
        is_due = bool(before) and all(any(one.points for one in own) for own in before)
        seated = {player for record in records for player in record.players}
        is_whole = len(self._absent(round, seated)) < 2
        return None if is_due or is_whole else "its round is not paired yet"

    def _seat_report(self, record: Record, round: int, closed: str | None) -> None:
        """Put a record from outside the `round-N.boop` files on its players' board.

        A record of a pairing that the organiser has withdrawn is left out, unless it has moves and
        its players still have a board.
        """
        is_withdrawn = record.id.partition("-")[0] in self._past.withdrawn
        is_empty = not (record.squares or record.points or record.flaw)
        has_board = frozenset(record.players) in self._boards[round]
        if is_withdrawn and not (record.squares and has_board):
            if not is_empty and record.termination != "bye":
                self._leave_out(record, "the organiser has changed or taken back its board since")
        elif has_board or not (closed and is_empty and record.id):  # skip copies of old pairings
            self._seat(record, round, closed)

    def _seat_without_round(self, records: list[Record]) -> None:
        """Put each record that has no Round tag on the board where its players met.

        If the players met more than once, the record counts for their first meeting. If that
        meeting already has a result, the record is not counted.
        """
        is_open: dict[PlayerSet, bool] = {}
        for record in records:
            seats = frozenset(record.players)
            met = sorted(round for round, boards in self._boards.items() if seats in boards)
            if not met:
                self._leave_out(record, "it names no Round, and its players have not been paired")
                continue
            if met[1:] and seats not in is_open:
                first = self._boards[met[0]][seats]
                is_open[seats] = not meeting_of(
                    self._settings, met[0], None, first, TableNotes()
                ).points
            if met[1:] and not is_open[seats]:
                self._leave_out(record, "it names no Round, and its players meet more than once")
                continue
            if met[1:]:
                title = self._settings.title(met[0]).lower()
                message = f"This record names no Round, and counts for their first match, {title}."
                self._notes.report(record.finding("guessed-match", message, "give it a Round"))
            self._seat_report(record, met[0], None)

    def _seat(self, record: Record, round: int, closed: str | None) -> None:
        """Put a record on its players' board, creating the board unless `closed` forbids it.

        `closed` is the reason to report if the record would need a new board.
        """
        seats = frozenset(record.players)
        if seats not in self._boards[round]:
            for player, name in zip(record.players, record.names, strict=True):
                if other := self._seated.get((round, player)):
                    closed = f"in that round {name} is on another board, in {other}"
                    break
            if closed:
                self._leave_out(record, closed)
                return
            self._seated |= {(round, player): record for player in seats}
        names = tuple(self._names[player] for player in record.players)
        placed = replace(
            record,
            names=names,
            round=str(round),
            event="",
            date="",
            disputes=True,
            is_final=record.is_match and bool(round_of_file(record.file)),
        )
        self._boards[round].setdefault(seats, []).append(placed)
        if self._is_misdated(record, round):
            self._warn_of_date(record)

    def _warn_of_date(self, record: Record) -> None:
        """Warn that a record's Date does not fit the event.

        A list of results or a round's file gets one warning, and any other game gets its own.
        """
        is_alone = record.squares and not round_of_file(record.file)
        if is_alone or record.file not in self._misdated:
            self._misdated.add(record.file)
            what = "game" if is_alone else "file"
            message = f"This {what} counts, although it is dated {record.date} and the event "
            message += f"{self._settings.date or 'is not'}."
            hint = "if it is of another event, move it out of the folder"
            self._notes.report(record.finding("other-date", message, hint))

    def _is_misdated(self, record: Record, round: int) -> bool:
        """Return whether a record's Date suggests that the record is from another event.

        An event may last for months, so a later date alone is not suspicious, but an earlier one
        is.
        """
        day = self._settings.date
        if not record.date[:4].isdigit() or same_day(record.date, day):
            return False
        is_certain = iso_date(record.date) == record.date
        if not round_of_file(record.file):
            return is_certain and record.date < min(self._dates)
        is_from_elsewhere = 1 in self._past.paired and round not in self._past.paired
        is_older = is_certain and record.date < day and record.id not in self._past.homes
        return is_from_elsewhere or is_older

    def _leave_out(self, record: Record, reason: str, misspelt: Misspelling | None = None) -> bool:
        """Report that a record is not counted, and return True."""
        note = record.finding("not-counted", f"Not counted: {reason}.")
        if record.flaw:
            note = replace(record.flaw, message=f"Not counted: {record.flaw.message}")
        if round_of_file(record.file):
            self.faults.append(note)
        self._add_misfit(record, note, misspelt=misspelt)
        return True

    def _add_misfit(
        self,
        record: Record,
        note: Diagnostic,
        original: Origin | None = None,
        misspelt: Misspelling | None = None,
    ) -> None:
        content_key = f"{record.squares.hex()} {record.points} {record.round} {record.game}"
        self.misfits.append(Misfit(note, record.origin, content_key, original, misspelt))
        self._notes.report(note)

    def _absent(self, round: int, seated: set[str]) -> list[str]:
        due = (one.name for one in self._settings.players if one.plays_in(round))
        return [name for name in due if name_key(name) not in seated]

    def _check_complete(self, round: int, is_latest: bool) -> None:
        """Add a fault if the round has no boards, or if several of its players have no board."""
        file, title = round_file(round), self._settings.title(round)
        absent = self._absent(round, {one for seats in self._boards[round] for one in seats})
        is_checked = round <= self._settings.rounds and (is_latest or round not in self._paired)
        if not self._boards[round]:
            message = f"{title} is missing: {file} is gone, or holds none of its boards."
            hint = "put it back, as `boop event restore` does"
            if is_latest:
                hint += ", or take the round back with `boop event pair --undo`"
        elif absent[1:] and is_checked and not self.faults:
            message = f"{listed(absent, 'and')} are on no board of round {round}."
            hint = f"put their records in {file}, or say in event.toml that they join or sit out"
            first = next(iter(self._boards[round].values()))[0]
            if not round_of_file(first.file):
                message += f" The round has no file, and is begun by {first}."
                hint = f"check the Round there, or {hint}"
        else:
            return
        self.faults.append(Fault("missing-round", message, hint=hint).diagnostic(file))
        self._notes.report(self.faults[-1])


def _may_be_copy(record: Record, original: Record) -> bool:
    """Return whether a record's Round and Game tags allow it to be a copy of the original.

    If the tags differ, the record is a later game that was written over a copy and kept its GameId.
    """
    pairs = ((record.round, original.round), (record.game, original.game))
    return all(own == other or not (own and other) for own, other in pairs)
