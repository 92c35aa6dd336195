"""Finding puzzles in a game: positions with a forced win that has only one solution."""

from collections.abc import Iterable, Iterator
from pathlib import PurePath

from ..engine.position import state_of
from ..engine.state import State, mover, transform_state, winner
from ..engine.symmetry import Symmetry
from ..engine.terms import Color
from ..engine.turn import Turn, legal_turns
from ..record.diagnostics import Origin
from ..record.game import Game, numbering_in
from ..record.typography import name_key
from ..record.validation import validate
from ..record.words import game_details, game_title, player_name
from ..record.written import Written, WrittenGame, WrittenLine, WrittenNotes, WrittenTag
from .searcher import ALL, Searcher

LONGEST = 4  # the default for the most moves that a solver may need


def puzzles_in(game: Game, origin: Origin, player: str | None, longest: int) -> list[Game]:
    solver = _Solver(Searcher(game.rules))
    colors = [
        color
        for color in Color
        if player is None or name_key(game.tags.get(color.title(), "")) == name_key(player)
    ]

    found = []
    for at, position in enumerate([game.start, *(ply.position for ply in game.plies)]):
        is_wanted = position.turn in colors and not position.winner
        if is_wanted and (solution := solver.solution(state_of(position), longest)):
            found.append(_puzzle(game, origin, at, solution))
    return found


def each_once(puzzles: Iterable[Game]) -> Iterator[Game]:
    """Yield the puzzles, skipping any whose position repeats another, even turned or mirrored."""
    seen = set()
    for puzzle in puzzles:
        key = min(transform_state(state_of(puzzle.start), symmetry) for symmetry in Symmetry)
        if key not in seen:
            seen.add(key)
            yield puzzle


class _Solver:
    """A finder of forced wins with one solution. A win must come on the solver's own move."""

    def __init__(self, searcher: Searcher) -> None:
        self._searcher = searcher

    def solution(self, state: State, longest: int) -> list[Turn] | None:
        for moves in range(1, longest + 1):
            if self._can_win(state, moves):
                return self._only_line(state, moves) if moves > 1 else None
        return None

    def _can_win(self, state: State, moves: int) -> bool:
        return self._searcher.is_decided(state, 2 * moves - 1)

    def _wins_in(self, turn: Turn, moves: int) -> bool:
        move, after = turn
        if move.ends_game:
            return winner(after) is not mover(after)
        return self._searcher.is_decided(after, 2 * moves - 2)

    def _only_line(self, state: State, moves: int) -> list[Turn] | None:
        """Return the line that wins in `moves` moves, or None if the winning moves are not unique.

        The line follows a defence that holds out longest and again leaves only one winning move.
        The last move need not be unique.
        """
        winning = [turn for turn in legal_turns(state) if self._wins_in(turn, moves)]
        if moves == 1:
            return winning[:1]
        if len(winning) != 1 or winner(winning[0].after):
            return None
        (turn,) = winning
        for reply, _ in self._searcher.rank(turn.after, 1, ALL).best:
            if winner(after := reply.after):
                continue
            is_quicker = moves > 2 and self._can_win(after, moves - 2)
            if not is_quicker and (rest := self._only_line(after, moves - 1)):
                return [turn, reply, *rest]
        return None


def _puzzle(game: Game, origin: Origin, at: int, solution: list[Turn]) -> Game:
    """Return the position after `at` moves of a game as a puzzle, with its solution.

    The puzzle has no Orange or Gray tag, so that standings do not count it as a game.
    """
    position, numbering = game.position_at(at), numbering_in(game)
    color, moves = position.turn, (len(solution) + 1) // 2
    played = game.plies[at].move if at < len(game.plies) else None
    is_missed = played is not None and played != solution[0].move
    name, label = player_name(game, color), numbering.label(at)
    source = [
        game_title(game),
        game_details(game),
        f"game {origin.game} of {PurePath(origin.file).name}",
    ]
    tags = {
        "First": game.first.title(),
        "Rules": game.rules.value,
        "Position": str(position),
        "Source": " · ".join([*filter(None, source), f"move {label}"]),
        "Solver": name,
        "WinIn": str(moves),
        "Missed": "yes" if is_missed else "no",
    }
    preface = [f"{color.title()} to move, and win in {moves}."]
    if played:
        preface.append(f"In the game, {color.title()} {'missed' if is_missed else 'found'} it.")
    line = WrittenLine([str(move) for move, _ in solution], preface=preface)
    if is_missed:
        instead = WrittenLine([str(played)], preface=["Played in the game:"])
        line.notes[0] = WrittenNotes(variations=[instead])
    written = WrittenGame([WrittenTag(*tag) for tag in tags.items()], line)
    written.first_number = Written(str(numbering.number(at)))
    return Game(validate(written, []))
