"""One record of each game."""

from collections.abc import Sequence
from dataclasses import replace

from .doubts import Doubts, Report, explain_game
from .games import Played, games_played
from .records import Record


def without_repeats(records: Sequence[Record], report: Report) -> set[Record]:
    """A dispute keeps a record of each result, and a ruling is kept beside the moves."""
    doubts = Doubts(lambda found: report(replace(found, severity="warning")))
    kept: set[Record] = set()
    for game in games_played(records):
        explain_game(game, False, doubts)
        kept.update(_worth_keeping(game))
    return kept


def _worth_keeping(game: Played) -> list[Record]:
    by_result: dict[object, Record] = {}
    for record in sorted(game.deciding, key=_fullness, reverse=True):
        by_result.setdefault(frozenset((record.points or {}).items()), record)
    fullest = max(game.records, key=_fullness)
    has_its_moves = any(len(one.squares) == len(fullest.squares) for one in by_result.values())
    return [*by_result.values(), *[fullest] * (not has_its_moves)]


def _fullness(record: Record) -> tuple[int, int]:
    return len(record.squares), sum(map(bool, (record.round, record.game, record.event)))
