"""The opening book, which `benchmarks/make_book.py` makes. `web/core/book.ts` reads the same files.

A file has a row for each position, in one of its orientations: the mover's squares, a slash and the
opponent's; then for each move, best first, the move, its chance in percent, and the engine's games
with it that the mover won, drew and lost.
"""

import json
from functools import cache
from pathlib import Path

from ...engine.move import Move
from ...engine.squares import names_in
from ...engine.state import State, bed_of, has_cats, rules_of, transform_state
from ...engine.symmetry import Symmetry, inverse
from ...engine.terms import Rules
from ...engine.turn import common_name, legal_turns
from ...findings.club import NextMove


def file_for(rules: Rules) -> Path:
    """Return the path of a rule set's opening book.

    The rule sets with cats share a book, since their openings are alike.
    """
    return Path(__file__).with_name("kittens.json" if rules is Rules.KITTENS else "cats.json")


@cache
def _rows(file: Path) -> dict[str, str]:
    return dict(json.loads(file.read_bytes())["positions"])


def key_of(state: State) -> str:
    mine, theirs, _ = bed_of(state)
    return "/".join("".join(sorted(names_in(pieces))) for pieces in (mine, theirs))


def book_moves(state: State) -> list[NextMove]:
    """Return the opening book's moves for a position, best first, turned to match the position."""
    rows = {} if has_cats(state) else _rows(file_for(rules_of(state)))
    for symmetry in Symmetry:
        turned = transform_state(state, symmetry)
        if row := rows.get(key_of(turned)):
            legal = {str(move): move for move, _ in legal_turns(turned)}
            entries = (entry.split() for entry in row.split(","))
            return [
                _next_move(state, legal[move].transform(inverse(symmetry)), *map(int, figures))
                for move, *figures in entries
            ]
    return []


def _next_move(
    state: State, move: Move, percent: int, wins: int, draws: int, losses: int
) -> NextMove:
    named = common_name(move, state)
    return NextMove(named, wins + draws + losses, wins, draws, losses, chance=percent / 100)
