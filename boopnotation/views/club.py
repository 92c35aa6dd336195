"""Ratings and openings as tables."""

from collections.abc import Sequence

from ..findings.club import FEWEST_GAMES, NextMove, Ratings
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
        summary += f"\nA rating is provisional until it rests on {FEWEST_GAMES} games."
    summaries = summary.splitlines() if ratings else ["No game can be rated."]
    if ratings.notes:
        summaries.append("Not rated, or counted on a guess:")
    rows = [[getattr(row, key) for key in keys] for row in ratings]
    return Table("Ratings", "players", keys, rows, shown, summaries, ratings.notes)


def openings_table(moves: Sequence[NextMove]) -> Table:
    keys = ("move", "games", "wins", "draws", "losses")
    counts = [(str(row.move), row.games, row.wins, row.draws, row.losses) for row in moves]
    shown = [["Move", "Games", "Won", "Drawn", "Lost"], *([*map(str, row)] for row in counts)]
    summary = "Results are for whoever made the move." if moves else "No game goes on from there."
    return Table("Openings", "moves", keys, [[*row] for row in counts], shown, [summary])
