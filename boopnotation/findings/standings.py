"""The table of a tournament and, for an event, its settings and how its rounds stand."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from ..record.diagnostics import Diagnostic, Origin
from ..record.results import Score
from ..record.typography import name_key
from .counted import CountedRecord, CountedResult

Status = Literal["waiting", "playing", "disputed", "tied", "decided"]
System = Literal["swiss", "round-robin"]

STAGES = {1: "Final", 2: "Semi-final", 3: "Quarter-final"}  # by the rounds that are left


@dataclass(frozen=True, slots=True)
class Encounter:
    """A game or a match that counted. A bye has no opponent."""

    opponent: str | None
    points: float


@dataclass(frozen=True)
class Standing:
    rank: int
    name: str
    points: float
    games: int
    wins: int
    draws: int
    losses: int
    buchholz: float
    sonneborn_berger: float
    unfinished: int  # games without a result
    encounters: tuple[Encounter, ...]


class Standings(list[Standing]):
    """The rows, best first. `notes` name each record that is not counted, or counted on a guess."""

    def __init__(self, rows: Iterable[Standing] = (), notes: Iterable[Diagnostic] = ()) -> None:
        super().__init__(rows)
        self.notes = tuple(notes)
        self._event: EventState | None = None


def event_of(table: Standings) -> "EventState | None":
    return table._event


def belongs_to(event: "EventState") -> "EventState":
    event.table._event = event
    return event


@dataclass(frozen=True)
class Entrant:
    """`leaves` is the first round that they miss for good. `void` strikes them from the table."""

    name: str
    joins: int = 1
    sits_out: tuple[int, ...] = ()
    leaves: int | None = None
    formerly: tuple[str, ...] = ()
    void: bool = False

    def plays_in(self, round: int) -> bool:
        return self.joins <= round < (self.leaves or round + 1) and round not in self.sits_out


@dataclass(frozen=True)
class Settings:
    """`rounds` are those before the playoff."""

    name: str
    date: str
    system: System
    rounds: int
    best_of: int
    playoff: int
    rules: str
    players: tuple[Entrant, ...]
    time_control: str | None = None

    @property
    def last_round(self) -> int:
        return self.rounds + max(self.playoff.bit_length() - 1, 0)

    @property
    def names(self) -> dict[str, str]:
        """Each player's name, by its key and by those of their former names."""
        former = {name_key(old): one.name for one in self.players for old in one.formerly}
        return former | {name_key(one.name): one.name for one in self.players}

    def stage(self, round: int) -> str | None:
        return STAGES.get(self.last_round - round + 1) if round > self.rounds else None

    def title(self, round: int) -> str:
        return self.stage(round) or f"Round {round}"


@dataclass(frozen=True)
class MatchGame:
    """One game of a match, or its score. `records` has the one that counts first."""

    number: str
    points: Score | None
    records: tuple[Origin, ...]
    is_whole_match: bool
    is_disputed: bool


@dataclass(frozen=True)
class Meeting:
    """A match, or a bye, which has no `gray`. `score` is in games, and `points` are the table's."""

    round: int
    board: int | None
    orange: str
    gray: str | None
    status: Status
    score: Score
    points: Score | None
    is_forfeit: bool
    games: tuple[MatchGame, ...]
    unplayed: tuple[Origin, ...]  # its records with neither moves nor a result
    origin: Origin  # of the record that makes the board
    is_void: bool = False  # it gives no points, since a player is struck from the table
    counted: tuple[CountedRecord, ...] = ()
    results: tuple[CountedResult, ...] = ()  # of its games

    @property
    def players(self) -> tuple[str, ...]:
        return (self.orange, self.gray) if self.gray else (self.orange,)

    @property
    def records(self) -> list[Origin]:
        return [*self.unplayed, *(origin for game in self.games for origin in game.records)]

    @property
    def winner(self) -> str | None:
        return self.players[self.points.index(1)] if self.points and 1 in self.points else None

    def opponent_of(self, player: str) -> str | None:
        return self.gray if player == self.orange else self.orange

    def seen_by(self, player: str, score: Score) -> Score:
        return score if player == self.orange else score[::-1]


@dataclass(frozen=True)
class Misfit:
    """A record that counts for no board, and what might let it. `mark` changes as it does."""

    note: Diagnostic
    origin: Origin
    mark: str
    original: Origin | None = None  # of which it is a copy
    misspelt: tuple[str, str] | None = None  # a name in it, and the player who may be meant


@dataclass(frozen=True)
class Past:
    """What an event's history knows, and its files do not."""

    paired: frozenset[int] = frozenset()
    undone: frozenset[int] = frozenset()  # rounds that were taken back at some time
    withdrawn: frozenset[str] = frozenset()  # the GameIds of records that the organiser took away
    homes: Mapping[str, str] = field(default_factory=dict)  # the file of each GameId
    other_events: tuple[str, ...] = ()  # the folders of events within its own


@dataclass(frozen=True)
class EventState:
    """`rounds` are those paired so far. `faults` are of their pairings, and stop the event."""

    settings: Settings
    rounds: tuple[tuple[Meeting, ...], ...]
    table: Standings
    faults: tuple[Diagnostic, ...]
    misfits: tuple[Misfit, ...]
    past: Past

    @property
    def current(self) -> tuple[Meeting, ...]:
        return self.rounds[-1] if self.rounds else ()

    @property
    def counted(self) -> dict[Origin, CountedRecord]:
        """Every record that counts for a board, by its place."""
        meetings = (one for round in self.rounds for one in round if not one.is_void)
        return {record.origin: record for meeting in meetings for record in meeting.counted}

    @property
    def is_over(self) -> bool:
        is_settled = all(one.status == "decided" for round in self.rounds for one in round)
        return is_settled and not self.faults and len(self.rounds) >= self.settings.last_round

    @property
    def winners(self) -> list[str]:
        if not self.is_over or (self.settings.playoff and not self.current[0].winner):
            return []
        return [row.name for row in self.table if row.rank == 1]


@dataclass(frozen=True)
class Board:
    """Orange starts the first game. `score` counts the games so far, Orange's first."""

    board: int
    orange: str
    gray: str
    status: Status
    score: Score
    is_forfeit: bool
    is_void: bool = False  # it counts for nobody, since a player is struck from the table


@dataclass(frozen=True)
class Pairing:
    """One round of an event. `title` is `Round 2` or `Final`."""

    round: int
    title: str
    boards: tuple[Board, ...]
    byes: tuple[str, ...]
    struck_byes: tuple[str, ...] = ()  # those that give no point, in the place of a void match
