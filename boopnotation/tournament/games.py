"""Grouping the records that describe the same game."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator
from enum import IntEnum, auto
from itertools import groupby, islice
from typing import NamedTuple

from ..record.dates import iso_date
from ..record.same_game import ENOUGH_MOVES, MOST_DIFFERENT, slips_apart, whole_round
from .records import Points, Record

_MOST_COMPARED = 20  # limits the earlier games compared with a record, as bots play thousands
_FEW_SLIPS = MOST_DIFFERENT / 4


class Clue(IntEnum):
    """The kinds of evidence that a record belongs to a game, the strongest first."""

    SAME_MOVES = auto()
    SIMILAR_MOVES = auto()
    SAME_PLACE = auto()  # the moves prove nothing, but the round and the number or colors fit
    RULING = auto()
    TAGS = auto()


class Fit(NamedTuple):
    """How well a record fits a game. The smallest fit marks the likeliest game."""

    clue: Clue
    doubts: tuple[float, ...]  # the evidence against the game, the strongest first


class MergedGame:
    """One game together with all the records that describe it, the most informative first.

    It can also stand for a whole match of which only the score is known.
    """

    def __init__(self, record: Record) -> None:
        self.records: list[Record] = []
        self.round = self.game = self.date = ""
        self.events: set[str] = set()
        self.rounds: set[str] = set()
        self.dates: set[str] = set()
        self.is_match = record.is_match
        self.add(record)

    def add(self, record: Record) -> None:
        self.records.append(record)
        self.events |= {record.event} - {""}
        self.rounds |= {record.round} - {""}
        self.dates |= {record.date} - {""}
        self.round = min(self.rounds, key=len, default="")
        self.game, self.date = self.game or record.game, self.date or record.date

    def may_be_on(self, date: str) -> bool:
        return not self.dates or any(same_day(own, date) for own in self.dates)

    @property
    def first(self) -> Record:
        return self.records[0]

    @property
    def deciding(self) -> list[Record]:
        """The records that decide the game's result: any rulings, or else all with a result."""
        rulings = [record for record in self.records if record.is_ruling]
        return rulings or [record for record in self.records if record.points]

    @property
    def is_disputed(self) -> bool:
        deciding = self.deciding
        results = [record.points for record in deciding]
        if deciding and not deciding[0].is_ruling:
            results += [one.stated for one in self.records if one.disputes and one.stated]
        return any(result != results[0] for result in results)

    @property
    def points(self) -> Points | None:
        return next((record.points for record in self.deciding if not self.is_disputed), None)

    @property
    def needed(self) -> list[Record]:
        """The fewest records that together keep the game's moves and each deciding result."""
        by_result: dict[object, Record] = {}
        for record in sorted(self.deciding, key=_fullness, reverse=True):
            by_result.setdefault(frozenset((record.points or {}).items()), record)
        fullest = max(self.records, key=lambda record: (not record.flaw, _fullness(record)))
        has_its_moves = any(len(one.squares) == len(fullest.squares) for one in by_result.values())
        return [*by_result.values()] if has_its_moves else [*by_result.values(), fullest]

    @property
    def when(self) -> str:
        """The game's date as written, preferring an unambiguous one, then a Date to a Timestamp."""
        dates = (
            (not iso_date(one.when), not one.date, one.when) for one in self.records if one.when
        )
        return min(dates, default=(True, True, ""))[-1]

    @property
    def is_in_doubt(self) -> bool:
        return not self.points or any(record.flaw for record in self.records)

    @property
    def is_unfinished(self) -> bool:
        return not any(record.points or record.flaw for record in self.records)


def _fullness(record: Record) -> tuple[int, int]:
    return len(record.squares), sum(map(bool, (record.round, record.game, record.event)))


def group_into_games(records: Iterable[Record]) -> list[MergedGame]:
    """Group records into games, in the order in which the games first appear in `records`."""
    order = {record: index for index, record in enumerate(records)}
    pairs = defaultdict(list)
    for record in order:
        pairs[frozenset(record.players)].append(record)
    games = [game for own in pairs.values() for game in _GamesOfPair().of(own)]
    return sorted(games, key=lambda game: min(map(order.__getitem__, game.records)))


