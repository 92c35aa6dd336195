"""The pages of a season's website: its events and ratings, and a page for each player."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..findings.club import FEWEST_GAMES, NOT_RATED, NextMove, Rating, RatingOn, Ratings
from ..findings.counted import CountedRecord
from ..findings.standings import EventState
from ..record.game import Game
from ..record.words import counted
from . import study
from .counted import verdict_on
from .rounds import described
from .standings import in_plain_words
from .templates import render

_WIDTH, _HEIGHT = 100, 100  # of the graph, which is stretched to fit


class SeasonGame(NamedTuple):
    """A game of a season, with how the standings count it.

    The names in `counted` are spelt as in the ratings, and its date is either certain or empty.
    """

    game: Game
    counted: CountedRecord


class FirstPlayer(NamedTuple):
    """How many games the first player won, of those that were played out or resigned."""

    wins: int
    games: int


class PlayerResult(NamedTuple):
    date: str
    opponent: str
    points: float


class Career(NamedTuple):
    """One player's season: rating, rating history, results and usual openings."""

    rating: Rating
    history: Sequence[RatingOn]
    results: list[PlayerResult]
    first_moves: list[tuple[str, NextMove]]
    replies: list[tuple[str, NextMove]]


def season_pages(
    name: str,
    events: Mapping[str, EventState],
    ratings: Ratings,
    careers: Iterable[Career],
    games: Sequence[SeasonGame],
    first_player: FirstPlayer,
) -> dict[str, str]:
    """Return the HTML pages of a season's website, by file name.

    The keys of `events` are the folders of the events' own sites.
    """
    files = {row.name: f"player-{number}.html" for number, row in enumerate(ratings, 1)}
    site = {"name": name, "players": files, "has_games": bool(games), "fewest": FEWEST_GAMES}
    entrants = [key for event in events.values() for key in event.settings.names]
    pages = {
        "index.html": render(
            "season.html",
            site=site,
            events=[(folder, one, described(one.settings)) for folder, one in events.items()],
            ratings=ratings,
            notes=in_plain_words(
                (one for one in ratings.notes if NOT_RATED not in one.message),
                [*(row.name for row in ratings), *entrants],
            ),
            first_wins=first_player.wins,
            played=first_player.games,
        )
    }
    links = defaultdict(list)
    for number, one in enumerate(games, 1):
        about = f"{verdict_on(*one)} {counted(len(one.game.plies), 'move')}"
        for player in one.counted.names:
            links[player].append((f"games.html#game={number}", one, about))
    for career in careers:
        row, met = career.rating, defaultdict[str, Counter[float]](Counter)
        for _, opponent, points in career.results:
            met[opponent][points] += 1
        pages[files[row.name]] = render(
            "season-player.html",
            site=site,
            career=career,
            graph=_graph(career.history),
            met=sorted(met.items(), key=lambda pair: (-pair[1].total(), pair[0])),
            games=links[row.name][::-1],
        )
    page_games = (study.counted_page_game(*one) for one in games)
    pages["games.html"] = "".join(study.page(page_games, event=name, home=("index.html", "Season")))
    return pages


def _graph(history: Sequence[RatingOn]) -> dict[str, object]:
    """Return the SVG points of a rating's graph: a point a day, in a band of one deviation."""
    history = history if history[1:] else [*history] * 2
    low = min(one.rating - one.deviation for one in history) // 100 * 100
    high = -(-max(one.rating + one.deviation for one in history) // 100) * 100

    def points(deviations: int) -> list[str]:
        values = (one.rating + deviations * one.deviation for one in history)
        return [
            f"{_WIDTH * at / (len(history) - 1):.1f},{_HEIGHT * (high - value) / (high - low):.1f}"
            for at, value in enumerate(values)
        ]

    band = [*points(1), *points(-1)[::-1]]
    return {"low": low, "high": high, "line": " ".join(points(0)), "band": " ".join(band)}
