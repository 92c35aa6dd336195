"""The study board's page, which works alone as one file, and gains an engine from a server."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field, replace
from typing import NamedTuple

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup
from typing_extensions import TypedDict

from ..engine.squares import SQUARES
from ..engine.terms import Rules
from ..findings.analysis import log_odds_per_cat
from ..findings.counted import CountedRecord
from ..formats.text.writer import game_text
from ..formats.writer import Spool
from ..record.game import Game, numbering_in
from ..record.review import visible
from ..record.words import describe_bed, describe_result, game_details, game_title
from .article import is_puzzle_record
from .counted import Explored, explored, for_replay
from .page_data import ProblemList, Problems, TerseRecord, terse_record
from .pictures import Picture, centre
from .templates import render

_GAMES, _DATA = "<games>", "<data>"
_GENERAL_TITLE = "Games of boop."


class GivenFile(TypedDict):
    """A file that is open on the study board, with its bytes in base 64.

    The file's games refer to it by its `key`.
    """

    key: str
    name: str
    data: str


@dataclass(frozen=True)
class StudySetting:
    """The options of a study board's page, most of which only a server sets.

    The browser stores the reader's changes under the key `place`.
    """

    place: str | None = None
    files: list[GivenFile] = field(default_factory=list)
    problems: Problems = field(default_factory=ProblemList().data)
    opens: int = 0  # the largest file, in bytes, that may be dropped on the page
    saves: bool = False
    has_engine: bool = False
    is_linkable: bool = True
    title: str | None = None
    log_odds: dict[Rules, float] = field(default_factory=dict)


class GivenGame(TypedDict):
    """A game as the study board receives it, with the `file` and `number` that it came from.

    `id` is a digest of the canonical `text`. `explored` is None until the game has been counted
    together with the other games.
    """

    id: str
    text: str
    record: TerseRecord
    file: str | None
    number: int | None
    explored: Explored | None


class PageGame(NamedTuple):
    """One game on a study page: its HTML, with a placeholder for its JSON `data`."""

    html: str
    title: str
    event: str | None
    data: GivenGame

    def counted_as(self, counted: CountedRecord | None) -> "PageGame":
        return self._replace(data={**self.data, "explored": explored(counted)})


def text_id(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def game_data(game: Game, file: str | None = None, number: int | None = None) -> GivenGame:
    """Return a game's data for the study board.

    The data includes the game's text, so that an unchanged game is given back byte for byte.
    """
    text = game_text(game)
    return GivenGame(
        id=text_id(text),
        text=text,
        record=terse_record(game),
        file=file,
        number=number,
        explored=None,
    )


def page_game(game: Game, file: str | None = None, number: int | None = None) -> PageGame:
    """Return a game's part of a study page: the HTML shown without JavaScript, and the data."""
    is_puzzle = is_puzzle_record(game)
    position = game.start if is_puzzle else game.position
    title = "Puzzle" if is_puzzle else game_title(game)
    html = render(
        "study-game.html",
        title=title,
        details=game.tags.get("Source", "") if is_puzzle else game_details(game),
        bed=describe_bed(position),
        pieces=Picture.of_position(position).pieces,
        task=is_puzzle and f"{position.turn.title()} to move, and win in {game.tags['WinIn']}.",
        preface=[] if is_puzzle else map(visible, game.preface),
        moves=" ".join(_main_line(game)),
        ending=f"{game.result} {describe_result(game)}",
        data=Markup(_DATA),
    )
    event = "Puzzles" if is_puzzle else game.tags.get("Event")
    return PageGame(html, title, event, game_data(game, file, number))


def counted_page_game(game: Game, counted: CountedRecord | None) -> PageGame:
    """Return a game's part of a read-only study page, with names and result as in the standings."""
    return page_game(for_replay(game, counted)).counted_as(counted)


def _main_line(game: Game) -> Iterator[str]:
    numbering, is_interrupted = numbering_in(game), True
    for count, ply in enumerate(game.plies):
        has_number = is_interrupted or not numbering.is_second(count)
        number = f"{numbering.label(count)}\xa0" if has_number else ""
        comments = " ".join(map(visible, ply.comments)).strip()
        yield f"{number}{ply.move}{ply.mark or ''}"
        if comments:
            yield f"{{{comments}}}"
        is_interrupted = bool(comments)


def page(
    page_games: Iterable[PageGame],
    setting: StudySetting | None = None,
    *,
    event: str | None = None,
    club: str = "",
    home: tuple[str, str] | None = None,
    board: str | None = None,
) -> Iterator[str]:
    """Yield the HTML of a study board's page for some games.

    `home` is the URL and label of a link back, and `board` is the URL of the game's scoring page.
    """
    events, title = set[str](), _GENERAL_TITLE
    with Spool() as spool:
        for index, one in enumerate(page_games):
            spool.add(one.html.replace(_DATA, htmlsafe_json_dumps(one.data, separators=(",", ":"))))
            title = one.title if index == 0 else _GENERAL_TITLE
            if one.event:
                events.add(one.event)
        event = event or (events.pop() if len(events) == 1 else None)
        odds = {rules: log_odds_per_cat(rules) for rules in Rules}
        before, after = render(
            "study.html",
            title=event or title,
            setting=asdict(replace(setting or StudySetting(), title=event, log_odds=odds)),
            squares=[(name, centre(name)) for name in SQUARES],
            games=Markup(_GAMES),
            club=club,
            home=home,
            board=board,
        ).split(_GAMES)
        yield before
        yield from spool
        yield after
