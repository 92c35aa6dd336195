"""What a scorer can do to a game, besides playing a move."""

from collections.abc import Mapping
from dataclasses import replace

from ..engine.errors import UsageError
from ..formats.decoding import UNDECODED
from ..record.ending import OPEN
from ..record.game import Game, with_line
from ..record.line import Variation, notes_of, tidy_comment, with_notes
from ..record.written import WrittenNotes


def started(tags: Mapping[str, str]) -> Game:
    game = Game().with_tags(**tags)
    return game.with_tags(First=game.first.title(), Rules=game.rules)


def undone(game: Game) -> Game:
    """Without its ending, if that was off the bed, or else without its last move."""
    if "Termination" in game.tags or (game.result != OPEN and not game.position.winner):
        return game.with_tags(Result=None, Termination=None)
    if not game.plies:
        raise UsageError("There is no move to undo.")
    return with_line(game, Variation(game.preface, game.plies[:-1]))


def commented(game: Game, text: str) -> Game:
    """With a comment on the last move, or on the game before the first."""
    if not (comment := tidy_comment(text)) or UNDECODED.search(comment):
        raise UsageError("The comment is empty, or is not text.")
    if not game.plies:
        return with_line(game, Variation((*game.preface, comment)))
    return noted(game, WrittenNotes(comments=[comment]))


def noted(game: Game, written: WrittenNotes) -> Game:
    """With more comments on the last move, and its clock and evaluation if they are given."""
    *earlier, last = game.plies
    notes = replace(
        notes_of(last),
        comments=(*last.comments, *written.comments),
        clock=last.clock if written.clock is None else written.clock,
        evaluation=written.evaluation or last.evaluation,
    )
    return with_line(game, Variation(game.preface, (*earlier, with_notes(last, notes))))


def finished(game: Game, result: str, termination: str | None) -> Game:
    if game.result != OPEN:
        raise UsageError(f"The game is over: it ended {game.result}.")
    return game.with_tags(Result=result, Termination=termination)
