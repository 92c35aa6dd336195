"""The pages of an event's website, which need no server."""

from collections.abc import Iterator, Mapping

from ..findings.counted import CountedRecord
from ..findings.standings import EventState, Meeting
from ..record import words
from ..record.diagnostics import Origin
from ..record.game import Game
from . import study
from .counted import verdict_on
from .rounds import cell_of, described, status_words
from .standings import standings_page
from .templates import render

GamesByOrigin = Mapping[Origin, Game]


def site_games(state: EventState, games: GamesByOrigin) -> list[Game]:
    """Return the records that an event's site publishes, in playing order.

    Each game gives the record whose moves are used, and the record that decides its result if that
    is another. A disputed game gives all of its records.
    """
    meetings = (meeting for round in state.rounds for meeting in round)
    return [games[origin] for meeting in meetings for origin in _origins(meeting, games)]


def _origins(meeting: Meeting, games: GamesByOrigin) -> Iterator[Origin]:
    have_the_moves = {record.origin for record in meeting.counted if record.has_the_moves}
    for game in meeting.games:
        sound = [origin for origin in game.records if origin in games]
        with_moves = [origin for origin in sound if origin in have_the_moves]
        yield from sound if game.is_disputed else dict.fromkeys(with_moves + sound[:1])


def site_pages(state: EventState, games: GamesByOrigin, season: str, club: str) -> dict[str, str]:
    """Return the HTML pages of an event's website, by file name.

    `season` names the season's site that the pages belong to, and `club` is shown at their top.
    Either may be empty.
    """
    settings, counted = state.settings, state.counted
    meetings = [meeting for round in state.rounds for meeting in round]
    played = [origin for one in meetings for origin in _origins(one, games) if games[origin].plies]
    numbers = {origin: number for number, origin in enumerate(played, 1)}
    numbered = enumerate(settings.players, 1)
    players = {one.name: f"player-{n}.html" for n, one in numbered if not one.void}
    rounds = {f"round-{n}.html": settings.title(n) for n in range(1, len(state.rounds) + 1)}
    site = {"name": settings.name, "players": players, "rounds": rounds, "has_games": bool(played)}
    site |= {"season": season, "club": club}

    def shown(meeting: Meeting, name: str | None = None) -> dict[str, object]:
        links = [
            (f"games.html#game={numbers[origin]}", _game_words(games[origin], counted.get(origin)))
            for origin in _origins(meeting, games)
            if origin in numbers
        ]
        if name:
            label, kind = settings.title(meeting.round), cell_of(meeting, name).kind
        else:
            label, kind = f"Board {meeting.board}" if meeting.gray else "", ""
        result = status_words(meeting) or "to play"
        if meeting.is_void:
            kind = "struck"
        elif not meeting.gray:
            result = "bye"
        return {"meeting": meeting, "label": label, "result": result, "games": links, "kind": kind}

    def page(title: str, about: str, matches: list[dict[str, object]]) -> str:
        return render("matches.html", site=site, title=title, about=about, matches=matches)

    pages = {"index.html": standings_page(state.table, site=site)}
    for (file, title), round in zip(rounds.items(), state.rounds, strict=True):
        pages[file] = page(title, described(settings), list(map(shown, round)))
    for row in state.table:
        own = [shown(meeting, row.name) for meeting in meetings if row.name in meeting.players]
        about = f"Place {row.rank} of {len(state.table)}, with {row.points:g} of {row.games}"
        pages[players[row.name]] = page(row.name, about, own)
    page_games = (study.counted_page_game(games[origin], counted.get(origin)) for origin in played)
    replays = study.page(page_games, event=settings.name, club=club, home=("index.html", "Event"))
    return pages | {"games.html": "".join(replays)}


def _game_words(game: Game, record: CountedRecord | None) -> str:
    number = f"Game {game.tags['Game']}" if "Game" in game.tags else "The game"
    return f"{number}: {verdict_on(game, record)} {words.counted(len(game.plies), 'move')}"