def same_day(one: str, other: str) -> bool:
    """Return whether two dates may be the same day. `2026-12` may be any day of that month."""
    return one.startswith(other) or other.startswith(one)


def have_same_moves(one: Record, other: Record) -> bool:
    """Return whether two records' moves are long and alike enough to prove them the same game."""
    length = min(len(one.squares), len(other.squares))
    return length >= ENOUGH_MOVES and slips_apart(one.squares, other.squares) <= length * _FEW_SLIPS


class _GamesOfPair:
    """A helper that groups the records of one pair of players into games.

    Each record is compared with only a few of the games, so that grouping stays fast.
    """

    def __init__(self) -> None:
        self._games: list[MergedGame] = []
        self._by_key: dict[Hashable, deque[MergedGame]] = defaultdict(deque)

    def of(self, records: list[Record]) -> list[MergedGame]:
        in_turn = sorted(records, key=_grouping_order)
        for _, run in groupby(
            in_turn, lambda record: (_grouping_order(record), record.origin.source)
        ):
            # Records without moves first join games that they agree with, to avoid false disputes.
            left = [record for record in run if not self._join(record, only_agreeing=True)]
            for record in left:
                if self._rules_on_match(record):
                    self._start_game(record).is_match = True
                elif not self._join(record, only_agreeing=False):
                    self._start_game(record)
        return self._games

    def _rules_on_match(self, record: Record) -> bool:
        """Return whether a record is a ruling on a whole match, and not on one game.

        That is so if the ruling has no moves and no Game number, and its round has several games,
        each with an undisputed result and no faulty record.
        """
        if not (record.is_ruling and record.is_bare and record.round):
            return False
        games = {
            game
            for listed in self._candidates_for(record)
            for game in islice(reversed(listed), _MOST_COMPARED)
            if game.round
            and _in_same_event(game, record)
            and not _has_other_round_or_day(game, record)
        }
        return len(games) > 1 and not any(game.is_in_doubt or game.is_match for game in games)

    def _start_game(self, record: Record) -> MergedGame:
        game = MergedGame(record)
        self._games.append(game)
        for key in _lookup_keys(record):
            for round in (whole_round(record.round), None):
                self._by_key[key, round].append(game)
        return game

    def _join(self, record: Record, only_agreeing: bool) -> bool:
        """Add the record to the game that it fits best, and return whether any game fitted."""
        if only_agreeing and (record.squares or record.is_ruling):
            return False
        fits = [
            (fit, listed, game)
            for listed in self._candidates_for(record)
            for game in islice(reversed(listed), _MOST_COMPARED)
            if (fit := _fit(game, record)) and (not only_agreeing or _agrees(game, record))
        ]
        if not fits:
            return False
        _, listed, game = min(fits, key=lambda found: found[0])
        game.add(record)
        if listed[-1] is game and not record.squares:
            listed.rotate()  # so that the next row of a long list finds a game that is not taken
        return True

    def _candidates_for(self, record: Record) -> Iterator[deque[MergedGame]]:
        for key in _lookup_keys(record):
            for round in (whole_round(record.round), "") if record.round else (None,):
                if listed := self._by_key.get((key, round)):
                    yield listed


def _grouping_order(record: Record) -> tuple[bool, ...]:
    """Return a sort key that puts the most informative records first, and rulings last."""
    lacks = (record.squares, not record.flaw, record.points, record.round, record.game)
    return record.is_ruling, *(not held for held in lacks)


def _lookup_keys(record: Record) -> list[Hashable]:
    """Return the keys under which to look for a record's game, the most specific first."""
    result = tuple((record.points or {}).values())
    content = record.fingerprint or (record.players, result, record.event)
    exact = (content, record.game, record.date)
    return [exact, content, ("game", record.game), ("when", record.round, record.date), "any"]


def _agrees(game: MergedGame, record: Record) -> bool:
    return not record.points or all(one.points == record.points for one in game.deciding)


def _may_be_equal(one: str, other: str) -> bool:
    return one == other or not (one and other)


