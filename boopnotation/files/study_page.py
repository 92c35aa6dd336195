"""Writing games as an HTML study page, whose opening explorer counts results as standings do."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..formats.writer import Spool, Writer
from ..record.diagnostics import Origin
from ..record.game import Game
from ..tournament.notes import TableNotes
from ..tournament.records import Record, record_of
from ..tournament.standings import Tally, rank_players
from ..views.study import PageGame, page, page_game


def _page_game_and_record(game: Game) -> tuple[PageGame, Record]:
    return page_game(game), record_of(game, Origin("", 1, 1))


def _counted(parts: Iterable[tuple[PageGame, Record]]) -> Iterator[PageGame]:
    """Yield each game of the page, marked with how the standings would count it."""
    records, tally = list[Record](), Tally()
    with Spool() as page_games:
        for number, (one, record) in enumerate(parts, 1):
            page_games.add(one)
            records.append(replace(record, origin=Origin("", 1, number)))
        rank_players(records, "game", None, TableNotes(), tally)
        counted = tally.counted()
        for one, record in zip(page_games, records, strict=True):
            yield one.counted_as(counted.get(record.origin))


def _page(parts: Iterable[tuple[PageGame, Record]]) -> Iterator[str]:
    return page(_counted(parts))


HTML = Writer(_page_game_and_record, _page)
