"""Describing moves, results and evaluations in plain English."""

from collections.abc import Iterable
from itertools import groupby

from ..engine.effects import Boop, Removal
from ..engine.position import Pool, Position, state_of
from ..engine.squares import SQUARES
from ..engine.terms import Color, Rules, listed
from .ending import ALL_EIGHT, DRAW, OPEN, THREE_IN_A_ROW, bed_termination
from .game import Game
from .line import Evaluation, Ply
from .results import named_players

_ENDINGS = {
    "resignation": "by resignation",
    "time": "on time",
    "forfeit": "by forfeit",
    "agreement": "by agreement",
    "repetition": "by repetition",
    "adjudication": "by adjudication",
    "bye": "by a bye",
}


def counted(count: int, noun: str) -> str:
    plural = f"{noun[:-1]}ies" if noun.endswith("cy") else f"{noun}s"
    return f"{count:,} {noun if count == 1 else plural}"


def player_name(game: Game, color: Color) -> str:
    return game.tags.get(color.title(), color.title())


def seated(game: Game) -> list[Color]:
    """Return the colors that have a player in the game: both, or only one for a bye."""
    present = list(named_players(game.tags))
    is_alone = len(present) == 1 and "Orange" in game.tags and "Gray" in game.tags
    if game.termination == "bye" or (is_alone and not game.plies):
        return present[:1] or [Color.ORANGE]
    return list(Color)


def game_title(game: Game) -> str:
    names = [player_name(game, color) for color in seated(game)]
    return " – ".join(names) if len(names) > 1 else f"{names[0]} (bye)"


def game_details(game: Game) -> str:
    """Return the Event, Round, Board, Game and Date tags in a line: `Winter Open · Round 1`."""
    parts = []
    for name in ("Event", "Round", "Board", "Game", "Date"):
        if value := game.tags.get(name):
            is_number = name not in ("Event", "Date") and value[0].isdigit()
            parts.append(f"{name} {value}" if is_number else value)
    return " · ".join(parts)


def describe_pool(pool: Pool) -> str:
    return f"{counted(pool.kittens, 'kitten')}, {counted(pool.cats, 'cat')}"


def describe_bed(position: Position) -> str:
    held = ((square, position.piece_at(square)) for square in SQUARES)
    pieces = [f"{' '.join(piece)} on {square}" for square, piece in held if piece]
    return f"On the bed: {', '.join(pieces) or 'nothing'}."


def describe_ply(ply: Ply) -> list[str]:
    """Return sentences that describe a move: the placement, each boop, each removal and any win."""
    sentences = [f"{ply.color.title()} places a {ply.move.piece} on {ply.move.square}."]
    sentences += map(_describe_boop, ply.boops)
    sentences += map(describe_removal, ply.removals)
    if color := ply.position.winner:
        ending = bed_termination(state_of(ply.position))
        sentences.append(f"{color.title()} wins {_how(ending, ply.position.rules)}.")
    return sentences


def _describe_boop(boop: Boop) -> str:
    where = f"to {boop.target}" if boop.target else "off the bed"
    return f"{boop.color.title()}'s {boop.piece} is booped from {boop.origin} {where}."


def describe_removal(removal: Removal) -> str:
    player, squares = removal.color.title(), listed(removal.squares, "and")
    if len(removal.squares) == 1:
        lifted = "graduates the kitten" if removal.graduated else "takes back the cat"
        return f"With all eight on the bed, {player} {lifted} on {squares}."
    return f"{player} lines up {squares}, and graduates {counted(removal.graduated, 'kitten')}."


def describe_state(position: Position, game: Game | None = None) -> str:
    """Return a phrase that says who is to move, or how the game ended.

    Pass `game` only if `position` is its last position.
    """
    if game and len(seated(game)) == 1:
        return "A bye"
    if game and game.result != OPEN and game.termination not in (THREE_IN_A_ROW, ALL_EIGHT):
        return describe_result(game, by_name=False).removesuffix(".")
    winner = position.winner
    return f"{winner.title()} wins" if winner else f"{position.turn.title()} to move"


def describe_result(game: Game, by_name: bool = True) -> str:
    how = _how(game.termination, game.rules)
    if game.winner:
        color = game.winner.title()
        is_named = by_name and color in game.tags
        verdict = f"{game.tags[color]} ({color}) wins" if is_named else f"{color} wins"
    else:
        verdict = {OPEN: "Unfinished", DRAW: "Drawn"}.get(game.result, "Both lose")
    return f"{verdict} {how}".rstrip() + "."


def _how(termination: str | None, rules: Rules) -> str:
    pieces = "kittens" if rules is Rules.KITTENS else "cats"
    if termination == THREE_IN_A_ROW:
        return f"with three {pieces} in a row"
    if termination == ALL_EIGHT:
        return f"with eight {pieces} on the bed"
    return _ENDINGS.get(termination, f"({termination})") if termination else ""


def describe_evaluation(evaluation: Evaluation) -> str:
    if evaluation.win_in:
        return f"{'Orange' if evaluation.win_in > 0 else 'Gray'} wins in {abs(evaluation.win_in)}"
    return f"{evaluation.score:+.2f}"


def number_ranges(numbers: Iterable[int]) -> str:
    """Return numbers as ranges, as in `2, 5–9, 12`. After twenty ranges, say how many are left."""
    by_offset = groupby(enumerate(sorted(set(numbers))), lambda pair: pair[1] - pair[0])
    runs = [[number for _, number in run] for _, run in by_offset]
    named = ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs[:20])
    return f"{named} and {sum(map(len, runs[20:])):,} more" if runs[20:] else named
