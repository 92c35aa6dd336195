"""The summary of a game record, valid or faulty, from which the standings are counted."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from ..record.dates import date_tag, iso_date, without_time
from ..record.diagnostics import Diagnostic, Fault, Origin, Place, Severity
from ..record.ending import OPEN
from ..record.game import Game
from ..record.results import (
    GAME_SCORES,
    is_nobody,
    is_placeholder,
    read_score,
    result_of_score,
    spelt_result,
)
from ..record.same_game import fingerprint, number_key, square_code, squares_of
from ..record.tags import Tags, readable_tags
from ..record.typography import name_key
from ..record.written import WrittenGame

Points = dict[str, float]  # by player
PlayerSet = frozenset[str]  # the keys of the players on one board, whatever their colors

_FORFEITS = ("forfeit", "no-show", "noshow", "walkover", "w/o", "default")


@dataclass(frozen=True, slots=True, eq=False)
class Record:
    """The facts about one game record that are needed to count the standings.

    `names` are Orange's and Gray's as written, or one name for a bye. `players`, `round`, `game`,
    `event`, `date` and `board` are normalised keys, for comparing. A ruling is a record with an
    adjudicated result, which overrules the game's other records.
    """

    names: tuple[str, ...]
    players: tuple[str, ...]
    points: Points | None  # for a match score, the games won; None if it has no valid result
    round: str
    game: str
    event: str
    date: str
    termination: str
    squares: bytes
    fingerprint: bytes
    origin: Origin
    board: str
    stage: str
    id: str
    file: str  # in an event, the path relative to the event's folder
    result: str
    when: str  # the Date or a tag such as Timestamp, as written; never used to tell games apart
    is_adjudicated: bool
    has_colors: bool  # False if the record only says who won
    is_match: bool = False
    is_final: bool = False  # a match score after which no more games are played
    flaw: Diagnostic | None = None  # why the record cannot be counted
    stated: Points | None = None  # the result that a faulty record states
    disputes: bool = False  # whether `stated` can dispute a sound record's result

    @property
    def is_ruling(self) -> bool:
        return self.is_adjudicated and self.points is not None

    @property
    def is_bare(self) -> bool:
        """Whether the record has no moves and no Game number, and so may mean a whole match."""
        return not (self.squares or self.game)

    @property
    def names_forfeit(self) -> bool:
        return name_key(self.termination) in _FORFEITS

    @property
    def is_forfeit(self) -> bool:
        """Whether the game was forfeited before any move was played."""
        return not self.squares and self.names_forfeit

    @property
    def is_no_show(self) -> bool:
        return self.is_bare and self.is_forfeit

    @property
    def has_players(self) -> bool:
        return "" not in self.players and len(set(self.players)) == len(self.players)

    @property
    def has_placeholder(self) -> bool:
        return any(map(is_placeholder, self.names))

    def __str__(self) -> str:
        return f"game {self.origin.game} of {self.origin.file}"

    def finding(
        self, code: str, message: str, hint: str | None = None, severity: Severity | None = None
    ) -> Diagnostic:
        fault = Fault(code, message, Place(self.origin.line), hint, severity=severity)
        players = " – ".join(name or "?" for name in self.names) if any(self.names) else None
        return fault.diagnostic(self.origin.file, self.origin.game, players)


def record_of(game: Game, origin: Origin) -> Record:
    record = _record(game.tags, squares_of(game), fingerprint(game) if game.plies else b"", origin)
    stated = game.tags.get("MatchScore")
    if not stated or game.plies or len(record.players) == 1:
        return record
    score = read_score(stated)
    if score and game.result in (OPEN, result_of_score(score)):
        return replace(record, points=dict(zip(record.players, score, strict=True)), is_match=True)
    message = f"The MatchScore {stated[:40]} does not fit the Result {game.result}."
    flaw = record.finding("not-counted", message, "give Orange's games first, as in 2-1")
    return replace(record, points=None, flaw=flaw)


def faulty_record(written: WrittenGame, error: Diagnostic, origin: Origin) -> Record:
    tags = {name: tag.value for name, tag in readable_tags(written.tags).items()}
    squares = bytes(map(square_code, written.line.moves))
    if written.result and tags.get("Result", OPEN) == OPEN:
        tags["Result"] = spelt_result(written.result.text) or OPEN
    record = _record(Tags(tags), squares, b"", origin)
    return replace(record, points=None, flaw=error, stated=record.points)


def _record(tags: Mapping[str, str], squares: bytes, moves: bytes, origin: Origin) -> Record:
    names: tuple[str, ...] = (tags.get("Orange", ""), tags.get("Gray", ""))
    points: tuple[float, ...] | None = GAME_SCORES.get(tags.get("Result", OPEN))
    termination = tags.get("Termination", "")
    present = [name for name in names if not is_nobody(name)]
    if len(present) == 1 and (termination == "bye" or not squares):
        if not points and "bye" in (termination, *(name_key(name).strip("()") for name in names)):
            points = (1.0, 1.0)
        names, points = (present[0],), points and (points[names.index(present[0])],)
    players, date = tuple(map(name_key, names)), tags.get("Date", "")
    others = {name.casefold(): value for name, value in tags.items()}
    return Record(
        names,
        players,
        dict(zip(players, points, strict=True)) if points else None,
        number_key(tags.get("Round", "")),
        number_key(tags.get("Game", "")),
        name_key(tags.get("Event", "")),
        iso_date(date) or name_key(without_time(date)),
        termination,
        squares,
        moves,
        origin,
        number_key(tags.get("Board", "")),
        others.get("stage", ""),
        others.get("gameid", ""),
        origin.file,
        tags.get("Result", OPEN),
        date or (date_tag(others.items()) or ("", ""))[1],
        termination == "adjudication" or others.get("adjudicated") == "yes",
        others.get("colors") != "unknown",
    )
