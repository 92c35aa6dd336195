"""Writing games as an HTML study page, whose opening explorer counts results as standings do."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..formats.writer import Spool, Writer
from ..record.diagnostics import Origin
from ..record.game import Game
from ..tournament.notes import TableNotes
from ..tournament.records import Record, record_of
from ..tournament.standings import Tally, rank_players
from ..views.study import Article, article, page


def _article_and_record(game: Game) -> tuple[Article, Record]:
    return article(game), record_of(game, Origin("", 1, 1))


def _counted(parts: Iterable[tuple[Article, Record]]) -> Iterator[Article]:
    """Yield each game's article, marked with how the standings would count that game."""
    records, tally = list[Record](), Tally()
    with Spool() as articles:
        for number, (one, record) in enumerate(parts, 1):
            articles.add(one)
            records.append(replace(record, origin=Origin("", 1, number)))
        rank_players(records, "game", None, TableNotes(), tally)
        counted = tally.counted()
        for one, record in zip(articles, records, strict=True):
            yield one.counted_as(counted.get(record.origin))


def _page(parts: Iterable[tuple[Article, Record]]) -> Iterator[str]:
    return page(_counted(parts))


HTML = Writer(_article_and_record, _page)
