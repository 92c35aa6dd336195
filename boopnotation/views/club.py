"""Ratings and openings as tables."""

from collections.abc import Sequence

from ..findings.club import FEWEST_GAMES, NextMove, Ratings
from ..formats.spreadsheets.writer import Cell
from .tables import Table

RATING_FORMATS = ("table", "json", "csv", "xlsx", "markdown")
OPENING_FORMATS = ("table", "json")


def ratings_table(ratings: Ratings) -> Table:
    keys = ("name", "rating", "deviation", "games", "provisional")
    shown = [["Rank", "Name", "Rating", "Deviation", "Games", ""]]
    for rank, row in enumerate(ratings, 1):
        remark = "provisional" if row.provisional else ""
        shown.append([*map(str, (rank, row.name, row.rating, row.deviation, row.games)), remark])
    summary = "A player's strength is very likely within twice the deviation of their rating."
    if any(row.provisional for row in ratings):
        summary += f"\nProvisional ratings rest on fewer than {FEWEST_GAMES} games, and come last."
    summaries = summary.splitlines() if ratings else ["No game can be rated."]
    if ratings.notes:
        summaries.append("Not rated, or counted on a guess:")
    rows = [[getattr(row, key) for key in keys] for row in ratings]
    return Table("Ratings", "players", keys, rows, shown, summaries, ratings.notes)


def openings_table(moves: Sequence[NextMove], player: str | None) -> Table:
    titles = {"games": "Games", "wins": "Won", "draws": "Drawn", "losses": "Lost"}
    titles |= {} if player is None else {"own": "Own"}
    rows: list[list[Cell]] = [
        [str(row.move), *(getattr(row, key) for key in titles)] for row in moves
    ]
    shown = [["Move", *titles.values()], *([*map(str, row)] for row in rows)]
    summary = "Results are for whoever made the move."
    if player is not None:
        summary = f"Results are {player}'s. Own counts the games in which they made the move."
    summary = summary if moves else "No game goes on from there."
    return Table("Openings", "moves", ["move", *titles], rows, shown, [summary])


def book_table(moves: Sequence[NextMove]) -> Table:
    keys = ("games", "wins", "draws", "losses")
    rows: list[list[Cell]] = [
        [str(row.move), *(getattr(row, key) for key in keys), row.chance] for row in moves
    ]
    shown = [["Move", "Games", "Won", "Drawn", "Lost", "Chance"]]
    shown += ([*map(str, row[:-1]), f"{row[-1]:.0%}"] for row in rows)
    summary = "The games are the engine's against itself, and results and chances are the mover's."
    summary = summary if moves else "The book does not have this position."
    return Table("Opening book", "moves", ["move", *keys, "chance"], rows, shown, [summary])
