"""The data of a tournament: its standings and, for an event, its settings and rounds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..record.diagnostics import Diagnostic, Origin
from ..record.results import Score
from ..record.typography import name_key
from .counted import CountedRecord, CountedResult

Status = Literal["waiting", "playing", "disputed", "tied", "decided"]
System = Literal["swiss", "round-robin"]

STAGES = {1: "Final", 2: "Semi-final", 3: "Quarter-final"}  # by the rounds that are left


@dataclass(frozen=True, slots=True)
class Encounter:
    """One player's result in a game or match that counted. A bye has no opponent."""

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
    unfinished: int  # games without a result or, in an event, undecided matches
    encounters: tuple[Encounter, ...]


class Standings(list[Standing]):
    """A list of the rows of a tournament table, best player first.

    `notes` has a diagnostic for each record that is not counted, or that is counted on a guess.
    """

    def __init__(self, rows: Iterable[Standing] = (), notes: Iterable[Diagnostic] = ()) -> None:
        super().__init__(rows)
        self.notes = tuple(notes)
        self._event: EventState | None = None


def event_of(table: Standings) -> "EventState | None":
    return table._event


def with_linked_table(event: "EventState") -> "EventState":
    """Let the event's table refer back to the event, for `event_of`, and return the event."""
    event.table._event = event
    return event


@dataclass(frozen=True)
class Entrant:
    """A player in an event's list of players, with the rounds that the player takes part in.

    `leaves` is the first round missed after withdrawing. `void` strikes the player from the table,
    so that the player's matches count for nobody.
    """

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
    """An event's settings and players, from `event.toml`. `rounds` excludes the playoff."""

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
        """A map from the key of each current or former name to that player's current name."""
        former = {name_key(old): one.name for one in self.players for old in one.formerly}
        return former | {name_key(one.name): one.name for one in self.players}

    def stage(self, round: int) -> str | None:
        return STAGES.get(self.last_round - round + 1) if round > self.rounds else None

    def title(self, round: int) -> str:
        return self.stage(round) or f"Round {round}"


@dataclass(frozen=True)
class MatchGame:
    """One game of a match, or a score that was entered for the whole match.

    `records` lists the records of the game, with those that decide its result first.
    """

    number: str
    points: Score | None
    records: tuple[Origin, ...]
    is_whole_match: bool
    is_disputed: bool


@dataclass(frozen=True)
class Meeting:
    """The match on one board in one round of an event, or a bye, which has no `gray`.

    `score` counts the games won, and `points` are what the match adds to the standings.
    """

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
    origin: Origin  # where the record that creates the board is
    is_void: bool = False  # it gives no points, since a player is struck from the table
    counted: tuple[CountedRecord, ...] = ()
    results: tuple[CountedResult, ...] = ()  # the results of its games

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
        """Return an Orange-first score with this player's share first."""
        return score if player == self.orange else score[::-1]


class Misspelling(NamedTuple):
    """An unknown name in a record, and the name of the player who is probably meant."""

    written: str
    meant: str


@dataclass(frozen=True)
class Misfit:
    """A record in an event that counts for no board, with what is needed to offer a remedy.

    `content_key` changes whenever the record's moves, result, Round or Game change.
    """

    note: Diagnostic
    origin: Origin
    content_key: str
    original: Origin | None = None  # the record that this record is a copy of
    misspelt: Misspelling | None = None


@dataclass(frozen=True)
class Past:
    """The facts about an event that only its history holds, and the events nested in its folder."""

    paired: frozenset[int] = frozenset()
    undone: frozenset[int] = frozenset()  # rounds that were taken back, and not paired since
    withdrawn: frozenset[str] = frozenset()  # the GameIds of records that the organiser took away
    homes: Mapping[str, str] = field(default_factory=dict)  # the file of each GameId
    other_events: tuple[str, ...] = ()  # the folders of other events inside this event's folder


@dataclass(frozen=True)
class EventState:
    """The current state of an event: its settings, the rounds paired so far, and its table.

    `faults` are problems with the rounds' pairings, which block pairing the next round.
    """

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
        """Every record that counts for a board, keyed by the record's origin."""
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
    """One board of a round, with its two players and the state of their match.

    Orange starts the first game. `score` counts the games won so far, Orange's first.
    """

    board: int
    orange: str
    gray: str
    status: Status
    score: Score
    is_forfeit: bool
    is_void: bool = False  # it counts for nobody, since a player is struck from the table


@dataclass(frozen=True)
class Pairing:
    """The boards and byes of one round of an event, with a `title` such as `Round 2`."""

    round: int
    title: str
    boards: tuple[Board, ...]
    byes: tuple[str, ...]
    struck_byes: tuple[str, ...] = ()  # byes that replace a void match, and give no point
