"""A scorer's actions on a game other than moves: starting, undoing, commenting and finishing."""

import re
from collections.abc import Mapping

from ..engine.errors import UsageError, require
from ..formats.text.writer import write_variation
from ..record.authorship import is_engines_line, persons_comments
from ..record.ending import OPEN
from ..record.game import Game, end_of, numbering_in
from ..record.node import checked_comments, with_lines_instead


def started(tags: Mapping[str, str | int]) -> Game:
    require(tags, Mapping, "Tags are a dictionary of names and values")
    game = Game().with_tags(**tags)
    return game.with_tags(First=game.first.title(), Rules=game.rules)


def undone(game: Game) -> Game:
    """Return the game without its declared ending, such as a resignation, or else its last move.

    What a person wrote about the removed move is kept, as a comment on the move before.
    """
    if "Termination" in game.tags or (game.result != OPEN and not game.position.winner):
        return game.with_tags(Result=None, Termination=None, MatchScore=None)
    if not game.plies:
        raise UsageError("There is no move to undo.")
    ply, count, numbering = game.plies[-1], len(game.plies) - 1, numbering_in(game)
    persons_lines = (line for line in ply.variations if not is_engines_line(line))
    lines = (write_variation(line, numbering, count)[1:-1] for line in persons_lines)
    # A variation was not played, and must not take the move's place.
    shorter = with_lines_instead(end_of(game), ()).delete().game
    for text in (*persons_comments(ply.comments), *lines):
        is_placed = re.match(r"On \d", text)
        shorter = commented(
            shorter, text if is_placed else f"On {numbering.label(count)} {ply.move}: {text}"
        )
    return shorter


def commented(game: Game, text: str) -> Game:
    """Return the game with a comment on its last move, or in its preface if it has no moves."""
    if not checked_comments([text]):
        raise UsageError("The comment is empty.")
    node = end_of(game)
    return node.with_notes(comments=[*(node.ply.comments if node.ply else game.preface), text]).game


def finished(game: Game, result: str, termination: str | None) -> Game:
    if game.result != OPEN:
        raise UsageError(f"The game is over: it ended {game.result}.")
    return game.with_tags(Result=result, Termination=termination)