def _fit(game: MergedGame, record: Record) -> Fit | None:
    """Return how well a record fits a game, or None if it belongs to another game."""
    if not _may_be_equal(game.game, record.game):
        return None
    has_moves = bool(game.first.squares and record.squares)
    if _has_other_round_or_day(game, record):
        # The Round (1 against 1.1) or the Date differs, so only the moves can show it is this game.
        is_one_round = game.round and (
            game.round in (record.round, whole_round(record.round))
            or record.round in (*game.rounds, whole_round(game.round))
        )
        return _fit_by_moves(game, record, is_placed=False) if has_moves and is_one_round else None
    if not has_moves:
        return _fit_by_tags(game, record)
    is_placed = bool(game.round or record.round) and _in_same_event(game, record)
    fit = _fit_by_moves(game, record, is_placed)
    return fit or (_fit_by_tags(game, record) if record.is_ruling else None)


def _has_other_round_or_day(game: MergedGame, record: Record) -> bool:
    """Return whether the record's round or date differs from the game's."""
    is_other_round = game.round and record.round and record.round not in game.rounds
    return bool(is_other_round) or not game.may_be_on(record.date)


def _in_same_event(game: MergedGame, record: Record) -> bool:
    return not record.event or not game.events or record.event in game.events


def _fit_by_moves(game: MergedGame, record: Record, is_placed: bool) -> Fit | None:
    """Return how well a record fits a game by their moves, or None if the record does not fit.

    `is_placed` says that the Round and Event tags also suggest this game.
    """
    first = game.first
    shorter = min(first.squares, record.squares, key=len)
    is_numbered = bool(record.game and game.game)
    is_seated = first.players == record.players or is_numbered
    is_telling = len(shorter) >= ENOUGH_MOVES and record.has_players
    is_copy = record.fingerprint and record.fingerprint in (one.fingerprint for one in game.records)
    is_same_round = bool(game.round and record.round) and len(shorter) >= ENOUGH_MOVES // 2
    if is_copy and (is_telling or is_same_round or (is_seated and _agrees(game, record))):
        return Fit(Clue.SAME_MOVES, doubts=(_has_other_round_or_day(game, record), not is_seated))
    if not record.has_players:
        return None
    slips = slips_apart(first.squares, record.squares)
    if is_telling and slips <= len(shorter) * (MOST_DIFFERENT if is_placed else _FEW_SLIPS):
        return Fit(Clue.SIMILAR_MOVES, doubts=(slips,))
    if not is_placed:
        return None
    if is_numbered and game.round and record.round:
        return Fit(Clue.SAME_PLACE, doubts=(False, slips))
    is_beside = first.origin.source == record.origin.source and first.points and record.points
    if is_telling or not is_seated or (is_beside and slips):
        return None
    return Fit(Clue.SAME_PLACE, doubts=(not _agrees(game, record), slips))


def _fit_by_tags(game: MergedGame, record: Record) -> Fit | None:
    """Return how well a record fits a game by tags alone, or None if the record does not fit.

    This serves for results without moves, for pairings and for rulings.
    """
    first = game.first
    may_be_of_match = record.is_match or (record.is_ruling and record.is_bare)
    if not (may_be_of_match if game.is_match else not record.is_match):
        return None
    if not _in_same_event(game, record):
        return None
    has_same_colors = first.players == record.players or not (
        first.has_colors and record.has_colors
    )
    if record.is_ruling and not any(one.is_ruling for one in game.records):
        return Fit(
            Clue.RULING, doubts=(not game.is_in_doubt, not game.is_match, not has_same_colors)
        )
    has_round, agrees = bool(game.round and record.round), _agrees(game, record)
    # A round has one bye for a player, and one match score for a pair.
    is_once_a_round = record.is_match or len(record.players) == 1
    if not ((record.game and game.game) or (is_once_a_round and has_round)):
        if not (has_same_colors or record.is_match) or not (agrees or has_round):
            return None
        beside = [one for one in game.records if one.origin.source == record.origin.source]
        if any(_is_like_row(one, record) or not has_round for one in beside):
            return None
    return Fit(Clue.TAGS, doubts=(not agrees, not has_round, not has_same_colors))


def _is_like_row(one: Record, other: Record) -> bool:
    """Return whether two spreadsheet rows both give a result, or both only a pairing.

    Such rows are two games, whereas a pairing and a result may describe one.
    """
    return not one.squares and bool(one.points or one.flaw) == bool(other.points or other.flaw)
